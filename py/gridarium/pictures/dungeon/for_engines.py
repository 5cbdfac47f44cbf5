"""The picture that goes inside a file for virtual tabletops."""

from dataclasses import replace

from gridarium.draw.scene import LONGEST_SIDE, Scene
from gridarium.dungeon import Dungeon
from gridarium.pictures.dungeon.sheet import MapSettings, map_scene

VTT_PIXELS = (100, 50)  # The grid that Foundry's importer expects, and the finest that Foundry has.
MOST_VTT_PIXELS = 64_000_000
# A larger map has ruled walls and plain rock. Drawing every stroke would be slow, and most
# of them lie behind walls, where a tabletop never shows them.
MOST_SQUARES_IN_FULL = 6400


def vtt_pixels(dungeon: Dungeon, settings: MapSettings) -> int:
    """Pixels to a square: as asked, or else the most that a tabletop would load."""
    for pixels in () if settings.pixels else VTT_PIXELS:
        height, width = dungeon.rows * pixels, dungeon.columns * pixels
        if max(height, width) <= LONGEST_SIDE and height * width <= MOST_VTT_PIXELS:
            return pixels
    return settings.scale(dungeon)


def vtt_scene(dungeon: Dungeon, settings: MapSettings) -> Scene:
    """Exactly the tiles, unmarked, since the players see this picture."""
    look = settings.look
    if dungeon.rows * dungeon.columns > MOST_SQUARES_IN_FULL:
        look = look._replace(
            hatched=False,
            freehand=False,
            aged=False,
            paper=look.grey(0.6) if look.hatched else look.paper,
        )
    return map_scene(dungeon, replace(settings, view="table", legend=False), look)
