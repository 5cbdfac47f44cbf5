"""The picture of the tiles that a map for Tiled uses."""

from collections.abc import Iterator

from gridarium.draw import outline
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Box, Group, Path, Scene, Shape
from gridarium.dungeon.formats.tileset import COMPASS, TILES, TILES_TO_A_ROW, Tile

STONE, COPING, WATER = (
    Mix("ink", "muted", 0.2),
    Mix("muted", "line", 0.55),
    Mix("card", "cool", 0.4),
)
WOOD = Mix("accent", "line", 0.55)
FLOORS: dict[str, Colour] = {"water": WATER, "dais": "wash", "bridge": WOOD}
WALL, RAIL = 0.25, 0.125  # In tiles.


def tileset_scene() -> Scene:
    """A unit to a tile. A door looks right in a wall that runs either way."""
    tiles = (
        Group(tuple(_shapes(tile)), number % TILES_TO_A_ROW, number // TILES_TO_A_ROW)
        for number, tile in enumerate(TILES)
    )
    return Scene(Box(0, 0, TILES_TO_A_ROW, len(TILES) // TILES_TO_A_ROW), tuple(tiles), "Tiles")


def _shapes(tile: Tile) -> Iterator[Shape]:
    whole = outline.rectangle(0, 0, 1, 1)
    if tile.kind == "chasm":
        yield Path(whole, fill="#000000")
    elif tile.type == "rock" or tile.kind == "secret":
        cracks = ((0.3, 0.45), (0.45, 0.3)), ((0.55, 0.7), (0.7, 0.55))
        yield Path(whole, fill=STONE)
        yield Path(_along(tile.edges, WALL), fill=COPING)
        if tile.kind == "secret":
            bends = (0.62, 0.34), (0.38, 0.34), (0.38, 0.5), (0.62, 0.5), (0.62, 0.66), (0.38, 0.66)
            yield Path(outline.line(*bends), stroke="accent", width=0.07)
        else:
            yield Path("".join(outline.line(*it) for it in cracks), stroke="muted", width=0.04)
    else:
        fill = FLOORS.get(tile.kind, "card")
        yield Path(whole, fill="line")
        yield Path(outline.rectangle(1 / 32, 1 / 32, 30 / 32, 30 / 32), fill=fill)
        yield from _on_the_floor(tile)


def _on_the_floor(tile: Tile) -> Iterator[Shape]:
    if tile.kind == "bridge":
        lines = "".join(
            outline.line((at, 0.1), (at, 0.9))
            if "n" in tile.edges
            else outline.line((0.1, at), (0.9, at))
            for at in (0.25, 0.5, 0.75)
        )
        yield Path(lines, stroke="muted", width=0.04)
        yield Path(_along(tile.edges, RAIL), fill="ink")
    elif tile.kind in ("up", "down"):
        halves = (0.12, 0.2, 0.28, 0.36)[:: -1 if tile.kind == "down" else 1]
        steps = (((0.5 - it, 0.2 + n / 5), (0.5 + it, 0.2 + n / 5)) for n, it in enumerate(halves))
        yield Path("".join(outline.line(*step) for step in steps), stroke="ink", width=0.08)
    elif tile.kind == "archway":
        yield Path(_along(("ne", "se", "sw", "nw"), WALL), fill=COPING)
    elif tile.type == "door":
        is_locked = tile.kind == "locked"
        leaf = outline.rectangle(0.14, 0.14, 0.72, 0.72)
        yield Path(leaf, "accent" if is_locked else WOOD, "ink", 0.07, "square")
        if is_locked:
            slot = outline.polygon((0.5, 0.42), (0.59, 0.7), (0.41, 0.7))
            yield Path(outline.circle(0.5, 0.42, 0.1) + slot, fill="card")
        else:
            boards = "".join(outline.line((x, 0.14), (x, 0.86)) for x in (0.38, 0.62))
            yield Path(boards, stroke="ink", width=0.04)


def _along(edges: tuple[str, ...], depth: float) -> str:
    """A strip along each of a tile's sides that is named, and a square in each corner."""
    span = {-1: (0, depth), 0: (0, 1), 1: (1 - depth, depth)}
    strips = ((span[right], span[down]) for down, right in map(COMPASS.__getitem__, edges))
    return "".join(outline.rectangle(x, y, width, height) for (x, width), (y, height) in strips)
