"""Reads a file that is not UTF-8, and says when its encoding is in doubt."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from gridarium.core.errors import InputError, quoted
from gridarium.tabular.sheets import IsHeading

ENCODINGS = (
    "utf_16", "cp874", "cp932", "cp949", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255",
    "cp1256", "cp1257", "big5", "gb18030", "mac_roman",
)  # fmt: skip
"""The encodings that Excel saves in, besides UTF-8."""


class Reading(NamedTuple):
    """A file's text in one encoding. The fields are in the order in which readings are compared."""

    headings: int
    is_well_spelt: bool
    confidence: float
    is_western: bool
    text: str

    @property
    def lead(self) -> float:
        """How many times likelier than any other this reading must be, to be trusted."""
        if not self.is_western:
            return 5
        if re.search("[ðþýÐÞÝ]", self.text):  # Turkish has ğ, ş and ı in these letters' places.
            return math.inf
        # Most such files are Western, and an English one has only curly quotes and dashes to go by.
        return 1.2 if re.search(r"[^\W\0-\x7f]", self.text) else 1


def older_text(content: bytes, is_heading: IsHeading, *, shown: bool) -> str | None:
    """The likeliest reading, if the file is text. A doubtful one is refused unless `shown`."""
    readings = sorted(_readings(content, is_heading), reverse=True)
    if readings and not shown:
        _refuse_doubt(*readings)
    return readings[0].text if readings else None


def _readings(content: bytes, is_heading: IsHeading) -> Iterator[Reading]:
    from chardet import detect_all

    for found in detect_all(
        content, True, max_bytes=len(content), include_encodings=ENCODINGS, compat_names=False
    ):
        if encoding := found["encoding"]:
            text = content.decode(encoding, "replace")
            cells = re.split(r'[\t\r\n,;"]', text[:500])
            headings = sum(bool(is_heading(cell.strip())) for cell in cells)
            is_western = text == content.decode("cp1252", "replace")
            yield Reading(headings, _is_well_spelt(text), found["confidence"], is_western, text)


def _is_well_spelt(text: str) -> bool:
    """Whether no word has a foreign capital or sign after a small letter, as “ChloÈ” has."""
    pairs = set(re.findall(r"(?=(\w[^\0-\x7f\s’”»–—…®™²³]))", text))
    return not any(first.islower() and not second.islower() for first, second in pairs)


def _refuse_doubt(best: Reading, *others: Reading) -> None:
    """Refuse a file if another reading makes as much sense as the best, and is nearly as likely."""
    for other in others:
        if other[:2] == best[:2] and other.confidence * best.lead > best.confidence:
            words = zip(*(re.split(r'[ \t\r\n,;"]', it.text) for it in (best, other)), strict=False)
            if pair := next((pair for pair in words if pair[0] != pair[1]), None):
                raise InputError(
                    f"This file is not UTF-8, and could say {' or '.join(map(quoted, pair))}. "
                    "Save it as xlsx, or as “CSV UTF-8”."
                )
