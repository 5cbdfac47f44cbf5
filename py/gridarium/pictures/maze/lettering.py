"""Typed text as a picture, to make a mask of."""

import textwrap
import unicodedata
from itertools import product

from gridarium.core.errors import InputError
from gridarium.draw.scene import Box, Scene, Text

LONGEST_TEXT = 24
_PIXELS_TO_AN_EM = 56
_SPREAD = 0.018  # Each letter is drawn four times, this far out, to leave room for passages.


def lettering(text: str) -> tuple[Scene, float]:
    """Heavy black letters on white, and the scale at which to draw them."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if not text:
        raise InputError("The mask is empty: type at least one letter.", "text")
    if len(text) > LONGEST_TEXT:
        raise InputError(f"A mask can have at most {LONGEST_TEXT} letters.", "text")
    # On one long line, the passages would be too narrow for a pencil.
    lines = textwrap.wrap(text, max(8, len(text) // 2 + 2), break_long_words=False)
    letters = tuple(
        Text(line, x, row + y, 1, "#000000", bold=True)
        for row, line in enumerate(lines)
        for x, y in product((-_SPREAD, _SPREAD), repeat=2)
    )
    width = 1.3 * max(map(len, lines)) + 1
    box = Box(-width / 2, -1, width, len(lines) + 1)
    return Scene(box, letters, background="#ffffff"), _PIXELS_TO_AN_EM
