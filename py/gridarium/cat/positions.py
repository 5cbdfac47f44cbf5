"""Positions as JSON: {"size": 9, "cat": [row, column], "barriers": [[row, column], ...]}."""

import json
import re
from collections.abc import Iterator
from typing import Any

from gridarium.cat.board import Board
from gridarium.core.errors import InputError, quoted
from gridarium.core.nesting import refuse_deep_json, whole_if_can_be
from gridarium.core.search import Cell

SMALLEST, LARGEST = 3, 11
MOST_POSITIONS = 10_000
_EXAMPLE = '{"size": 9, "cat": [4, 4], "barriers": [[0, 1], [2, 3]]}'
_SPACE = re.compile(r"\s*")


def write_position(board: Board) -> dict[str, Any]:
    barriers = [list(cell) for cell in sorted(board.barriers)]
    return {"size": board.size, "cat": list(board.cat), "barriers": barriers}


def read_position(value: object) -> Board:
    """A board from parsed JSON. Other keys are ignored."""
    if not isinstance(value, dict):
        raise InputError(f"A position is an object with size, cat and barriers, not {_as(value)}.")
    for key in ("size", "cat", "barriers"):
        if key not in value:
            raise InputError(f"The key {quoted(key)} is missing.")
    size, barriers = value["size"], value["barriers"]
    if type(size) is not int or not SMALLEST <= size <= LARGEST:
        raise InputError(
            f"The size must be a whole number from {SMALLEST} to {LARGEST}, not {_as(size)}."
        )
    if not isinstance(barriers, list):
        raise InputError(f"The barriers must be a list of [row, column], not {_as(barriers)}.")
    cat = read_cell(value["cat"], size, "The cat")
    board = Board(size, cat, frozenset(read_cell(cell, size, "A barrier") for cell in barriers))
    if cat in board.barriers:
        raise InputError(f"The cat at {list(cat)} is on a barrier.")
    return board


def read_cell(value: object, size: int, what: str) -> Cell:
    if not isinstance(value, list | tuple) or [type(part) for part in value] != [int, int]:
        raise InputError(f"{what} must be [row, column] in whole numbers, not {_as(value)}.")
    row, column = value
    if not (0 <= row < size and 0 <= column < size):
        raise InputError(
            f"{what} at {_as(value)} is off the board: rows and columns run from 0 to {size - 1}."
        )
    return row, column


def read_positions(text: str) -> list[Board]:
    """The boards in one JSON object, a list of them, or several of either in a row."""
    boards: list[Board] = []
    for value in _json_values(text):
        for position in value if isinstance(value, list) else [value]:
            if len(boards) == MOST_POSITIONS:
                raise InputError(f"There are more than the limit of {MOST_POSITIONS:,} positions.")
            try:
                boards.append(read_position(position))
            except InputError as error:
                raise InputError(f"Position {len(boards) + 1}: {error}") from None
    return boards


def _json_values(text: str) -> Iterator[object]:
    if not text.strip():
        raise InputError("The input is empty: it holds no position.")
    refuse_deep_json(text)
    decoder, at = json.JSONDecoder(parse_float=whole_if_can_be), 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        try:
            value, at = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            raise InputError(
                f"The positions are not valid JSON at line {error.lineno}, column {error.colno}. "
                f"A position looks like {_EXAMPLE}."
            ) from None
        except ValueError:  # Python will not read a number of thousands of digits.
            raise InputError("The positions hold a number that is far too large.") from None
        yield value


def _as(value: object) -> str:
    return quoted(json.dumps(value))
