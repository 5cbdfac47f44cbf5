"""The picture on a pattern's card."""

from gridarium.draw.palette import DARK, LIGHT
from gridarium.draw.svg import to_svg
from gridarium.life.pattern import Pattern
from gridarium.pictures.life.dish import pattern_scene, thumbnail

MOST_DRAWN = 400  # A pattern with more cells than this is drawn as a bitmap.
PIXELS = 160


def card_picture(pattern: Pattern, *, dark: bool) -> str:
    bare, palette = Pattern(pattern.cells, pattern.rule, name=pattern.name), DARK if dark else LIGHT
    if pattern.cells.population <= MOST_DRAWN and max(pattern.extent[2:]) <= PIXELS:
        return to_svg(thumbnail(bare), 8, palette)
    return to_svg(*pattern_scene(bare, PIXELS), palette)
