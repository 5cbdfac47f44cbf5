"""Generations and populations as people type them and as they can bear to read them."""

import re
from fractions import Fraction

from gridarium.core.errors import InputError, quoted

_GROUPED = re.compile(r"\d{1,3}([,_ \u202f]\d{3})+|\d+", re.ASCII)
_POWER = re.compile(r"(\d{1,9}) *(?:\^|\*\*) *(\d{1,4})", re.ASCII)
_SCIENTIFIC = re.compile(r"\d{1,30}(\.\d{1,30})?e\+?\d{1,4}", re.ASCII | re.IGNORECASE)


def read_count(text: str, most: int) -> int:
    """A whole number written as 1000, 1,000, 1e3 or 10^3."""
    word, count = text.strip(), None
    if _GROUPED.fullmatch(word):
        count = int(re.sub(r"\D", "", word).lstrip("0")[:1000] or 0)
    elif power := _POWER.fullmatch(word):
        count = int(power[1]) ** int(power[2])
    elif _SCIENTIFIC.fullmatch(word) and Fraction(word).denominator == 1:
        count = int(Fraction(word))
    if count is None:
        raise InputError(
            f"{quoted(word)} is not a count of generations. Write it like 500, 1,000 or 10^12."
        )
    if count > most:
        raise InputError(f"The furthest generation is {abbreviated(most)}.")
    return int(count)


def abbreviated(count: int, most_digits: int = 9) -> str:
    """All its digits, or if there are too many, the first four."""
    if abs(count) < 10**most_digits:
        return f"{count:,}"
    digits = str(abs(count))
    leading = f"{digits[0]}.{digits[1:4]}".rstrip("0").rstrip(".")
    exponent = str(len(digits) - 1).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"{'-' if count < 0 else ''}{leading}×10{exponent}"


def speed(period: int, across: int, down: int) -> str:
    """A spaceship's speed as a fraction of c, which is one cell a generation."""
    far, near = sorted((abs(across), abs(down)), reverse=True)
    if 0 < near < far:
        return f"({far},{near})c/{period} oblique"
    cells, generations = Fraction(far, period).as_integer_ratio()
    fraction = f"{cells if cells > 1 else ''}c" + (f"/{generations}" if generations > 1 else "")
    return f"{fraction} {'diagonal' if near else 'orthogonal'}"
