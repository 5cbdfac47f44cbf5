"""Writes Gridarium's own JSON, which holds all of a dungeon and opens again.

A field that only some dungeons use is written only by those.
"""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from gridarium.dungeon.contents import Door, Furnishing, Occupant, Trap
from gridarium.dungeon.model import Adventure, Dungeon, Room

VERSION = 1

Fields = dict[str, Any]
Listing = Callable[[Sequence[Any], Callable[[Any], Fields]], object]
"""Turns a list of things into a field's value, given what writes one of them."""


class _Written(str):
    """A value that is JSON already."""

    __slots__ = ()


def to_json(dungeon: Dungeon, *, links: bool = True) -> str:
    """One line of JSON. The links follow from the tiles, so a save may leave them out."""
    return _written(_fields(dungeon, _plainly, links=links)) + "\n"


def adventure_to_json(adventure: Adventure, *, links: bool = True) -> str:
    """One line of JSON: the list `floors`, or a lone dungeon as `to_json` writes it."""
    return _adventure_json(adventure, _plainly, links=links)


class Saver:
    """Writes adventures without their links, and only what has changed since the last one.

    An edit leaves nearly every room and door the very same object, so its text can be used again.
    """

    def __init__(self) -> None:
        # By the `id` of each thing, which is held too so that no other can get that `id`.
        self._known: dict[tuple[object, int], tuple[object, str]] = {}

    def to_json(self, adventure: Adventure) -> str:
        before, self._known = self._known, {}

        def listing(things: Sequence[Any], fields: Callable[[Any], Fields]) -> object:
            texts = []
            for thing in things:
                key = fields, id(thing)
                self._known[key] = known = before.get(key) or (thing, json.dumps(fields(thing)))
                texts.append(known[1])
            return _Written(f"[{', '.join(texts)}]") if texts else []

        return _adventure_json(adventure, listing, links=False)


def _plainly(things: Sequence[Any], fields: Callable[[Any], Fields]) -> object:
    return [*map(fields, things)]


def _adventure_json(adventure: Adventure, listing: Listing, *, links: bool) -> str:
    floors = [_written(_fields(each, listing, links=links)) for each in adventure.floors]
    is_lone = len(floors) == 1 and not adventure.top.floor
    return f"{floors[0]}\n" if is_lone else f'{{"floors": [{", ".join(floors)}]}}\n'


def _written(fields: Fields) -> str:
    pieces: list[str] = []
    for name, value in fields.items():
        pieces += ", ", f'"{name}": ', value if type(value) is _Written else json.dumps(value)
    return "".join(["{", *pieces[1:], "}"])


def _links(dungeon: Dungeon) -> _Written:
    """A maze may make half a million links, which `dumps` takes twenty times as long to write."""
    numerals = {room.id: str(room.id) for room in dungeon.rooms}
    runs = [
        f"[{room}, " + f"], [{room}, ".join(map(numerals.__getitem__, others)) + "]"
        for room, others in dungeon.room_graph.links()
        if others
    ]
    return _Written(f"[{', '.join(runs)}]")


def _fields(dungeon: Dungeon, listing: Listing, *, links: bool) -> Fields:
    room = _stocked_room_fields if dungeon.party_level else _room_fields
    return {
        "version": VERSION,
        "seed": dungeon.seed,
        "title": dungeon.title,
        "story": dungeon.story,
        "natural": dungeon.natural,
        "tiles": dungeon.tiles,
        "start": dungeon.start,
        "goal": dungeon.goal,
        "rooms": listing(dungeon.rooms, partial(room, routes=dungeon) if links else room),
        "links": _links(dungeon) if links else [],
        "doors": listing(dungeon.doors, _door_fields),
        "keys": [_placed(key, "holder", "pinned", "held") for key in dungeon.keys],
        "traps": listing(dungeon.traps, _trap_fields),
        "furniture": listing(dungeon.furniture, _furnishing_fields),
        "encounters": [{"description": text} for text in dungeon.encounters],
        "plan": dungeon.plan,
    } | _in_use(
        pillars=listing(dungeon.pillars, _place),
        rotundas=[square._asdict() for square in dungeon.rotundas],
        water=listing(dungeon.water, _place),
        octagons=[rect._asdict() for rect in dungeon.octagons],
        daises=[rect._asdict() for rect in dungeon.daises],
        chasms=listing(dungeon.chasms, _place),
        bridges=listing(dungeon.bridges, _place),
        stairs=[_placed(each) for each in dungeon.stairs],
        notes=[_placed(note) for note in dungeon.notes],
        markers=[_placed(marker) for marker in dungeon.markers],
        rumours=[_in_use(**vars(rumour)) for rumour in dungeon.rumours],
        theme=dungeon.theme,
        party_level=dungeon.party_level,
        floor=dungeon.floor,
        bottom=dungeon.bottom,
        edited=dungeon.edited,
        plot=dungeon.plot,
        points=[_in_use(**vars(point)) for point in dungeon.points],
        system=dungeon.system,
        party_size=dungeon.party_size,
        wanderers=[_occupant_fields(each) for each in dungeon.wanderers],
    )


def _room_fields(room: Room, routes: Dungeon | None = None, *, stocked: bool = False) -> Fields:
    """With its place on the ways through a floor, if that is given as `routes`."""
    route: Fields = _in_use(main_path=room.on_main_line)
    if routes:
        route = {"depth": routes.depths.get(room.id), "main_path": room.id in routes.main_path}
    stock = {
        "occupants": [_occupant_fields(each) for each in room.occupants],
        "loot": [_with_optional(each, "cell", "power") for each in room.loot],
    }
    return (
        {"id": room.id, **room.rect._asdict(), "role": room.role, "name": room.name}
        | {"description": room.description, "template": room.template}
        | (stock if stocked else _in_use(**stock))
        | _in_use(shape=room.shape != "square" and room.shape, tags=room.tags, pinned=room.pinned)
        | _in_use(clues=[vars(clue) for clue in room.clues])
        | _in_use(node=room.node, named=room.named)
        | route
        | _in_use(read_aloud=room.read_aloud, feature=room.feature)
        | _in_use(points=[_in_use(**vars(point)) for point in room.points])
    )


def _stocked_room_fields(room: Room, routes: Dungeon | None = None) -> Fields:
    return _room_fields(room, routes, stocked=True)


def _door_fields(door: Door) -> Fields:
    return _placed(door, "difficulty")


def _trap_fields(trap: Trap) -> Fields:
    return _placed(trap, "sign", "trigger", "effect", "pinned", "difficulty", "damage")


def _furnishing_fields(piece: Furnishing) -> Fields:
    return {**piece.rect._asdict(), "kind": piece.kind, "back": piece.back}


def _occupant_fields(occupant: Occupant) -> Fields:
    optional = "cells", "stats", "kind", "role", "rank", "trick", "figures", "peaceful"
    return _with_optional(occupant, *optional) | _in_use(
        stats=occupant.stats and _in_use(**vars(occupant.stats)),
        figures=[{"name": name, "text": text} for name, text in occupant.figures],
    )


def _in_use(**fields: object) -> Fields:
    return {name: value for name, value in fields.items() if value}


def _place(cell: tuple[float, float]) -> Fields:
    return {"row": cell[0], "column": cell[1]}


def _with_optional(thing: object, *optional: str) -> Fields:
    """A thing's fields, but for the optional ones that are empty."""
    return {name: value for name, value in vars(thing).items() if value or name not in optional}


def _placed(thing: object, *optional: str) -> Fields:
    """The fields of something that has a `cell`, which is written as its row and column."""
    fields = _with_optional(thing, *optional)
    return _place(fields.pop("cell")) | fields
