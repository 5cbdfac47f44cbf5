"""A game as its master sees it: marks over the whole map, and fog on what the players have not."""

from collections.abc import Iterator

from gridarium.draw import outline
from gridarium.draw.palette import Colour
from gridarium.draw.scene import Group, Path, Shape
from gridarium.dungeon import Dungeon, Rect
from gridarium.dungeon.play.game import Game
from gridarium.dungeon.play.squares import Squares
from gridarium.pictures.dungeon.play_blocks import (
    DARKNESS,
    Block,
    block_of,
    blocks_over,
    covering,
    tiles_of,
)
from gridarium.pictures.dungeon.play_symbols import open_door, token
from gridarium.pictures.dungeon.symbols import middle_of

THICKNESS = {False: 0.4, True: 0.65}  # On light paper, and on dark.
LEAST_TOKEN_PIXELS = 18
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
                floor = dungeon.ways.keys() & tiles_of(block).cells()
                unseen = floor.difference(seen.within(tiles_of(block)))
                self._blocks[block] = Path(covering(unseen), DARKNESS, opacity=THICKNESS[dark])
            if self._blocks[block].outline:
                yield self._blocks[block]


def marks(dungeon: Dungeon, game: Game, index: int, floor: Colour, scale: float) -> Iterator[Shape]:
    """Open doors, disclosed secrets, keys that were taken, and the party, on floor `index`."""
    known = game.known[index]
    opened = [dungeon.door_at[cell] for cell in known.opened if cell in dungeon.door_at]
    yield Path(covering(door.cell for door in opened), floor)
    for door in opened:
        yield Group(open_door(floor, upright=dungeon.is_upright(door)), *middle_of(door.cell))
    yield from (Group(_RING, *middle_of(cell)) for cell in known.disclosed if cell in dungeon.ways)
    yield from (
        Group(_STRUCK_OUT, *middle_of(it.cell)) for it in dungeon.keys if it.name in game.keys
    )
    if game.party and game.floor == index:
        yield token(game.party, max(1.15, LEAST_TOKEN_PIXELS / scale))
