"""The cat's board, and what the coach and the search draw on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

from gridarium.cat import Board
from gridarium.cat.board import place
from gridarium.cat.searches import Search
from gridarium.core.search import Cell, distances
from gridarium.draw.outline import circle, line
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Group, Path, Scene, Shape, Text
from gridarium.pictures.cat.character import cat_shapes
from gridarium.pictures.cat.coats import GINGER
from gridarium.pictures.cat.layout import RADIUS, centre, extent
from gridarium.pictures.cat.motion import Figure, at_rest

STONE = Mix("ink", "paper", 0.14)
FENCE = "accent"
_DISC = circle(0, 0, RADIUS)
_RIM = 0.03
_TOES = [(-0.17, -0.04), (-0.065, -0.15), (0.065, -0.15), (0.17, -0.04)]
_PAW = Path(circle(0, 0.07, 0.115) + "".join(circle(*toe, 0.055) for toe in _TOES), fill="muted")
_SHADOW = Path("M-.34 .4C-.34 .3 .34 .3 .34 .4C.34 .5 -.34 .5 -.34 .4Z", "#000000", opacity=0.16)
_HOVER = Path(_DISC, fill="ink", opacity=0.14)
_LATEST = Path(circle(0, 0, 0.07), fill="paper")
_HINT = Path(circle(0, 0, 0.39), stroke="accent", width=0.13)
_TICK = Path(line((-0.17, 0.01), (-0.05, 0.13), (0.18, -0.13)), stroke="cool", width=0.08)
_CROSS = Path("M-.16 -.16L.16 .16M-.16 .16L.16 -.16", stroke="accent", width=0.1)
_CURSOR = Path(circle(0, 0, 0.53), stroke="cool", width=0.08, dash=(0.2, 0.133))


@dataclass(frozen=True)
class Marks:
    """What is drawn on the cells besides the position. Each mark has a shape of its own."""

    search: Search = field(default_factory=Search)
    trail: Sequence[Cell] = ()
    winning: Sequence[Cell] = ()
    hint: Cell | None = None
    slip: Cell | None = None
    latest: Cell | None = None
    latest_size: float = 1  # The latest barrier grows into place.
    hover: Cell | None = None
    cursor: Cell | None = None


def board_scene(board: Board, marks: Marks | None = None, cat: Figure | None = None) -> Scene:
    marks, cat = marks or Marks(), cat or at_rest(board)
    shapes = [
        *_ground(board.size),
        *_stamps(marks.trail, _PAW),
        *_barriers(board, marks),
        *_search(marks.search),
        *_stamps([marks.hover], _HOVER),
        *_stamps(marks.winning, _TICK),
        *_stamps([marks.hint], _HINT),
        *_stamps([marks.slip], Path(circle(0, 0, 0.32), fill="paper"), _CROSS),
        *_stamps([marks.cursor], _CURSOR),
        *figure_shapes(cat),
    ]
    title = f"A board of {board.size} by {board.size}. The cat is in {place(board.cat)}."
    return Scene(extent(board), tuple(shapes), title)


def figure_shapes(cat: Figure) -> list[Shape]:
    (x, y), scale = cat.at, cat.pose.coat.size * cat.scale
    return [
        Group((_SHADOW,), x, y - 0.04, scale),
        Group(cat_shapes(cat.pose), x, y - 0.06 - cat.height, scale),
    ]


@cache
def _disc(cell: Cell) -> str:
    return circle(*centre(cell), RADIUS)


def _discs(cells: Iterable[Cell]) -> str:
    return "".join(map(_disc, cells))


@cache
def _ground(size: int) -> tuple[Shape, Shape]:
    """The cells. Those of the border, where the cat gets away, have a broken outline."""
    board = Board(size, (0, 0))
    inner = _discs(cell for cell in board.cells() if not board.is_border(cell))
    edge, grass = Mix("line", "muted", 0.3), Mix("paper", "cool", 0.13)
    return (
        Path(inner, fill=Mix("card", "line", 0.12), stroke=edge, width=0.025),
        Path(_discs(board.exits()), grass, Mix(grass, "cool", 0.45), 0.025, dash=(0.07, 0.074)),
    )


def _barriers(board: Board, marks: Marks) -> list[Shape]:
    """The stones. Once the cat is trapped, those that hold it in light up, with its pen."""
    pen = sorted(distances([board.cat], board.open_neighbours)) if board.trapped else []
    bare = Board(board.size, board.cat)
    fence = {cell for inside in pen for cell in bare.open_neighbours(inside)} & board.barriers
    latest = FENCE if marks.latest in fence else STONE
    return [
        Path(_discs(pen), fill=Mix("card", FENCE, 0.2)),
        Path(_discs(sorted(board.barriers - fence - {marks.latest})), STONE, STONE, _RIM),
        Path(_discs(sorted(fence - {marks.latest})), FENCE, FENCE, _RIM),
        *_stamps(
            [marks.latest], Path(_DISC, latest, latest, _RIM), _LATEST, scale=marks.latest_size
        ),
    ]


def _stamps(cells: Iterable[Cell | None], *shapes: Shape, scale: float = 1) -> list[Shape]:
    return [Group(shapes, *centre(cell), scale) for cell in cells if cell]


def _search(search: Search) -> list[Shape]:
    tint = Mix("card", "cool", 0.28)
    shapes = _stamps(search.zone, Path(circle(0, 0, 0.27), tint, "cool", 0.04))
    if search.links:
        trail = "".join(line(centre(start), centre(end)) for start, end in search.links)
        shapes.append(Path(trail, stroke="cool", width=0.07))
        shapes += _stamps(sorted({end for _, end in search.links}), Path(circle(0, 0, 0.27), tint))
    return shapes + [Text(str(n), *centre(cell), 0.32) for cell, n in search.numbers.items()]


def thumbnail(board: Board) -> Scene:
    """A position in few bytes: each cell is a line of no length, with round ends."""

    def dots(cells: Iterable[Cell], colour: Colour) -> Path:
        outline = "".join(line(centre(cell), centre(cell)) for cell in cells)
        return Path(outline, stroke=colour, width=0.86)

    layers = dots(board.cells(), "line"), dots(sorted(board.barriers), STONE)
    return Scene(extent(board), (*layers, dots([board.cat], GINGER.fur)), background=None)
