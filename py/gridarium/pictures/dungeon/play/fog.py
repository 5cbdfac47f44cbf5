"""A game as its master sees it: marks over the whole map, and fog on what the players have not."""

import math
from collections.abc import Iterator

from gridarium.core.search import Cell
from gridarium.draw import outline
from gridarium.draw.scene import Group, Path, Shape
from gridarium.dungeon import Adventure, Dungeon, Rect
from gridarium.dungeon.play.fighting import tokens_on
from gridarium.dungeon.play.game import Game
from gridarium.dungeon.play.squares import Squares
from gridarium.dungeon.views.outlines import circle_of, half_tiles
from gridarium.pictures.dungeon.play.blocks import (
    DARKNESS,
    Block,
    block_of,
    blocks_over,
    covering,
    tiles_of,
)
from gridarium.pictures.dungeon.play.tokens import for_the_master, open_door, party_token
from gridarium.pictures.dungeon.styles import Look
from gridarium.pictures.dungeon.symbols import middle_of

THICKNESS = {False: 0.4, True: 0.65}  # The fog's, on light paper and on dark.
LEAST_TOKEN_PIXELS = 18
LEAST_PIXELS_FOR_CREATURES = 7  # To a square. With fewer, only those by the party are drawn.
NEAR = 14
_ROUND_A_TILE = [
    point
    for side in range(4)
    for along in (n / 8 for n in range(8))
    for point in [((along, 0), (1, along), (1 - along, 1), (0, 1 - along))[side]]
]
_RING = (Path(outline.circle(0, 0, 0.62), None, "accent", 0.1),)
_STRUCK_OUT = (Path(outline.line((-0.5, 0.5), (0.5, -0.5)), None, "ink", 0.14),)


class Fog:
    """Keeps each block of fog that it has drawn."""

    def __init__(self) -> None:
        self._drawn_for: object = None
        self._seen = Squares()
        self._blocks: dict[Block, Path] = {}

    def over(self, dungeon: Dungeon, seen: Squares, window: Rect, *, dark: bool) -> Iterator[Shape]:
        if (dungeon.tiles, dark) != self._drawn_for:
            self._blocks = {}
        for cell in self._seen ^ seen:
            self._blocks.pop(block_of(cell), None)
        self._drawn_for, self._seen = (dungeon.tiles, dark), seen
        for block in blocks_over(window):
            if block not in self._blocks:
                floor = set(filter(dungeon.open_air.__contains__, tiles_of(block).cells()))
                unseen = floor.difference(seen.within(tiles_of(block)))
                area = covering(unseen) + _slants(dungeon, unseen) + _rims(dungeon, unseen)
                self._blocks[block] = Path(area, DARKNESS, opacity=THICKNESS[dark])
            if self._blocks[block].outline:
                yield self._blocks[block]


def _slants(dungeon: Dungeon, cells: set[Cell]) -> str:
    """The halves of tiles that lie between some floor and a slanting wall to its east or west."""
    halves = (it for rect in dungeon.bevelled_walls for it in half_tiles(rect).items())
    return "".join(
        outline.polygon(*corners)
        for (row, column), corners in halves
        if (row, column + (1 if corners[0][0] > column else -1)) in cells
    )


def _rims(dungeon: Dungeon, cells: set[Cell]) -> str:
    """The slivers of floor that lie between some tiles and a round wall."""
    slivers = []
    for square in (it for it in dungeon.round_walls if not cells.isdisjoint(it.cells())):
        x, y, radius = circle_of(square)
        for row, column in square.cells():
            inner = row, column + (1 if column < x else -1)
            if inner not in dungeon.open_air:
                inner = row + (1 if row < y else -1), column
            if inner in cells and (row, column) not in dungeon.open_air:
                edge = ((column + across, row + down) for across, down in _ROUND_A_TILE)
                inside = [it for it in edge if math.dist(it, (x, y)) < radius + 0.08]
                slivers += [outline.polygon(*inside)] * (len(inside) > 2)
    return "".join(slivers)


def marks(dungeon: Dungeon, game: Game, index: int, look: Look) -> Iterator[Shape]:
    """Open doors, disclosed secrets, and keys that were taken, on floor `index`."""
    known = game.known[index]
    opened = [dungeon.door_at[cell] for cell in known.opened if cell in dungeon.door_at]
    yield Path(covering(door.cell for door in opened), look.floor)
    for door in opened:
        yield Group(open_door(look, upright=dungeon.is_upright(door)), *middle_of(door.cell))
    yield from (Group(_RING, *middle_of(cell)) for cell in known.disclosed if cell in dungeon.ways)
    yield from (
        Group(_STRUCK_OUT, *middle_of(it.cell)) for it in dungeon.keys if it.name in game.keys
    )


def tokens(
    adventure: Adventure, game: Game, index: int, window: Rect, scale: float
) -> Iterator[Shape]:
    """The tokens in a window on floor `index`, where a square is `scale` pixels wide."""
    party = game.party if game.floor == index else None
    size = max(1.15, LEAST_TOKEN_PIXELS / scale)
    if scale < LEAST_PIXELS_FOR_CREATURES:
        window = Rect(*party, 1, 1).grown(NEAR) if party else Rect(0, 0, 0, 0)
    moved = {token.id for token in game.tokens}
    for token in tokens_on(adventure, game, index):
        if window.holds(token.cell) or token.id in moved:
            yield for_the_master(token)
    if party and not game.leader:
        yield party_token(party, size)
