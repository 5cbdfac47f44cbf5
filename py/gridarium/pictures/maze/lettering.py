"""Typed text as a picture, to make a mask of."""

import unicodedata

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
    offsets = [(x, y) for x in (-_SPREAD, _SPREAD) for y in (-_SPREAD, _SPREAD)]
    letters = tuple(Text(text, x, y, 1, "#000000", bold=True) for x, y in offsets)
    width = 1.3 * len(text) + 1
    return Scene(Box(-width / 2, -1, width, 2), letters, background="#ffffff"), _PIXELS_TO_AN_EM
