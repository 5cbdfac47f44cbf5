"""A creature's figures, worked out from its challenge rating and its role.

fifth-edition.tsv holds the lowest, median and highest figures of real creatures at each rating.
A role leans from the median towards one end, so no figure can leave that range.
"""

import math
from fractions import Fraction
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from gridarium.core.chance import Chance
from gridarium.dungeon.contents import Stats
from gridarium.dungeon.stocking.party import Party


class Rating(NamedTuple):
    cr: Fraction
    xp: int
    ac: list[int]  # Each figure is given as its lowest, median and highest.
    hp: list[int]
    attack: list[int]

    @property
    def level(self) -> int:
        """The level of one adventurer who is a match for this rating."""
        return next((n for n in range(1, 20) if Party(n, 1).high >= self.xp), 20)


class Role(NamedTuple):
    """A role's first three figures lean from -1, the lowest figure, to 1, the highest."""

    ac: float
    hp: float
    attack: float
    die: int
    speed: int
    morale: int


ROLES = {
    "brute": Role(0.2, 0.3, 0, 10, 30, 9),
    "skirmisher": Role(0.35, -0.2, 0.3, 6, 40, 7),
    "archer": Role(0.1, -0.25, 0.5, 8, 30, 7),
    "caster": Role(-0.15, -0.3, 0.3, 8, 30, 8),
}
MOST_BUILD = 0.35  # How much further than its role a kind of creature may lean.
_NO_ROLE = Role(-0.15, 0.1, 0, 4, 30, 6)
_OLD_SCHOOL_AC = {"brute": 14, "skirmisher": 13, "archer": 12, "caster": 11}


@cache
def ratings() -> list[Rating]:
    lines = files(__package__).joinpath("fifth-edition.tsv").read_text("utf-8").splitlines()
    rows = [(cr, [*map(int, rest)]) for cr, *rest in map(str.split, lines[1:])]
    return [Rating(Fraction(cr), n[0], n[1:4], n[4:7], n[7:10]) for cr, n in rows]


def rating_within(xp: float) -> Rating:
    """The highest rating that is worth no more than this, or else the lowest of all."""
    return next((each for each in reversed(ratings()) if each.xp <= xp), ratings()[0])


def rating_near(cr: Fraction) -> Rating:
    return min(ratings(), key=lambda each: abs(each.cr - cr))


def stats_of(rating: Rating, role: str, system: str, kind: str = "") -> Stats | None:
    """Each `kind` of creature has a build of its own, so that two of one role are not the same."""
    way = ROLES.get(role, _NO_ROLE)
    if kind and role:
        chance = Chance(kind)
        armour = MOST_BUILD * (
            2 * chance.random() - 1
        )  # What it gains in armour, it lacks in bulk.
        die = max(6, way.die + chance.choice((-2, 0, 2)))
        way = way._replace(ac=way.ac + armour, hp=way.hp - armour, die=die)
    if system == "5e":
        return _fifth_edition(rating, way)
    return _old_school(rating, role, way) if system == "old-school" else None


def _fifth_edition(rating: Rating, role: Role) -> Stats:
    attack = _leaning(rating.attack, role.attack)
    attacks = 1 + (rating.cr >= 2) + (rating.cr >= 8)
    each_round = 2 + 12 * rating.cr if rating.cr < 0.5 else 4 + 6 * rating.cr
    return Stats(
        cr=str(rating.cr),
        xp=rating.xp,
        ac=_leaning(rating.ac, role.ac),
        hp=_leaning(rating.hp, role.hp),
        attack=attack,
        attacks=attacks,
        damage=_dice(float(each_round) / attacks, role.die),
        speed=role.speed,
        save=attack // 2,
        dc=8 + attack,
    )


def _old_school(rating: Rating, role: str, way: Role) -> Stats:
    dice = 0.5 if rating.cr < 0.25 else min(20, math.floor(rating.cr) + 1)
    return Stats(
        hd=str(Fraction(dice)),
        xp=5 * math.ceil(dice + dice**2),
        ac=_OLD_SCHOOL_AC.get(role, 10) + int(dice) // 3,
        hp=round(dice * (4.5 + 2 * way.hp)),
        attack=int(min(dice, 5 + dice / 2)),
        attacks=1 + (dice >= 5),
        damage=f"{1 + int(dice) // 8}d{min(way.die, 4 + 2 * int(dice))}",
        speed=way.speed,
        save=max(4, 16 - int(dice * 0.7)),
        morale=min(11, way.morale + int(dice) // 4),
    )


def _leaning(figures: list[int], lean: float) -> int:
    low, median, high = figures
    return round(median + lean * (high - median if lean > 0 else median - low))


def _dice(average: float, die: int) -> str:
    """Dice that average about this much, with a third or so of it fixed."""
    die = min(die, max(4, 2 * int(average - 1)))
    number = max(1, round(0.7 * average / (die / 2 + 0.5)))
    plus = max(0, round(average - number * (die / 2 + 0.5)))
    return f"{number}d{die}" + f"+{plus}" * bool(plus)
