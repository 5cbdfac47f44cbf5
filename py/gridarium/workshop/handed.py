"""What each kind of algorithm is handed, in words. `names.py` reads the rest off the classes."""

from typing import NamedTuple


class Entry(NamedTuple):
    """A function that a visitor writes.

    `kinds` gives the kind of each argument, `task` says what to do, and `anchor` is that of its
    part of docs/extending.md. `reference` lists the names that most algorithms need.
    """

    signature: str
    kinds: tuple[str, ...]
    anchor: str
    task: str
    reference: str


_CHANCE = " chance.choice chance.shuffled chance.between chance.happens"
_NEIGHBOURS = {"nw": "north-west", "n": "north", "ne": "north-east", "w": "west", "e": "east"}
_NEIGHBOURS |= {"sw": "south-west", "s": "south", "se": "south-east"}

ENTRIES = (
    Entry(
        "generate(maze, chance)",
        ("Maze", "Chance"),
        "a-maze-algorithm",
        "Open walls until every cell can be reached. A cell is a number.",
        "maze.link maze.entrance maze.grid.cells maze.grid.neighbours maze.unused_neighbours "
        "maze.used maze.grid.place maze.grid.at" + _CHANCE,
    ),
    Entry(
        "generate(site, settings, chance)",
        ("Site", "DungeonSettings", "Chance"),
        "a-dungeon-method",
        'Dig in the rock. site[row, column] is "#" for rock, "." for floor and "+" for a door.',
        "site.rows site.columns site.lay site.add_room site.inside site.natural" + _CHANCE,
    ),
    Entry(
        "plan(site)",
        ("WriggleSite",),
        "a-wriggle-plan",
        "Take one step of a wriggling maze, or do nothing.",
        "site.cells site.pick site.dig site.maze.unused_neighbours site.chance.choice",
    ),
    Entry(
        "solve(maze, chance)",
        ("MazeToSolve", "Chance"),
        "a-maze-solver",
        "Return the path: a list of the cells from the entrance to the exit.",
        "maze.entrance maze.exit maze.passages maze.linked maze.grid.place maze.grid.centre",
    ),
    Entry(
        "choose(board, chance)",
        ("Board", "Chance"),
        "a-cat",
        "Return the open neighbour to step to. A cell is (row, column).",
        "board.cat board.open_neighbours board.steps_to_border board.is_border board.exits "
        "board.barriers board.with_cat board.with_barrier chance.choice",
    ),
    Entry(
        "lives(nw, n, ne, w, alive, e, sw, s, se)",
        ("",) * 9,
        "a-life-rule",
        "Return whether the middle cell is alive in the next generation.",
        "nw n ne w alive e sw s se",
    ),
)

ARGUMENTS = {
    "maze": "The maze.",
    "site": "The place to dig in.",
    "settings": "What the visitor asked for.",
    "board": "Where the cat and the barriers are.",
    "chance": "Random choices, fixed by the seed.",
    "alive": "1 if the middle cell is alive, or 0.",
    **{name: f"1 if the cell to the {way} is alive." for name, way in _NEIGHBOURS.items()},
}

NOT_FOR_SOLVERS = "link unlink link_all bridge used used_neighbours unused_neighbours steps"

ABOUT = {
    "Chance": {
        "choice": "One of a list, at random.",
        "shuffled": "The options in a random order.",
        "happens": "True with that probability, from 0 to 1.",
        "random": "A number from 0 up to 1.",
    },
    "Maze": {
        "grid": "The cells, and which lie side by side.",
        "entrance": "The cell to start from.",
        "exit": "The cell to reach.",
        "used": "used[cell]: whether it is part of the maze yet.",
        "link": "Open the wall between two neighbours.",
        "linked": "Whether a passage joins two cells.",
        "passages": "The cells one step away, through a gap or under a bridge.",
        "unused_neighbours": "The cells beside it that are not yet part of the maze.",
        "used_neighbours": "The cells beside it that are part of the maze.",
        "open_sides": "Its sides that have no wall, numbered clockwise.",
        "side_towards": "The side that leads to a cell one step away.",
        "settings": "What the visitor asked for.",
    },
    "Grid": {
        "cells": "All the cells.",
        "neighbours": "neighbours[cell]: the cells beside it.",
        "sides": "sides[cell]: what lies across each side, clockwise; -1 for outside.",
        "rows": "The number of rows, or of rings.",
        "columns": "The number of columns.",
        "size": "The length for a list with an entry for each cell.",
        "place": "A cell’s (row, column).",
        "at": "The cell in that place, or -1.",
        "centre": "A cell’s middle, as (x, y).",
    },
    "WriggleSite": {
        "maze": "The maze.",
        "chance": ARGUMENTS["chance"],
        "cells": "The cells that are part of the maze.",
        "unused": "How many cells are not.",
        "pick": "At random, a candidate that passes a test, or None.",
    },
    "Site": {
        "rows": "The height, in tiles. The outermost stay rock.",
        "columns": "The width, in tiles.",
        "inside": "The Rect of the tiles that may be dug.",
        "lay": "Dig out a Rect(row, column, rows, columns), from gridarium.dungeon.",
        "tiles": "The tiles, as a list of rows.",
        "rooms": "The rooms so far, each a Rect.",
        "natural": "Set it to True for a cave’s rough walls.",
        "start": "The way in, as (row, column), if you choose it.",
        "goal": "The way down, as (row, column), if you choose it.",
        "has_door_near": "Whether a door is on a tile or beside it.",
    },
    "Rect": {
        "row": "The top row.",
        "column": "The left column.",
        "rows": "The height.",
        "columns": "The width.",
        "middle": "The middle tile.",
        "cells": "Each tile, as (row, column).",
        "holds": "Whether a tile is inside it.",
        "grown": "A Rect that is larger on every side.",
    },
    "Board": {
        "size": "The number of rows, and of columns.",
        "cat": "The cat’s cell.",
        "barriers": "The set of blocked cells.",
        "cells": "All the cells.",
        "is_border": "Whether the cat would escape there.",
        "is_open": "Whether it is on the board, and not blocked.",
        "open_neighbours": "The open cells around it.",
        "steps_to_border": "For each cell with a way out, the fewest steps.",
        "with_cat": "A copy of the board, with the cat moved.",
        "with_barrier": "A copy of the board, with a cell blocked.",
        "escaped": "Whether the cat is on the border.",
        "trapped": "Whether the cat has no way out.",
    },
}
"""For the names whose docstring is missing, or is not written for a learner."""
