"""What lies round a map: its paper and border, the title, compass, scale and legend."""

import cmath
import math
from collections.abc import Iterator

from gridarium.core.chance import Chance
from gridarium.draw import outline
from gridarium.draw.lettering import lettered_width
from gridarium.draw.palette import Mix
from gridarium.draw.scene import Box, Group, Path, Point, Shape, Text
from gridarium.dungeon import Dungeon
from gridarium.pictures.dungeon.styles import Look
from gridarium.pictures.dungeon.symbols import Symbol, legend

FEET_TO_A_SQUARE = 5
LEGEND_TYPE = 0.82  # The size of the legend's words, where a symbol is 1 across.
LEGEND_LINE = 1.5
STAIN = "#7a4a16"


def title(words: str, middle: Point, size: float, width: float, look: Look) -> Iterator[Shape]:
    """A title, as large as `size` if it fits the width, over a rule with a lozenge in it."""
    if not words:
        return
    size = min(size, width / max(1, lettered_width(words, 1, bold=True)))
    x, y = middle[0], middle[1] + 0.92 * size
    half, gem = 0.36 * lettered_width(words, size), 0.13 * size
    yield Text(words, *middle, size, look.caption, bold=True, lettered=True)
    parts = [outline.polygon((x - gem, y), (x, y - gem), (x + gem, y), (x, y + gem))]
    for way in -1, 1:
        near = x + way * 2.2 * gem
        parts.append(
            outline.polygon((near, y - gem / 4), (near + way * half, y), (near, y + gem / 4))
        )
    yield Path("".join(parts), look.caption)


def compass(look: Look) -> Symbol:
    """A rose that is 2 across, with its N above that."""

    def points(length: float, first: float, side: int) -> str:
        """One half of each of four points."""
        halves = []
        for quarter in range(4):
            angle = first + quarter * math.pi / 2
            corners = 0j, cmath.rect(length, angle), cmath.rect(0.23, angle + side * math.pi / 4)
            halves.append(outline.polygon(*((at.real, at.imag) for at in corners)))
        return "".join(halves)

    rings = outline.circle(0, 0, 0.66) + outline.circle(0, 0, 0.57)
    shapes: list[Shape] = [Path(rings, None, look.caption, 0.028)]
    for length, first in (0.7, math.pi / 4), (1.05, 0):
        for side, fill in (1, look.caption), (-1, look.paper):
            shapes.append(Path(points(length, first, side), fill, look.caption, 0.028))
    return *shapes, Text("N", 0, -1.38, 0.56, look.caption, bold=True, lettered=True)


def scale_bar(left: float, y: float, square: float, size: float, look: Look) -> Iterator[Shape]:
    """Four bars, each of as many whole squares as suits lettering of this `size`."""
    squares = max(1, round(1.3 * size / square))
    step, height = squares * square, 0.26 * size
    for number in range(4):
        bar = outline.rectangle(left + number * step, y, step, height)
        yield Path(bar, look.paper if number % 2 else look.caption, look.caption, 0.05 * size)
    for number in 0, 2, 4:
        feet = f"{number * squares * FEET_TO_A_SQUARE}{' ft' * (number == 4)}"
        yield Text(
            feet, left + number * step, y - 0.5 * size, 0.62 * size, look.caption, lettered=True
        )
    words = f"1 square is {FEET_TO_A_SQUARE} feet"
    yield Text(words, left + 2 * step, y + 0.85 * size, 0.62 * size, look.caption, lettered=True)


def legend_lines(dungeon: Dungeon, look: Look, width: float) -> list[Symbol]:
    """The legend in lines of about equal length, each about (0, 0). A symbol is 1 across."""
    entries = legend(dungeon, look)
    widths = [2.1 + lettered_width(name, LEGEND_TYPE) for _, name in entries]
    for count in range(1, len(entries) + 1):
        each = math.ceil(len(entries) / count)
        starts = range(0, len(entries), each)
        if max(sum(widths[start : start + each]) for start in starts) <= width:
            break
    tile = Path(outline.rectangle(-0.5, -0.5, 1, 1), look.floor if look.ink == look.paper else None)
    lines = []
    for start in starts:
        x, parts = 0.85 - sum(widths[start : start + each]) / 2, list[Shape]()
        for place, (symbol, name) in enumerate(entries[start : start + each], start):
            words = Text(name, x + 0.8, 0, LEGEND_TYPE, look.caption, "start", lettered=True)
            parts += [Group((tile, *symbol), x), words]
            x += widths[place]
        lines.append(tuple(parts))
    return lines


def border(box: Box, weight: float, look: Look) -> Iterator[Shape]:
    """A heavy line, and inside it a light one that steps round a dot in each corner."""
    yield Path(outline.rectangle(*box), None, look.caption, weight, "square")
    left, top, width, height = box.grown(-2.2 * weight)
    notch, points, dots = 5 * weight, [], []
    for across, down in (0, 0), (1, 0), (1, 1), (0, 1):
        x, y = left + across * width, top + down * height
        dx, dy = notch * (1 - 2 * across), notch * (1 - 2 * down)
        step = [(x, y + dy), (x + dx, y + dy), (x + dx, y)]
        points += step if across == down else step[::-1]
        dots.append(outline.circle(x + 0.3 * dx, y + 0.3 * dy, 1.2 * weight))
    yield Path(outline.polygon(*points), None, look.caption, 0.35 * weight, "square")
    yield Path("".join(dots), look.caption)


def ageing(box: Box, look: Look) -> Iterator[Shape]:
    """Browned edges, blotches and specks, for a paper that has them."""
    if not look.aged:
        return
    chance, size = Chance("parchment"), min(box.width, box.height)

    def somewhere(margin: float) -> Point:
        x, y, width, height = box.grown(-margin)
        return x + width * chance.random(), y + height * chance.random()

    def ragged_edge(depth: float) -> str:
        x, y, width, height = box.grown(-depth)
        corners = [
            complex(x, y),
            complex(x + width, y),
            complex(x + width, y + height),
            complex(x, y + height),
        ]
        points = (
            start + (end - start) * n / 30 + cmath.rect(0.3 * depth, math.tau * chance.random())
            for start, end in zip(corners, corners[1:] + corners, strict=False)
            for n in range(1, 30)
        )
        return outline.polygon(*((at.real, at.imag) for at in points))

    shapes = []
    for _ in range(26):
        radius = size * (0.03 + 0.13 * chance.random())
        (x, y), turn = somewhere(0), math.tau * chance.random()
        reaches = (
            1
            + 0.2 * math.sin(turn + n * math.tau / 20)
            + 0.13 * math.sin(3 * turn + n * math.tau / 8)
            + 0.08 * chance.random()
            for n in range(40)
        )
        rim = (cmath.rect(radius * reach, n * math.tau / 40) for n, reach in enumerate(reaches))
        blotch = outline.polygon(*((x + at.real, y + at.imag) for at in rim))
        shapes.append(Path(blotch, chance.choice((STAIN, look.floor)), opacity=0.035))
    for layer in range(1, 9):
        edge = outline.rectangle(*box) + ragged_edge(size * 0.0016 * layer**1.8)
        shapes.append(Path(edge, STAIN, opacity=0.032, holes=True))
    specks = (somewhere(0) for _ in range(260))
    dashes = "".join(
        outline.line((x, y), (x + size * 0.003 * chance.random(), y)) for x, y in specks
    )
    shapes.append(Path(dashes, None, Mix(look.paper, STAIN, 0.35), size * 0.0016))
    yield Group(tuple(shapes), clip=box)
