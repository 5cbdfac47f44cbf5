"""What is higher or lower than the floor: daises, chasms, and the bridges over those."""

from collections.abc import Collection, Container, Iterator, Sequence

from gridarium.core.search import Cell
from gridarium.draw import outline
from gridarium.draw.scene import Box, Path, Shape
from gridarium.dungeon.grid import Rect, around
from gridarium.dungeon.views.walls import wall_loops
from gridarium.pictures.dungeon.ground.noise import noise
from gridarium.pictures.dungeon.ground.water import shore, within
from gridarium.pictures.dungeon.styles import Look

# How far in each ledge of a chasm is, and how dark.
LEDGES = (-0.04, 0.22), (0.14, 0.5), (0.3, 0.82)


def dais(rect: Rect, look: Look) -> Iterator[Shape]:
    """A dais, drawn as two steps."""
    for inset in 0.06, 0.24:
        box = Box(rect.column, rect.row, rect.columns, rect.rows).grown(-inset)
        if look.shaded:
            x, y, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
            shadow = outline.line(
                (x + 0.1, bottom + 0.04), (right + 0.04, bottom + 0.04), (right + 0.04, y + 0.1)
            )
            yield Path(shadow, None, look.ink, 0.1, "square", opacity=0.17)
        yield Path(outline.rectangle(*box), None, look.ink, 0.045)


def under(spans: Collection[Cell], cells: Container[Cell]) -> set[Cell]:
    """The tiles of bridges that have some of these cells beside them, and so beneath them."""
    return {span for span in spans if any(other in cells for other in around(span))}


def chasm(
    cells: Collection[Cell], air: Container[Cell], rounds: Sequence[Rect], look: Look
) -> Iterator[Shape]:
    """A chasm, drawn as broken ledges, each darker than the one above."""
    loops = wall_loops(cells)
    for inset, darkness in LEDGES if loops else ():
        edges = (within(rounds, shore(loop, air, inset, rough=True)) for loop in loops)
        fill = look.grey(darkness * (0.3 if look.freehand and not look.shaded else 1))
        ledge = "".join(outline.polygon(*edge) for edge in edges)
        yield Path(ledge, fill, look.ink, 0.07 if inset < 0 else 0.025, holes=True)


def bridges(spans: Collection[Cell], below: Container[Cell], look: Look) -> Iterator[Shape]:
    """Bridges, drawn as planks between two rails."""
    planks, rails = [], []
    for row, column in sorted(spans):
        northward = (row, column - 1) in below or (row, column + 1) in below
        heading, middle = 1j if northward else 1, complex(column + 0.5, row + 0.5)
        for number in range(4):
            start, half = number / 4 - 0.5, 0.38 + 0.06 * noise(row, column, number)
            corners = (start, -half), (start + 0.25, -half), (start + 0.25, half), (start, half)
            places = (middle + heading * complex(*corner) for corner in corners)
            planks.append(outline.polygon(*((at.real, at.imag) for at in places)))
        for side in -0.3j, 0.3j:
            ends = (middle + heading * (side + end) for end in (-0.55, 0.55))
            rails.append(outline.line(*((at.real, at.imag) for at in ends)))
    if planks:
        yield Path("".join(planks), look.floor, look.ink, 0.035)
        yield Path("".join(rails), None, look.ink, 0.055)
