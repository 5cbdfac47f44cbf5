"""The pictures that go inside or beside files for virtual tabletops and game engines."""

from dataclasses import replace

from gridarium.draw import outline
from gridarium.draw.palette import Mix
from gridarium.draw.scene import LONGEST_SIDE, Box, Path, Scene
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


def tileset_scene() -> Scene:
    """Rock, floor and a door, a unit each. The door looks right in a wall that runs either way."""
    cracks = [((0.15, 0.4), (0.4, 0.15)), ((0.2, 0.6), (0.6, 0.2)), ((0.6, 0.85), (0.85, 0.6))]
    planks = [((x, 0.14), (x, 0.86)) for x in (2.38, 2.62)]
    shapes = (
        Path(outline.rectangle(0, 0, 1, 1), fill=Mix("ink", "muted", 0.2)),
        Path("".join(outline.line(*ends) for ends in cracks), stroke="muted", width=0.04),
        Path(outline.rectangle(1, 0, 2, 1), fill="line"),
        Path("".join(outline.rectangle(x, 0.03, 0.94, 0.94) for x in (1.03, 2.03)), fill="card"),
        Path(outline.rectangle(2.14, 0.14, 0.72, 0.72), "accent", "ink", 0.07, "square"),
        Path("".join(outline.line(*ends) for ends in planks), stroke="ink", width=0.04),
    )
    return Scene(Box(0, 0, 3, 1), shapes, "Dungeon tiles")
