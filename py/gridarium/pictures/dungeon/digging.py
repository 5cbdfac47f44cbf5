"""A dungeon in the making: the tiles dug so far, under the method's sketch."""

from collections.abc import Iterable, Iterator

from gridarium.core.search import Cell
from gridarium.draw import outline
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Box, Group, Path, Pixels, Scene, Shape
from gridarium.dungeon import DOOR, FLOOR, ROCK, Rect, Site, Step
from gridarium.dungeon.site import Line
from gridarium.pictures.dungeon.styles import Look
from gridarium.pictures.dungeon.symbols import middle_of, stairs

_INDEX = bytes.maketrans((ROCK + FLOOR + DOOR).encode(), bytes(range(3)))


def digging_scene(site: Site, step: Step, floor: Colour, *, legend: bool) -> Scene:
    """With `legend`, the site has margins, as the finished map will."""
    box = Box(0, 0, site.columns, site.rows).grown(legend * max(site.rows, site.columns) / 12)
    return Scene(box, tuple(_shapes(site, step, floor)), f"A dungeon being dug. {step.caption}")


def _shapes(site: Site, step: Step, floor: Colour) -> Iterator[Shape]:
    data = "".join(map("".join, site.tiles)).encode().translate(_INDEX)
    box = Box(0, 0, site.columns, site.rows)
    rock = Mix("line", "muted", 0.3) if floor == "card" else "card"
    yield Pixels(data, site.columns, site.rows, (rock, floor, "accent"), box)
    yield Path(_boxes(site.rooms), fill="accent", opacity=0.16)
    sketch = step.sketch() if callable(step.sketch) else step.sketch
    pen = max(site.rows, site.columns) / 400
    for rects, colour in (sketch.rects, "muted"), (sketch.chosen_rects, "accent"):
        yield Path(_boxes(rects), fill=floor, opacity=0.35)
        yield Path(_boxes(rects), stroke=colour, width=pen, corners="square")
    yield Path(_lines(sketch.lines), stroke="cool", width=1.3 * pen)
    yield Path(_lines(sketch.chosen_lines), stroke="accent", width=3.5 * pen)
    ends: tuple[tuple[Cell | None, bool], ...] = (site.start, False), (site.goal, True)
    for cell, down in ends:
        if cell:
            yield Group(stairs(Look(), down=down), *middle_of(cell))


def _boxes(rects: Iterable[Rect]) -> str:
    return "".join(f"M{x} {y}L{x + w} {y}L{x + w} {y + h}L{x} {y + h}Z" for y, x, h, w in rects)


def _lines(lines: Iterable[Line]) -> str:
    return "".join(outline.line(middle_of(a), middle_of(b)) for a, b in lines)
