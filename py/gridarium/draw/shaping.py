"""Turns a line in any script into glyphs, with HarfBuzz."""

import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from gridarium.core.errors import InputError, quoted
from gridarium.draw import bidi
from gridarium.draw.fonts import (
    FONTS,
    SHAPER,
    WITH_BOLD,
    NotFetchedError,
    font_file,
    is_western,
    printed,
)
from gridarium.draw.outline import number
from gridarium.draw.scene import Path, Point, Text

THICKENING = 0.03  # What a font with no bold of its own adds to each stroke, in ems.
SHARE_BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}

_KANA = re.compile("[\u3041-\u30fa]")
_INVISIBLE = re.compile("[\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
# Kerning and ligatures are off, because text is measured a letter at a time.
_PLAIN = {"kern": False, "liga": False}


class Glyph(NamedTuple):
    """A glyph of a font, and how far it lies to the right of and above its cluster's start."""

    id: int
    right: float
    up: float


class Cluster(NamedTuple):
    """The smallest piece of text that can be drawn alone, such as a letter with its vowel signs.

    Lengths are in ems.

    `letters` are in the order in which they appear, from the left.
    """

    font: str
    thickened: bool
    letters: str
    glyphs: tuple[Glyph, ...]
    width: float


def check_printable(text: str, field: str = "", title: str = "") -> None:
    """Refuse a character that no font has, before any slow work is done."""
    try:
        if not is_western(text):
            shaped(text, False, title)
    except InputError as error:
        raise InputError(str(error), field) from None


@lru_cache(maxsize=256)
def shaped(text: str, bold: bool, title: str = "") -> tuple[Cluster, ...]:
    """A line's clusters, from left to right. Its document's `title` may show it to be Japanese."""
    text = printed(text)
    kinds = list(zip(bidi.levels(text), _fonts_for(text, title), strict=True))
    runs = [list(run) for _, run in groupby(range(len(text)), kinds.__getitem__)]
    order = bidi.left_to_right([kinds[run[0]][0] for run in runs])
    return tuple(
        cluster
        for run in map(runs.__getitem__, order)
        for cluster in _clusters(text, range(run[0], run[-1] + 1), *kinds[run[0]], bold)
    )


def placed(text: Text, title: str = "") -> Iterator[tuple[float, Cluster]]:
    """Each cluster of a text, with the x at which it starts."""
    clusters = shaped(text.text, text.bold, title)
    width = text.size * sum(cluster.width for cluster in clusters)
    x = text.x - width * SHARE_BEFORE_ANCHOR[text.align]
    for cluster in clusters:
        yield x, cluster
        x += text.size * cluster.width


def outlined(text: Text) -> Path:
    """A text as the outlines of its glyphs, which need no font to draw."""
    outlines = (outline_of(cluster, (x, text.baseline), text.size) for x, cluster in placed(text))
    return Path("".join(outlines), fill=text.fill)


def outline_of(cluster: Cluster, start: Point, size: float) -> str:
    font = _font(cluster.font, cluster.thickened)
    pens = []
    for glyph in cluster.glyphs:
        origin = start[0] + size * glyph.right, start[1] - size * glyph.up
        pens.append(_Pen(origin, size / font.face.upem))
        font.draw_glyph_with_pen(glyph.id, pens[-1])
    return "".join(pen.outline for pen in pens)


def blank_glyph(font: str) -> int:
    return int(_font(font).get_nominal_glyph(ord(" ")))


def subset(font: str, glyphs: Iterable[int]) -> bytes:
    """A TrueType file that has only these glyphs, under the same ids."""
    harfbuzz = _harfbuzz()
    wanted = harfbuzz.SubsetInput()
    wanted.glyph_set.update(set(glyphs))
    wanted.flags = harfbuzz.SubsetFlags.RETAIN_GIDS | harfbuzz.SubsetFlags.NO_LAYOUT_CLOSURE
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")})
    return bytes(harfbuzz.subset(_font(font).face, wanted).blob.data)


def _fonts_for(text: str, title: str) -> Iterator[str]:
    """Each character's font. Spaces and marks stay with the letter before, to be shaped with it."""
    # Japanese draws many of the characters that it shares with Chinese in its own way.
    first = "japanese" if _KANA.search(text + title) else "latin"
    usual = sorted(FONTS, key=lambda name: name != first)
    font = "latin"
    for letter in text:
        is_mark = unicodedata.category(letter).startswith("M")
        # The emoji font's space is far too wide, so a space does not follow an emoji into it.
        follows = is_mark or (letter == " " and font != "emoji")
        if not (_INVISIBLE.match(letter) or (follows and _has(font, letter))):
            tried = (name for name in usual if FONTS[name].may_have(letter) and _has(name, letter))
            if not (font := next(tried, "")):
                name = unicodedata.name(letter, "with no name").lower()
                raise InputError(
                    f"None of the fonts for printing has {quoted(letter)} "
                    f"(U+{ord(letter):04X}, {name}), which is in {quoted(text)}."
                )
        yield font


def _has(font: str, letter: str) -> bool:
    return bool(_font(font).get_nominal_glyph(ord(letter)))


def _clusters(text: str, run: range, level: int, family: str, bold: bool) -> Iterator[Cluster]:
    """Shape a part of a line that has one font and one direction."""
    name = f"{family}-bold" if bold and family in WITH_BOLD else family
    font, buffer = _font(name), _harfbuzz().Buffer()
    buffer.add_codepoints([*map(ord, text)], run.start, len(run))
    buffer.direction = "rtl" if level % 2 else "ltr"
    buffer.guess_segment_properties()
    _harfbuzz().shape(font, buffer, _PLAIN if family == "latin" else {})
    starts = sorted({info.cluster for info in buffer.glyph_infos})
    ends, em = dict(zip(starts, [*starts[1:], run.stop], strict=True)), font.face.upem
    results = zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    for start, members in groupby(results, lambda result: result[0].cluster):
        glyphs, pen = [], 0
        for info, place in members:
            glyphs.append(Glyph(info.codepoint, (pen + place.x_offset) / em, place.y_offset / em))
            pen += place.x_advance
        letters = text[start : ends[start]][:: -1 if level % 2 else 1]
        yield Cluster(name, bold and name == family, letters, tuple(glyphs), pen / em)


@cache
def _font(name: str, thickened: bool = False) -> Any:
    font = _harfbuzz().Font(_harfbuzz().Face(font_file(name)))
    if thickened:
        font.synthetic_bold = THICKENING, THICKENING, True
    return font


def _harfbuzz() -> Any:
    try:
        import uharfbuzz
    except ModuleNotFoundError:
        if sys.platform == "emscripten":
            raise NotFetchedError(SHAPER) from None
        raise InputError(
            "Printing this text needs uharfbuzz, which has no wheel for this computer. "
            "Install it with a C++ compiler, or print from the page."
        ) from None
    return uharfbuzz


class _Pen:
    """Collects a glyph as path data. Its methods are named as HarfBuzz calls them."""

    def __init__(self, origin: Point, scale: float) -> None:
        self.outline = ""
        self._origin, self._scale, self._at = origin, scale, (0.0, 0.0)

    def moveTo(self, point: Point) -> None:  # noqa: N802
        self._add("M", point)

    def lineTo(self, point: Point) -> None:  # noqa: N802
        self._add("L", point)

    def curveTo(self, *points: Point) -> None:  # noqa: N802
        self._add("C", *points)

    def qCurveTo(self, control: Point, end: Point) -> None:  # noqa: N802
        handles = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end))
        self.curveTo(*handles, end)

    def closePath(self) -> None:  # noqa: N802
        self.outline += "Z"

    def _add(self, command: str, *points: Point) -> None:
        (left, base), scale, self._at = self._origin, self._scale, points[-1]
        pairs = (f"{number(left + x * scale)} {number(base - y * scale)}" for x, y in points)
        self.outline += command + " ".join(pairs)
