"""The live check: what would stop a party from seeing all of a dungeon and finishing it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from gridarium.core.search import Cell
from gridarium.dungeon.editing.things import key_names, lock_names
from gridarium.dungeon.model import Adventure, Dungeon

Finding = tuple[str, Sequence[Cell]]


class Problem(NamedTuple):
    """`floor` is an index, and `cells` are the tiles there that show what is wrong."""

    floor: int
    message: str
    cells: Sequence[Cell]


def problems(adventure: Adventure) -> list[Problem]:
    """The problems on each floor, judged as if the party had every key from the floors above."""
    keys, locks = key_names(adventure), lock_names(adventure)
    found, held = [], set[str]()
    for index, dungeon in enumerate(adventure.floors):
        findings = [*_cut_off(dungeon), *_unmatched(dungeon, held, keys, locks)]
        # What lies behind a lock that has no key is not a second problem.
        keyless = set(locks).difference(key.name for key in dungeon.keys)
        findings += _out_of_reach(dungeon, held | keyless)
        found += [Problem(index, *finding) for finding in findings]
        held.update(key.name for key in dungeon.keys)
    return found


def _cut_off(dungeon: Dungeon) -> Iterator[Finding]:
    if not (stranded := dungeon.ways.keys() - dungeon.reach().keys()):
        return
    if not dungeon.ways[dungeon.start]:
        yield "The stairs in are walled up.", [dungeon.start]
        return
    cells = sorted(stranded)
    numbers = [room.id for room in dungeon.rooms if stranded.issuperset(dungeon.floor_of(room))]
    if numbers:
        yield f"{_rooms_are(numbers)} cut off.", cells
    if dungeon.goal in stranded and dungeon.has_stairs_out:
        yield "The stairs out are cut off.", [dungeon.goal] if numbers else cells
    elif not numbers:
        yield "Some floor is cut off.", cells


def _rooms_are(numbers: list[int]) -> str:
    *most, last = numbers
    if len(most) > 3:
        return f"{len(numbers)} rooms are"
    return f"Rooms {', '.join(map(str, most))} and {last} are" if most else f"Room {last} is"


def _unmatched(
    dungeon: Dungeon, held: set[str], keys: list[str], locks: list[str]
) -> Iterator[Finding]:
    at_hand = held.union(key.name for key in dungeon.keys)
    for name in dict.fromkeys(door.key for door in dungeon.doors if door.key):
        doors = [door.cell for door in dungeon.doors if door.key == name]
        if name not in keys:
            yield f"The {name} lock has no key.", doors
        elif name not in at_hand:
            yield f"The {name} key is on a later floor than its lock.", doors
    for key in dungeon.keys:
        if key.name not in locks:
            yield f"The {key.name} key opens nothing.", [key.cell]


def _out_of_reach(dungeon: Dungeon, held: set[str]) -> Iterator[Finding]:
    """What is joined to the rest, but is behind locks or secret doors that are needed to finish."""
    needed = {f"The {key.name} key": [key.cell] for key in dungeon.keys}
    if dungeon.has_stairs_out:
        needed["The way out"] = [dungeon.goal]
    for room in dungeon.rooms:
        if room.role in ("entrance", "boss"):
            needed[f"Room {room.id}, the {room.role},"] = dungeon.floor_of(room)
    plainly = _reached(dungeon, held, secrets=False)
    if not (missed := {name: it for name, it in needed.items() if plainly.isdisjoint(it)}):
        return
    by_searching, joined = _reached(dungeon, held, secrets=True), dungeon.reach()
    for name, cells in missed.items():
        if not by_searching.isdisjoint(cells):
            yield f"{name} can be reached only by a secret door.", cells
    locked_in = [key for key in dungeon.keys if key.cell in joined and key.cell not in by_searching]
    for key in locked_in:
        own = key.cell in _reached(dungeon, held | {key.name}, secrets=True)
        cause = "its own lock" if own else "a lock that cannot be opened"
        yield f"The {key.name} key is behind {cause}.", [key.cell]


def _reached(dungeon: Dungeon, keys: Collection[str], *, secrets: bool) -> set[Cell]:
    """All that a party gets to, picking up keys on the way."""
    held, reached, queue = set(keys), {dungeon.start}, [dungeon.start]
    key_at = {key.cell: key.name for key in dungeon.keys}
    waiting: dict[str, list[Cell]] = defaultdict(list)  # Doors, by the key that they need.
    for cell in queue:
        door = dungeon.door_at.get(cell)
        if door and door.kind == "secret" and not secrets:
            continue
        if door and door.key and door.key not in held:
            waiting[door.key].append(cell)
            continue
        if cell in key_at:
            held.add(key_at[cell])
            queue += waiting.pop(key_at[cell], ())
        onward = [other for other in dungeon.ways[cell] if other not in reached]
        reached.update(onward)
        queue += onward
    return reached
