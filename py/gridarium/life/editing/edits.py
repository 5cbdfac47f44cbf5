"""Edits as data, so that a save can hold a few strokes in place of a soup's millions of cells.

An edit is a list that starts with its name. It may come from anyone's link.
"""

import re
from dataclasses import replace
from operator import index
from typing import Any

from gridarium.core.errors import InputError
from gridarium.core.snapshot import DAMAGED
from gridarium.core.work import Work
from gridarium.life.cells.cells import Cells, Point
from gridarium.life.families.marked import carried_over
from gridarium.life.formats import reading
from gridarium.life.grid import Rect
from gridarium.life.pattern import Pattern
from gridarium.life.rules import Rule, in_text, parse_rule, parsing_rule
from gridarium.life.shapes.turns import Turn, is_shift, named_turn, pivot_near
from gridarium.life.soup import soup
from gridarium.life.universe import advancing

Edit = list[Any]

Step = str | tuple[int, int] | list[int]
"""A turn or a flip by its name, or a shift across and down.

Among hexagons and triangles, a turn's name is the fields of its `Turn` and the cell that it is made
about, as in "hexagons 1 0 -3 7".
"""

LONGEST_STROKE = 100_000  # Cells.
_LATTICE_TURN = re.compile(r"(hexagons|triangles) ([0-5]) ([01]) (-?[0-9]{1,130}) (-?[0-9]{1,130})")


def changing_rule(rule: Rule) -> Edit:
    return ["rule", rule.name, rule.file] if rule.file else ["rule", rule.name]


def reading_piece(text: str, rule: Rule) -> Work[Pattern]:
    """A pattern with its own rule, but its cells as they would be pasted under another."""
    piece = yield from reading(text, find=in_text(rule.file))
    if piece.rule.markings and not rule.markings and piece.cells.highest_state > 1:
        piece = replace(piece, notices=(*piece.notices, "Only its live cells are pasted."))
    return replace(piece, cells=carried_over(piece.cells, piece.rule, rule))


def applying(edit: Edit, pattern: Pattern) -> Work[Pattern]:
    cells, pattern = pattern.cells, replace(pattern, notices=())
    match edit:
        case ["rule", str(name)]:
            return pattern.under(parse_rule(name))
        case ["rule", str(name), str(file)]:
            return pattern.under((yield from parsing_rule(name, in_text(file))))
        case ["draw", int(state), [*points]] if 0 <= state < 256 and len(points) <= LONGEST_STROKE:
            stroke = Cells.from_points(((int(x), int(y)) for x, y in points), state or 1)
            cells = cells.pasted(stroke) if state else cells.without(stroke)
        case ["paste", str(text), [int(x), int(y), int(), int()], [*steps]]:
            piece = at_origin((yield from reading_piece(text, pattern.rule)).cells).moved(x, y)
            cells = cells.pasted((yield from _carrying(piece, piece.bounds or (x, y, 1, 1), steps)))
        case [name, [int(x), int(y), int(width), int(height)], *details] if min(width, height) > 0:
            cells = yield from _within((x, y, width, height), [name, *details], pattern)
        case _:
            raise InputError(DAMAGED)
    return replace(pattern, cells=cells).within_rule()


def _within(rect: Rect, edit: Edit, pattern: Pattern) -> Work[Cells]:
    cells = pattern.cells
    match edit:
        case ["clear"]:
            return cells.cleared(rect)
        case ["keep"]:
            return cells.cropped(rect)
        case ["fill", int(seed), float(density)]:
            return cells.cleared(rect).pasted(soup(rect, seed, density))
        case ["carry", [*steps]]:
            return cells.cleared(rect).pasted(
                (yield from _carrying(cells.cropped(rect), rect, steps))
            )
        case ["step"]:
            part = replace(pattern, cells=cells.cropped(rect)).universe()
            yield from advancing(part, pattern.generation + 1)
            return cells.cleared(rect).pasted(part.cells)
    raise InputError(DAMAGED)


def _carrying(cells: Cells, rect: Rect, steps: list[Step]) -> Work[Cells]:
    for step in steps:
        cells, rect = stepped(cells, rect, step)
        yield None
    return cells


def stepped(cells: Cells, rect: Rect, step: Step) -> tuple[Cells, Rect]:
    """Cells, and the rectangle that holds them, after a step."""
    if about := _lattice_turn(step):
        turned = about[0].of(cells, about[1])
        return turned, turned.bounds or rect
    if isinstance(step, str):
        return _turned_within(cells, rect, step), _turned_rect(rect, step)
    across, down = map(index, step)
    return cells.moved(across, down), shifted(rect, across, down)


def _lattice_turn(step: Step) -> tuple[Turn, Point] | None:
    if not (isinstance(step, str) and (found := _LATTICE_TURN.fullmatch(step))):
        return None
    steps, mirrored, x, y = map(int, found.groups()[1:])
    return Turn("hexagons" if step[0] == "h" else "triangles", steps, bool(mirrored)), (x, y)


def suited(step: Step, edit: Edit, rule: Rule) -> Step:
    """The next step of a "carry" or a "paste", adjusted so that the cells will run as they did."""
    if rule.tiling == "squares":
        return step
    if not isinstance(step, str):
        across, down = step
        if is_shift(across, down, rule):
            return step
        return (
            (across + (1 if across > 0 else -1), down)
            if across
            else (0, down + (1 if down > 0 else -1))
        )
    # One turn after another is about the same cell, so that a whole circle ends where it began.
    x, y, width, height = landing(edit) or (0, 0, 1, 1)
    last = edit[-1] and _lattice_turn(edit[-1][-1])
    x, y = last[1] if last else pivot_near((x + width // 2, y + height // 2), rule)
    turn = named_turn(step, rule)
    return f"{turn.tiling} {turn.steps} {turn.mirrored:d} {x} {y}"


def carried_on(edit: Edit, step: Step) -> Edit:
    """A "carry" or "paste" edit with one more step. Two shifts in a row become one."""
    *steps, last = edit[-1] or [(0, 0)]
    if isinstance(step, str) or isinstance(last, str):
        return [*edit[:-1], [*edit[-1], step if isinstance(step, str) else list(step)]]
    return [*edit[:-1], [*steps, [last[0] + step[0], last[1] + step[1]]]]


def landing(edit: Edit) -> Rect | None:
    """Where a "carry" or a "paste" puts its cells down."""
    if edit[0] not in ("carry", "paste"):
        return None
    x, y, width, height = edit[-2]
    rect = x, y, width, height
    if not any(map(_lattice_turn, edit[-1])):
        for step in edit[-1]:
            _, rect = stepped(Cells(), rect, step)
        return rect
    # Turning hexagons or triangles does not keep a rectangle, so follow the cells at its corners:
    # two at each, since triangles are of two kinds.
    columns = {x, x + (width > 1), x + width - 1 - (width > 1), x + width - 1}
    corners = Cells.from_points((column, row) for column in columns for row in (y, y + height - 1))
    for step in edit[-1]:
        corners, rect = stepped(corners, rect, step)
    return rect


def shifted(rect: Rect, across: int, down: int) -> Rect:
    return rect[0] + across, rect[1] + down, rect[2], rect[3]


def at_origin(cells: Cells) -> Cells:
    x, y, _, _ = cells.bounds or (0, 0, 0, 0)
    return cells.moved(-x, -y)


def _turned_rect(rect: Rect, how: str) -> Rect:
    """A rectangle turned about its middle, rounded so that two turns bring it back to its place."""
    x, y, width, height = rect
    if how.startswith("flip"):
        return rect
    return x + width // 2 - height // 2, y + height // 2 - width // 2, height, width


def _turned_within(cells: Cells, rect: Rect, how: str) -> Cells:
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
    corner = _turned_rect(rect, how)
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
