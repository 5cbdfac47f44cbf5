"""The room key: what a game master reads beside the map.

Sizes, exits and every room number are worked out here from the map, so they follow any edit.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridarium.dungeon.grid import bounds
from gridarium.dungeon.key.exits import exits
from gridarium.dungeon.key.whereabouts import lock_of, place_of, wall_of
from gridarium.dungeon.key.wording import (
    listed,
    loot_words,
    occupant_words,
    point_words,
    trap_numbers,
    trap_words,
    who,
)
from gridarium.dungeon.lore.themes import BELOW, SYSTEMS
from gridarium.dungeon.model import Adventure, Dungeon, Note, Room, Trap
from gridarium.dungeon.stocking.party import Party
from gridarium.dungeon.text import sentence

ENCOUNTERS, RUMOURS = "Wandering encounters", "Rumours"

Line = tuple[str, str]
"""A label, and what is said under it."""


class Entry(NamedTuple):
    heading: str
    size: str
    description: str  # Empty if the room has a line to read aloud: it is then among the points.
    traps: tuple[str, ...]
    exits: tuple[Line, ...]  # Each direction, and where it leads.
    read_aloud: str


def entry(dungeon: Dungeon, room: Room, adventure: Adventure | None = None) -> Entry:
    """A room's entry in the key. With the `adventure`, what lies on other floors is named too."""
    role = "" if room.role == "ordinary" else f" ({room.role})"
    return Entry(
        f"{room.id}. {room.name or 'Room'}{role}",
        _size(dungeon, room),
        "" if room.read_aloud else room.description,
        _traps(dungeon, room),
        tuple(exits(dungeon, room, adventure)),
        room.read_aloud,
    )


def _size(dungeon: Dungeon, room: Room) -> str:
    cells = dungeon.space_of(room)
    rect = bounds(cells)
    size = f"{'' if len(cells) == rect.area else 'About '}{rect.columns} × {rect.rows} squares"
    if room.rect in dungeon.round_walls:
        size = f"Round, {rect.columns} squares across"
    size += ", pillared" * (not dungeon.pillared.isdisjoint(room.rect.cells()))
    return size + ", with standing water" * (not dungeon.wet.isdisjoint(room.rect.cells()))


def points(dungeon: Dungeon, room: Room, adventure: Adventure | None = None) -> list[Line]:
    """All that only the game master knows of a room, the most urgent first."""
    traps = [("Trap", words) for words in _traps(dungeon, room)]
    return [*traps, *contents(dungeon, room, adventure)]


def contents(dungeon: Dungeon, room: Room, adventure: Adventure | None = None) -> list[Line]:
    """The points of a room, but for its traps."""
    notes = (note for note in dungeon.notes if note.text and room.rect.holds(note.cell))
    lines = [
        *(("Here", occupant_words(each)) for each in room.occupants),
        *((point.label, point_words(point)) for point in room.points),
        *[("Detail", room.description)] * bool(room.read_aloud and room.description),
        *(("Key", words) for words in _keys(dungeon, room, adventure)),
        *(("Loot", loot_words(each)) for each in room.loot),
        *(("Clue", words) for words in clues(dungeon, room)),
        *(("Stairs", words) for words in _stairs(dungeon, room, adventure)),
        *map(_note, notes),
    ]
    return [(label, sentence(words)) for label, words in lines]


def brief(dungeon: Dungeon, room: Room, adventure: Adventure | None = None) -> list[Line]:
    """A room in few words, for a sheet that must hold them all. A plain sentence has no label."""
    traps = [trap for trap in dungeon.traps if room.rect.holds(trap.cell)]
    loot = [each.name + f" ({each.value:,} gold)" * bool(each.value) for each in room.loot]
    keys = [f"the {key.name} key" for key in dungeon.keys if room.rect.holds(key.cell)]
    notes = (note for note in dungeon.notes if note.text and room.rect.holds(note.cell))
    has_more = room.read_aloud and not (room.pinned and room.description)
    lines = [
        ("", room.read_aloud),
        ("", "" if has_more else room.description),
        ("Here", listed([who(each) for each in room.occupants])),
        *(("Trap", _brief_trap(trap, dungeon.system)) for trap in traps),
        *((point.label, point_words(point)) for point in room.points),
        ("Loot", listed([*keys, *loot])),
        *map(_note, notes),
    ]
    return [(label, sentence(words)) for label, words in lines if words]


def _brief_trap(trap: Trap, system: str) -> str:
    numbers = trap_numbers(trap, system)
    return f"{trap.description.rstrip('.')} ({numbers})" if numbers else trap.text


def _traps(dungeon: Dungeon, room: Room) -> tuple[str, ...]:
    return tuple(trap_words(it, dungeon.system) for it in dungeon.traps if room.rect.holds(it.cell))


def clues(dungeon: Dungeon, room: Room) -> list[str]:
    """A line for each of a room's clues whose door is still there, and still secret."""
    return [
        f"{clue.description} gives away the secret door {wall_of(dungeon, clue.about)}"
        for clue in room.clues
        if clue.about in dungeon.secret_doors()
    ]


def _keys(dungeon: Dungeon, room: Room, adventure: Adventure | None) -> Iterator[str]:
    """A line for each key in a room, unless the description tells of it, as in formats 1 and 2."""
    for key in dungeon.keys:
        if room.rect.holds(key.cell) and f"The {key.name} key " not in room.description:
            lock = lock_of(key.name, dungeon, adventure)
            yield f"the {key.name} key {key.holder or 'lies here'}; it opens {lock}"


def _stairs(dungeon: Dungeon, room: Room, adventure: Adventure | None) -> Iterator[str]:
    if "The stairs " not in room.description:
        last = not dungeon.floor or (adventure and dungeon.floor >= len(adventure.floors))
        if room.rect.holds(dungeon.start):
            yield f"up to floor {dungeon.floor - 1}" if dungeon.floor > 1 else "the way in"
        if room.rect.holds(dungeon.goal) and dungeon.has_stairs_out:
            end = f"{BELOW.get(dungeon.theme, 'down')}, a dead end" if dungeon.plot else "a way out"
            yield end if last else f"down to floor {dungeon.floor + 1}"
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
    """Who the adventure is for. One with no briefing also says where to find what it names."""
    top = adventure.top
    if not top.party_level:
        return ""
    size = top.party_size or 4
    party = f"For {size} character{'s' * (size > 1)} of level {top.party_level}"
    party += ", gaining a level for each floor" * (len(adventure.floors) > 1)
    if top.system in ("5e", "old-school"):
        party += f", with {SYSTEMS[top.system].lower().replace(' ', '-')} figures."
    else:
        party += ". A foe of any level is a match for one adventurer of that level."
        party += " Damage and other figures are left to you."
    found = [
        f"{name} in {place_of(floor, floor.floor_of(room)[0])}"
        for floor in adventure.floors
        for room in floor.rooms
        for name in [it.name for it in room.occupants if it.is_someone]
        + [it.name for it in room.loot if it.plot]
    ]
    if top.points:
        return f"{party} {_rulings(top)}"
    return party + f" The party will find {'; '.join(found)}." * bool(found)


def _rulings(top: Dungeon) -> str:
    """What the rooms take for granted."""
    words = "Roll for a wandering encounter after each rest, long search or loud noise. "
    words += "A turn is ten minutes. A search finds a room's clue. "
    words += "Residents know the traps, and can get a friend past any lock."
    if any(point.label == "A twist" for point in top.points):
        words += " Let a resident or a find give away the twist when it matters most."
    if top.system == "5e":
        words += (
            " A save is Dexterity to dodge, Strength to stand firm, Constitution to endure, or "
            f"Wisdom to keep one's head. Where no DC is given, use {Party.on(top).difficulty(0.5)}."
        )
    else:
        words += " A check is a roll against whichever ability fits."
    return words


def briefing(dungeon: Dungeon) -> list[Line]:
    """What the game master must know before play begins."""
    return [(point.label, point_words(point)) for point in dungeon.points]


def rumours(adventure: Adventure) -> list[str]:
    """Each rumour, with whether it is true and where that shows."""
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


def _stairs_in_passages(dungeon: Dungeon) -> Iterator[Line]:
    """An adventure's ways in and on that are in no room, and so in no room's entry."""
    for label, (cell, _) in zip(("Stairs in", "Stairs down"), dungeon.staircases, strict=False):
        if dungeon.plot and not any(room.rect.holds(cell) for room in dungeon.rooms):
            yield label, f"They are in {place_of(dungeon, cell, dungeon)}."


def tables(dungeon: Dungeon, adventure: Adventure) -> list[Table]:
    def rolled(texts: Sequence[str]) -> list[Line]:
        return [(f"{roll}.", text) for roll, text in enumerate(texts, 1)]

    notes = (note for note in dungeon.notes if note.text)  # A note with no text is a map label.
    outside = (it for it in notes if not any(room.rect.holds(it.cell) for room in dungeon.rooms))
    different = dict.fromkeys(map(_note, outside))  # One letter may mark several places.
    lines = [*_stairs_in_passages(dungeon), *different]
    found = [
        Table("Notes", [(f"{label}:", text) for label, text in lines]),
        Table(ENCOUNTERS, rolled(dungeon.encounters)),
        Table(RUMOURS, rolled(rumours(adventure) if dungeon.floor <= 1 else ())),
    ]
    return [table for table in found if table.lines]
