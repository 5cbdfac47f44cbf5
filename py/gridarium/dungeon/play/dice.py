"""The dice that a text names, and what they show when they are rolled."""

import re

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError, quoted
from gridarium.dungeon.stocking.tables import DICE, Dice

_BONUS = r"(?P<bonus>[-+−]\d{1,2})(?= to hit| for \d*d\d|$)"
_ROLLS = re.compile(rf"(?<![\w+])(?:{DICE}(?![a-zA-Z])|{_BONUS})")


def dice_in(text: str) -> list[str]:
    """Each roll, such as "2d6+1". An attack's bonus, as in "+4 for 1d6", goes with a d20."""
    return [found[0] for found in _ROLLS.finditer(text)]


def rolled(words: str, chance: Chance) -> str:
    """A roll's result, and how it came about: "2d6+1: 8 (3 + 4 + 1)"."""
    if not (found := _ROLLS.fullmatch(words)):
        raise InputError(f"{quoted(words)} is not a roll of dice.")
    bonus = found["bonus"]
    dice = Dice(1, 20, int(bonus.replace("−", "-"))) if bonus else Dice.written_in(found)
    faces = [chance.between(1, dice.sides) for _ in range(dice.number)]
    total = (sum(faces) + dice.plus) * round(dice.times)
    working = " + ".join(map(str, faces))
    working += f" {'+' if dice.plus > 0 else '−'} {abs(dice.plus)}" * bool(dice.plus)
    working += f", times {dice.times:,}" * (dice.times != 1)
    return f"{'d20' if bonus else ''}{words}: {total:,}" + f" ({working})" * (working != str(total))
