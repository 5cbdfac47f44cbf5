"""The fonts that are embedded in a PDF: which there are, and where their files come from.

scripts/make_print_fonts.py cuts each one to the characters that it is given here.
"""

import io
import re
import unicodedata
import zipfile
from functools import cache
from importlib import resources
from typing import NamedTuple

WESTERN = bytes([*range(32, 127), *range(128, 256)]).decode("cp1252", "ignore")
"""The letters that print with no shaping, in a font so small that the page always has it."""

SHAPER = "shaper"
"""The name of the file that brings HarfBuzz to the page."""

_HAN = "\u3000-\u303f\u4e00-\u9fff\uff00-\uffef"


class Font(NamedTuple):
    """A font's family, and the `letters` that it is tried for, written as the inside of a regular
    expression's [...].

    The font need not have them all.
    """

    family: str
    letters: str

    def may_have(self, letter: str) -> bool:
        return bool(re.match(f"[{self.letters}]", letter))


FONTS = {
    "latin": Font("Arimo", " -\u05ff\u1d00-\u2bff\u2c60-\u2c7f\ua720-\ua7ff\ufb00-\ufb4f"),
    "arabic": Font("Noto Sans Arabic", "\u0600-\u06ff\u0750-\u077f\u08a0-\u08ff\ufb50-\ufeff"),
    "armenian": Font("Noto Sans Armenian", "\u0530-\u058f"),
    "bengali": Font("Noto Sans Bengali", "\u0980-\u09ff"),
    "devanagari": Font("Noto Sans Devanagari", "\u0900-\u097f"),
    "ethiopic": Font("Noto Sans Ethiopic", "\u1200-\u139f"),
    "georgian": Font("Noto Sans Georgian", "\u10a0-\u10ff\u1c90-\u1cbf"),
    "gujarati": Font("Noto Sans Gujarati", "\u0a80-\u0aff"),
    "gurmukhi": Font("Noto Sans Gurmukhi", "\u0a00-\u0a7f"),
    "kannada": Font("Noto Sans Kannada", "\u0c80-\u0cff"),
    "khmer": Font("Noto Sans Khmer", "\u1780-\u17ff"),
    "lao": Font("Noto Sans Lao", "\u0e80-\u0eff"),
    "malayalam": Font("Noto Sans Malayalam", "\u0d00-\u0d7f"),
    "myanmar": Font("Noto Sans Myanmar", "\u1000-\u109f"),
    "oriya": Font("Noto Sans Oriya", "\u0b00-\u0b7f"),
    "sinhala": Font("Noto Sans Sinhala", "\u0d80-\u0dff"),
    "tamil": Font("Noto Sans Tamil", "\u0b80-\u0bff"),
    "telugu": Font("Noto Sans Telugu", "\u0c00-\u0c7f"),
    "thai": Font("Noto Sans Thai", "\u0e00-\u0e7f"),
    "korean": Font("Noto Sans KR", "\u3130-\u318f\uac00-\ud7af"),
    "chinese": Font("Noto Sans SC", f"{_HAN}\u3100-\u312f"),
    "symbols": Font("Noto Sans Symbols2", "\u2190-\u27ff\u2b00-\u2bff"),
    "emoji": Font("Noto Emoji", "\u2000-\u2bff\U0001f000-\U0001faff"),
    "japanese": Font(
        "Noto Sans JP", f"{_HAN}\u2100-\u27ff\u3040-\u4dbf\uf900-\ufaff\U00020000-\U0002ffff"
    ),
}
"""The fonts, in the order in which they are tried for a character."""

WITH_BOLD = ("western", "latin")
"""The fonts that have a second file, NAME-bold. The others are made bold by thickening."""

fetched: dict[str, bytes] = {}
"""The files that the page has downloaded. An installed package has them all already."""


class NotFetchedError(Exception):
    """The page has to download a file before this text can be printed."""

    def __init__(self, name: str) -> None:
        super().__init__(f"The page has not fetched “{name}” yet.")
        self.name = name


def printed(text: str) -> str:
    """Text as one line is printed: accents joined to their letters, and line ends as spaces."""
    return re.sub("[\t-\r\x85\u2028\u2029]", " ", unicodedata.normalize("NFC", text))


def is_western(text: str) -> bool:
    return not printed(text).strip(WESTERN)


@cache
def font_file(name: str) -> bytes:
    """The TrueType file of a font, from the installed package or from what the page has fetched."""
    installed = resources.files("gridarium") / "fonts" / f"{name}.zip"
    if name not in fetched and not installed.is_file():
        raise NotFetchedError(name)
    with zipfile.ZipFile(io.BytesIO(fetched.pop(name, b"") or installed.read_bytes())) as archive:
        return archive.read(f"{name}.ttf")
