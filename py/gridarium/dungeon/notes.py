"""A game master's own words in place of the generated ones."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from gridarium.core.errors import InputError
from gridarium.dungeon.model import Dungeon

LONGEST_NAME, LONGEST_TEXT = 100, 4000
WHOLE_DUNGEON = 0
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

Notes = Mapping[int, Sequence[str]]
"""A name and a description for each room's number; a title and a story for `WHOLE_DUNGEON`."""


def one_line(text: str, longest: int, what: str) -> str:
    """Text that every format can hold: printable, with single spaces for any run of blanks."""
    words = " ".join(text.split())
    if len(text) > longest or UNPRINTABLE.search(words):
        raise InputError(f"{what} must be printable text of at most {longest:,} characters.")
    return words


def with_notes(dungeon: Dungeon, notes: Notes) -> Dungeon:
    tidy = {
        number: (one_line(name, LONGEST_NAME, "A name"), one_line(text, LONGEST_TEXT, "A note"))
        for number, (name, text) in notes.items()
    }
    title, story = tidy.get(WHOLE_DUNGEON, (dungeon.title, dungeon.story))
    rooms = (
        replace(room, name=note[0], description=note[1]) if (note := tidy.get(room.id)) else room
        for room in dungeon.rooms
    )
    return dungeon.but(title=title, story=story, rooms=tuple(rooms))
