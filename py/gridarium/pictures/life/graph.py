"""Population against generation."""

from collections.abc import Sequence

from gridarium.draw.outline import circle, line, polygon
from gridarium.draw.palette import Mix
from gridarium.draw.scene import Box, Path, Scene, Text
from gridarium.life.numbers import abbreviated

WIDTH, HEIGHT, LETTERS = 300, 44, 11
# The widest gap that the line crosses. Across a wider one, it would invent the generations between.
WIDEST_JOINED = 6
# A gap of up to this many generations is always joined, as play skips a few when a frame is late.
MOST_SKIPPED = 10
DOT = 2


def population_graph(samples: Sequence[tuple[int, int]]) -> Scene:
    """A graph of `samples`, which are generations in order, each with its population."""
    first, last = samples[0][0], samples[-1][0]
    peak = max(population for _, population in samples)
    points = [
        (
            WIDTH * (generation - first) / (last - first or 1),
            HEIGHT - HEIGHT * population / (peak or 1),
        )
        for generation, population in samples
    ]
    stretches = [[points[0]]]
    for (before, _), (after, _), point in zip(samples, samples[1:], points[1:], strict=False):
        if after - before > MOST_SKIPPED and point[0] - stretches[-1][-1][0] > WIDEST_JOINED:
            stretches.append([])
        stretches[-1].append(point)
    lines = [stretch for stretch in stretches if len(stretch) > 1]
    areas = (polygon((it[0][0], HEIGHT), *it, (it[-1][0], HEIGHT)) for it in lines)
    # Beside a long jump, a stretch may be too short to see, so it gets a dot.
    dots = (circle(*it[-1], DOT) for it in stretches if it[-1][0] - it[0][0] < DOT)
    below = HEIGHT + LETTERS
    shapes = (
        Path("".join(areas), Mix("paper", "accent", 0.15)),
        Path(line((0, HEIGHT), (WIDTH, HEIGHT)), stroke="line", width=1),
        Path("".join(line(*stretch) for stretch in lines), stroke="accent", width=1.5),
        Path("".join(dots), "accent"),
        Text("Population", 0, -LETTERS, LETTERS + 1, "muted", "start"),
        Text(f"peak seen {abbreviated(peak)}", WIDTH, -LETTERS, LETTERS, "muted", "end"),
        Text(f"generation {abbreviated(first)}", 0, below, LETTERS, "muted", "start"),
        Text(abbreviated(last), WIDTH, below, LETTERS, "muted", "end"),
    )
    return Scene(Box(-DOT, -18, WIDTH + 2 * DOT, HEIGHT + 36), shapes, background=None)
