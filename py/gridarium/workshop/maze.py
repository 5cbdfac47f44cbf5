"""A maze algorithm or a wriggle plan of one's own, and whether its maze is perfect."""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from inspect import isgeneratorfunction
from typing import TypeGuard

from gridarium.core.chance import Chance
from gridarium.core.errors import BoardError, InputError, counted, quoted
from gridarium.core.search import distances
from gridarium.maze.algorithms import wriggle
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Algorithm, Maze, Steps
from gridarium.maze.needs import needs_squares
from gridarium.workshop.recording import Recording
from gridarium.workshop.user_code import UserCode

USUAL_WEIGHT = 50


def algorithm_in(program: UserCode, finished: Callable[[Maze], object]) -> Algorithm:
    """A visitor's maze algorithm or wriggle plan, with checks around it.

    `finished` sees each maze as the algorithm leaves it, before any loops are added to it.
    """
    if "plan" in program.names and "generate" not in program.names:
        generate = _wriggling_with(program)
    else:
        generate = program.function("generate(maze, chance)")

    @wraps(generate)  # This keeps the marks of `needs_squares`.
    def checked(maze: Maze, chance: Chance) -> Steps:
        recording = Recording(_rewinder(maze))
        call = partial(generate, CheckedMaze(maze, recording), chance)
        steps = recording.steps_of(call, partial(_as_cells, maze))
        if steps is recording:
            yield ()  # The starting position.
        yield from steps
        finished(maze)

    return checked


def _wriggling_with(program: UserCode) -> Algorithm:
    plan, weight = program.function("plan(site)"), program.names.get("WEIGHT", USUAL_WEIGHT)
    if isgeneratorfunction(plan):  # Calling a generator function would run none of its lines.
        raise InputError("A plan must not `yield`: each call of it is one step.")
    if not (isinstance(weight, int | float) and 0 <= weight <= 1e6):
        raise InputError(f"WEIGHT must be a number from 0 to a million, not {quoted(weight)}.")

    @needs_squares
    def generate(maze: Maze, chance: Chance) -> Steps:
        return wriggle.generate(maze, chance, plans=[*wriggle.usual_plans(maze), (plan, weight)])

    return generate


def _rewinder(maze: Maze) -> Callable[[], Steps]:
    def state() -> tuple[bytes, bytes, dict[Cell, int]]:
        return bytes(maze.used), bytes(maze.openings), dict(maze.tunnels)

    def put(used: bytes, openings: bytes, tunnels: dict[Cell, int]) -> None:
        maze.used[:], maze.openings[:], maze.tunnels = used, openings, tunnels

    def rewind() -> Steps:
        last = state()
        put(*first)

        def rest() -> Steps:
            if state() != last:
                put(*last)
                yield ()

        return rest()

    first = state()
    return rewind


class CheckedMaze(Maze):
    """A second handle on a maze, which checks the cells that a visitor's code gives it.

    For speed, `Maze` itself trusts that two cells share a wall.
    """

    __slots__ = "_maze", "_recording"  # All else is shared with the maze.

    def __init__(self, maze: Maze, recording: Recording[Sequence[Cell]]) -> None:
        self.__dict__ = vars(maze)
        self._maze, self._recording = maze, recording

    def link(self, cell: Cell, other: Cell) -> None:
        self._check_wall(cell, other)
        self._change(partial(super().link, cell, other), cell, other)

    def unlink(self, cell: Cell, other: Cell) -> None:
        self._check_wall(cell, other)
        self._change(partial(super().unlink, cell, other), cell, other)

    def link_all(self) -> None:
        self._change(self._maze.link_all)  # All the links are played back as one step.

    def _change(self, change: Callable[[], None], *cells: Cell) -> None:
        def step() -> Sequence[Cell]:
            change()
            return cells

        change()
        self._recording.note(step)

    def _check_wall(self, cell: Cell, other: Cell) -> None:
        check_cell(self, cell)
        check_cell(self, other)
        if other not in self.grid.neighbours[cell]:
            raise BoardError(f"Cells {cell} and {other} do not share a wall.", [cell, other])


def is_cell(cell: object, maze: Maze) -> TypeGuard[Cell]:
    return isinstance(cell, int) and 0 <= cell < maze.grid.size


def check_cell(maze: Maze, cell: object) -> None:
    if not is_cell(cell, maze):
        raise InputError(f"A cell is a number from maze.grid.cells, not {quoted(cell)}.")


def _as_cells(maze: Maze, step: object) -> Sequence[Cell]:
    if step is None:
        return ()
    if isinstance(step, list | tuple | range) and all(is_cell(cell, maze) for cell in step):
        return step
    raise InputError(f"Yield a list of the cells that changed, as [cell], not {quoted(step)}.")


def cut_off(maze: Maze) -> BoardError | None:
    reached = distances([maze.entrance], maze.passages)
    if cells := [cell for cell in maze.grid.cells if cell not in reached]:
        return BoardError(f"{counted(len(cells), 'cell')} cannot be reached.", cells)
    return None


def loops(maze: Maze) -> BoardError | None:
    """Find a maze's loops.

    Dead ends are peeled away until none is left. Whatever remains lies on or between loops.
    """
    ways = {cell: set(maze.passages(cell)) for cell in maze.grid.cells}
    ends = [cell for cell in ways if len(ways[cell]) <= 1]
    for end in ends:
        for other in ways.pop(end):
            ways[other].remove(end)
            if len(ways[other]) == 1:
                ends.append(other)
    # In each connected piece a tree would have one passage fewer than cells; the rest close loops.
    count = sum(map(len, ways.values())) // 2 - len(ways)
    unseen = set(ways)
    while unseen:
        unseen.difference_update(distances([unseen.pop()], ways.__getitem__))
        count += 1
    return BoardError(f"It has {counted(count, 'loop')}.", list(ways)) if count else None
