"""Stars, and the three that show how a game was won."""

import math

from gridarium.draw.outline import line, polygon
from gridarium.draw.scene import Box, Group, Path

GOLD = "#f0b429"


def star(x: float, y: float, radius: float) -> str:
    points = ((radius * (0.45 if turn % 2 else 1), math.pi * turn / 5) for turn in range(10))
    return polygon(*((x + r * math.sin(angle), y - r * math.cos(angle)) for r, angle in points))


def rosette(box: Box, earned: int, down: float = 0.5) -> Group:
    """Three stars on a card, `down` the way from a board's top. Those not earned are hollow."""
    pill, stars = line((-1.1, 0), (1.1, 0)), [star(1.1 * n, 0.04, 0.5) for n in (-1, 0, 1)]
    shapes = (
        Path(pill, stroke="ink", width=1.6),
        Path(pill, stroke="card", width=1.5),
        Path("".join(stars[:earned]), GOLD, "ink", 0.05),
        Path("".join(stars[earned:]), stroke="muted", width=0.05),
    )
    return Group(shapes, box.x + box.width / 2, box.y + down * box.height, min(box[2:]) / 11)
