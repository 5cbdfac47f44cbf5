"""A maze as JSON, with every cell given as [row, column]."""

import json
from collections.abc import Iterable
from itertools import islice

from gridarium.core.work import Work, finish
from gridarium.maze.grid import CELLS_BETWEEN_PAUSES
from gridarium.maze.maze import Maze
from gridarium.maze.solving.difficulty import measuring
from gridarium.maze.solving.solvers import Solving, solving


def as_json(maze: Maze, solved: Solving | None = None) -> str:
    """A maze as one line of JSON, with the findings of the finished solver `solved`, if given."""
    return finish(json_line(maze, solved))


def json_line(maze: Maze, solved: Solving | None = None) -> Work[str]:
    grid, place = maze.grid, maze.grid.place
    solution = (yield from solving(maze)).path or []
    passages = (
        (place(cell), place(other))
        for cell in grid.cells
        for other in maze.passages(cell)
        if cell < other
    )
    fields = {
        "seed": json.dumps(maze.settings.seed),
        "steps": json.dumps(maze.steps),
        "shape": json.dumps(maze.settings.shape),
        "cells": (yield from _listed(map(place, grid.cells))),
        "passages": (yield from _listed(passages)),
        "entrance": json.dumps(place(maze.entrance)),
        "exit": json.dumps(place(maze.exit)),
        "solution": (yield from _listed(map(place, solution))),
        "difficulty": json.dumps((yield from measuring(maze))._asdict()),
    }
    if solved:
        path = [place(cell) for cell in solved.path or ()]
        fields["solver"] = json.dumps(
            {"name": solved.solver, "visited": solved.visited, "path": path}
        )
    return "{" + ", ".join(f'"{name}": {text}' for name, text in fields.items()) + "}\n"


def _listed(items: Iterable[object]) -> Work[str]:
    """A JSON array, written a piece at a time: a large maze's has a million items."""
    remaining, pieces = iter(items), []
    while batch := list(islice(remaining, CELLS_BETWEEN_PAUSES)):
        pieces.append(json.dumps(batch)[1:-1])
        yield None
    return f"[{', '.join(pieces)}]"
