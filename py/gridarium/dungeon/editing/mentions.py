"""Keeps every text true when a room gets another number, or someone another name."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from gridarium.dungeon.model import Adventure, Dungeon
from gridarium.dungeon.text import capitalised

_ROOMS = re.compile(
    r"\b(?:[Rr]oom [0-9]{1,4}|[Rr]ooms [0-9]{1,4}(?:, [0-9]{1,4})* and [0-9]{1,4})\b"
    r"(?:(?=,? o[nf] floor ([0-9]{1,2})\b))?"
)
# The fields that hold prose, and those that hold lists of things that have such fields.
_PROSE = (
    "title", "story", "description", "read_aloud", "text", "doing", "wants", "trick", "place",
    "power", "holder", "sign", "trigger", "effect",
)  # fmt: skip
_LISTS = (
    "rooms", "occupants", "wanderers", "loot", "points", "clues", "keys", "traps", "notes",
    "rumours", "encounters",
)  # fmt: skip


def with_new_numbers(
    adventure: Adventure, index: int, numbers: Mapping[int, int | None]
) -> Adventure:
    """With "room 7" changed to that room's new number on one floor, or to "room ?" if it has gone.

    A mention that names no floor is of a room on the floor where it is written.
    """

    def on_floor(here: int) -> Dungeon:
        def renumbered(found: re.Match[str]) -> str:
            if int(found[1] or here) != index + 1:
                return found[0]
            return re.sub(
                r"[0-9]+", lambda old: str(numbers.get(int(old[0]), old[0]) or "?"), found[0]
            )

        return _reworded(adventure.floors[here - 1], lambda text: _ROOMS.sub(renumbered, text))

    return Adventure(tuple(map(on_floor, range(1, len(adventure.floors) + 1))))


def with_new_name(adventure: Adventure, old: str, new: str) -> Adventure:
    """With a name changed wherever it stands as whole words, at the start of a sentence too."""
    names = {capitalised(old): capitalised(new), old: new}
    mention = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")

    def renamed(text: str) -> str:
        return mention.sub(lambda found: names[found[0]], text)

    return Adventure(tuple(_reworded(floor, renamed) for floor in adventure.floors))


def _reworded(dungeon: Dungeon, change: Callable[[str], str]) -> Dungeon:
    def changes_to(thing: object) -> dict[str, Any]:
        old = vars(thing)
        new: dict[str, Any] = {name: change(old[name]) for name in _PROSE if name in old}
        new |= {name: tuple(map(changed, old[name])) for name in _LISTS if name in old}
        return {name: value for name, value in new.items() if value != old[name]}

    def changed(thing: Any) -> Any:
        if isinstance(thing, str):
            return change(thing)
        return replace(thing, **changes) if (changes := changes_to(thing)) else thing

    return dungeon.but(**changes) if (changes := changes_to(dungeon)) else dungeon
