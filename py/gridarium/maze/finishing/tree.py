"""A perfect maze as a tree, on which moving a wall can be tried and measured quickly.

Opening a wall makes a loop, and closing a passage on that loop makes the maze perfect again. Such a
*swap* changes nothing far from the loop, so only the cells near it are measured again.
"""

from itertools import pairwise

from gridarium.maze.grid import OUTSIDE, Cell
from gridarium.maze.levels.bands import Difficulty
from gridarium.maze.maze import Maze


class Tree:
    """The passages of a maze, hung from its entrance. A tree never changes: a swap makes another.

    `ways[cell]` are the cells joined to one, and its `parent` is the next towards the entrance.
    Off the answer, its `height` counts the cells from it to the furthest dead end behind it. On the
    answer that is 0. Of a maze that is not `perfect`, the tree leaves out loops and cut-off parts.
    """

    def __init__(self, maze: Maze) -> None:
        size, passages = maze.grid.size, {cell: maze.passages(cell) for cell in maze.grid.cells}
        self.answer = maze.solution() or [maze.entrance]
        self.ways: list[list[Cell]] = [[] for _ in range(size)]
        self.parent, self.height = [OUTSIDE] * size, [0] * size
        for cell, onward in pairwise(self.answer):
            self._hang(onward, cell)
        for cell in self.answer:
            for first in passages[cell]:
                if not self.ways[first]:
                    self._hang_branch(first, cell, passages)
        self.dead_ends = [*map(len, self.ways)].count(1)
        reached = size - self.ways.count([]) or 1
        self.perfect = sum(map(len, passages.values())) // 2 + 1 == len(passages) == reached

    def path(self, start: Cell, goal: Cell) -> list[Cell]:
        ours, theirs = self._way_to_answer(start), self._way_to_answer(goal)
        first, last = ours[-1], theirs[-1]
        if first != last:
            first, last = self.answer.index(first), self.answer.index(last)
            between = self.answer[min(first, last) + 1 : max(first, last)]
            return ours + (between if first < last else between[::-1]) + theirs[::-1]
        while ours and theirs and ours[-1] == theirs[-1]:
            meeting = ours.pop()
            theirs.pop()
        return [*ours, meeting, *theirs[::-1]]

    def on_answer(self, cell: Cell, other: Cell) -> bool:
        return not (self.height[cell] or self.height[other])

    def answer_after(self, loop: list[Cell], index: int) -> int:
        """The number of cells in the answer of the tree that `swapped` would give."""
        if not self.on_answer(loop[index], loop[index + 1]):
            return len(self.answer)
        left = [*map(self.height.__getitem__, loop)].count(0) - 1
        return len(self.answer) + len(loop) - 2 * left

    def swapped(self, loop: list[Cell], index: int) -> "Tree":
        """The tree with the two ends of a path joined, and its passage after `index` closed."""
        opened, closed = (loop[0], loop[-1]), (loop[index], loop[index + 1])
        tree = object.__new__(Tree)
        tree.answer, tree.dead_ends = self.answer, self.dead_ends
        tree.ways, tree.parent, tree.height = self.ways[:], self.parent[:], self.height[:]
        for cell, other in opened, opened[::-1]:
            tree._join(cell, [*tree.ways[cell], other])
        for cell, other in closed, closed[::-1]:
            tree._join(cell, [way for way in tree.ways[cell] if way != other])

        # The part that is cut off from the entrance now hangs by the new passage, upside down.
        if self.parent[closed[0]] == closed[1]:
            turned = [loop[-1], *loop[: index + 1]]
        else:
            turned = [loop[0], *loop[:index:-1]]
        for above, cell in pairwise(turned):
            tree.parent[cell] = above
        if self.on_answer(*closed):
            tree._find_answer(loop)
        for cell in closed:
            tree._measure_up_from(cell)
        return tree

    def measured(self) -> tuple[Difficulty, int]:
        """The figures that `measure` gives, but for the mean depth, which no level uses; and the
        depths of all the wrong turns together.
        """
        answer, ways, height = self.answer, self.ways, self.height
        forks = [cell for cell in answer[1:-1] if len(ways[cell]) > 2]
        if len(ways[answer[0]]) > 1:
            forks.append(answer[0])
        turns = [height[way] for cell in forks for way in ways[cell]]
        deepest = max([0, *turns, *map(height.__getitem__, ways[answer[-1]])])
        return Difficulty(len(answer), len(forks), self.dead_ends, 0, deepest), sum(turns)

    def _hang(self, cell: Cell, above: Cell) -> None:
        self.parent[cell] = above
        self.ways[cell].append(above)
        self.ways[above].append(cell)

    def _hang_branch(self, first: Cell, fork: Cell, passages: dict[Cell, list[Cell]]) -> None:
        self._hang(first, fork)
        branch, height = [first], self.height
        for cell in branch:
            for onward in passages[cell]:
                if not self.ways[onward]:
                    self._hang(onward, cell)
                    branch.append(onward)
        for cell in reversed(branch):
            height[cell] += 1
            if cell != first and height[cell] > height[self.parent[cell]]:
                height[self.parent[cell]] = height[cell]

    def _join(self, cell: Cell, ways: list[Cell]) -> None:
        self.dead_ends += (len(ways) == 1) - (len(self.ways[cell]) == 1)
        self.ways[cell] = ways

    def _way_to_answer(self, cell: Cell) -> list[Cell]:
        way, parent, height = [cell], self.parent, self.height
        while height[cell]:
            way.append(cell := parent[cell])
        return way

    def _find_answer(self, loop: list[Cell]) -> None:
        answer, parent, height = [], self.parent, self.height
        for cell in loop:
            height[cell] = 1  # Those that are not on the new answer are about to be measured.
        cell = self.answer[-1]
        while cell != OUTSIDE:
            answer.append(cell)
            height[cell] = 0
            cell = parent[cell]
        self.answer = answer[::-1]

    def _measure_up_from(self, cell: Cell) -> None:
        ways, parent, height = self.ways, self.parent, self.height
        while height[cell]:
            above, tallest = parent[cell], 0
            for way in ways[cell]:
                if way != above and height[way] > tallest:
                    tallest = height[way]
            height[cell] = tallest + 1
            cell = above
