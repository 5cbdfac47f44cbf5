"""The checks of the lessons that solve a maze."""

from gridarium.core.errors import counted
from gridarium.core.search import distances
from gridarium.core.work import finish
from gridarium.learn.check import Check, MistakeError, Texts
from gridarium.learn.checks.maze import LARGER
from gridarium.learn.results import noted
from gridarium.learn.watched import EndlessError
from gridarium.maze import Maze, MazeSettings, make_maze
from gridarium.maze.grid import Cell
from gridarium.maze.solving.solvers import Solving
from gridarium.workshop.solver import solver_in
from gridarium.workshop.user_code import UserCode
from gridarium.workshop.verdict import PathError


def breadth_first(program: UserCode, board: Texts) -> None:
    maze = make_maze(MazeSettings.parse(board))
    solving = Solving(maze, solver_in(program))
    try:
        _finish(solving, program)
    except PathError as fault:
        if list(fault.path) != [maze.exit]:
            raise
        words = "Your path holds only the exit. Queue the whole way so far: path + [onward]."
        raise MistakeError(words, fault.path) from None
    except EndlessError:
        if solving.steps <= solving.visited:
            raise
        raise MistakeError(
            "The search comes back to the same cells again and again. Append each new cell to "
            "seen, and go on only to cells that are not in it."
        ) from None
    _expect_shortest(maze, solving, "Take paths from the front of the queue, and add at the back.")


def downhill(program: UserCode, board: Texts) -> None:
    maze = make_maze(MazeSettings.parse(board))
    _expect_shortest(maze, _solved(maze, program), "Each step must go to a smaller number.")


def a_star(program: UserCode, board: Texts) -> None:
    """Check that a solver searches as A* does.

    However it breaks ties, A* goes on from no cell whose score is above the exit's.
    """
    maze = make_maze(MazeSettings.parse(board))
    solving = _solved(maze, program)
    advice = "A score must count the way so far, and the guess must never be too high."
    _expect_shortest(maze, solving, advice)
    steps, goal = distances([maze.entrance], maze.passages), maze.grid.place(maze.exit)

    def score(cell: Cell) -> int:
        row, column = maze.grid.place(cell)
        return steps[cell] + abs(row - goal[0]) + abs(column - goal[1])

    if needless := [
        cell for cell in steps if solving.seen[cell] and score(cell) > score(maze.exit)
    ]:
        raise MistakeError(
            f"The path is right, but A* would never look at the "
            f"{counted(len(needless), 'marked cell')}. Guess the rows plus the columns between a "
            "cell and the exit, neither below 0, and add that to the cell’s score.",
            needless,
        )


def like(model: UserCode, program: UserCode, board: Texts) -> None:
    """Compare a solver with a task's model answer. Any way out of the same length passes."""
    maze = make_maze(MazeSettings.parse(board))
    wanted, path = (_solved(maze, each).path or [] for each in (model, program))
    if len(path) != len(wanted):
        raise MistakeError(
            f"Your path has {counted(len(path), 'cell')}. The model answer’s has {len(wanted)}, "
            "by way of the dashed cells.",
            set(path).difference(wanted),
            set(wanted).difference(path),
        )


def _solved(maze: Maze, program: UserCode) -> Solving:
    return _finish(Solving(maze, solver_in(program)), program)


def _finish(solving: Solving, program: UserCode) -> Solving:
    finish(solving.finishing())
    noted(program, ([cell for cell, seen in enumerate(solving.seen) if seen], solving.path))
    return solving


def _expect_shortest(maze: Maze, solving: Solving, advice: str) -> None:
    path, shortest = solving.path, maze.solution()
    if not path:
        visited = [cell for cell in maze.grid.cells if solving.seen[cell]]
        missed = {onward for cell in visited for onward in maze.passages(cell)}.difference(visited)
        raise MistakeError(
            "The search gave up before it reached the exit. It never went on from the dashed "
            "cells. Queue a longer path for every passage that leads somewhere new.",
            wanted=missed or [maze.entrance],
        )
    if len(path) > len(shortest):
        raise MistakeError(
            f"Your path has {len(path)} cells, but the shortest has {len(shortest)}, by way of the "
            f"dashed cells. {advice}",
            wanted=set(shortest).difference(path),
        )


BOARDS = [f"{board}&braid=1" for board in LARGER]
# The entrance is in the middle, so that a search with no guess wastes its time behind it.
_FROM_THE_MIDDLE = [
    f"algorithm=kruskal&rows=9&columns=9&braid=1&entrance=4,4&exit={way_out}&seed={seed}"
    for way_out, seed in (("0,8", 1), ("8,0", 2), ("4,8", 3), ("0,2", 4), ("8,8", 5))
]
CHECKS = {
    "breadth-first": Check(breadth_first, BOARDS),
    "downhill": Check(downhill, BOARDS),
    "a-star": Check(a_star, _FROM_THE_MIDDLE),
}
