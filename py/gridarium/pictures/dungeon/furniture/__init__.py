"""Furniture, seen from above."""

from collections.abc import Container, Iterator
from functools import cache
from itertools import product

from gridarium.core.chance import Chance
from gridarium.draw.scene import Group, Path, Shape
from gridarium.dungeon import Dungeon, Furnishing, Rect
from gridarium.dungeon.finishing.furniture import Pillar
from gridarium.pictures.dungeon.furniture import found, grand, plain
from gridarium.pictures.dungeon.furniture.pen import DRAWINGS, Pen, tints
from gridarium.pictures.dungeon.styles import Look

__all__ = ["DRAWINGS", "drawn", "found", "furniture", "grand", "plain"]

PEN, BOLD_PEN = 0.038, 0.056
VARIETIES = 3  # Of each piece that is drawn with chance.
SHADOWLESS = "circle", "pit", "pond"
SHALLOW = "rack", "shelves"
BY_A_PILLAR = 0.8  # A piece with a pillar at its corner is drawn this much smaller, to clear it.
_TURNS = {"north": 1, "east": 1j, "south": -1, "west": -1j}


def furniture(dungeon: Dungeon, look: Look, window: Rect | None = None) -> Iterator[Shape]:
    """The piece that a room is about is drawn with a bolder pen."""
    rooms = [room for room in dungeon.rooms if room.feature]
    features = {cell: room.feature for room in rooms for cell in room.rect.cells()}
    pillars = set(dungeon.pillars)
    for piece in dungeon.furniture:
        if window is None or window.overlaps(piece.rect):
            bold = features.get(piece.rect[:2]) == piece.kind
            yield drawn(piece, look, pillars, natural=dungeon.natural, bold=bold)


def drawn(
    piece: Furnishing, look: Look, pillars: Container[Pillar], *, natural: bool, bold: bool = False
) -> Group:
    row, column, rows, columns = piece.rect
    depth = rows if piece.back in ("north", "south") else columns
    kind = "pond" if piece.kind == "pool" and natural else piece.kind
    shapes = _shapes(kind, depth, piece.back, (row + 2 * column) % VARIETIES, look, bold)
    corners = product((row, row + rows), (column, column + columns))
    is_crowded = depth == 1 and kind not in SHALLOW and any(it in pillars for it in corners)
    return Group(shapes, column + columns / 2, row + rows / 2, BY_A_PILLAR if is_crowded else 1)


@cache
def _shapes(
    kind: str, depth: int, back: str, variety: int, look: Look, bold: bool
) -> tuple[Shape, ...]:
    DRAWINGS[kind](pen := Pen(_TURNS[back], depth / 2, Chance(f"{kind} {variety}")))
    colours, width = tints(look), BOLD_PEN if bold else PEN
    shapes = tuple(Path(path, colours[tint], look.ink, width) for path, tint in pen.strokes)
    if not look.shaded or kind in SHADOWLESS:
        return shapes
    shadow = Path("".join(path for path, tint in pen.strokes if tint), look.ink, opacity=0.17)
    return Group((shadow,), 1.4 * width, 1.4 * width), *shapes
