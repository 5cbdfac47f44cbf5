"""Reads the TSV map of donjon's dungeon generator: a code for each square, and none for rock.

F is floor. A door is D, a secret door DS and a portcullis DP, each followed by T, B, L or R for the
side that it faces. Stairs are SU going up and SD going down. They may go on to a second square, SUU
or SDD.
"""

import csv
import re

from gridarium.core.errors import InputError, quoted
from gridarium.core.search import Cell
from gridarium.dungeon.contents import DoorKind, Stairs
from gridarium.dungeon.formats.foreign import ForeignMap
from gridarium.dungeon.grid import Rect, around, bounds, regions, ways_between
from gridarium.dungeon.model import Dungeon, Room

LONGEST_FILE = 1_000_000
_DOORS: dict[str, DoorKind] = {"D": "plain", "DS": "secret", "DP": "portcullis"}
_DOOR_CODES = {code + side: kind for code, kind in _DOORS.items() for side in "TBLR"}
_FAR_ENDS = {"SU": "SUU", "SD": "SDD"}
# A spreadsheet may have saved the map with commas or semicolons.
_TWO_SQUARES_OF_FLOOR = re.compile(r'(?i)(?<![^\t,;\r\n" ])F"? *([\t,;]) *"?F\b')


def is_donjon(text: str) -> bool:
    return len(text) <= LONGEST_FILE and bool(_TWO_SQUARES_OF_FLOOR.search(text))


def read_donjon(text: str) -> Dungeon:
    found = ForeignMap()
    codes = _codes(text)
    for cell, (code, line) in codes.items():
        found.floor.add(cell)
        if code in _DOOR_CODES:
            found.doors[cell] = _DOOR_CODES[code]
        elif code in _FAR_ENDS or code in _FAR_ENDS.values():
            beside = [codes[other][0] for other in around(cell) if other in codes]
            if _FAR_ENDS.get(code) not in beside:
                found.stairs.append(Stairs(cell, down=code.startswith("SD")))
        elif code != "F":
            raise InputError(
                f"Line {line}, column {cell[1] + 1}: {quoted(code)} is not one of donjon’s codes "
                "for a square, such as F, DL or SUU."
            )
    found.rooms = _rooms(found.floor.difference(found.doors))
    return found.dungeon()


def _codes(text: str) -> dict[Cell, tuple[str, int]]:
    """Each square's code, with the number of its line."""
    sample = _TWO_SQUARES_OF_FLOOR.search(text)
    lines = (line.strip(" ") for line in text.splitlines())
    reader = csv.reader(lines, delimiter=sample[1] if sample else "\t")
    try:
        return {
            (row, column): (code.strip().upper(), reader.line_num)
            for row, codes in enumerate(filter(None, reader))
            for column, code in enumerate(codes)
            if code.strip()
        }
    except csv.Error:
        raise InputError(f"Line {reader.line_num} is not a row of donjon’s squares.") from None


def _rooms(floor: set[Cell]) -> list[Room]:
    """The file marks no rooms, so a room is any stretch of floor that is wider than a corridor."""
    blocks = (list(Rect(*cell, 2, 2).cells()) for cell in floor)
    wide = sorted({cell for block in blocks if floor.issuperset(block) for cell in block})
    return [Room(0, bounds(region)) for region in regions(ways_between(wide))]
