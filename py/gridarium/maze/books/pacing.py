"""How hard each maze of a book should be, and moving a maze's walls until it is.

Hardness is the cells of the answer plus the depth of every wrong turn. That is how far a pencil
travels if it takes half of the wrong turns, to their far end and back.
"""

from typing import NamedTuple

from gridarium.core.chance import Chance
from gridarium.core.work import Work
from gridarium.maze.finishing.tree import Tree
from gridarium.maze.levels.bands import LEVELS, Band, Level
from gridarium.maze.maze import Maze

_SPREAD = 1.38  # The easiest level's usual maze has this many times the cells of its first.
_WRONG_TURNS = 0.42  # Wrong turns' depths add up to about this share of cells off the answer.
_LEEWAY = 0.05  # An answer may miss its wanted length by this share.
_MOST_SWAPS = 2000
_SWAPS_FOR_THE_ANSWER = 600
_SWAPS_BETWEEN_PAUSES = 100


class Pace(NamedTuple):
    """The targets for one maze of a book.

    Where there is room, no two pages' bands of `hardness` overlap.
    """

    level: Level
    cells: float
    answer: float
    hardness: Band

    def miss(self, tree: Tree, *, drawn: bool) -> tuple[float, float]:
        """How far a maze misses the level and the hardness, and then the answer's length."""
        (low, high), (figures, wrong_turns) = self.hardness, tree.measured()
        hardness = figures.solution + wrong_turns
        beside = self.level.miss(figures) + max(low - hardness, hardness - high, 0) / high
        return beside, 0 if drawn else self.astray(figures.solution)

    def astray(self, answer: int) -> float:
        return max(0, abs(answer - self.answer) / self.answer - _LEEWAY)


def pace(level: str, place: int, count: int) -> Pace:
    """The targets for one of the `count` mazes of a level. Its `place` counts from 0."""
    wanted = LEVELS[level]
    shortest, longest = wanted.solution[0], min(wanted.solution[1], 1.8 * wanted.solution[0])
    fewest = _cells_between(list(LEVELS).index(level) - 1)
    most = _cells_between(list(LEVELS).index(level))

    def at(share: float) -> tuple[float, float, float]:
        cells, answer = fewest + (most - fewest) * share, shortest + (longest - shortest) * share
        return cells, answer, answer + _WRONG_TURNS * (cells - answer)

    cells, answer, _ = at((place + 0.5) / count)
    low, high = (int(at(it / count)[2]) for it in (place, place + 1))
    # In a short book each maze has a wide band of hardness, so aim for the band's middle half.
    spare = (high - low) // 4
    return Pace(wanted, cells, answer, (low + spare, max(low, high - 1 - spare)))


def _cells_between(rank: int) -> float:
    """The number of cells at which the level numbered `rank` gives way to the next level."""
    sides = [level.across for level in LEVELS.values()]
    if rank < 0:
        return sides[0] ** 2 / _SPREAD
    return sides[rank] * sides[min(rank + 1, len(sides) - 1)]


def hardness(maze: Maze) -> int:
    figures, wrong_turns = Tree(maze).measured()
    return figures.solution + wrong_turns


def steering(maze: Maze, wanted: Pace, chance: Chance) -> Work[float]:
    """Swap walls, as `tune` does, and say by how much the pace is still missed.

    Bridges stay, and so does an answer that was drawn.
    """
    tree, grid, drawn = Tree(maze), maze.grid, bool(maze.route)
    best = wanted.miss(tree, drawn=drawn)
    for swap in range(_MOST_SWAPS):
        # The answer's length counts only in the first swaps: it is not worth a long search.
        weight = 2 * (swap < _SWAPS_FOR_THE_ANSWER)
        if not best[0] + weight * best[1]:
            break
        if swap % _SWAPS_BETWEEN_PAUSES == 0:
            yield None
        cell = chance.choice(tree.answer if swap % 2 and not drawn else grid.cells)
        opened = cell, chance.choice(grid.neighbours[cell])
        if opened[1] in tree.ways[cell]:
            continue
        loop = tree.path(*opened)
        closed = loop[(cut := chance.below(len(loop) - 1)) : cut + 2]
        on_bridge = maze.tunnels and maze.tunnels.keys() & {*opened, *closed}
        under_bridge = closed[1] not in grid.neighbours[closed[0]]
        if on_bridge or under_bridge or (drawn and tree.on_answer(*closed)):
            continue
        bar = best[0] + weight * best[1]
        if not drawn and weight * wanted.astray(tree.answer_after(loop, cut)) > bar:
            continue  # Its answer alone makes this swap worse.
        miss = wanted.miss(tried := tree.swapped(loop, cut), drawn=drawn)
        if miss[0] + weight * miss[1] <= bar:
            best, tree = miss, tried
            maze.link(*opened)
            maze.unlink(*closed)
    return best[0]
