"""Reads the numbers in a game master's cells: rolls, dice, ratings and prices."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache

from gridarium.core.errors import InputError, quoted
from gridarium.dungeon.stocking.tables import DICE, Dice

GOLD_IN_A_COIN = {"pp": 10, "gp": 1, "ep": 0.5, "sp": 0.1, "cp": 0.01}
METALS = {"pp": "platinum", "gp": "gold", "ep": "electrum", "sp": "silver", "cp": "copper"}
FREQUENCIES = {"common": 12, "uncommon": 4, "rare": 2, "very rare": 1}

ROLL = r"(\d{1,4})(?: ?(?:[-–—−]|to) ?(\d{1,4})|\+|\.0+)?"
DIE = r"([1-9]?)[dDwW](\d{1,4}|%)"
COIN = r"(?P<coin>[pgesc]p\b\.?|(?:platinum|gold|electrum|silver|copper)(?: pieces| coins)?)"
_NUMBER = r"(?P<whole>[1-9]\d{0,2}(?:[,' ]\d{3}){1,2}|\d{1,9})(?:[.,](?P<part>\d\d?))?"
AMOUNT = rf"(?:{DICE}|{_NUMBER})"

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DATE = re.compile(
    rf"\d{{4}}-(\d\d)-(\d\d)|(\d\d?)/(\d\d?)/\d{{4}}|(\d\d?)[- ]({'|'.join(_MONTHS)})"
    rf"|({'|'.join(_MONTHS)})[- ](\d\d?)"
)
_ASIDE = re.compile(r" ?\([^()]*\)$")  # As in "1d6 (2d10)" and "1/4 (50 XP)".
_FRACTIONS = {"½": "1/2", "¼": "1/4", "⅛": "1/8", "⅓": "1/3"}


def rolls_in(text: str) -> range | None:
    """The rolls that a cell such as "7" or "96-00" stands for."""
    if not (found := re.fullmatch(ROLL + r"[.):]?", _undated(text, "-"))):
        return None
    low, high = (_face(number) for number in (found[1], found[2] or found[1]))
    return range(low, (high or 10) + 1) if low <= (high or 10) and (low or found[2]) else None


def _face(digits: str) -> int:
    return int(digits) or (10 ** len(digits) if len(digits) > 1 else 0)


def ways_to_roll(rolls: range, heading: str) -> int:
    """How many throws of the dice in a heading such as "2d6" give one of these rolls."""
    found = re.search(rf"\b{DIE}", heading)
    if found and found[1] not in ("", "1") and found[2] != "%" and int(found[2]) <= 20:
        totals = _totals(int(found[1]), int(found[2]))
        return max(1, sum(ways for total, ways in totals.items() if total in rolls))
    return len(rolls)


@cache
def _totals(number: int, sides: int) -> Counter[int]:
    totals = Counter({0: 1} if number == 0 else {})
    for total, ways in _totals(number - 1, sides).items() if number else ():
        totals.update({total + face: ways for face in range(1, sides + 1)})
    return totals


def weight_in(text: str) -> float:
    if found := re.fullmatch(r"(\d{1,6}(?:[.,]\d{1,6})?) ?%?", text):
        return float(found[1].replace(",", "."))
    if text.lower() in FREQUENCIES:
        return FREQUENCIES[text.lower()]
    raise InputError(f"the weight must be a number, not {quoted(text)}.")


def count_in(text: str) -> Dice:
    plain = _undated(_ASIDE.sub("", text), "-")
    if found := re.fullmatch(DICE, plain.replace(" ", "")):
        return Dice.written_in(found)
    if found := re.fullmatch(r"(\d{1,3})(?: ?(?:[-–—]|to) ?(\d{1,3})|[.,]0+)?", plain):
        low, high = int(found[1]), int(found[2] or found[1])
        if low <= high:
            return Dice(1, high - low + 1, low - 1)
    raise InputError(f"the count must be like 3, 2d4, 1d4-1 or 2-5, not {quoted(text)}.")


def rating_in(text: str) -> Fraction:
    plain = re.sub(r"^(cr|level|lvl|hd) ?|\*+$", "", _ASIDE.sub("", text).lower())
    plain = _undated(_FRACTIONS.get(plain, plain), "/").replace(",", ".").replace(" ", "")
    if re.fullmatch(r"\d{1,3}(/[1-9]\d?|\.\d{1,4})?", plain):
        return Fraction(plain)
    raise InputError(f"the level must be a number such as 3 or 1/4, not {quoted(text)}.")


def gold_in(text: str, heading: str = "") -> Dice | float:
    """A price, in gold pieces. Its coin may be named in its heading, as in "Cost (sp)"."""
    if not (found := re.fullmatch(rf"{AMOUNT} ?(?:{COIN}|g)?", text, re.IGNORECASE)):
        raise InputError(f"the value must be like 120, 5 sp or 2d6 x 10 gp, not {quoted(text)}.")
    coin = found["coin"] or ((named := re.search(rf"\b{COIN}", heading.lower())) and named["coin"])
    rate = GOLD_IN_A_COIN[(coin or "g")[0].lower() + "p"]
    if found["sides"]:
        dice = Dice.written_in(found)
        return dice._replace(times=dice.times * rate)
    return float(f"{re.sub('[^0-9]', '', found['whole'])}.{found['part'] or 0}") * rate


def _undated(text: str, joint: str) -> str:
    """A spreadsheet turns 1-4 and 1/4 into dates. The smaller number came first in either."""
    if not (found := _DATE.fullmatch(text.lower())):
        return text
    parts = (part for part in found.groups() if part)
    low, high = sorted(_MONTHS.index(it) + 1 if it in _MONTHS else int(it) for it in parts)
    return f"{low}{joint}{high}"
