"""What is drawn over the board when a game ends: the cat's last word, and confetti."""

import math

from gridarium.cat import Board
from gridarium.core.chance import Chance
from gridarium.draw.outline import circle, line, polygon
from gridarium.draw.scene import Group, Path, Shape, Text
from gridarium.pictures.cat.layout import centre

CONFETTI_COLOURS = ("accent", "cool", "#f5cf45")
PIECES = 48


def last_word(board: Board) -> Shape:
    """A speech bubble, on the side of the cat where the board has room for it."""
    (row, column), (x, y) = board.cat, centre(board.cat)
    across = 0.8 if column < board.size / 2 else -0.8
    down = 1.05 if row == 0 else -1.2
    # A thick line with round ends is a pill.
    pill = line((across - 0.82, down), (across + 0.82, down))
    tail = polygon((0.5 * across, down), (across, down), (0.45 * across, 0.52 * down))
    words = "You got me!" if board.trapped else "Too slow!"
    bubble = (
        Path(pill, stroke="ink", width=0.68),
        Path(tail, "card", "ink", 0.04),
        Path(pill, stroke="card", width=0.6),
        Text(words, across, down, 0.3, bold=True),
    )
    return Group(bubble, x, y)


def confetti(board: Board, share: float) -> list[Shape]:
    """A burst from the trapped cat, `share` of the way through its flight."""
    chance, (x, y) = Chance("confetti"), centre(board.cat)
    reach = board.size * 0.55 * (1 - (1 - share) ** 3)
    pieces = [(Path(circle(0, 0, 0.11), fill=colour),) for colour in CONFETTI_COLOURS]
    shapes: list[Shape] = []
    for number in range(PIECES):
        angle, far = math.tau * chance.random(), reach * (0.3 + 0.7 * chance.random())
        at = x + far * math.cos(angle), y + far * math.sin(angle) + 1.5 * share**2
        shapes.append(Group(pieces[number % len(pieces)], *at, 1 - share**4))
    return shapes
