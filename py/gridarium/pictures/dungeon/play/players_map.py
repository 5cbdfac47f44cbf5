"""The players' map: what they have seen, in the dark."""

from collections.abc import Iterator
from itertools import pairwise

from gridarium.core.search import Cell
from gridarium.draw import outline
from gridarium.draw.scene import Box, Group, Path, Point, Scene, Shape
from gridarium.dungeon import Adventure, Dungeon, Rect
from gridarium.dungeon.contents import OPEN_KINDS
from gridarium.dungeon.grid import SIDES, octagon
from gridarium.dungeon.play.fighting import tokens_in_view
from gridarium.dungeon.play.game import Game, Known, sight
from gridarium.dungeon.play.seen import Rotunda, SeenPart, SeenParts
from gridarium.dungeon.views.outlines import circle_of, half_tiles, outlines
from gridarium.pictures.dungeon import ground, symbols
from gridarium.pictures.dungeon.furniture import drawn
from gridarium.pictures.dungeon.ground import levels
from gridarium.pictures.dungeon.ground.walls import shadow
from gridarium.pictures.dungeon.ground.water import water
from gridarium.pictures.dungeon.ground.wear import wear
from gridarium.pictures.dungeon.play.blocks import (
    DARKNESS,
    Block,
    block_of,
    blocks_over,
    box_of,
    covering,
    tiles_of,
)
from gridarium.pictures.dungeon.play.tokens import for_the_players, open_door, party_token
from gridarium.pictures.dungeon.styles import Look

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

    def __init__(self, look: Look | None = None) -> None:
        self.look = look or Look()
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
        blocks = []
        for block in blocks_over(window.grown(OVERHANG) if window else extent):
            if block not in self._blocks:
                part = parts.of(tiles_of(block), game.here, game.keys)
                self._blocks[block] = _layers(part, block, self.look, parts.dungeon.natural)
            if self._blocks[block]:
                blocks.append(self._blocks[block])
        shapes: list[Shape] = [layer for layers in zip(*blocks, strict=True) for layer in layers]
        lit = sight(adventure, game)
        if game.party:
            slants = self._lit_slants(parts.dungeon, lit)
            shade = outline.rectangle(*box_of(extent.grown(1))) + covering(lit) + slants
            shapes.append(Path(shade, DARKNESS, opacity=DIMMING, holes=True))
        # The tokens go in the order of their squares, since the key's order could tell something.
        tokens = tokens_in_view(adventure, game, lit)
        shapes += map(for_the_players, sorted(tokens, key=lambda it: (it.cell, it.is_character)))
        if game.party and not game.leader:
            shapes.append(party_token(game.party))
        return Scene(_with_margins(extent), tuple(shapes), "What the party has seen", DARKNESS)

    def _lit_slants(self, dungeon: Dungeon, lit: set[Cell]) -> str:
        """The halves of tiles by the slanting walls of a room that is wholly in sight."""
        rects = (
            rect
            for rect in dungeon.bevelled_walls
            if rect.middle in lit and lit.issuperset(octagon(rect))
        )
        return "".join(outline.polygon(*it) for rect in rects for it in half_tiles(rect).values())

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


def _layers(part: SeenPart, block: Block, look: Look, natural: bool) -> tuple[Group, ...]:
    if not any(part):
        return ()
    rounds = [_round_room(rotunda) for rotunda in part.rotundas]
    slants = "".join(outline.polygon(*corners) for corners in part.slants)
    floor: list[Shape] = [Path(area, look.floor) for area, _, _ in rounds]
    floor.append(Path(covering(part.floor) + slants, look.floor, look.floor, 0.04))

    walls = (_worn if natural else _straight)(part.walls) + "".join(it for _, _, it in rounds)
    walls += "".join(outline.line(*corners[1:]) for corners in part.slants)
    above = (
        Path(walls, None, STONE, 0.42 if natural else 0.22, "round" if natural else "square"),
        *ground.pillars(part.pillars, look),
        *(drawn(piece, look, part.pillars, natural=natural) for piece in part.furniture),
        *(Group(symbol, *symbols.middle_of(cell)) for cell, symbol in _symbols(part, look)),
    )
    on_the_floor = _on_the_floor(part, block, look, "".join(it for _, it, _ in rounds), natural)
    # The clip cuts nothing. It lets the painter skip a block that is off the screen.
    wide = [it.square for it in part.rotundas] + [it.rect for it in part.furniture] + part.daises
    clip = box_of(tiles_of(block).grown(1 + max((max(it[2:]) // 2 for it in wide), default=0)))
    return tuple(
        Group(tuple(it for it in layer if not isinstance(it, Path) or it.outline), clip=clip)
        for layer in (floor, on_the_floor, above)
    )


def _on_the_floor(
    part: SeenPart, block: Block, look: Look, round_grids: str, natural: bool
) -> Iterator[Shape]:
    air, wet, chasms, spans = part.surfaces or (set[Cell](),) * 4
    squares, clip = [it.square for it in part.rotundas], box_of(tiles_of(block)).grown(0.03)
    if wet:
        yield Group((*water(wet | levels.under(spans, wet), air, squares, look),), clip=clip)
    yield ground.grid(_grid(part.floor) + round_grids, look)
    if chasms or spans:
        depths = levels.chasm(chasms | levels.under(spans, chasms), air, squares, look)
        yield Group((*depths, *levels.bridges(spans, wet | chasms, look)), clip=clip)
    if look.freehand:
        dry = set(part.floor).difference(wet, chasms, spans, (door.cell for door in part.doors))
        rock = _behind(part.walls)
        yield from wear(dry, lambda cell: cell not in rock, look, natural=natural)
    for rect in part.daises:
        yield from levels.dais(rect, look)
    if look.shaded:
        lit_side = (it for it in _edges(part.walls) if it[2] > 0 or it[3] < 0)
        strips = (shadow((x, y), (x + dx, y + dy)) for x, y, dx, dy in lit_side)
        yield Path("".join(strips), look.ink, opacity=0.13)


def _behind(walls: list[tuple[Cell, str]]) -> set[Cell]:
    return {(row + SIDES[side][0], column + SIDES[side][1]) for (row, column), side in walls}


def _symbols(part: SeenPart, look: Look) -> Iterator[tuple[Cell, symbols.Symbol]]:
    for cell, kind, upright, shut in part.doors:
        if shut or kind in OPEN_KINDS:
            yield cell, symbols.door(kind, look, upright=upright)
        else:
            yield cell, open_door(look, upright=upright)
    rock = _behind(part.walls)
    for cell, down in part.stairs:
        yield cell, symbols.stairs_at(cell, lambda it: it not in rock, look, down=down)
    yield from ((cell, symbols.trap(look)) for cell in part.traps)
    yield from ((cell, symbols.key("", look)) for cell in part.keys)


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
    """The outlines of a round room's floor, grid and wall."""
    square, (x, y, radius) = rotunda.square, circle_of(rotunda.square)
    half = square.rows / 2

    def is_inside(a: Point, b: Point) -> bool:
        return max(abs((a[0] + b[0]) / 2 - x), abs((a[1] + b[1]) / 2 - y)) < half + 0.25

    def within(value: float, middle: float) -> float:
        return max(middle - radius, min(value, middle + radius))

    loop = max(outlines(rotunda.openings, [square]), key=len)
    wall = (outline.line(a, b) for a, b in pairwise([*loop, loop[0]]) if is_inside(a, b))
    area = outline.polygon(*((within(a, x), within(b, y)) for a, b in loop))
    return area, ground.round_grid(square), "".join(wall)
