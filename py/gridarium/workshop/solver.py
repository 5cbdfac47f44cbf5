"""A maze solver of one's own, and whether its path can be walked."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import partial
from inspect import signature
from itertools import pairwise
from typing import NoReturn, cast

from gridarium.core.chance import Chance
from gridarium.core.errors import BoardError, InputError, quoted
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Maze
from gridarium.maze.searches import Search
from gridarium.maze.solving.solvers import Solver
from gridarium.workshop.maze import check_cell, is_cell
from gridarium.workshop.recording import Recording
from gridarium.workshop.user_code import UserCode
from gridarium.workshop.verdict import PathError, Verdict

# The most visits to one cell. This ends a search that would go round for ever.
MOST_VISITS = 10_000


def is_solver(program: UserCode) -> bool:
    """Whether a file is a solver, and not a maze algorithm with a helper called `solve`."""
    return "solve" in program.names and not {"generate", "plan"} & program.names.keys()


def solver_in(
    program: UserCode,
    finished: Callable[[Maze, list[Cell]], object] = lambda _maze, _path: None,
) -> Solver:
    """A visitor's solver, with checks around it.

    `finished` sees each path that has passed the checks. A wrong one raises a `PathError`.
    """
    solve = program.function("solve(maze)")
    takes_chance = "chance" in signature(solve).parameters

    def checked(maze: Maze) -> Search:
        visits = _Visits(maze)
        call = partial(solve, _ReadOnlyMaze(maze, visits.asked_about))
        if takes_chance:
            call = partial(call, chance=Chance(f"solve {maze.settings.seed}"))
        answer = yield from cast(Search, visits.recording.steps_of(call, visits.yielded))
        path = checked_path(maze, answer)
        yield from visits.left_out(path)
        finished(maze, path)
        return path

    return Solver("Your solver", checked)


class _Visits:
    """The cells that a solver yields or, if it has no `yield`, those that it asks about."""

    def __init__(self, maze: Maze) -> None:
        self.recording: Recording[Cell] = Recording()
        self._maze = maze
        self._counts: Counter[Cell] = Counter()
        self._unrecorded: list[Cell] = []
        self._latest: Cell | None = None

    def yielded(self, step: object) -> Cell:
        """Count a yielded cell as a visit. If a list is yielded, its last cell is the visit."""
        cell: object = step[-1] if isinstance(step, list) and step else step
        if is_cell(cell, self._maze):
            return self._counted(cell)
        raise InputError(f"Yield the cell that is being visited, not {quoted(step)}.")

    def asked_about(self, cell: Cell) -> None:
        """Count a question about a cell as a visit.

        Questions in a row about one cell count once.
        """
        if self.recording.listening and cell != self._latest:
            self._latest = self._counted(cell)
            if not self.recording.note(lambda: cell):
                self._unrecorded.append(cell)

    def left_out(self, path: list[Cell]) -> list[Cell]:
        """The visits that have not been played back, and the path's cells that were never visited.

        Every cell of the path counts as a visit, so that a race is not won by yielding less.
        """
        return self._unrecorded + [cell for cell in dict.fromkeys(path) if not self._counts[cell]]

    def _counted(self, cell: Cell) -> Cell:
        self._counts[cell] += 1
        if self._counts[cell] > MOST_VISITS:
            raise BoardError(
                f"The solver came to cell {cell} over {MOST_VISITS:,} times, so it was stopped. "
                "Keep track of the cells that it has seen, and do not go back to them.",
                [cell],
            )
        return cell


class _ReadOnlyMaze(Maze):
    """A copy of a maze, which tells of each cell whose walls are asked about."""

    def __init__(self, maze: Maze, asked_about: Callable[[Cell], None]) -> None:
        vars(self).update(vars(maze))
        self.used, self.openings = maze.used.copy(), maze.openings.copy()
        self.tunnels = maze.tunnels.copy()
        self._maze, self._asked_about = maze, asked_about

    def passages(self, cell: Cell) -> list[Cell]:
        return self._maze.passages(self._visited(cell))

    def open_sides(self, cell: Cell) -> list[int]:
        return self._maze.open_sides(self._visited(cell))

    def beyond(self, cell: Cell, side: int) -> Cell:
        return self._maze.beyond(self._visited(cell), side)

    def side_towards(self, cell: Cell, onward: Cell) -> int:
        return self._maze.side_towards(self._visited(cell), onward)

    def linked(self, cell: Cell, other: Cell) -> bool:
        return other in self.passages(cell)

    def link(self, cell: Cell, other: Cell) -> NoReturn:
        raise InputError(
            "A solver cannot change the walls. Ask maze.passages(cell) for the ways on."
        )

    unlink = link

    def _visited(self, cell: Cell) -> Cell:
        check_cell(self, cell)
        self._asked_about(cell)
        return cell


def checked_path(maze: Maze, answer: object) -> list[Cell]:
    """What a solver returned, if it is a way through. An empty list says that it found none."""
    if not isinstance(answer, list | tuple | deque | range | Iterator):
        given = "nothing" if answer is None else quoted(answer)
        raise InputError(
            f"solve returned {given}. It must return the path: a list of the cells from "
            "maze.entrance to maze.exit."
        )
    path = list(answer)
    for cell in path:
        if not is_cell(cell, maze):
            raise InputError(f"The path holds {quoted(cell)}, which is not in maze.grid.cells.")
    if path and (fault := _fault_in(maze, path)):
        raise fault
    return path


def _fault_in(maze: Maze, path: list[Cell]) -> PathError | None:
    """The first fault in a solver's path, if it has any."""
    walked = path[:1]
    for cell, onward in pairwise(path):
        if onward not in maze.passages(cell):
            break
        walked.append(onward)
    first, last = walked[0], walked[-1]
    if first == maze.exit != maze.entrance:
        words, cells = "The path is backwards: it starts at the exit. Reverse it.", [first]
    elif first != maze.entrance:
        words = f"The path starts at cell {first}, and not at the entrance, cell {maze.entrance}."
        cells = [first]
    elif len(walked) < len(path):
        cells = [last, path[len(walked)]]
        words = _bad_step(maze, *cells)
    elif last != maze.exit:
        words = f"The path ends at cell {last}, and not at the exit, cell {maze.exit}."
        cells = [last]
    else:
        return None
    return PathError(words, cells, walked)


def _bad_step(maze: Maze, cell: Cell, onward: Cell) -> str:
    if cell == onward:
        return f"The path has cell {cell} twice in a row."
    if onward not in maze.grid.neighbours[cell]:
        return (
            f"The path jumps from cell {cell} to cell {onward}, which no passage joins. "
            "It should hold only the way through, and not every cell that was visited."
        )
    if cell in maze.tunnels or onward in maze.tunnels:
        return (
            f"The path turns at a bridge, from cell {cell} to cell {onward}. A passage under a "
            "bridge leads to the cell beyond it, as maze.passages(cell) says."
        )
    return f"The path goes through the wall between cell {cell} and cell {onward}."


def verdict_on_path(maze: Maze, path: list[Cell]) -> Verdict:
    """How a path that has passed the checks compares with the shortest."""
    shortest = len(maze.solution())
    if not path:
        return Verdict(f"The solver found no path, but there is one of {shortest:,} cells.", False)
    if len(path) > shortest:
        return Verdict(f"A way out, of {len(path):,} cells. The shortest has {shortest:,}.", True)
    return Verdict(f"A way out, of {shortest:,} cells. There is none shorter.", True)
