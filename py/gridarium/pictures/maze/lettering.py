"""Typed text as a picture, to make a mask of."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from gridarium.core.errors import InputError, quoted
from gridarium.draw.fonts import is_western
from gridarium.draw.scene import Box, Path, Scene, Shape, Text
from gridarium.draw.shaping import outline_of, shaped
from gridarium.draw.text import text_width

LONGEST_TEXT = 24
_PIXELS_TO_AN_EM = 56
_SPREAD = 0.018  # Each letter is thickened by this much all round, to leave room for passages.
_GAP = 0.1  # Between two letters, in ems.
_WIDER = 1.08  # The device's font may be wider than the one that is measured.
_INK = "#000000"
_UNJOINED = ("latin-bold", "chinese", "japanese", "korean")  # Fonts whose letters may be spaced.
# A Chinese character may have nine strokes one above another, which heavy type would run together.
_HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0002ffff]")


def lettering(text: str) -> tuple[Scene, float]:
    """Heavy black letters on white, in any script, and the scale to draw them at.

    Gaps keep the letters apart in a maze of few cells. Western letters stay as text, which the page
    draws in the device's font so that they need no download. The command draws them in ours, so its
    mask can differ from the page's.
    """
    lines, draw = _lines(text), _western if is_western(text) else _outlined
    pitch = 1.1 if is_western(text) else 1.3
    shapes = [each for row, line in enumerate(lines) for each in draw(line, pitch * row)]
    scene = _picture(shapes, 1.5 * max(map(len, lines)), pitch * len(lines))
    return scene, _PIXELS_TO_AN_EM * (2 if _HAN.search(text) else 1)


def short_enough(name: str) -> str:
    """A name that is too long to be a shape is cut to its first words."""
    return textwrap.wrap(name, LONGEST_TEXT)[0] if len(name) > LONGEST_TEXT else name


def _lines(text: str) -> list[str]:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if not text:
        raise InputError("The mask is empty: type at least one letter.", "text")
    if len(text) > LONGEST_TEXT:
        message = f"A mask can have at most {LONGEST_TEXT} letters, and {quoted(text)} has more."
        raise InputError(message, "text")
    # A phrase is wrapped, since on one long line its passages would be too narrow for a pencil.
    return textwrap.wrap(text, max(8, len(text) // 2 + 2), break_long_words=False)


def _picture(shapes: list[Shape], width: float, height: float) -> Scene:
    box = Box(-(width + 1) / 2, -1, width + 1, height + 1)
    return Scene(box, tuple(shapes), background="#ffffff")


def _heavy(text: Text) -> Iterator[Shape]:
    for x, y in product((-_SPREAD, _SPREAD), repeat=2):
        yield replace(text, x=text.x + x, y=text.y + y, bold=True)


def _western(line: str, y: float) -> Iterator[Shape]:
    widths = [text_width(letter, _WIDER, bold=True) + _GAP for letter in line]
    x = -sum(widths) / 2
    for letter, width in zip(line, widths, strict=True):
        yield from _heavy(Text(letter, x + width / 2, y, 1, _INK))
        x += width


def _outlined(line: str, y: float) -> Iterator[Shape]:
    dense = bool(_HAN.search(line))
    clusters = shaped(line, bold=not dense)
    widths = [each.width + (_GAP if each.font in _UNJOINED else 0) for each in clusters]
    x = -sum(widths) / 2
    for cluster, width in zip(clusters, widths, strict=True):
        yield Path(outline_of(cluster, (x, y + 0.36), 1), _INK, _INK, 0 if dense else 2 * _SPREAD)
        x += width
