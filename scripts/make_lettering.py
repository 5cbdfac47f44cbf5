"""Traces the lettering of maps from Fondamento, a font written with a broad pen.

    python scripts/make_lettering.py fondamento-latin-400-normal.woff

The file is in the npm package @fontsource/fondamento. This needs fonttools, from the test group.
"""

import json
import sys
from pathlib import Path
from typing import Any

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from gridarium.draw.fonts import WESTERN
from gridarium.draw.lettering import EM, FILE

FOLDER = Path(__file__).parents[1] / "py" / "gridarium" / "fonts"
FIGURE_HEIGHT = 0.72  # Of an em.


def traced(font: TTFont, letter: str) -> tuple[int, str]:
    """A letter's width and outline, with y pointing down.

    The font's figures rise and fall like small letters. A room's number is easier to read if they
    all stand on the line and are equally tall.
    """
    glyphs: Any = font.getGlyphSet()
    glyph, scale = glyphs[font.getBestCmap()[ord(letter)]], EM / font["head"].unitsPerEm
    glyph.draw(strokes := DecomposingRecordingPen(glyphs))
    up, foot = scale, 0
    if letter in "0123456789":
        strokes.replay(bounds := BoundsPen(glyphs))
        _, foot, _, top = bounds.bounds
        up = FIGURE_HEIGHT * EM / (top - foot)
    pen = SVGPathPen(glyphs, lambda value: str(round(value)))
    strokes.replay(TransformPen(pen, (scale, 0, 0, -up, 0, foot * up)))
    return round(glyph.width * scale), pen.getCommands()


if __name__ == "__main__":
    original = TTFont(sys.argv[1])
    letters = sorted(it for it in WESTERN if ord(it) in original.getBestCmap())
    table = {letter: traced(original, letter) for letter in letters}
    (FOLDER / FILE).write_text(json.dumps(table, separators=(",", ":")) + "\n")
