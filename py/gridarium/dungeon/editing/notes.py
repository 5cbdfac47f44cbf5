"""A game master's own words in place of the generated ones."""

from collections.abc import Mapping
from dataclasses import replace

from gridarium.dungeon.model import Adventure, Dungeon
from gridarium.dungeon.text import LONGEST_NAME, LONGEST_TEXT, one_line, prose

WHOLE_DUNGEON = 0

Rewritten = tuple[str | None, str | None]
"""A room's name and description, or the title and the story. Each is None until it is rewritten."""
Notes = Mapping[tuple[int, int], Rewritten]
"""By the index of a floor, and the number of a room on it or `WHOLE_DUNGEON`."""


def with_all_notes(adventure: Adventure, notes: Notes) -> Adventure:
    for index, floor in enumerate(adventure.floors):
        if own := {number: note for (at, number), note in notes.items() if at == index}:
            adventure = adventure.with_floor(index, with_notes(floor, own))
    if notes.get((0, WHOLE_DUNGEON), (None,))[0] is None:
        return adventure
    title = adventure.top.title  # Every floor's map and key bear it.
    return Adventure(tuple(floor.but(title=title) for floor in adventure.floors))


def with_notes(dungeon: Dungeon, notes: Mapping[int, Rewritten]) -> Dungeon:
    """Put the game master's notes into their rooms.

    A room with a note is pinned, so that no re-roll of them all takes the note away.
    """

    def words(number: int, name: str, text: str) -> tuple[str, str]:
        own_name, own_text = notes.get(number, (None, None))
        return (
            name if own_name is None else one_line(own_name, LONGEST_NAME, "A name"),
            text if own_text is None else prose(own_text, LONGEST_TEXT, "A note"),
        )

    rooms = []
    for room in dungeon.rooms:
        name, text = words(room.id, room.name, room.description)
        noted = room.id in notes
        rooms.append(replace(room, name=name, description=text, pinned=True) if noted else room)
    title, story = words(WHOLE_DUNGEON, dungeon.title, dungeon.story)
    return dungeon.but(title=title, story=story, rooms=tuple(rooms))


def notes_that_fit(notes: Notes, before: Adventure, after: Adventure) -> Notes:
    """A note follows its room to a new map, where that may have another number."""
    moved = {}
    for index, (old, new) in enumerate(zip(before.floors, after.floors, strict=False)):
        numbers = {room.rect: room.id for room in new.rooms}
        moved[index, WHOLE_DUNGEON] = index, WHOLE_DUNGEON
        moved |= {
            (index, it.id): (index, numbers[it.rect]) for it in old.rooms if it.rect in numbers
        }
    return {moved[place]: note for place, note in notes.items() if place in moved}
