"""Population against generation."""

from collections.abc import Sequence

from gridarium.draw.outline import line, polygon
from gridarium.draw.palette import Mix
from gridarium.draw.scene import Box, Path, Scene, Text
from gridarium.life.numbers import abbreviated

WIDTH, HEIGHT, LETTERS = 300, 44, 11


def population_graph(samples: Sequence[tuple[int, int]]) -> Scene:
    """`samples` are generations, in order, each with its population."""
    first, last = samples[0][0], samples[-1][0]
    peak = max(population for _, population in samples)
    points = [
        (
            WIDTH * (generation - first) / (last - first or 1),
            HEIGHT - HEIGHT * population / (peak or 1),
        )
        for generation, population in samples
    ]
    if first == last:
        points.append((WIDTH, points[0][1]))
    below = HEIGHT + LETTERS
    shapes = (
        Path(polygon((0, HEIGHT), *points, (points[-1][0], HEIGHT)), Mix("paper", "accent", 0.15)),
        Path(line((0, HEIGHT), (WIDTH, HEIGHT)), stroke="line", width=1),
        Path(line(*points), stroke="accent", width=1.5),
        Text("Population", 0, -LETTERS, LETTERS + 1, "muted", "start"),
        Text(f"peak {abbreviated(peak)}", WIDTH, -LETTERS, LETTERS, "muted", "end"),
        Text(f"generation {abbreviated(first)}", 0, below, LETTERS, "muted", "start"),
        Text(abbreviated(last), WIDTH, below, LETTERS, "muted", "end"),
    )
    return Scene(Box(-1, -18, WIDTH + 2, HEIGHT + 36), shapes, background=None)
