"""Edits to what is written: any text or number, and whole entries of a list."""

import re
from dataclasses import replace
from typing import Any

from gridarium.core.errors import InputError, quoted
from gridarium.dungeon.editing.mentions import with_new_name
from gridarium.dungeon.formats.document import MOST_IN_A_LIST
from gridarium.dungeon.model import Adventure, Dungeon, Loot, Occupant, Room, Rumour
from gridarium.dungeon.text import LONGEST_NAME, LONGEST_TEXT, one_line, prose

Path = tuple[str | int, ...]
"""Where a value is in a dungeon, as names of fields and places in lists: ("traps", 0, "sign")."""

NUMBERS = {
    "count": (1, 9999),
    "value": (0, 999_999_999),
    "xp": (0, 9_999_999),
    "hp": (1, 9999),
    **dict.fromkeys(("ac", "attacks", "dc", "morale"), (0, 99)),
    "attack": (-99, 99),
    "save": (-99, 99),
    "speed": (0, 999),
}
"""The fields that are numbers, with the least and the most that each may be."""
ONE_LINE = "name", "label", "cr", "hd", "damage"
_STAIRS = re.compile(r" ?The stairs (in come down here|out lead deeper)\.")


def opened_for_editing(adventure: Adventure) -> Adventure:
    """The adventure without its sentences on stairs and keys, which an edit could make false.

    From here on, the room key works those out.
    """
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
    rooms = tuple(
        it if texts[it.id] == it.description else replace(it, description=texts[it.id].strip())
        for it in dungeon.rooms
    )
    return dungeon.but(rooms=rooms, keys=tuple(keys), edited=True)


def value_at(dungeon: Dungeon, path: Path) -> Any:
    value: Any = dungeon
    for step in path:
        value = value[step] if isinstance(step, int) else getattr(value, step)
    return value


def rewritten(adventure: Adventure, index: int, path: Path, value: object) -> Adventure:
    """With another value at a path. None removes an entry, and one past a list's end is added.

    A room, trap or key that is rewritten is pinned too. A new name for someone or something in the
    story goes into every mention, and a rewritten rumour loses the verdict on the old one.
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
    if path[0] == "rumours" and path[-1] == "description":
        if value != value_at(adventure.floors[index], path):
            path, value = path[:-1], Rumour(str(value))
    elif path[0] == "rooms" and len(path) == 5 and path[-1] == "name":
        return _renamed(adventure, index, path[:-1], str(value))
    elif "stats" in path[:-1]:
        return _refigured(adventure, value_at(adventure.floors[index], path[:4]), path[-1], value)
    return adventure.with_floor(index, _with(adventure.floors[index], path, value))


def _refigured(adventure: Adventure, one: Occupant, field: str | int, value: object) -> Adventure:
    """Change a figure of all the creatures that share one's line in the bestiary.

    They lose their rank, from which stocking again would work out other figures.
    """
    line, stats = (one.kind or one.name, one.stats), _with(one.stats, (field,), value)

    def group(occupants: tuple[Occupant, ...]) -> tuple[Occupant, ...]:
        return tuple(
            replace(it, stats=stats, rank="") if (it.kind or it.name, it.stats) == line else it
            for it in occupants
        )

    def room(it: Room) -> Room:
        return it if (now := group(it.occupants)) == it.occupants else replace(it, occupants=now)

    return Adventure(
        tuple(
            floor.but(rooms=tuple(map(room, floor.rooms)), wanderers=group(floor.wanderers))
            for floor in adventure.floors
        )
    )


def is_in_the_story(thing: Occupant | Loot) -> bool:
    """Whether other texts may mention this thing by name."""
    return thing.is_someone if isinstance(thing, Occupant) else thing.plot


def _renamed(adventure: Adventure, index: int, path: Path, name: str) -> Adventure:
    """Rename an occupant or a treasure, and every mention of it if the story names it."""
    old = value_at(adventure.floors[index], path)
    if is_in_the_story(old) and old.name:
        if not name:
            raise InputError(f"The story mentions {quoted(old.name)}, so that needs a name.")
        adventure = with_new_name(adventure, old.name, name)
    new = replace(value_at(adventure.floors[index], path), name=name)
    if isinstance(new, Occupant) and name != old.name:
        new = replace(new, kind="")  # The bestiary and the tokens then use the new name.
    return adventure.with_floor(index, _with(adventure.floors[index], path, new))


def _typed(path: Path, text: str) -> str | int:
    if (field := path[-1]) in ONE_LINE:
        return one_line(text, LONGEST_NAME, "This")
    if field not in NUMBERS:
        return prose(text, LONGEST_TEXT, "This")
    low, high = NUMBERS[str(field)]
    digits = text.strip().replace(",", "").replace("−", "-") or str(max(0, low))
    if not (re.fullmatch(r"[+-]?\d{1,11}", digits) and low <= int(digits) <= high):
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
