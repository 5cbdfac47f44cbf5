"""The checks of the maze lessons."""

from collections.abc import Iterable
from itertools import pairwise

from gridarium.core.search import distances, downhill
from gridarium.core.work import finish
from gridarium.learn.check import Check, MistakeError, Texts, counted
from gridarium.learn.watched import EndlessError
from gridarium.maze import Maze, MazeSettings, make_maze
from gridarium.maze.grid import Cell
from gridarium.maze.solving.solvers import Solving
from gridarium.workshop.maze import algorithm_in, cut_off, loops
from gridarium.workshop.solver import solver_in
from gridarium.workshop.user_code import UserCode
from gridarium.workshop.verdict import PathError

Link = tuple[Cell, Cell]
"""The smaller number comes first."""


def link(program: UserCode, board: Texts) -> None:
    maze = _grown(program, board)
    _expect(maze, [(maze.entrance, maze.entrance + 1)], f"Here the entrance is {maze.entrance}.")


def corridor(program: UserCode, board: Texts) -> None:
    maze = _grown(program, board)
    _expect(maze, pairwise(maze.grid.row(0)), f"This maze has {maze.grid.columns} columns.")


def comb(program: UserCode, board: Texts) -> None:
    maze = _grown(program, board)
    columns = maze.grid.columns
    teeth = [(cell - columns, cell) for cell in maze.grid.cells[columns:]]
    _expect(maze, [*pairwise(range(columns)), *teeth], f"This maze has {columns} columns.")


def coin(program: UserCode, board: Texts) -> None:
    maze = _grown(program, board)
    columns = maze.grid.columns
    ways = {
        cell: {cell - columns, cell + 1}.intersection(maze.passages(cell))
        for cell in maze.grid.cells
        if cell != columns - 1  # The top right cell has neither.
    }
    if idle := [cell for cell in ways if not ways[cell]]:
        raise MistakeError(
            f"Cell {idle[0]} is linked neither up nor to the right. Each marked cell still needs "
            "its one link.",
            idle,
        )
    if both := [cell for cell in ways if len(ways[cell]) > 1]:
        raise MistakeError(
            f"Cell {both[0]} is linked both up and to the right, which makes a loop. Each marked "
            "cell must choose just one.",
            both,
        )
    _expect_chance(program, board, maze)


def wander(program: UserCode, board: Texts) -> None:
    maze = _grown(program, board)
    path = _reached(maze)
    if forks := [cell for cell in path if len(maze.passages(cell)) > 1 + (cell != maze.entrance)]:
        raise MistakeError(
            f"The path forks at cell {forks[0]}. After each link, move on to the new cell, and "
            "choose only among the neighbours that are unused now.",
            forks,
        )
    if fresh := maze.unused_neighbours(path[-1]):
        raise MistakeError(
            f"The path stops at cell {path[-1]}, which is not stuck: it could go on to "
            f"{' or '.join(map(str, fresh))}. Keep going while there is an unused neighbour.",
            path[-1:],
            fresh,
        )
    _expect_chance(program, board, maze)


def backtracker(program: UserCode, board: Texts) -> None:
    maze = _grown(program, board)
    if missed := cut_off(maze):
        raise MistakeError(
            f"The digging never reached the {counted(len(missed.cells), 'marked cell')}. When you "
            "are stuck, back up one cell along the whole trail, and look again.",
            missed.cells,
        )
    if loop := loops(maze):
        raise MistakeError("The marked cells form a loop. Link only to unused cells.", loop.cells)
    # A backtracker leaves no cell while it has an unused neighbour. So of any two neighbours, one
    # lies on the other's way back to the entrance.
    steps = distances([maze.entrance], maze.passages)
    for cell in steps:
        trail = downhill(cell, steps, maze.passages)
        for other in maze.grid.neighbours[cell]:
            if steps[other] <= steps[cell] and other not in trail:
                raise MistakeError(
                    f"This is a maze, but not a backtracker’s. It left cell {other} or {cell} for "
                    "good while the other was still unused. Start at the entrance, always dig "
                    "from the last cell of the trail, and back up only when you are stuck.",
                    [other, cell],
                )
    _expect_chance(program, board, maze)


def breadth_first(program: UserCode, board: Texts) -> None:
    maze = make_maze(MazeSettings.parse(board))
    solving, shortest = Solving(maze, solver_in(program)), maze.solution()
    try:
        path = finish(solving.finishing()).path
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
            "dashed cells. Take paths from the front of the queue, and add them at the back.",
            wanted=set(shortest).difference(path),
        )


def _grown(program: UserCode, board: Texts) -> Maze:
    return make_maze(MazeSettings.parse(board), algorithm_in(program, lambda _: None))


def _links(maze: Maze) -> set[Link]:
    cells = maze.grid.cells
    return {(cell, other) for cell in cells for other in maze.passages(cell) if cell < other}


def _expect(maze: Maze, links: Iterable[Link], fact: str) -> None:
    made, wanted = _links(maze), set(links)
    extra, missing = sorted(made - wanted), sorted(wanted - made)
    faults = ["Cells {} and {} are linked, but should not be".format(*it) for it in extra[:1]]
    faults += ["Cells {} and {} still need a link".format(*it) for it in missing[:1]]
    if len(missing) > 1:
        faults[-1] += ", as do the other dashed cells"
    if faults:
        marked, dashed = ({cell for link in it for cell in link} for it in (extra, missing))
        raise MistakeError(f"{'. '.join(faults)}. {fact}", marked, dashed)


def _reached(maze: Maze) -> list[Cell]:
    """The cells that are joined to the entrance, the nearest first. No other may have a link."""
    reached = distances([maze.entrance], maze.passages)
    if apart := [cell for cell in maze.grid.cells if maze.passages(cell) and cell not in reached]:
        raise MistakeError(
            "The marked cells are not joined to the entrance. Start at maze.entrance, and always "
            "link from the cell that you are in.",
            apart,
            [maze.entrance],
        )
    return list(reached)


def _expect_chance(program: UserCode, board: Texts, maze: Maze) -> None:
    others = (_grown(program, {**board, "seed": seed}) for seed in ("101", "102"))
    if all(_links(other) == _links(maze) for other in others):
        raise MistakeError(
            "Your code makes this same maze every time. Let chance.choice(…) pick from the list."
        )


def _sized(*sizes: tuple[int, int]) -> list[str]:
    return [
        f"algorithm=backtracker&rows={rows}&columns={columns}&seed={seed}"
        for seed, (rows, columns) in enumerate(sizes, 1)
    ]


_SMALL, _LARGER = _sized((4, 5), (3, 7), (5, 3), (2, 2)), _sized((6, 7), (4, 9), (8, 5), (9, 9))
CHECKS = {
    "link": Check(link, _SMALL),
    "corridor": Check(corridor, _SMALL),
    "comb": Check(comb, _SMALL),
    "coin": Check(coin, _LARGER),
    "wander": Check(wander, _LARGER),
    "backtracker": Check(backtracker, _LARGER),
    "breadth-first": Check(breadth_first, [f"{board}&braid=1" for board in _LARGER]),
}
