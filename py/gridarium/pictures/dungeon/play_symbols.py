"""The party's token, and a door that stands open."""

from functools import cache

from gridarium.core.search import Cell
from gridarium.draw import outline
from gridarium.draw.palette import Colour
from gridarium.draw.scene import Group, Path
from gridarium.pictures.dungeon.symbols import Symbol, door, middle_of

_TOKEN = (
    Path(outline.circle(0, 0, 0.42), "accent", "card", 0.09),
    Path(outline.circle(0, -0.11, 0.12) + "M-0.2 0.24C-0.2 -0.03 0.2 -0.03 0.2 0.24Z", "card"),
)


def token(cell: Cell, scale: float = 1) -> Group:
    return Group(_TOKEN, *middle_of(cell), scale)


@cache
def open_door(floor: Colour, *, upright: bool) -> Symbol:
    """Its posts, with the leaf swung back along the wall."""
    x, y, width, height = (0, -0.3, 0.5, 0.15) if upright else (-0.3, 0, 0.15, 0.5)
    leaf = Path(outline.rectangle(x, y, width, height), floor, "ink", 0.06, "square")
    return *door("archway", floor, upright=upright), leaf
