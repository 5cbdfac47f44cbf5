"""Between the spellings of a two-state rule and its truth table.

A neighbourhood is a number of nine bits, read like a page: north-west is 256, the cell itself 16
and south-east 1. A table is a number of 512 bits: bit n is set if neighbourhood n gives a live
cell. A set of neighbourhoods is written the same way.
"""

import base64
import re
from collections.abc import Callable
from functools import cache

from gridarium.core.errors import InputError

CENTRE = 0b000_010_000
MOORE = 0b111_101_111
NEIGHBOURS = {"": MOORE, "H": 0b110_101_011, "V": 0b010_101_010}  # By suffix, usual first.

# Alan Hensel's letters, each with one of the arrangements it stands for. Five to seven
# neighbours take the letter of the arrangement of their gaps.
ARRANGEMENTS = {
    1: {"c": "o../.../...", "e": ".o./.../..."},
    2: {
        "a": "oo./.../...", "c": "o.o/.../...", "e": ".o./o../...",
        "i": ".../o.o/...", "k": "o../..o/...", "n": "..o/.../o..",
    },
    3: {
        "a": "oo./o../...", "c": "o.o/.../o..", "e": ".o./o.o/...", "i": "ooo/.../...",
        "j": ".oo/o../...", "k": ".o./..o/o..", "n": "o.o/o../...", "q": ".oo/.../o..",
        "r": "o../o.o/...", "y": "o../..o/o..",
    },
    4: {
        "a": "ooo/o../...", "c": "o.o/.../o.o", "e": ".o./o.o/.o.", "i": "o.o/o.o/...",
        "j": ".o./o.o/o..", "k": "oo./..o/o..", "n": "ooo/.../o..", "q": ".oo/..o/o..",
        "r": "oo./o.o/...", "t": "o../o.o/o..", "w": ".oo/o../o..", "y": "o.o/..o/o..",
        "z": "..o/o.o/o..",
    },
}  # fmt: skip


def tabulate(test: Callable[[int], object]) -> int:
    """The set of the neighbourhoods that pass a test."""
    return sum(1 << cells for cells in range(512) if test(cells))


def _turns_and_reflections(picture: str) -> set[int]:
    rows, found = picture.replace("o", "1").replace(".", "0").split("/"), set()
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        found |= {int("".join(rows), 2), int("".join(reversed(rows)), 2)}
    return found


@cache
def _lettered(count: int) -> dict[str, int]:
    """For each letter that may follow a count, its neighbourhoods of a dead cell."""
    gaps = MOORE if count > 4 else 0
    return {
        letter: sum(1 << (cells ^ gaps) for cells in _turns_and_reflections(picture))
        for letter, picture in ARRANGEMENTS.get(min(count, 8 - count), {}).items()
    }


@cache
def _counting(count: int, neighbours: int) -> int:
    """The neighbourhoods of a dead cell in which so many of the neighbours are alive."""
    return tabulate(lambda cells: not cells & CENTRE and (cells & neighbours).bit_count() == count)


def read_conditions(births: str, survivals: str, suffix: str) -> int:
    """The table for two lists of conditions, such as "2-a" and "12"."""
    return _read_half(births, NEIGHBOURS[suffix]) | _read_half(survivals, NEIGHBOURS[suffix]) << 16


def _read_half(conditions: str, neighbours: int) -> int:
    table = 0
    for digit, minus, letters in re.findall(r"([0-9])(-?)([a-z]*)", conditions):
        count = int(digit)
        if count > neighbours.bit_count():
            raise InputError(f"a cell has only {neighbours.bit_count()} neighbours, not {count}")
        if letters and neighbours != MOORE:
            raise InputError("letters after a digit need all eight neighbours")
        if unknown := set(letters) - set(_lettered(count)):
            raise InputError(f"{count} cannot be followed by {min(unknown)}")
        named = sum(_lettered(count)[letter] for letter in set(letters))
        table |= _counting(count, neighbours) & ~named if minus or not letters else named
    return table


def write_conditions(table: int) -> tuple[str, str, str] | None:
    """The births, survivals and suffix that give a table, if any do: without letters, if it can."""
    spellings = (
        (_write_half(table, neighbours), _write_half(table >> 16, neighbours), suffix)
        for suffix, neighbours in NEIGHBOURS.items()
    )
    exact = [spelling for spelling in spellings if read_conditions(*spelling) == table]
    return min(exact, key=lambda each: bool(re.search("[a-z]", "".join(each))), default=None)


def _write_half(table: int, neighbours: int) -> str:
    conditions = ""
    for count in range(neighbours.bit_count() + 1):
        if not _counting(count, neighbours) & ~table:
            conditions += str(count)
        elif neighbours == MOORE:
            present = "".join(key for key, cases in _lettered(count).items() if cases & table)
            absent = "".join(key for key in _lettered(count) if key not in present)
            conditions += present and str(count) + min(present, "-" + absent, key=len)
    return conditions


def read_map(code: str) -> int:
    """The table for what follows "MAP": the table itself, in base 64."""
    suffix = {6: "V", 22: "H", 86: ""}.get(len(code))
    if suffix is None or not re.fullmatch("[A-Za-z0-9+/]*", code):
        raise InputError("MAP takes 86, 22 or 6 characters of base 64")
    bits = "".join(f"{byte:08b}" for byte in base64.b64decode(code + "=="))
    used = NEIGHBOURS[suffix] | CENTRE
    outcomes = dict(zip((n for n in range(512) if n & used == n), bits, strict=True))
    return tabulate(lambda cells: outcomes[cells & used] == "1")


def write_map(table: int) -> str:
    return base64.b64encode(int(f"{table:0512b}"[::-1], 2).to_bytes(64)).decode().rstrip("=")
