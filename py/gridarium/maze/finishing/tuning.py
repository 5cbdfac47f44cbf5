"""Brings a maze nearer to a level by moving one wall at a time.

Under a small mask, no maze that is made by chance is easy enough for a low level. Opening a wall
makes a loop, and closing another on that loop makes the maze perfect again. Each such swap is kept
unless it takes the maze further from the level.
"""

from itertools import pairwise

from gridarium.core.chance import Chance
from gridarium.core.search import distances, shortest_path
from gridarium.maze.grid import Cell
from gridarium.maze.levels.bands import Difficulty, Level
from gridarium.maze.maze import Maze, Steps

_MOST_SWAPS = 3000
# The limit for all the swaps together, each of which measures the whole maze.
_MOST_CELLS_MEASURED = 600_000

Wall = tuple[Cell, Cell]


class Tree:
    """A perfect maze's passages as lists, which are much quicker to measure than a Maze."""

    def __init__(self, maze: Maze) -> None:
        self.entrance, self.exit = maze.entrance, maze.exit
        self.ways = {cell: maze.passages(cell) for cell in maze.grid.cells}

    def swap(self, opened: Wall, closed: Wall) -> None:
        for cell, other in opened, opened[::-1]:
            self.ways[cell].append(other)
        for cell, other in closed, closed[::-1]:
            self.ways[cell].remove(other)

    def path(self, start: Cell, goal: Cell) -> list[Cell]:
        before, queue = {goal: goal}, [goal]
        for cell in queue:
            if cell == start:
                break
            for onward in self.ways[cell]:
                if onward not in before:
                    before[onward] = cell
                    queue.append(onward)
        path = [start]
        while path[-1] != goal:
            path.append(before[path[-1]])
        return path

    def figures(self, answer: list[Cell]) -> Difficulty:
        """The figures that `measure` gives, but for the mean depth, which no level uses."""
        ways, seen, layer, deepest = self.ways, set(answer), answer, 0
        while layer := [way for cell in layer for way in ways[cell] if way not in seen]:
            seen.update(layer)
            deepest += 1
        decisions = (len(ways[answer[0]]) > 1) + sum(len(ways[cell]) > 2 for cell in answer[1:-1])
        return Difficulty(len(answer), decisions, [*map(len, ways.values())].count(1), 0, deepest)


def tune(maze: Maze, chance: Chance, level: Level) -> Steps:
    """Swap walls to bring a maze nearer to a level, without touching its bridges.

    A maze with loops, or with parts cut off, is left as it is.
    """
    grid, tree = maze.grid, Tree(maze)
    if not _is_perfect(tree):
        return
    walls = [
        (cell, other)
        for cell in grid.cells
        for other in grid.neighbours[cell]
        if cell < other and cell not in maze.tunnels and other not in maze.tunnels
    ]
    # The two ends of a long name may be further apart than the level's longest answer.
    direct = len(shortest_path(maze.entrance, maze.exit, grid.neighbours.__getitem__))
    shortest, longest = level.solution
    level = level._replace(solution=(shortest, max(longest, 4 * direct // 3)))
    _improve(tree, chance, level, walls)
    for cell, other in walls:
        if (wanted := other in tree.ways[cell]) != maze.linked(cell, other):
            (maze.link if wanted else maze.unlink)(cell, other)
            yield [cell, other]


def _is_perfect(tree: Tree) -> bool:
    cells, passages = len(tree.ways), sum(map(len, tree.ways.values())) // 2
    return passages == cells - 1 and len(distances([tree.exit], tree.ways.__getitem__)) == cells


def _improve(tree: Tree, chance: Chance, level: Level, walls: list[Wall]) -> None:
    """Try random swaps among `walls`, and keep those that take the maze no further from `level`."""

    def distance(answer: list[Cell]) -> tuple[int, float]:
        figures = tree.figures(answer)  # Too many decisions are what stops a child.
        return max(0, figures.decisions - level.decisions[1]), level.miss(figures)

    closed, movable = [(a, b) for a, b in walls if b not in tree.ways[a]], set(walls)
    answer = tree.path(tree.entrance, tree.exit)
    best = distance(answer)
    for _ in range(min(_MOST_SWAPS, _MOST_CELLS_MEASURED // len(tree.ways))):
        if not (closed and any(best)):
            return
        opened = closed[index := chance.below(len(closed))]
        ends = chance.choice([*pairwise(tree.path(*opened))])
        if (wall := (min(ends), max(ends))) not in movable:
            continue
        tree.swap(opened, wall)
        cut = wall[0] in answer and wall[1] in answer
        new_answer = tree.path(tree.entrance, tree.exit) if cut else answer
        if (new := distance(new_answer)) <= best:
            best, answer, closed[index] = new, new_answer, wall
        else:
            tree.swap(wall, opened)
