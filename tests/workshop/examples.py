"""Code that a learner might write, right and wrong."""

# On a 4x4 grid. Opening a 2x4 block makes 3 loops; the last row but one cell is never dug.
LOOPY_MAZE = """\
def generate(maze, chance):
    for cell, other in [(0, 1), (1, 2), (2, 3), (4, 5), (5, 6), (6, 7), (8, 9), (9, 10), (10, 11)]:
        maze.link(cell, other)
        yield [cell, other]
    for cell in (0, 1, 2, 3, 4, 8):
        maze.link(cell, cell + 4)
        yield [cell]
"""

COMB_MAZE = """\
def generate(maze, chance):
    for cell in maze.grid.cells[1:]:
        other = min(maze.grid.neighbours[cell])
        maze.link(cell, other)
        print("linked", cell)
        yield [cell]
"""

OPEN_MAZE = "def generate(maze, chance):\n    maze.link_all()\n    yield\n"

TWO_ROOMS = """\
from gridarium.dungeon import Rect

def generate(site, settings, chance):
    for room in Rect(1, 1, 4, 4), Rect(1, 8, 2, 3):
        site.lay(room)
        site.add_room(room)
        yield "Dig a room."
"""

CARELESS_CAT = """\
def choose(board, chance):
    return next(cell for cell in board.barriers)
"""

HIGHLIFE = """\
def lives(nw, n, ne, w, alive, e, sw, s, se):
    around = nw + n + ne + w + e + sw + s + se
    return around in (2, 3) if alive else around in (3, 6)
"""
