"""The players' map: what they have seen, in the dark."""

from collections.abc import Iterator
from itertools import pairwise

from gridarium.core.search import Cell
from gridarium.draw import outline
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Box, Group, Path, Point, Scene, Shape
from gridarium.dungeon import Adventure, Dungeon, Rect
from gridarium.dungeon.contents import OPEN_KINDS
from gridarium.dungeon.play.game import Game, Known, sight
from gridarium.dungeon.play.seen import Rotunda, SeenPart, SeenParts
from gridarium.dungeon.views.outlines import circle_of, outlines
from gridarium.pictures.dungeon import symbols
from gridarium.pictures.dungeon.furniture import furniture
from gridarium.pictures.dungeon.ink import round_grid
from gridarium.pictures.dungeon.play_blocks import (
    DARKNESS,
    Block,
    block_of,
    blocks_over,
    box_of,
    covering,
    tiles_of,
)
from gridarium.pictures.dungeon.play_symbols import open_door, token

DARK_SCENE = Scene(Box(0, 0, 1, 1), (), "Darkness", DARKNESS)
STONE = "#776e5d"
DIMMING = 0.52
LEAST_SIDE = 15  # Tiles in the scene's box, so that one small room does not fill a screen.
OVERHANG = 8  # Tiles by which a round room or furniture may reach out of its block.
_EDGES = {
    "north": (0, 0, 1, 0),
    "east": (1, 0, 0, 1),
    "south": (1, 1, -1, 0),
    "west": (0, 1, 0, -1),
}
"""Where the wall on each side of a tile begins, and its heading, as x, y, dx and dy."""


class PlayersMap:
    """Keeps each block that it has drawn, as the ground and as what stands on it."""

    def __init__(self, floor: Colour = "card") -> None:
        self.floor = floor
        self._parts: SeenParts | None = None
        self._known, self._keys = Known(), frozenset[str]()
        self._blocks: dict[Block, tuple[Group, ...]] = {}

    def scene(self, adventure: Adventure, game: Game, window: Rect | None = None) -> Scene:
        """All that has been seen of the game's floor, or the part of that about a window."""
        if not game.here.seen:
            return DARK_SCENE
        parts, extent = (
            self._updated(adventure.floors[game.floor], game),
            game.here.seen.bounds(),
        )
        drawn = []
        for block in blocks_over(window.grown(OVERHANG) if window else extent):
            if block not in self._blocks:
                part = parts.of(tiles_of(block), game.here, game.keys)
                self._blocks[block] = _layers(part, block, self.floor, parts.dungeon.natural)
            if self._blocks[block]:
                drawn.append(self._blocks[block])
        shapes: list[Shape] = [layer for layers in zip(*drawn, strict=True) for layer in layers]
        if game.party:
            shade = outline.rectangle(*box_of(extent.grown(1))) + covering(sight(adventure, game))
            shapes += [Path(shade, DARKNESS, opacity=DIMMING, holes=True), token(game.party)]
        return Scene(_with_margins(extent), tuple(shapes), "What the party has seen", DARKNESS)

    def _updated(self, dungeon: Dungeon, game: Game) -> SeenParts:
        """Forget the blocks that the game has changed."""
        if self._parts is None or self._parts.dungeon is not dungeon:
            self._parts, self._blocks = SeenParts(dungeon), {}
        elif self._known is not game.here or self._keys != game.keys:
            taken = (key.cell for key in dungeon.keys if key.name in self._keys ^ game.keys)
            for cell in (*self._parts.affected(self._known, game.here), *taken):
                self._blocks.pop(block_of(cell), None)
        self._known, self._keys = game.here, game.keys
        return self._parts


def _with_margins(extent: Rect) -> Box:
    x, y, width, height = box_of(extent.grown(2))
    across, down = max(0, LEAST_SIDE - width), max(0, LEAST_SIDE - height)
    return Box(x - across / 2, y - down / 2, width + across, height + down)


def _layers(part: SeenPart, block: Block, floor: Colour, natural: bool) -> tuple[Group, ...]:
    if not any(part):
        return ()
    rounds = [_round_room(rotunda) for rotunda in part.rotundas]
    grid = Mix(floor, "muted", 0.4)
    ground: list[Shape] = [Path(area, floor) for area, _, _ in rounds]
    ground += [
        Path(covering(part.floor), floor, floor, 0.04),
        Path(covering(part.water), "cool", opacity=0.25),
        Path(_grid(part.floor) + "".join(lines for _, lines, _ in rounds), None, grid, 0.035),
    ]
    walls = (_worn if natural else _straight)(part.walls) + "".join(it for _, _, it in rounds)
    pillars = "".join(outline.circle(x, y, 0.2) for y, x in part.pillars)
    furnished = Dungeon(0, ("#",), (0, 0), (0, 0), furniture=tuple(part.furniture), natural=natural)
    above = (
        Path(walls, None, STONE, 0.42 if natural else 0.22, "round" if natural else "square"),
        Path(pillars, STONE),
        *furniture(furnished, floor),
        *(Group(symbol, *symbols.middle_of(cell)) for cell, symbol in _symbols(part, floor)),
    )
    # The clip cuts nothing. It lets the painter skip a block that is off the screen.
    wide = [it.square for it in part.rotundas] + [it.rect for it in part.furniture]
    clip = box_of(tiles_of(block).grown(1 + max((max(it[2:]) // 2 for it in wide), default=0)))
    return tuple(
        Group(tuple(it for it in layer if not isinstance(it, Path) or it.outline), clip=clip)
        for layer in (ground, above)
    )


def _symbols(part: SeenPart, floor: Colour) -> Iterator[tuple[Cell, symbols.Symbol]]:
    for cell, kind, upright, shut in part.doors:
        if shut or kind in OPEN_KINDS:
            yield cell, symbols.door(kind, floor, upright=upright)
        else:
            yield cell, open_door(floor, upright=upright)
    yield from ((cell, symbols.stairs(down=down)) for cell, down in part.stairs)
    yield from ((cell, symbols.trap()) for cell in part.traps)
    yield from ((cell, symbols.key("")) for cell in part.keys)


def _grid(cells: list[Cell]) -> str:
    return "".join(f"M{x} {y + 1}L{x} {y}L{x + 1} {y}" for y, x in cells)


def _edges(walls: list[tuple[Cell, str]]) -> Iterator[tuple[int, int, int, int]]:
    for (row, column), side in walls:
        x, y, dx, dy = _EDGES[side]
        yield column + x, row + y, dx, dy


def _straight(walls: list[tuple[Cell, str]]) -> str:
    return "".join(f"M{x} {y}L{x + dx} {y + dy}" for x, y, dx, dy in _edges(walls))


def _worn(walls: list[tuple[Cell, str]]) -> str:
    """A cave's walls, with a corner cut wherever one meets the next."""
    edges = list(_edges(walls))
    starts = {(x, y): (x + dx / 4, y + dy / 4) for x, y, dx, dy in edges}
    ends = {(x + dx, y + dy) for x, y, dx, dy in edges}
    lines = []
    for x, y, dx, dy in edges:
        start = (x + dx / 4, y + dy / 4) if (x, y) in ends else (x, y)
        end = x + dx, y + dy
        lines.append(outline.line(start, (x + 0.75 * dx, y + 0.75 * dy), starts.get(end, end)))
    return "".join(lines)


def _round_room(rotunda: Rotunda) -> tuple[str, str, str]:
    """The outlines of its floor, its grid and its wall."""
    square, (x, y, radius) = rotunda.square, circle_of(rotunda.square)
    half = square.rows / 2

    def is_inside(a: Point, b: Point) -> bool:
        return max(abs((a[0] + b[0]) / 2 - x), abs((a[1] + b[1]) / 2 - y)) < half + 0.25

    def within(value: float, middle: float) -> float:
        return max(middle - radius, min(value, middle + radius))

    loop = max(outlines(rotunda.openings, [square]), key=len)
    wall = (outline.line(a, b) for a, b in pairwise([*loop, loop[0]]) if is_inside(a, b))
    area = outline.polygon(*((within(a, x), within(b, y)) for a, b in loop))
    return area, round_grid(square), "".join(wall)
