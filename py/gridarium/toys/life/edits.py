"""Edits as data, so that a save can hold a few strokes in place of a soup's millions of cells.

An edit is a list that starts with its name. It may come from anyone's link.
"""

from dataclasses import replace
from typing import Any

from gridarium.core.errors import InputError
from gridarium.life.cells import Cells
from gridarium.life.formats import reading
from gridarium.life.grid import Rect
from gridarium.life.pattern import Pattern
from gridarium.life.rules import parse_rule
from gridarium.life.soup import soup
from gridarium.life.work import Work, running
from gridarium.toys.common.snapshot import DAMAGED

Edit = list[Any]

LONGEST_STROKE = 100_000  # Cells.
MOST_TURNS = 8


def applying(edit: Edit, pattern: Pattern) -> Work[Pattern]:
    cells, pattern = pattern.cells, replace(pattern, notices=())
    match edit:
        case ["rule", str(name)]:
            return pattern.under(parse_rule(name))
        case ["draw", int(state), [*points]] if 0 <= state < 256 and len(points) <= LONGEST_STROKE:
            stroke = Cells.from_points(((int(x), int(y)) for x, y in points), state or 1)
            cells = cells.pasted(stroke) if state else cells.without(stroke)
        case ["paste", str(text), [*turns], int(x), int(y)] if len(turns) <= MOST_TURNS:
            piece = at_origin((yield from reading(text)).cells)
            for how in turns:
                piece = at_origin(_turned(piece, how))
            cells = cells.pasted(piece.moved(x, y))
        case ["step", [int(x), int(y), int(width), int(height)]] if min(width, height) > 0:
            part = replace(pattern, cells=cells.cropped((x, y, width, height))).universe()
            yield from running(part, pattern.generation + 1)
            cells = cells.cleared((x, y, width, height)).pasted(part.cells)
        case [name, [int(x), int(y), int(width), int(height)], *details] if min(width, height) > 0:
            cells = _within((x, y, width, height), [name, *details], cells)
        case _:
            raise InputError(DAMAGED)
    return replace(pattern, cells=cells).within_rule()


def _within(rect: Rect, edit: Edit, cells: Cells) -> Cells:
    match edit:
        case ["clear"]:
            return cells.cleared(rect)
        case ["keep"]:
            return cells.cropped(rect)
        case ["fill", int(seed), float(density)]:
            return cells.cleared(rect).pasted(soup(rect, seed, density))
        case ["move", int(across), int(down)]:
            return cells.cleared(rect).pasted(cells.cropped(rect).moved(across, down))
        case ["turn", str(how)]:
            return cells.cleared(rect).pasted(turned_within(cells.cropped(rect), rect, how))
    raise InputError(DAMAGED)


def at_origin(cells: Cells) -> Cells:
    x, y, _, _ = cells.bounds or (0, 0, 0, 0)
    return cells.moved(-x, -y)


def turned_rect(rect: Rect, how: str) -> Rect:
    """About its middle, rounded so that turning twice brings it back to where it was."""
    x, y, width, height = rect
    if how.startswith("flip"):
        return rect
    return x + width // 2 - height // 2, y + height // 2 - width // 2, height, width


def turned_within(cells: Cells, rect: Rect, how: str) -> Cells:
    """Cells turned with the rectangle that holds them."""
    if not cells.bounds:
        return cells
    x, y, width, height = cells.bounds
    left, top = x - rect[0], y - rect[1]
    right, bottom = rect[2] - left - width, rect[3] - top - height
    margins = {
        "flip-x": (right, top),
        "flip-y": (left, bottom),
        "clockwise": (bottom, left),
        "anticlockwise": (top, right),
    }
    corner = turned_rect(rect, how)
    return at_origin(_turned(cells, how)).moved(*corner[:2]).moved(*margins[how])


def _turned(cells: Cells, how: str) -> Cells:
    match how:
        case "flip-x":
            return cells.flipped_x()
        case "flip-y":
            return cells.flipped_y()
        case "clockwise":
            return cells.rotated()
        case "anticlockwise":
            return cells.transposed().flipped_y()
    raise InputError(DAMAGED)
