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
    # Each cell's place is written once, though a passage names it again.
    written: list[str] = []
    for row in range(grid.rows):
        written += [f"[{row}, {column}]" for column in range(len(grid.row(row)))]
        yield None
    passages = (
        f"[{written[cell]}, {written[other]}]"
        for cell in grid.cells
        for other in maze.passages(cell)
        if cell < other
    )
    fields = {
        "seed": json.dumps(maze.settings.seed),
        "steps": json.dumps(maze.steps),
        "shape": json.dumps(maze.settings.shape),
        "cells": (yield from _listed(map(written.__getitem__, grid.cells))),
        "passages": (yield from _listed(passages)),
        "entrance": written[maze.entrance],
        "exit": written[maze.exit],
        "solution": (yield from _listed(map(written.__getitem__, solution))),
        "difficulty": json.dumps((yield from measuring(maze, solution))._asdict()),
    }
    if solved:
        path = [place(cell) for cell in solved.path or ()]
        fields["solver"] = json.dumps(
            {"name": solved.solver, "visited": solved.visited, "path": path}
        )
    return "{" + ", ".join(f'"{name}": {text}' for name, text in fields.items()) + "}\n"


def _listed(items: Iterable[str]) -> Work[str]:
    """A JSON array of written items, joined a piece at a time: there may be a million."""
    remaining, pieces = iter(items), []
    while batch := list(islice(remaining, CELLS_BETWEEN_PAUSES)):
        pieces.append(", ".join(batch))
        yield None
    return f"[{', '.join(pieces)}]"
