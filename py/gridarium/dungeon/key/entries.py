"""The room key: what a game master reads beside the map.

Sizes, exits and every room number are worked out here from the map, so they follow any edit.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridarium.dungeon.grid import bounds
from gridarium.dungeon.key.exits import exits
from gridarium.dungeon.key.whereabouts import lock_of, place_of, wall_of
from gridarium.dungeon.key.wording import loot_words, occupant_words
from gridarium.dungeon.lore.phrasebook import sentence
from gridarium.dungeon.model import Adventure, Dungeon, Note, Room

ENCOUNTERS, RUMOURS = "Wandering encounters", "Rumours"

Line = tuple[str, str]
"""A label, and what is said under it."""


class Entry(NamedTuple):
    heading: str
    size: str
    description: str
    traps: tuple[str, ...]
    exits: tuple[Line, ...]  # Each direction, and where it leads.


def entry(dungeon: Dungeon, room: Room, adventure: Adventure | None = None) -> Entry:
    """With the `adventure`, what lies on other floors is named too."""
    role = "" if room.role == "ordinary" else f" ({room.role})"
    return Entry(
        f"{room.id}. {room.name or 'Room'}{role}",
        _size(dungeon, room),
        room.description,
        tuple(trap.text for trap in dungeon.traps if room.rect.holds(trap.cell)),
        tuple(exits(dungeon, room, adventure)),
    )


def _size(dungeon: Dungeon, room: Room) -> str:
    cells = dungeon.space_of(room)
    rect = bounds(cells)
    size = f"{'' if len(cells) == rect.area else 'About '}{rect.columns} × {rect.rows} squares"
    if room.rect in dungeon.round_walls:
        size = f"Round, {rect.columns} squares across"
    size += ", pillared" * any(room.rect.holds((int(y), int(x))) for y, x in dungeon.pillars)
    return size + ", with standing water" * any(map(room.rect.holds, dungeon.water))


def contents(dungeon: Dungeon, room: Room, adventure: Adventure | None = None) -> list[Line]:
    """All that is in a room besides its description and its traps."""
    lines = [
        *(("Here", occupant_words(each)) for each in room.occupants),
        *(("Loot", loot_words(each)) for each in room.loot),
        *(("Key", words) for words in _keys(dungeon, room, adventure)),
        *(("Clue", words) for words in clues(dungeon, room)),
        *(("Stairs", words) for words in _stairs(dungeon, room, adventure)),
        *(_note(note) for note in dungeon.notes if room.rect.holds(note.cell)),
    ]
    return [(label, sentence(words)) for label, words in lines]


def clues(dungeon: Dungeon, room: Room) -> list[str]:
    """Those whose door is still there, and still secret."""
    return [
        f"{clue.description} gives away the secret door {wall_of(dungeon, clue.about)}"
        for clue in room.clues
        if clue.about in dungeon.secret_doors()
    ]


def _keys(dungeon: Dungeon, room: Room, adventure: Adventure | None) -> Iterator[str]:
    """An unstocked dungeon tells of its keys in its descriptions, unless they were edited."""
    for key in dungeon.keys:
        untold = dungeon.edited and f"The {key.name} key" not in room.description
        if room.rect.holds(key.cell) and (key.holder or dungeon.party_level or untold):
            lock = lock_of(key.name, dungeon, adventure)
            yield f"the {key.name} key {key.holder or 'lies here'}; it opens {lock}"


def _stairs(dungeon: Dungeon, room: Room, adventure: Adventure | None) -> Iterator[str]:
    if dungeon.party_level or (dungeon.edited and "The stairs" not in room.description):
        last = not dungeon.floor or (adventure and dungeon.floor >= len(adventure.floors))
        if room.rect.holds(dungeon.start):
            yield f"up to floor {dungeon.floor - 1}" if dungeon.floor > 1 else "the way in"
        if room.rect.holds(dungeon.goal) and dungeon.has_stairs_out:
            yield "a way out" if last else f"down to floor {dungeon.floor + 1}"
    for stairs in dungeon.stairs:
        if room.rect.holds(stairs.cell):
            yield "another way down" if stairs.down else "another way up"


def _note(note: Note) -> Line:
    return f"Note {note.label}".strip(), note.text


def heading(dungeon: Dungeon, otherwise: str = "") -> str:
    """The title, and the floor if it is one of several."""
    floor = f"floor {dungeon.floor}" * bool(dungeon.floor)
    return ", ".join(filter(None, [dungeon.title or otherwise, floor]))


def overview(adventure: Adventure) -> str:
    """Where to find all that the story names, and what levels mean. Empty if it names nothing."""
    found = [
        f"{name} in {place_of(floor, floor.floor_of(room)[0])}"
        for floor in adventure.floors
        for room in floor.rooms
        for name in [it.name for it in room.occupants if it.plot]
        + [it.name for it in room.loot if it.plot]
    ]
    if not found:
        return ""
    return (
        f"The party will find {'; '.join(found)}. "
        f"The adventure suits four of level {adventure.top.party_level or 1}, "
        "and a foe or trap of any level is a match for one adventurer of that level."
    )


def rumours(adventure: Adventure) -> list[str]:
    """Each with whether it is true, and where that shows."""
    told = []
    for rumour in adventure.top.rumours:
        floor = next((it for it in adventure.floors if it.floor == rumour.floor), None)
        verdict: str = "" if rumour.truth == "unknown" else rumour.truth
        if verdict and floor and rumour.about and rumour.about in floor.nearest_room:
            verdict += f": {place_of(floor, rumour.about)}"
        told.append(
            f"{rumour.description.rstrip('.')} ({verdict})." if verdict else rumour.description
        )
    return told


class Table(NamedTuple):
    """A list that follows the rooms. Its lines are labelled by a die's faces, or as on the map."""

    heading: str
    lines: list[Line]


def tables(dungeon: Dungeon, adventure: Adventure) -> list[Table]:
    def rolled(texts: Sequence[str]) -> list[Line]:
        return [(f"{roll}.", text) for roll, text in enumerate(texts, 1)]

    outside = (it for it in dungeon.notes if not any(r.rect.holds(it.cell) for r in dungeon.rooms))
    found = [
        Table("Notes", [(f"{label}:", text) for label, text in map(_note, outside)]),
        Table(ENCOUNTERS, rolled(dungeon.encounters)),
        Table(RUMOURS, rolled(rumours(adventure) if dungeon.floor <= 1 else ())),
    ]
    return [table for table in found if table.lines]
