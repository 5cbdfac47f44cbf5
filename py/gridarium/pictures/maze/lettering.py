"""Typed text as a mask, which is the same in the page and in the command."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import resources

from gridarium.core.errors import InputError, quoted
from gridarium.core.nesting import read_json
from gridarium.draw.filling import Runs, filled
from gridarium.draw.fonts import is_western
from gridarium.draw.shaping import outline_of, shaped
from gridarium.draw.text import text_width
from gridarium.maze.masks.mask import Mask

LONGEST_TEXT = 24
OUTLINES_FILE = "western-bold.json"
"""The outlines of the Western letters, so that the page needs no download to spell a name."""
OUTLINES_EM = 200

_PIXELS_TO_AN_EM = 56
_GAP = 0.1  # Between two letters, in ems. It keeps them apart in a maze of few cells.
_WIDER = 1.08  # Western letters get this much more room than they have in print.
_UNJOINED = ("latin-bold", "chinese", "japanese", "korean")  # Fonts whose letters may be spaced.
# A Chinese character may have nine strokes one above another, which heavy type would run together.
_HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0002ffff]")

_Letter = tuple[Runs, float]
"""A letter's pixels, and the room that it takes in ems."""


def mask_of_letters(text: str) -> Mask:
    """A mask of heavy letters, in any script."""
    lines = lines_of(text)
    em = _PIXELS_TO_AN_EM * (2 if _HAN.search(text) else 1)
    spell, pitch = (_western, 1.1) if is_western(text) else (_shaped, 1.3)
    runs: Runs = []
    for number, line in enumerate(lines):
        letters = list(spell(line, em))
        x, down = -sum(width for _, width in letters) / 2, round(number * pitch * em)
        for pixels, width in letters:
            right, x = round(x * em), x + width
            runs += [(row + down, start + right, end + right) for row, start, end in pixels]
    if not runs:
        raise InputError("The mask is empty: type at least one letter.", "text")
    return Mask.from_pixels(_rows(runs))


def short_enough(name: str) -> str:
    """A name that is too long to be a shape is cut to its first words."""
    return textwrap.wrap(name, LONGEST_TEXT)[0] if len(name) > LONGEST_TEXT else name


def lines_of(text: str) -> list[str]:
    """A phrase is wrapped, since on one long line its passages would be too narrow for a pencil."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(text) > LONGEST_TEXT:
        message = f"A mask can have at most {LONGEST_TEXT} letters, and {quoted(text)} has more."
        raise InputError(message, "text")
    return textwrap.wrap(text, max(8, len(text) // 2 + 2), break_long_words=False)


def _western(line: str, em: int) -> Iterator[_Letter]:
    for letter in line:
        pixels = _letter(_outlines()[letter], em / OUTLINES_EM, 1)
        yield pixels, text_width(letter, _WIDER, bold=True) + _GAP


def _shaped(line: str, em: int) -> Iterator[_Letter]:
    heavy = not _HAN.search(line)
    for cluster in shaped(line, bold=heavy):
        pixels = _letter(outline_of(cluster, (0, 0), 1), em, heavy * em // _PIXELS_TO_AN_EM)
        yield pixels, cluster.width + (_GAP if cluster.font in _UNJOINED else 0)


@cache
def _outlines() -> dict[str, str]:
    file = resources.files("gridarium") / "fonts" / OUTLINES_FILE
    return dict(read_json(file.read_text("utf-8")))


@lru_cache(maxsize=256)
def _letter(outline: str, scale: float, spread: int) -> Runs:
    """A letter, thickened by `spread` pixels all round to leave room for passages."""
    return [
        (row + down, start - spread, end + spread)
        for row, start, end in filled(outline, scale)
        for down in range(-spread, spread + 1)
    ]


def _rows(runs: Runs) -> list[bytes]:
    ys, starts, ends = zip(*runs, strict=True)
    top, left, right = min(ys), min(starts), max(ends)
    rows = [bytearray(right - left) for _ in range(top, max(ys) + 1)]
    for row, start, end in runs:
        rows[row - top][start - left : end - left] = b"\1" * (end - start)
    return list(map(bytes, rows))
