"""Cells as outlined squares: one bitmap, with one path of lines over it."""

from functools import lru_cache

from gridarium.draw.outline import rectangle
from gridarium.draw.palette import Mix
from gridarium.draw.scene import Box, Group, Path, Pixels, Scene, Shape
from gridarium.life.numbers import abbreviated
from gridarium.life.pattern import Pattern
from gridarium.life.tiles import States
from gridarium.pictures.life.colours import state_colours

OUTLINED_FROM = 5  # Pixels to a cell.


def squares(cells: States, box: Box, states: int) -> Pixels:
    rows, columns = cells.shape
    return Pixels(cells.tobytes(), columns, rows, state_colours(states), box)


def grid_lines(box: Box, width: float) -> Group:
    """They fade as they crowd together, so that small cells do not drown in them."""
    colour = Mix("line", "card", min(0.6, 4 * width))
    lines = Path(_lattice(int(box.width), int(box.height)), None, colour, width, "square")
    return Group((lines,), box.x, box.y)


@lru_cache(maxsize=8)
def _lattice(columns: int, rows: int) -> str:
    upright = "".join(f"M{x} 0L{x} {rows}" for x in range(columns + 1))
    return upright + "".join(f"M0 {y}L{columns} {y}" for y in range(rows + 1))


def rim(box: Box, pixel: float, *, wraps: bool) -> Path:
    """The edge of a dish: solid if it is a wall, dashed if it wraps."""
    dash = (5 * pixel, 6 * pixel) if wraps else ()
    return Path(rectangle(*box), None, "muted", 1.5 * pixel, "square", dash)


def pattern_scene(pattern: Pattern, pixels: int = 2048) -> tuple[Scene, float]:
    """A whole pattern, and the scale that makes it no more than about `pixels` across."""
    x, y, width, height = pattern.extent
    if not pattern.rule.grid.bounded:
        x, y, width, height = x - 1, y - 1, width + 2, height + 2
    shrink = ((max(width, height) - 1) // pixels).bit_length()
    # A shrunk picture is placed only to within a pixel, so it gets one more.
    columns, rows = ((side - 1 >> shrink) + 1 + bool(shrink) for side in (width, height))
    box, scale = Box(0, 0, columns, rows), min(20, max(1, pixels // max(columns, rows)))
    cells = pattern.cells.render(x, y, columns, rows, shrink)
    shapes: list[Shape] = [squares(cells, box, pattern.rule.states)]
    if scale >= OUTLINED_FROM and not shrink:
        shapes.append(grid_lines(box, 1 / scale))
    title = caption(pattern.name, pattern.generation, pattern.cells.population)
    return Scene(box, tuple(shapes), title, "card"), scale


def thumbnail(pattern: Pattern) -> Scene:
    """A small pattern on a card of a fixed shape, so that a block is not drawn a mile high."""
    x, y, width, height = pattern.extent
    rows = max(9, height + 2, (width + 2) * 3 // 4 + 1)
    box = Box(x + width / 2 - rows * 2 / 3, y + height / 2 - rows / 2, rows * 4 / 3, rows)
    outlines: dict[int, str] = {}
    for column, row in pattern.cells.points():
        state = pattern.cells[column, row] if pattern.rule.states > 2 else 1
        outlines[state] = outlines.get(state, "") + rectangle(column + 0.06, row + 0.06, 0.88, 0.88)
    colours = state_colours(pattern.rule.states)
    shapes = tuple(Path(outline, colours[state]) for state, outline in outlines.items())
    return Scene(box, shapes, pattern.name, "paper")


def caption(name: str, generation: int, population: int) -> str:
    return (
        f"{name or 'Life'}: {abbreviated(population)} cells at generation {abbreviated(generation)}"
    )
