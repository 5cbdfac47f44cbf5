"""The picture that goes inside a file for virtual tabletops."""

from dataclasses import replace

from gridarium.draw.scene import LONGEST_SIDE, Scene
from gridarium.dungeon import Dungeon
from gridarium.pictures.dungeon.sheet import MapSettings, map_scene

VTT_PIXELS = (100, 50)  # The grid that Foundry's importer expects, and the finest that Foundry has.
MOST_VTT_PIXELS = 64_000_000
FEWEST_PIXELS_FOR_HATCHING = 20  # With fewer, its strokes only blur, and are slow to draw.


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
    if vtt_pixels(dungeon, settings) < FEWEST_PIXELS_FOR_HATCHING:
        look = look._replace(hatched=False)
    return map_scene(dungeon, replace(settings, view="table", legend=False), look)
