"""The kitten follows the first way out that it finds, however long that is.

Its depth-first search walks on while there is a new cell to walk to, trying the left first and then
round the clock, and backs up out of dead ends. Charles Pierre Trémaux described the method for
mazes in the 19th century.

Try: change `unseen[0]` to `unseen[-1]`, and the kitten looks round the other way.
"""

from gridarium.cat.board import Board
from gridarium.core.chance import Chance
from gridarium.core.search import Cell


def choose(board: Board, chance: Chance) -> Cell:
    path, _ = depth_first(board)
    return path[1]


def depth_first(board: Board) -> tuple[list[Cell], list[Cell]]:
    """A path from the cat to the border, and every cell that the search visited, in order."""
    path, visited = [board.cat], [board.cat]
    while path and not board.is_border(path[-1]):
        if unseen := [cell for cell in board.open_neighbours(path[-1]) if cell not in visited]:
            onward = unseen[0]
            visited.append(onward)
            path.append(onward)
        else:
            path.pop()
    return path, visited
