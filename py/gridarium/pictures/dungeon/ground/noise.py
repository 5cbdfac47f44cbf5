"""Chance that belongs to a place, so that it is the same whenever that place is drawn."""

from gridarium.core.chance import Chance

_SIZE = 2039  # A prime.
_chance = Chance("noise")
_VALUES = [_chance.random() for _ in range(_SIZE)]


def noise(x: float, y: float, salt: int = 0) -> float:
    """A repeatable value from 0 up to 1 for a place. Each `salt` gives another value there."""
    return _VALUES[(int(x * 10) * 37 + int(y * 10) * 1201 + salt * 409) % _SIZE]
