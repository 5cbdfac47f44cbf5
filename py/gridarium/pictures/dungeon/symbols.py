"""Doors, stairs, keys and room numbers. Each symbol is drawn about the middle of a tile."""

import cmath
import math
from collections.abc import Iterator
from functools import cache
from itertools import cycle

from gridarium.core.search import Cell
from gridarium.draw import outline
from gridarium.draw.palette import Colour
from gridarium.draw.scene import Group, Path, Point, Shape, Text
from gridarium.dungeon import Dungeon, Rect, Room
from gridarium.dungeon.views.outlines import outlines

Symbol = tuple[Shape, ...]

DOOR_NAMES = {"plain": "Door", "archway": "Archway", "locked": "Locked", "secret": "Secret"}
DOOR_NAMES |= {"gap": "Narrow gap", "steps": "Steps", "portcullis": "Portcullis"}
DOOR_NAMES |= {"double": "Double door", "steel": "Steel door"}
ROLE_NAMES = {"boss": "Boss", "treasure": "Treasure"}
MOST_IN_THE_LEGEND = 9  # Of keys, and of markers.
_LETTERS = "ABCDEFGHJKLMNPQRTUVWXYZ"


@cache
def door(kind: str, floor: Colour, *, upright: bool = True, letter: str = "") -> Symbol:
    def bar(start: float, end: float, thickness: float) -> str:
        if upright:
            return outline.rectangle(-thickness / 2, start, thickness, end - start)
        return outline.rectangle(start, -thickness / 2, end - start, thickness)

    if kind == "secret":
        return Path(bar(-0.5, 0.5, 0.2), fill="ink"), *_badge("S", "cool", 0.44)
    if kind == "archway":
        return (Path(bar(-0.5, -0.22, 0.32) + bar(0.22, 0.5, 0.32), fill="ink"),)
    if kind == "gap":
        return (Path(bar(-0.5, -0.13, 0.7) + bar(0.13, 0.5, 0.7), fill="ink"),)
    if kind == "steps":
        treads = "".join(bar(-0.5, 0.5, thickness) for thickness in (0.25, 0.75))
        return (Path(treads, stroke="ink", width=0.06, corners="square"),)
    if kind == "portcullis":
        return (Path("".join(bar(at - 0.08, at + 0.08, 0.16) for at in (-0.27, 0, 0.27)), "ink"),)
    posts = Path(bar(-0.5, 0.5, 0.16), fill="ink")
    if kind == "double":
        return posts, Path(bar(-0.4, 0, 0.4) + bar(0, 0.4, 0.4), floor, "ink", 0.09, "square")
    if kind == "locked":
        leaf = Path(bar(-0.42, 0.42, 0.78), "accent", "ink", 0.07, "square")
        return posts, leaf, Text(letter, 0, 0, 0.68, "card", bold=True)
    return posts, Path(
        bar(-0.32, 0.32, 0.4), "muted" if kind == "steel" else floor, "ink", 0.09, "square"
    )


def _badge(letter: str, colour: Colour, radius: float) -> Symbol:
    disc = Path(outline.circle(0, 0, radius), fill=colour)
    return disc, Text(letter, 0, 0, 1.55 * radius, "card", bold=True)


@cache
def stairs(*, down: bool) -> Symbol:
    """Steps that narrow as they descend; the way up is even steps in a frame."""
    if down:
        widths = {-0.32: 0.38, -0.11: 0.28, 0.1: 0.18, 0.31: 0.07}
        steps = "".join(outline.line((-half, y), (half, y)) for y, half in widths.items())
        block = Path(outline.rectangle(-0.5, -0.5, 1, 1), fill="ink")
        return block, Path(steps, stroke="card", width=0.1)
    steps = "".join(outline.line((-0.45, y), (0.45, y)) for y in (-0.225, 0, 0.225))
    return (Path(outline.rectangle(-0.45, -0.45, 0.9, 0.9) + steps, "card", "accent", 0.11),)


@cache
def key(letter: str) -> Symbol:
    blade = outline.line((0, 0), (0.72, 0), (0.72, 0.24)) + outline.line((0.5, 0), (0.5, 0.2))
    parts = Path(blade, stroke="accent", width=0.13), *_badge(letter, "accent", 0.36)
    return (Group(parts, x=-0.16, scale=0.95),)


@cache
def trap() -> Symbol:
    sign = Path(outline.polygon((0, -0.42), (0.46, 0.38), (-0.46, 0.38)), "cool", "cool", 0.08)
    return sign, Text("!", 0, 0.08, 0.62, "card", bold=True)


@cache
def note(label: str, floor: Colour) -> Symbol:
    sheet = Path(outline.rectangle(-0.36, -0.36, 0.72, 0.72), floor, "ink", 0.06, "square")
    return sheet, Text(label[:2] or "i", 0, 0, 0.5, bold=True)


@cache
def marker(name: str) -> Symbol:
    """A designer's mark, with the first letter of its name."""
    ring = Path(outline.circle(0, 0, 0.38), "card", "cool", 0.08)
    return ring, Text(name[:1].upper(), 0, 0, 0.52, "cool", bold=True)


def _letters(dungeon: Dungeon) -> dict[str, str]:
    """A letter for each key that lies on this floor, or that opens one of its doors."""
    names = [each.name for each in dungeon.keys] + [it.key for it in dungeon.doors if it.key]
    return dict(zip(dict.fromkeys(names), cycle(_LETTERS)))


def _north() -> Symbol:
    return (Path(outline.polygon((0, -0.5), (0.3, 0.45), (0, 0.22), (-0.3, 0.45)), fill="ink"),)


@cache
def number(text: str, role: str, floor: Colour) -> Symbol:
    """A room's number: in a circle, a diamond for treasure, or a star for the boss."""
    radius = 0.5 + 0.1 * len(text)
    if role == "boss":
        tips = (cmath.rect(radius * (1.05, 1.4)[n % 2], n * math.pi / 10) for n in range(20))
        frame = outline.polygon(*((tip.real, tip.imag) for tip in tips))
    elif role == "treasure":
        reach = 1.38 * radius
        frame = outline.polygon((0, -reach), (reach, 0), (0, reach), (-reach, 0))
    else:
        frame = outline.circle(0, 0, radius)
    colour = "accent" if role in ROLE_NAMES else "ink"
    return Path(frame, floor, colour, 0.07), Text(text, 0, 0, 0.82, colour, bold=True)


def symbols(dungeon: Dungeon, floor: Colour, window: Rect | None = None) -> Iterator[Shape]:
    letters = _letters(dungeon)
    placed: list[tuple[Cell, Symbol]] = [
        (
            each.cell,
            door(
                each.kind, floor, upright=dungeon.is_upright(each), letter=letters.get(each.key, "")
            ),
        )
        for each in dungeon.doors
    ]
    for room in dungeon.rooms:
        badge = Group(
            number(str(room.id), room.role, floor), scale=_number_scale(dungeon, room.rect)
        )
        placed.append((dungeon.heart(room), (badge,)))
    placed += [(each.cell, key(letters[each.name])) for each in dungeon.keys]
    placed += [(each.cell, trap()) for each in dungeon.traps]
    placed += [(each.cell, note(each.label, floor)) for each in dungeon.notes]
    placed += [(each.cell, marker(each.name)) for each in dungeon.markers]
    placed += [
        (cell, stairs(down=down)) for cell, down in dungeon.staircases if cell in dungeon.ways
    ]
    for cell, symbol in placed:
        if window is None or window.holds(cell):
            yield Group(symbol, *middle_of(cell))


def highlight(dungeon: Dungeon, room: Room) -> Symbol:
    """A tint over the room whose entry is being read."""
    cells = dungeon.space_of(room)
    rounds = [room.rect] if room.rect in dungeon.round_walls else []
    edge = "".join(outline.polygon(*loop) for loop in outlines(set(cells), rounds))
    tint = Path(edge, fill="accent", opacity=0.2 if dungeon.natural else 0.13, holes=True)
    return (tint,) if dungeon.natural else (tint, Path(edge, stroke="accent", width=0.2))


def _number_scale(dungeon: Dungeon, rect: Rect) -> float:
    """Numbers grow with the map, to stay legible when all of it is in view."""
    return max(1, min(max(dungeon.rows, dungeon.columns) / 45, min(rect.rows, rect.columns) / 3))


def middle_of(cell: Cell) -> Point:
    return cell[1] + 0.5, cell[0] + 0.5


def legend(dungeon: Dungeon, floor: Colour) -> list[tuple[Symbol, str]]:
    """The symbols that this map uses, with their meanings."""
    kinds, roles = {each.kind for each in dungeon.doors}, {room.role for room in dungeon.rooms}
    entries = [(stairs(down=False), "Stairs in")]
    if any(down for _, down in dungeon.staircases):
        entries.append((stairs(down=True), "Stairs out"))
    entries += [(door(kind, floor), name) for kind, name in DOOR_NAMES.items() if kind in kinds]
    for name, letter in list(_letters(dungeon).items())[:MOST_IN_THE_LEGEND]:
        entries.append((key(letter), f"{name[:20].capitalize()} key"))
    for name in list(dict.fromkeys(each.name for each in dungeon.markers))[:MOST_IN_THE_LEGEND]:
        entries.append((marker(name), name[:20].capitalize()))
    if dungeon.traps:
        entries.append((trap(), "Trap"))
    for role, name in ROLE_NAMES.items():
        if role in roles:
            entries.append(((Group(number("", role, floor), scale=0.8),), name))
    return [*entries, (_north(), "North")]
