"""The checks of the lessons that make a maze."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from gridarium.core.chance import Chance
from gridarium.core.errors import BoardError, counted
from gridarium.core.search import distances, downhill
from gridarium.core.work import finish
from gridarium.learn.check import Check, MistakeError, Texts
from gridarium.learn.results import noted, walls_of
from gridarium.learn.watched import EndlessError
from gridarium.maze import Growth, Maze, MazeSettings, make_maze
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Steps
from gridarium.workshop.maze import algorithm_in, cut_off, loops
from gridarium.workshop.user_code import UserCode, explain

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
            symptom=lambda made: any(ways[cell] <= set(made.passages(cell)) for cell in both),
        )
    _expect_chance(program, board, maze)


def wander(program: UserCode, board: Texts) -> None:
    maze = _wandered(program, board)
    path = _reached(maze)

    def forks(made: Maze) -> list[Cell]:
        return [cell for cell in path if len(made.passages(cell)) > 1 + (cell != maze.entrance)]

    if forks(maze):
        raise MistakeError(
            f"The path forks at cell {forks(maze)[0]}. After each link, move on to the new cell, "
            "and choose only among the neighbours that are unused now.",
            forks(maze),
            symptom=forks,
        )
    if fresh := [cell for cell in maze.grid.neighbours[path[-1]] if cell not in path]:
        raise MistakeError(
            f"The path stops at cell {path[-1]}, which is not stuck: it could go on to "
            f"{' or '.join(map(str, fresh))}. Keep going while there is an unused neighbour.",
            path[-1:],
            fresh,
        )
    _expect_chance(program, board, maze)


def _wandered(program: UserCode, board: Texts) -> Maze:
    """The maze of a wander. A list of neighbours that is out of date is named as the mistake."""
    asked: list[Cell] = []

    def watched(maze: Maze, chance: Chance) -> Steps:
        def unused_neighbours(cell: Cell) -> list[Cell]:
            asked.append(cell)
            return Maze.unused_neighbours(maze, cell)

        vars(maze)["unused_neighbours"] = unused_neighbours
        return algorithm_in(program, lambda _: None)(maze, chance)

    growth = None
    try:
        growth = Growth(MazeSettings.parse(board), watched)
        return _finished(program, finish(growth.finishing()))
    except (BoardError, EndlessError) as error:
        if not (asked and growth and _links(growth.maze)):
            raise
        linked = error.cells if isinstance(error, BoardError) else []
        if asked[-1] in linked or not (linked or len(asked) == 1):
            raise
        raise MistakeError(
            f"Your list still holds the neighbours of cell {asked[-1]}, since a list does not "
            "change by itself. At the end of the loop, after moving on, ask again: "
            "fresh = maze.unused_neighbours(cell).",
            linked or asked,
            line=explain(error)[1],
        ) from None


def backtracker(program: UserCode, board: Texts) -> None:
    maze = _grown(program, board)
    _expect_perfect(
        maze,
        "When you are stuck, back up one cell along the whole trail, and look again.",
        "Link only to unused cells.",
    )
    if pair := _left_too_soon(maze):
        raise MistakeError(
            f"This is a maze, but not a backtracker’s. It left cell {pair[0]} or {pair[1]} for "
            "good while the other was still unused. Start at the entrance, always dig "
            "from the last cell of the trail, and back up only when you are stuck.",
            pair,
            symptom=_left_too_soon,
        )
    _expect_chance(program, board, maze)


def prim(program: UserCode, board: Texts) -> None:
    maze = _grown(program, board)
    _expect_perfect(
        maze,
        "Take a cell off the list only when that very cell has no unused neighbour.",
        "Link only to unused cells.",
    )
    if any(_pieces(stage) > 1 for stage in _stages(program, board)):
        raise MistakeError(
            "This maze grew in several pieces. Always dig from a cell that is part of it already.",
            symptom=lambda made: _pieces(made) > 1,
        )
    if _always(lambda made: not _left_too_soon(made), program, board, maze):
        raise MistakeError(
            "This is a backtracker’s maze, with only the marked dead ends. It always digs from "
            "the newest cell. Let chance pick any cell of the list.",
            [cell for cell in maze.grid.cells if len(maze.passages(cell)) == 1],
        )
    if _always(_has_no_detour, program, board, maze):
        raise MistakeError(
            "Every way leads straight back to the entrance, as it does if the oldest cell always "
            "digs. Let chance pick any cell of the list."
        )


def kruskal(program: UserCode, board: Texts) -> None:
    maze = _grown(program, board)
    _expect_perfect(
        maze,
        "Open every wall that has different groups on its two sides.",
        "Open a wall only between two groups, and then give every cell of one the other’s number.",
    )
    _expect_chance(program, board, maze)
    # In a random order, the first quarter of the links are scattered over most of the rows.
    early = next(it for it in _stages(program, board) if 4 * len(_links(it)) >= maze.grid.size)
    rows = {maze.grid.place(cell)[0] for cell, _ in _links(early)}
    if _pieces(early) < 2 or 2 * len(rows) <= maze.grid.rows:
        raise MistakeError(
            "This is a maze, but not Kruskal’s, which grows in many places at once. Go through "
            "all the walls in a random order."
        )


def like(model: UserCode, program: UserCode, board: Texts) -> None:
    wanted = _grown(model, board)
    size = f"This maze has {wanted.grid.rows} rows and {wanted.grid.columns} columns."
    _expect(_grown(program, board), _links(wanted), size)


def _expect_perfect(maze: Maze, if_cut_off: str, if_loop: str) -> None:
    if loop := loops(maze):
        raise MistakeError(f"The marked cells form a loop. {if_loop}", loop.cells, symptom=loops)
    if missed := cut_off(maze):
        cells = counted(len(missed.cells), "marked cell")
        raise MistakeError(f"The digging never reached the {cells}. {if_cut_off}", missed.cells)


def _left_too_soon(maze: Maze) -> list[Cell]:
    """Two neighbours of which neither lies on the other's way back to the entrance, if any.

    A backtracker has none, since it leaves no cell while that has an unused neighbour.
    """
    steps = distances([maze.entrance], maze.passages)
    for cell in steps:
        trail = downhill(cell, steps, maze.passages)
        for other in maze.grid.neighbours[cell]:
            if other in steps and steps[other] <= steps[cell] and other not in trail:
                return [other, cell]
    return []


def _has_no_detour(maze: Maze) -> bool:
    start = [maze.entrance]
    return distances(start, maze.passages) == distances(start, maze.grid.neighbours.__getitem__)


def _pieces(maze: Maze) -> int:
    """How many separate parts a maze without loops has so far."""
    return sum(1 for cell in maze.grid.cells if maze.passages(cell)) - len(_links(maze))


def _stages(program: UserCode, board: Texts) -> Iterator[Maze]:
    """One maze, after each step of its growth."""
    growth = Growth(MazeSettings.parse(board), algorithm_in(program, lambda _: None))
    stages: list[object] = noted(program, [])
    while not growth.finished:
        growth.advance(1)
        if stages[-1:] != [walls := walls_of(growth.maze)]:
            stages.append(walls)
        yield growth.maze


def _grown(program: UserCode, board: Texts) -> Maze:
    algorithm = algorithm_in(program, lambda _: None)
    return _finished(program, make_maze(MazeSettings.parse(board), algorithm))


def _finished(program: UserCode, maze: Maze) -> Maze:
    noted(program, [walls_of(maze)])
    return maze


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
        words = f"{'. '.join(faults)}. {fact}"
        raise MistakeError(words, marked, dashed, symptom=lambda made: _links(made) - wanted)


def _reached(maze: Maze) -> list[Cell]:
    """The cells that are joined to the entrance, the nearest first. No other may have a link."""
    reached = distances([maze.entrance], maze.passages)
    if apart := [cell for cell in maze.grid.cells if maze.passages(cell) and cell not in reached]:
        raise MistakeError(
            "The marked cells are not joined to the entrance. Start at maze.entrance, and always "
            "link from the cell that you are in.",
            apart,
            [maze.entrance],
            symptom=lambda made: any(map(made.passages, apart)),
        )
    return list(reached)


def _always(holds: Callable[[Maze], bool], program: UserCode, board: Texts, maze: Maze) -> bool:
    """Whether a test holds for a maze, and for two more that the code makes from other seeds."""
    others = (_grown(program, {**board, "seed": seed}) for seed in ("101", "102"))
    return holds(maze) and all(map(holds, others))


def _expect_chance(program: UserCode, board: Texts, maze: Maze) -> None:
    if _always(lambda other: _links(other) == _links(maze), program, board, maze):
        raise MistakeError(
            "Your code makes this same maze every time. Let chance.choice(…) pick from the list."
        )


def _sized(*sizes: tuple[int, int]) -> list[str]:
    return [
        f"algorithm=backtracker&rows={rows}&columns={columns}&seed={seed}"
        for seed, (rows, columns) in enumerate(sizes, 1)
    ]


_SMALL, LARGER = _sized((4, 5), (3, 7), (5, 3), (2, 2)), _sized((6, 7), (4, 9), (8, 5), (9, 9))
BOARDS = _sized((5, 6), (4, 9), (7, 4), (6, 6), (3, 3))
CHECKS = {
    "link": Check(link, _SMALL),
    "corridor": Check(corridor, _SMALL),
    "comb": Check(comb, _SMALL),
    "coin": Check(coin, LARGER),
    "wander": Check(wander, LARGER),
    "backtracker": Check(backtracker, LARGER),
    "prim": Check(prim, LARGER),
    "kruskal": Check(kruskal, _sized((5, 6), (6, 5), (7, 4), (6, 6))),
}
