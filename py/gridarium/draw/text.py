"""Measuring and wrapping text. It needs no font, so a layout is the same wherever it is made.

Western letters have their exact widths, which are also Helvetica's. Others are rounded up, so what
fits here fits on paper.
"""

import json
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import resources

from gridarium.draw.fonts import printed

MEASURED = 0x2200  # The characters before this one are in the table of widths.
_SQUARE = range(0x2E80, 0x10000)  # Chinese, Japanese and Korean.
_WIDEST_SIGN = 1280

# These scripts have no spaces. A line may end between any two characters, except after an opening
# bracket or before closing punctuation.
_UNSPACED = "\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0002ffff"
_OPENING, _CLOSING = "（「『【《〈“‘(", "、。，．！？：；）」』】》〉”’ーっゃゅょッャュョ々.,!?:;)"
_BREAK = re.compile(
    f"(?<= )|(?:(?<=[{_UNSPACED}])|(?=[{_UNSPACED}]))(?<![{_OPENING}])(?![ {_CLOSING}])"
)


@cache
def widths(bold: bool) -> list[int]:
    """The width of each character by its code point, in thousandths of the font's size."""
    table = json.loads((resources.files("gridarium") / "fonts" / "widths.json").read_bytes())
    return list(table["bold" if bold else "regular"])


def text_width(text: str, size: float, bold: bool = False) -> float:
    return size * _thousandths(text, bold) / 1000


@lru_cache(maxsize=8192)
def _thousandths(text: str, bold: bool) -> int:
    """A text's width in thousandths of its size. Wrapping asks for each word's many times."""
    known = widths(bold)
    return sum(
        known[code] if code < MEASURED else 1000 if code in _SQUARE else _WIDEST_SIGN
        for code in map(ord, printed(text))
    )


def fitting_size(text: str, largest: float, width: float, bold: bool = False) -> float:
    """The size at which a line fits a width, or `largest` if that does."""
    return min(largest, width / max(text_width(text, 1, bold), 0.001))


def widest_word(text: str, bold: bool = False) -> float:
    """The width, in ems, of the longest stretch of a text in which no line may end."""
    return max(text_width(word.rstrip(), 1, bold) for word in _BREAK.split(text))


def wrapped(
    text: str, size: float, width: float, bold: bool = False, taken: float = 0
) -> list[str]:
    """One paragraph as lines that fit a width. A word is cut only if no line could hold it.

    If some of the first line is `taken` already, that line may be left empty.
    """
    lines: list[str] = [""] if taken else []
    for piece in _pieces(re.sub("[ \t-\r]+", " ", text).strip(), size, width, bold):
        if lines and taken + text_width(piece.rstrip(), size, bold) <= width + 1e-9:
            lines[-1] += piece
        else:
            lines.append(piece)
            taken = 0
        taken += text_width(piece, size, bold)
    return [line.rstrip() for line in lines]


def _pieces(text: str, size: float, width: float, bold: bool) -> Iterator[str]:
    """The pieces of a text that stay together on a line, each with the space that follows it."""
    for word in filter(None, _BREAK.split(text)):
        start, used = 0, 0.0
        is_too_wide = text_width(word, size, bold) > width
        for index, letter in enumerate(word.rstrip() if is_too_wide else ""):
            used += (advance := text_width(letter, size, bold))
            if used > width and advance and index > start:
                yield word[start:index]
                start, used = index, advance
        yield word[start:]
