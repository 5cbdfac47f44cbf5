"""Doors, stairs, keys and room numbers. Each symbol is drawn about the middle of a tile."""

import math
from collections.abc import Callable, Container, Iterator
from functools import cache, lru_cache
from itertools import cycle, product

from gridarium.core.search import Cell
from gridarium.draw import outline
from gridarium.draw.lettering import lettered_width
from gridarium.draw.scene import Group, Path, Point, Shape, Text
from gridarium.dungeon import Dungeon, Rect, Room
from gridarium.dungeon.grid import around
from gridarium.dungeon.views.outlines import outlines
from gridarium.pictures.dungeon.styles import Look

Symbol = tuple[Shape, ...]

DOOR_NAMES = {"plain": "Door", "archway": "Archway", "locked": "Locked", "secret": "Secret"}
DOOR_NAMES |= {"gap": "Narrow gap", "steps": "Steps", "portcullis": "Portcullis"}
DOOR_NAMES |= {"double": "Double door", "steel": "Steel door"}
ROLE_NAMES = {"boss": "Boss", "treasure": "Treasure"}
MOST_IN_THE_LEGEND = 9  # Of keys, and of markers.
NUMBER_SIZE = 0.68
LABEL_SIZE = 0.64

_LETTERS = "ABCDEFGHJKLMNPQRTUVWXYZ"
_EMBLEM_SIDES = (-1, 0), (0, 1), (0, -1)
_CROWN = (-0.2, 0.12), (-0.25, -0.12), (-0.1, 0), (0, -0.18), (0.1, 0), (0.25, -0.12), (0.2, 0.12)
_GEM = (0, 0.16), (-0.2, -0.04), (-0.1, -0.15), (0.1, -0.15), (0.2, -0.04)


def _lettered(words: str, x: float, y: float, size: float, look: Look) -> Text:
    """Lettering in the colour of what only the game master knows."""
    return Text(words, x, y, size, look.accent, bold=True, lettered=True)


@cache
def door(kind: str, look: Look, *, upright: bool = True, letter: str = "") -> Symbol:
    def bar(start: float, end: float, thickness: float) -> str:
        if upright:
            return outline.rectangle(-thickness / 2, start, thickness, end - start)
        return outline.rectangle(start, -thickness / 2, end - start, thickness)

    def posts(gap: float, thickness: float) -> Path:
        return Path(bar(-0.5, -gap, thickness) + bar(gap, 0.5, thickness), look.ink, look.ink, 0.03)

    if kind == "secret":
        return posts(0.33, 0.14), _lettered("S", 0, 0, 0.76, look)
    if kind == "archway":
        return (posts(0.31, 0.26),)
    if kind == "gap":
        return (posts(0.15, 0.6),)
    if kind == "steps":
        return (Path(bar(-0.5, 0.5, 0.25) + bar(-0.5, 0.5, 0.75), None, look.ink, 0.045),)
    if kind == "portcullis":
        bars = ((0.0, at) if upright else (at, 0) for at in (-0.24, 0, 0.24))
        return posts(0.38, 0.2), Path(
            "".join(outline.circle(x, y, 0.07) for x, y in bars), look.ink
        )
    if kind == "locked":
        leaf = Path(bar(-0.35, 0.35, 0.52), look.accent, look.ink, 0.06)
        return (
            posts(0.35, 0.16),
            leaf,
            Text(letter, 0, 0, 0.5, look.floor, bold=True, lettered=True),
        )
    leaves = bar(-0.4, 0, 0.26) + bar(0, 0.4, 0.26) if kind == "double" else bar(-0.32, 0.32, 0.26)
    return posts(0.32, 0.16), Path(leaves, look.grey(0.5 * (kind == "steel")), look.ink, 0.065)


@cache
def stairs(look: Look, *, down: bool, heading: complex = 1j) -> Symbol:
    """Steps that lead towards `heading`, narrowing into the dark or widening up to the light."""

    def turned(*points: Point) -> list[Point]:
        places = (complex(along, across) * heading for along, across in points)
        return [(at.real, at.imag) for at in places]

    halves = (0.4, 0.32, 0.24, 0.16, 0.08) if down else (0.2, 0.25, 0.3, 0.35, 0.4)
    treads = (
        turned((0.17 * n - 0.34, -half), (0.17 * n - 0.34, half)) for n, half in enumerate(halves)
    )
    well = outline.rectangle(-0.47, -0.47, 0.94, 0.94)
    behind, before = (look.ink, look.floor) if down else (look.floor, look.ink)
    steps = "".join(outline.line(*ends) for ends in treads)
    return Path(well, behind, look.ink, 0.04), Path(steps, stroke=before, width=0.07)


def stairs_at(cell: Cell, is_floor: Callable[[Cell], bool], look: Look, *, down: bool) -> Symbol:
    """Stairs beside a wall lead into it."""
    open_sides = [*map(is_floor, around(cell))]
    side = min(range(4), key=lambda n: (open_sides[n], not open_sides[n - 2]))
    return stairs(look, down=down, heading=(-1j, 1, 1j, -1)[side])


@cache
def key(letter: str, look: Look) -> Symbol:
    y = 0.2 if letter else 0
    blade = outline.line((-0.1, y), (0.33, y), (0.33, y + 0.15)) + outline.line(
        (0.19, y), (0.19, y + 0.12)
    )
    shape = Path(outline.circle(-0.22, y, 0.12) + blade, stroke=look.accent, width=0.065)
    return shape, _lettered(letter, 0.12, -0.12, 0.48, look)


@cache
def trap(look: Look) -> Symbol:
    sign = outline.polygon((0, -0.3), (0.31, 0.25), (-0.31, 0.25))
    mark = outline.line((0, -0.09), (0, 0.05)) + outline.line((0, 0.15), (0, 0.155))
    return Path(sign, look.floor, look.accent, 0.055), Path(mark, stroke=look.accent, width=0.065)


@lru_cache(maxsize=256)
def note(label: str, look: Look) -> Symbol:
    """A note's label, lettered on the map."""
    words = label or "*"
    half = lettered_width(words, LABEL_SIZE) / 2
    patch = Path(
        outline.line((0.1 - half, 0), (half - 0.1, 0)), None, look.floor, 0.7, opacity=0.85
    )
    return patch, _lettered(words, 0, 0, LABEL_SIZE, look)


def labelled_tiles(dungeon: Dungeon) -> Iterator[Cell]:
    """The tiles that labels lie over, which may be far from any floor."""
    for each in dungeon.notes:
        (row, column), reach = each.cell, int(lettered_width(each.label, LABEL_SIZE) / 2)
        yield from ((row, column + aside) for aside in range(-reach, reach + 1))


@cache
def marker(name: str, look: Look) -> Symbol:
    """A designer's mark, with the first letter of its name."""
    ring = Path(outline.circle(0, 0, 0.3), look.floor, look.accent, 0.045)
    return ring, _lettered(name[:1].upper(), 0, 0, 0.42, look)


def _letters(dungeon: Dungeon) -> dict[str, str]:
    """A letter for each key that lies on this floor, or that opens one of its doors."""
    names = [each.name for each in dungeon.keys] + [it.key for it in dungeon.doors if it.key]
    return dict(zip(dict.fromkeys(names), cycle(_LETTERS)))


@cache
def _emblem(role: str, look: Look) -> Symbol:
    """A crown for the boss, and a gem for treasure."""
    if role == "boss":
        return (Path(outline.polygon(*_CROWN), look.accent, look.accent, 0.03),)
    facet = outline.line(_GEM[1], _GEM[-1])
    return (Path(outline.polygon(*_GEM) + facet, look.floor, look.accent, 0.045),)


@lru_cache(maxsize=2048)
def number(text: str, role: str, look: Look, side: Cell) -> Symbol:
    """A room's number on a clear patch of floor, with the emblem of its role on one `side`."""
    half = 0.14 * len(text) - 0.13
    patch = Path(outline.line((-half, 0), (half, 0)), None, look.floor, 0.72, opacity=0.8)
    figures = Text(text, 0, 0, NUMBER_SIZE, look.ink, bold=True, lettered=True)
    if role not in ROLE_NAMES:
        return patch, figures
    return patch, figures, Group(_emblem(role, look), side[1] * (half + 0.52), side[0] * 0.52)


def _number_place(dungeon: Dungeon, room: Room, covered: Container[Cell]) -> tuple[Cell, Cell]:
    """The clear tile nearest to a room's heart, and a side of it that is clear for an emblem."""
    heart, has_emblem = dungeon.heart(room), room.role in ROLE_NAMES
    if heart not in covered and not has_emblem:
        return heart, _EMBLEM_SIDES[0]

    def fault(place: tuple[Cell, Cell]) -> tuple[float, int]:
        (row, column), side = place
        beside = row + side[0], column + side[1]
        is_hidden = has_emblem and (beside in covered or beside not in dungeon.ways)
        corners = product((row, row + 1), (column, column + 1))
        by_a_pillar = any(corner in pillars for corner in corners)
        away = math.dist((row, column), heart) + abs(side[1]) / 9
        return away + 9 * is_hidden + 1.5 * by_a_pillar, -row

    pillars = set(dungeon.pillars)
    clear = [cell for cell in dungeon.floor_of(room) if cell not in covered]
    return min(product(clear or [heart], _EMBLEM_SIDES[: 1 + 2 * has_emblem]), key=fault)


def symbols(dungeon: Dungeon, look: Look, window: Rect | None = None) -> Iterator[Shape]:
    letters, is_floor = _letters(dungeon), dungeon.ways.__contains__
    placed: list[tuple[Cell, Symbol]] = [
        (
            it.cell,
            door(it.kind, look, upright=dungeon.is_upright(it), letter=letters.get(it.key, "")),
        )
        for it in dungeon.doors
    ]
    placed += [
        (cell, stairs_at(cell, is_floor, look, down=down))
        for cell, down in dungeon.staircases
        if is_floor(cell)
    ]
    placed += [(each.cell, key(letters[each.name], look)) for each in dungeon.keys]
    placed += [(each.cell, trap(look)) for each in dungeon.traps]
    placed += [(each.cell, marker(each.name, look)) for each in dungeon.markers]
    placed += [(each.cell, note(each.label, look)) for each in dungeon.notes]
    covered = {cell for cell, _ in placed}.union(dungeon.bridges)
    covered.update(*(piece.rect.cells() for piece in dungeon.furniture if look.furnished))
    for room in dungeon.rooms:
        cell, side = _number_place(dungeon, room, covered)
        figures = Group(
            number(str(room.id), room.role, look, side),
            scale=1 if look.close_up else _number_scale(dungeon, room),
        )
        placed.append((cell, (figures,)))
    reach = window and window.grown(max((len(it.label) // 6 for it in dungeon.notes), default=0))
    for cell, symbol in placed:
        if reach is None or reach.holds(cell):
            yield Group(symbol, *middle_of(cell))


def highlight(dungeon: Dungeon, room: Room) -> Symbol:
    """A tint over the room whose entry is being read."""
    cells = dungeon.space_of(room)
    rounds = [room.rect] if room.rect in dungeon.round_walls else []
    bevelled = [room.rect] if room.rect in dungeon.bevelled_walls else []
    cells += filter(room.rect.holds, dungeon.chasms)
    edge = "".join(outline.polygon(*loop) for loop in outlines(set(cells), rounds, bevelled))
    tint = Path(edge, fill="accent", opacity=0.2 if dungeon.natural else 0.1, holes=True)
    return (tint,) if dungeon.natural else (tint, Path(edge, stroke="accent", width=0.14))


def _number_scale(dungeon: Dungeon, room: Room) -> float:
    """Numbers grow with the map, to stay legible when all of it is in view."""
    return max(1, min(max(dungeon.rows, dungeon.columns) / 38, min(room.rect[2:]) / 2))


def middle_of(cell: Cell) -> Point:
    return cell[1] + 0.5, cell[0] + 0.5


def legend(dungeon: Dungeon, look: Look) -> list[tuple[Symbol, str]]:
    """The symbols that this map uses, with their meanings."""
    kinds, roles = {each.kind for each in dungeon.doors}, {room.role for room in dungeon.rooms}
    entries = [(stairs(look, down=False, heading=-1j), "Stairs in")]
    if any(down for _, down in dungeon.staircases):
        entries.append((stairs(look, down=True), "Stairs out"))
    entries += [(door(kind, look), name) for kind, name in DOOR_NAMES.items() if kind in kinds]
    for name, letter in list(_letters(dungeon).items())[:MOST_IN_THE_LEGEND]:
        entries.append((key(letter, look), f"{name[:20].capitalize()} key"))
    for name in list(dict.fromkeys(each.name for each in dungeon.markers))[:MOST_IN_THE_LEGEND]:
        entries.append((marker(name, look), name[:20].capitalize()))
    if dungeon.traps:
        entries.append((trap(look), "Trap"))
    for role, name in ROLE_NAMES.items():
        if role in roles:
            entries.append(((Group(_emblem(role, look), scale=1.4),), name))
    return entries
