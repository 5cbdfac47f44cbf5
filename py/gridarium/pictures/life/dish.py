"""Cells as a bitmap, or as polygons if they are large and not square, with lines over them."""

from functools import lru_cache

from gridarium.draw.outline import rectangle
from gridarium.draw.palette import Colour
from gridarium.draw.scene import Box, Group, Path, Pixels, Scene, Shape
from gridarium.life.cells.tiles import States
from gridarium.life.grid import Rect
from gridarium.life.numbers import abbreviated
from gridarium.life.pattern import Pattern
from gridarium.pictures.life.colours import colours_of, from_afar, line_colour, state_colours
from gridarium.pictures.life.lattices import Lattice

OUTLINED_FROM, SHAPED_FROM = 5, 9  # Pixels to a cell.


def squares(cells: States, box: Box, states: int) -> Pixels:
    rows, columns = cells.shape
    return Pixels(cells.tobytes(), columns, rows, state_colours(states), box)


def cell_shapes(
    lattice: Lattice,
    states: States,
    corner: tuple[int, int],
    colours: tuple[Colour, ...],
    size: float,
) -> Shape:
    """The shapes that draw some states. `size` is the pixels to a cell."""
    shaped = not lattice.is_square and size >= SHAPED_FROM
    return (lattice.polygons if shaped else lattice.bitmap)(states, *corner, colours)


def outlines(lattice: Lattice, rect: Rect, background: Colour, size: float) -> list[Shape]:
    """The lines between the cells, unless the cells are too small for them."""
    if lattice.is_square:
        return [grid_lines(Box(*rect), 1 / size, background)] if size >= OUTLINED_FROM else []
    colour = line_colour(background, 1 / size)
    return [lattice.lines(rect, colour, 1 / size)] if size >= SHAPED_FROM else []


def grid_lines(box: Box, width: float, background: Colour = "card") -> Group:
    colour = line_colour(background, width)
    lines = Path(_mesh(int(box.width), int(box.height)), None, colour, width, "square")
    return Group((lines,), box.x, box.y)


@lru_cache(maxsize=8)
def _mesh(columns: int, rows: int) -> str:
    upright = "".join(f"M{x} 0L{x} {rows}" for x in range(columns + 1))
    return upright + "".join(f"M0 {y}L{columns} {y}" for y in range(rows + 1))


def rim(outline: str, pixel: float, *, wraps: bool) -> Path:
    """The edge of a dish: solid if it is a wall, dashed if it wraps."""
    dash = (5 * pixel, 6 * pixel) if wraps else ()
    return Path(outline, None, "muted", 1.5 * pixel, "square", dash)


def pattern_scene(pattern: Pattern, pixels: int = 2048) -> tuple[Scene, float]:
    """A whole pattern, and the scale that makes it no more than about `pixels` across."""
    x, y, width, height = pattern.extent
    if not pattern.rule.grid.bounded:
        x, y, width, height = x - 1, y - 1, width + 2, height + 2
    if pattern.annotations:
        # Imported late, since most patterns have no labels.
        from gridarium.pictures.life import annotations

        x, y, width, height = annotations.with_room_for(pattern.annotations, (x, y, width, height))
    shrink = ((max(width, height) - 1) // pixels).bit_length()
    # A shrunk picture is placed only to within a pixel, so it gets one more.
    columns, rows = ((side - 1 >> shrink) + 1 + bool(shrink) for side in (width, height))
    lattice, colours = Lattice.of(pattern.rule).seen_from(x, y), colours_of(pattern.rule)
    colours = from_afar(colours) if shrink else colours
    box = lattice.box((0, 0, columns, rows))
    scale = min(20, max(1, pixels // int(max(box.width, box.height))))
    cells, size = pattern.cells.render(x, y, columns, rows, shrink), 0 if shrink else scale
    shapes = [cell_shapes(lattice, cells, (0, 0), colours, size)]
    shapes += outlines(lattice, (0, 0, columns, rows), colours[0], size)
    if pattern.annotations:
        window = x, y, width, height
        placed = annotations.in_picture(
            pattern.annotations, pattern.generation, lattice, window, shrink, scale
        )
        shapes += [shape for each in placed for shape in each.shapes()]
    title = caption(pattern.name, pattern.generation, pattern.live.population)
    return Scene(box, tuple(shapes), title, colours[0]), scale


def thumbnail(pattern: Pattern) -> Scene:
    """A small pattern on a card of a fixed shape, so that a block is not drawn a mile high."""
    lattice, colours = Lattice.of(pattern.rule), colours_of(pattern.rule)
    x, y, width, height = lattice.box(pattern.extent)
    rows = max(9, height + 2, (width + 2) * 3 // 4 + 1)
    box = Box(x + width / 2 - rows * 2 / 3, y + height / 2 - rows / 2, rows * 4 / 3, rows)
    if not lattice.is_square:
        states = pattern.cells.to_array(pattern.extent)
        cells = lattice.polygons(states, *pattern.extent[:2], colours)
        return Scene(box, (cells,), pattern.name, "paper")
    paths: dict[int, str] = {}
    for first, row, length, state in pattern.cells.runs():
        for column in range(first, first + length):
            paths[state] = paths.get(state, "") + rectangle(column + 0.06, row + 0.06, 0.88, 0.88)
    shapes = tuple(Path(outline, colours[state]) for state, outline in paths.items())
    return Scene(box, shapes, pattern.name, "paper")


def caption(name: str, generation: int, population: int) -> str:
    return (
        f"{name or 'Life'}: {abbreviated(population)} cells at generation {abbreviated(generation)}"
    )
