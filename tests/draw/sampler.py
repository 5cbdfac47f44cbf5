"""A scene that uses every feature of the scene model, and a way to compare its renderings."""

import math

import numpy as np

from gridarium.draw.outline import arc, circle, line, polygon, rectangle
from gridarium.draw.palette import Mix
from gridarium.draw.scene import Box, Group, Path, Pixels, Scene, Text

SAMPLER = Scene(
    Box(-10, -10, 200, 150),
    (
        Path(circle(20, 20, 20) + circle(20, 20, 10), fill="ink", holes=True),
        Path(circle(70, 20, 15) + rectangle(70, 10, 30, 20), fill="accent"),
        Path(polygon((110, 0), (150, 0), (150, 40), (110, 40)), "cool", "ink", 6, "square"),
        Path(line((0, 55), (80, 55), (80, 80)), stroke="ink", width=5, dash=(12, 14)),
        Path(arc(165, 30, 15, -math.pi / 2, 2), stroke=Mix("ink", "accent", 0.5), width=5),
        Path(rectangle(10, 10, 70, 20), fill="cool", opacity=0.5),
        Pixels(bytes([0, 1, 2, 2, 1, 0]), 3, 2, ("ink", "#ffcc00", "cool"), Box(0, 70, 60, 30)),
        Group((Path(circle(0, 0, 10), fill="ink"),), 120, 75, 2.5, Box(-10, -10, 15, 12)),
        Text("Café <&> (1)", 90, 122, 18, bold=True),
    ),
    "A <sampler>",
)


def share_that_differs(one, other):
    """The share of two pictures' pixels that are plainly of different colours."""
    assert one.size == other.size
    first, second = (np.asarray(image.convert("RGB"), int) for image in (one, other))
    return (abs(first - second).max(axis=2) > 70).mean()
