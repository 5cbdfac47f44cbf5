"""Draws the two tiny fonts in site/fonts/ that keep mazes and dungeon plans aligned as text.

    python scripts/make_fonts.py        (it needs fonttools, from the test group)

A line is 1.2 em high. A character is 0.6 em wide in one font, and 1.2 em in the full-width one.
"""

import math
from itertools import pairwise
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

FOLDER = Path(__file__).parents[1] / "site" / "fonts"
EM, TOP, BOTTOM = 1000, 950, -250
MIDDLE = (TOP + BOTTOM) // 2
BLEED = 25  # Glyphs that join overlap by this much, so that no seam shows between them.

Point = tuple[float, float]
Outline = list[list[Point]]

CORNERS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"  # By their arms: 1 is north, 2 east, 4 south and 8 west.
# Lines through points of a grid 5 wide and 7 high, each point as two digits, x and y (upward).
STROKES = {
    "E": "46 06 00 40, 03 33",
    "F": "46 06 00, 03 33",
    "P": "00 06 36 45 44 33 03",
    "S": "45 36 16 05 04 13 33 42 41 30 10 01",
    "X": "00 46, 06 40",
    "-": "13 33",
    ".": "20 20",
    "·": "23 23",
    "←": "43 03, 25 03 21",
    "↑": "20 26, 04 26 44",
    "→": "03 43, 25 43 21",
    "↓": "26 20, 02 20 42",
}


def box(left: float, bottom: float, right: float, top: float) -> list[Point]:
    return [(left, bottom), (left, top), (right, top), (right, bottom)]


def bar(start: Point, end: Point, half: float) -> list[Point]:
    """A straight stroke with square ends, clockwise."""
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    x, y = half * math.cos(angle), half * math.sin(angle)
    (ax, ay), (bx, by) = (start[0] - x, start[1] - y), (end[0] + x, end[1] + y)
    return [(ax + y, ay - x), (ax - y, ay + x), (bx - y, by + x), (bx + y, by - x)]


def corner(arms: int, width: int) -> Outline:
    x, half = width / 2, 60
    short = half - BLEED
    tips = [(x, TOP - short), (width - short, MIDDLE), (x, BOTTOM + short), (short, MIDDLE)]
    return [bar((x, MIDDLE), tip, half) for side, tip in enumerate(tips) if arms >> side & 1]


def letter(strokes: str, width: int) -> Outline:
    def place(digits: str) -> Point:
        return width / 2 + (int(digits[0]) - 2) * 100, MIDDLE + (int(digits[1]) - 3) * 110

    lines = (map(place, stroke.split()) for stroke in strokes.split(","))
    return [bar(start, end, 42) for points in lines for start, end in pairwise(points)]


def glyphs(*, full_width: bool) -> dict[str, Outline]:
    width = 1200 if full_width else 600
    drawn = {symbol: corner(arms, width) for arms, symbol in enumerate(CORNERS)}
    if full_width:
        letters = {"Ｓ": letter(STROKES["S"], width), "Ｆ": letter(STROKES["F"], width)}
        return drawn | letters | {"\u3000": [], "■": [box(70, BOTTOM + 70, width - 70, TOP - 70)]}
    letters = {symbol: letter(strokes, width) for symbol, strokes in STROKES.items()}
    return drawn | letters | {"█": [box(-BLEED, BOTTOM - BLEED, width + BLEED, TOP + BLEED)]}


def write_font(path: Path, family: str, *, full_width: bool) -> None:
    drawn = glyphs(full_width=full_width)
    names = {ord(symbol): f"uni{ord(symbol):04X}" for symbol in drawn}
    shapes, metrics = {}, {}
    for name, outline in [(".notdef", []), *zip(names.values(), drawn.values(), strict=True)]:
        pen = TTGlyphPen(None)
        for first, *others in outline:
            pen.moveTo(first)
            for point in others:
                pen.lineTo(point)
            pen.closePath()
        left = min((round(x) for contour in outline for x, _ in contour), default=0)
        shapes[name], metrics[name] = pen.glyph(), (1200 if full_width else 600, left)
    builder = FontBuilder(EM)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap(names)
    builder.setupGlyf(shapes)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=TOP, descent=BOTTOM)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2(
        sTypoAscender=TOP, sTypoDescender=BOTTOM, usWinAscent=TOP, usWinDescent=-BOTTOM
    )
    builder.setupPost(isFixedPitch=1)
    # A fixed date, so that the same drawing always gives the same file.
    builder.updateHead(created=3_850_000_000, modified=3_850_000_000)
    builder.font.recalcTimestamp, builder.font.flavor = False, "woff2"
    builder.save(path)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    write_font(FOLDER / "grid.woff2", "Gridarium Grid", full_width=False)
    write_font(FOLDER / "grid-wide.woff2", "Gridarium Grid Wide", full_width=True)
