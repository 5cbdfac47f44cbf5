"""Edits to what is written: any text or number, and whole entries of a list."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gridarium.core.errors import InputError, quoted
from gridarium.dungeon.formats.document import MOST_IN_A_LIST
from gridarium.dungeon.model import Adventure, Dungeon
from gridarium.dungeon.text import LONGEST_NAME, LONGEST_TEXT, one_line, prose

Path = tuple[str | int, ...]
"""Where a value is in a dungeon, as names of fields and places in lists: ("traps", 0, "sign")."""

NUMBERS = {"count": (1, 9999), "value": (0, 999_999_999)}
_STAIRS = re.compile(r" ?The stairs (in come down here|out lead deeper)\.")
_ROOM = re.compile(r"\b([Rr]oom) ([0-9]{1,4})\b(?!,? o[nf] floor)")


def opened_for_editing(adventure: Adventure) -> Adventure:
    """Without the sentences on stairs and keys. From here on, the room key works those out."""
    if all(floor.edited for floor in adventure.floors):
        return adventure
    return Adventure(tuple(map(_without_facts, adventure.floors)))


def _without_facts(dungeon: Dungeon) -> Dungeon:
    texts = {room.id: _STAIRS.sub("", room.description) for room in dungeon.rooms}
    keys = list(dungeon.keys)
    for n, key in enumerate(keys):
        sentence = re.compile(rf" ?The {re.escape(key.name)} key ([^;.]+); it opens [^.]+\.")
        if (room := dungeon.room_at.get(key.cell)) and (found := sentence.search(texts[room.id])):
            keys[n], texts[room.id] = (
                replace(key, holder=found[1]),
                sentence.sub("", texts[room.id]),
            )
    rooms = tuple(replace(room, description=texts[room.id].strip()) for room in dungeon.rooms)
    return dungeon.but(rooms=rooms, keys=tuple(keys), edited=True)


def with_new_numbers(dungeon: Dungeon, numbers: Mapping[int, int | None]) -> Dungeon:
    """With "room 7" in the story and the descriptions changed to that room's new number, if any."""

    def renumbered(found: re.Match[str]) -> str:
        return f"{found[1]} {numbers.get(int(found[2]), found[2]) or '?'}"

    rooms = (replace(it, description=_ROOM.sub(renumbered, it.description)) for it in dungeon.rooms)
    return replace(dungeon, story=_ROOM.sub(renumbered, dungeon.story), rooms=tuple(rooms))


def value_at(dungeon: Dungeon, path: Path) -> Any:
    value: Any = dungeon
    for step in path:
        value = value[step] if isinstance(step, int) else getattr(value, step)
    return value


def rewritten(adventure: Adventure, index: int, path: Path, value: object) -> Adventure:
    """With another value at a path. None removes an entry, and one past a list's end is added.

    A room, trap or key that is rewritten is pinned too.
    """
    adventure = opened_for_editing(adventure)
    if path[0] in ("rooms", "traps", "keys") and len(path) > 2 and path[-1] != "pinned":
        adventure = rewritten(adventure, index, (*path[:2], "pinned"), True)
    if isinstance(value, str):
        value = _typed(path, value)
    if path[0] == "keys" and path[-1] == "name":
        adventure = _with_locks_renamed(
            adventure, value_at(adventure.floors[index], path), str(value)
        )
    return adventure.with_floor(index, _with(adventure.floors[index], path, value))


def _typed(path: Path, text: str) -> str | int:
    if (field := path[-1]) in ("name", "label"):
        return one_line(text, LONGEST_NAME, "This")
    if field not in NUMBERS:
        return prose(text, LONGEST_TEXT, "This")
    low, high = NUMBERS[str(field)]
    digits = text.strip().replace(",", "") or str(low)
    if not (digits.isdecimal() and len(digits) < 12 and low <= int(digits) <= high):
        raise InputError(f"This must be a whole number from {low} to {high:,}, not {quoted(text)}.")
    return int(digits)


def _with(whole: Any, path: Path, value: object) -> Any:
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, str):
        change = {step: _with(getattr(whole, step), rest, value)}
        return whole.but(**change) if isinstance(whole, Dungeon) else replace(whole, **change)
    if step == len(whole) >= MOST_IN_A_LIST:
        raise InputError(f"This list may have up to {MOST_IN_A_LIST} entries.")
    entry = _with(whole[step], rest, value) if rest else value
    return (*whole[:step], *([] if entry is None else [entry]), *whole[step + 1 :])


def _with_locks_renamed(adventure: Adventure, old: str, new: str) -> Adventure:
    taken = {key.name for floor in adventure.floors for key in floor.keys} - {old}
    if not new or new in taken:
        raise InputError("A key needs a name of its own.")

    def renamed(floor: Dungeon) -> Dungeon:
        doors = (replace(door, key=new) if door.key == old else door for door in floor.doors)
        return floor.but(doors=tuple(doors))

    return Adventure(tuple(map(renamed, adventure.floors))) if old else adventure
