"""How each variable of a step is drawn, which follows from what it holds."""

from collections import deque
from collections.abc import Iterator, Mapping
from math import dist
from typing import Any

from gridarium.draw.palette import Colour
from gridarium.dungeon import Rect
from gridarium.pictures.variables import COLOURS, NEIGHBOURS_WITHIN, Drawn, Form
from gridarium.toys.sandbox.stepper.stage import Stage
from gridarium.workshop.stepping.cell_names import CellNames
from gridarium.workshop.stepping.trace import Step, Trace

_LISTS = list, tuple, deque


class Forms:
    """Chooses how each variable is drawn. A variable keeps one colour for the whole run."""

    def __init__(self, source: str, stage: Stage, trace: Trace) -> None:
        self._names, self._stage = CellNames(source), stage
        self._colours: dict[str, Colour] = {}
        # A table's last value tells best what it is for, since it begins nearly empty.
        self._last: dict[str, Any] = {}
        for step in trace.steps:
            if step.variables is not step.before:
                self._last.update(step.variables)
        self._are_arrows: dict[str, bool] = {}

    def drawn(self, step: Step) -> list[Drawn]:
        return [
            Drawn(name, form, value, self._colour(name)) for name, form, value in self._found(step)
        ]

    def _colour(self, name: str) -> Colour:
        return self._colours.setdefault(name, COLOURS[len(self._colours) % len(COLOURS)])

    def _found(self, step: Step) -> Iterator[tuple[str, Form, Any]]:
        stage, variables = self._stage, step.variables
        for name, value in variables.items():
            cells = not stage.numbered or self._names.holds_cells(name, step.function)
            if found := self._form(name, value, cells=cells):
                yield name, *found
        for pair in self._names.pairs:
            tile = tuple(int(part) if part.isdecimal() else variables.get(part) for part in pair)
            if stage.is_cell(tile):
                yield ", ".join(pair), "ring", tile

    def _form(self, name: str, value: Any, *, cells: bool) -> tuple[Form, Any] | None:
        """How to draw a value, if at all.

        `cells` says whether its numbers may be taken for cells.
        """
        stage, indexed = self._stage, self._names.is_indexed_by_cell(name)
        if isinstance(value, Rect):
            return ("box", value) if all(type(part) is int for part in value) else None
        if stage.is_cell(value):
            return ("ring", value) if cells else None
        if isinstance(value, dict):
            keyed = (indexed or not stage.numbered) and stage.are_cells(value)
            return self._table(name, value, cells=cells) if keyed else None
        if isinstance(value, set | frozenset):
            return ("tint", value) if cells and stage.are_cells(value) else None
        if not isinstance(value, (*_LISTS, bytearray)):
            return None
        if table := stage.as_table(value, indexed_by_cell=indexed):
            return self._table(name, table, cells=cells)
        if cells and stage.are_cells(value):
            return "rope", list(value)
        strands = list(value) if cells else []
        if strands and all(isinstance(it, _LISTS) and stage.are_cells(it) for it in strands):
            return "ropes", strands
        return None

    def _table(self, name: str, table: Mapping[Any, Any], *, cells: bool) -> tuple[Form, Any]:
        kinds = set(map(type, table.values()))
        if cells and self._points_to_neighbours(name):
            is_cell = self._stage.is_cell
            return "arrows", {cell: to for cell, to in table.items() if is_cell(to) and to != cell}
        if kinds <= {int, float, type(None)}:
            return "numbers", {cell: _short(it) for cell, it in table.items() if it is not None}
        return "tint", [cell for cell in table if kinds != {bool} or table[cell]]

    def _points_to_neighbours(self, name: str) -> bool:
        """Whether the variable `name` maps each cell to one next to it, as `came_from` does."""
        if name not in self._are_arrows:
            stage, last = self._stage, self._last[name]
            entries = last.items() if isinstance(last, dict) else ()
            gaps = [
                dist(stage.centre(cell), stage.centre(to))
                for cell, to in entries
                if stage.is_cell(cell) and stage.is_cell(to)
            ]
            self._are_arrows[name] = 0 < max(gaps, default=0) < NEIGHBOURS_WITHIN
        return self._are_arrows[name]


def _short(number: float) -> str:
    return f"{number:.3g}" if abs(number) < 1000 else "…" if number != float("inf") else "∞"
