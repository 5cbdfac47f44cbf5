"""Macrocell: a quadtree written out, children first. It is never expanded into its cells."""

import re
from functools import cache
from operator import lshift

from gridarium.core.errors import InputError, quoted
from gridarium.core.version import __version__
from gridarium.core.work import Work
from gridarium.life.cells import tiles
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.quadtree import DEEPEST
from gridarium.life.cells.squares import Square, from_squares, to_squares
from gridarium.life.cells.tiles import SIDE
from gridarium.life.formats.attached import as_comments
from gridarium.life.formats.heading import Heading, hash_comments
from gridarium.life.formats.source import Line, Lines, fault
from gridarium.life.pattern import Pattern

SIGN = re.compile(r"^[^\S\n]{0,99}\[M2\]", re.MULTILINE | re.IGNORECASE)
MOST_SQUARES = 500_000

_GENERATION = re.compile(r"#[Gg]\s*[0-9]")
_NODE = re.compile(r"[0-9]{1,9}(?:\s+[0-9]{1,9}){4}")
_LEAF = re.compile(r"(?:[.*]{0,8}+\$){0,7}[.*]{0,8}\$?")
_CORNERS = 0, 1, SIDE, SIDE + 1  # Where the four cells of the smallest square are in a tile.


def read(lines: Lines, heading: Heading) -> Work[Cells]:
    next(lines)
    squares: list[Square] = []
    levels = [0]  # Each square's level, by its number.
    highest = None
    for number, untrimmed in lines:
        text = untrimmed.lstrip()
        if text[:1] not in "#":
            highest = highest or (yield from heading.finding_highest_state())
            try:
                squares.append(_square(text, levels, highest))
            except InputError as error:
                raise fault(number, error) from None
            levels.append(squares[-1][0])
        elif _GENERATION.match(text):
            heading.note_generation(Line(number, text))
        else:
            heading.note_above(Line(number, text))
        if number % 500 == 0:
            yield lines.share
    return from_squares(squares) if squares else Cells()


def _square(text: str, levels: list[int], highest_state: int) -> Square:
    if len(levels) > MOST_SQUARES:
        raise InputError(f"a macrocell file may have at most {MOST_SQUARES:,} nodes.")
    if _LEAF.fullmatch(text):
        return 3, tiles.to_bits(b"".join(map(_word_of_row, text.split("$"))))
    if not _NODE.fullmatch(text):
        raise InputError(f"{quoted(text)} is neither 8 by 8 cells nor five numbers.")
    level, *quarters = square = tuple(map(int, text.split()))
    if not 1 <= level <= DEEPEST:
        raise InputError(f"a node’s level is from 1 to {DEEPEST}, not {level}.")
    if level == 1:
        if max(quarters) > highest_state:
            raise InputError(f"the rule has no state {max(quarters)}, only 0 to {highest_state}.")
        return 1, sum(map(lshift, map(tiles.bits_of_state, quarters), _CORNERS))
    for quarter in filter(None, quarters):
        if quarter >= len(levels):
            raise InputError(f"node {quarter} is used before it is defined.")
        if levels[quarter] != level - 1:
            raise InputError(f"node {quarter} is the wrong size for a quarter of this one.")
    return square


@cache
def _word_of_row(row: str) -> bytes:
    return sum(1 << x for x, cell in enumerate(row) if cell == "*").to_bytes(SIDE // 8, "little")


@cache
def _row_of_byte(byte: int) -> str:
    return "".join(".*"[byte >> x & 1] for x in range(byte.bit_length()))


def write(pattern: Pattern) -> Work[str]:
    lines = [f"[M2] (gridarium {__version__})", f"#R {pattern.rule}"]
    lines += [f"#G {pattern.generation}"] if pattern.generation else []
    lines += [*hash_comments(pattern), *as_comments(pattern.rule, "#")]
    lowest = 3 if pattern.rule.states == 2 and not pattern.rule.tree else 1
    squares = to_squares(pattern.cells, lowest)
    for number, square in enumerate(squares):
        lines.append(_leaf(*square) if square[0] == lowest else " ".join(map(str, square)))
        if number % 500 == 0:
            yield number / len(squares)
    return "\n".join([*lines, ""])


def _leaf(level: int, bits: int) -> str:
    if level == 1:
        return " ".join(map(str, [1, *(tiles.state_of_bits(bits >> at) for at in _CORNERS)]))
    rows = bits.to_bytes(SIDE, "little")[:: SIDE // 8].rstrip(b"\0")
    return "$".join(map(_row_of_byte, rows)) + "$"
