"""Helvetica, which every PDF reader has: the letters that it can print, and how wide they are."""

import unicodedata

from gridarium.core.errors import InputError, quoted

# In thousandths of the font's size, for bytes 32 to 255 of Windows-1252.
_REGULAR = """
    278 278 355 556 556 889 667 191 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556
    556 556 278 278 584 584 584 556 1015 667 667 722 722 667 611 778 722 278 500 667 556 833 722
    778 667 778 722 667 611 722 667 944 667 667 611 278 278 278 469 556 333 556 556 500 556 556 278
    556 556 222 222 500 222 833 556 556 556 556 333 500 278 556 500 722 500 500 500 334 260 334 584
    0 556 0 222 556 333 1000 556 556 333 1000 667 333 1000 0 611 0 0 222 222 333 333 350 556 1000
    333 1000 500 333 944 0 500 667 278 333 556 556 556 556 260 556 333 737 370 556 584 333 737 333
    400 584 333 333 333 576 537 278 333 333 365 556 834 834 834 611 667 667 667 667 667 667 1000
    722 667 667 667 667 278 278 278 278 722 722 778 778 778 778 778 584 778 722 722 722 722 667 667
    611 556 556 556 556 556 556 889 500 556 556 556 556 278 278 278 278 556 556 556 556 556 556 556
    584 611 556 556 556 556 500 556 500
"""
_BOLD = """
    278 333 474 556 556 889 722 238 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556
    556 556 333 333 584 584 584 611 975 722 722 722 722 667 611 778 722 278 556 722 611 833 722 778
    667 778 722 667 611 722 667 944 667 667 611 333 278 333 584 556 333 556 611 556 611 556 333 611
    611 278 278 556 278 889 611 611 611 611 389 556 333 611 556 778 556 556 500 389 280 389 584 0
    556 0 278 556 500 1000 556 556 333 1000 667 333 1000 0 611 0 0 278 278 500 500 350 556 1000 333
    1000 556 333 944 0 500 667 278 333 556 556 556 556 280 556 333 737 370 556 584 333 737 333 400
    584 333 333 333 576 556 278 333 333 365 556 834 834 834 611 722 722 722 722 722 722 1000 722
    667 667 667 667 278 278 278 278 722 722 778 778 778 778 778 584 778 722 722 722 722 667 667 611
    556 556 556 556 556 556 889 556 556 556 556 556 278 278 278 278 611 611 611 611 611 611 611 584
    611 611 611 611 611 556 611 556
"""
_WIDTHS = {False: [*map(int, _REGULAR.split())], True: [*map(int, _BOLD.split())]}
_LETTERS = frozenset(bytes(range(32, 256)).decode("cp1252", "ignore")) - {"\x7f"}


def check_printable(text: str, field: str = "") -> None:
    for letter in unicodedata.normalize("NFC", text):
        if letter not in _LETTERS:
            name = unicodedata.name(letter, f"character {ord(letter)}").lower()
            raise InputError(
                f"The PDF’s font has only Western European letters, so it cannot print "
                f"{quoted(letter)} ({name}) in {quoted(text)}. SVG can show any script.",
                field,
            )


def encoded(text: str) -> bytes:
    check_printable(text)
    return unicodedata.normalize("NFC", text).encode("cp1252")


def text_width(text: str, size: float, bold: bool = False) -> float:
    """Letters that Helvetica lacks are taken to be square."""
    widths = _WIDTHS[bold]
    letters = unicodedata.normalize("NFC", text)
    known = letters.encode("cp1252", "ignore")
    thousandths = sum(widths[max(code - 32, 0)] for code in known)
    return size * (thousandths / 1000 + len(letters) - len(known))


def wrapped(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    """Lines that fit a width, broken between words."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
