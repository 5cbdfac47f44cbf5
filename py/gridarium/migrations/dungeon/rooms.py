"""Fills the rooms of one floor: names, sights, occupants, loot, traps and who holds each key."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from gridarium.dungeon.contents import Loot, Occupant
from gridarium.dungeon.model import Dungeon, Room
from gridarium.migrations.dungeon.describe import LARGE_ROOM, SMALL_ROOM
from gridarium.migrations.dungeon.furniture import furnished
from gridarium.migrations.dungeon.lore.phrasebook import phrase_tables, sentence
from gridarium.migrations.dungeon.supplies import MOST_IN_A_GROUP, Supplies, floor_level

SQUARES_TO_EACH = 3  # Of floor, for each occupant.
SHARE_EMPTY = 1 / 3
SHARE_OCCUPIED = 0.75  # Of the ordinary rooms that are not empty. The rest have loot alone.
SHARE_WITH_LOOT = 0.35  # Of those that are occupied.
RICHNESS = {"entrance": [1], "ordinary": [1], "treasure": [5, 2], "boss": [6]}
"""How each item of a room's loot compares with the usual."""


class Purpose(NamedTuple):
    name: str
    furniture: tuple[str, ...]
    things: tuple[str, ...]


@cache
def purposes(kind: str) -> list[Purpose]:
    entries = (entry.split(" | ") for entry in phrase_tables()[f"room {kind}"])
    return [
        Purpose(name, tuple(furniture.split()), tuple(things.split("; ")))
        for name, furniture, things in entries
    ]


def stocked(dungeon: Dungeon, numbers: Collection[int], supplies: Supplies) -> Dungeon:
    """With new contents in the rooms of these numbers. What the story needs stays in them."""
    stocker = _Stocker(dungeon, supplies)
    chosen = [room for room in dungeon.rooms if room.id in numbers]
    empty = stocker.left_empty(chosen)
    new = {room.id: stocker.filled(room, empty=room in empty) for room in chosen}
    inside = {cell: room.id for room in chosen for cell in room.rect.cells()}
    dungeon = dungeon.but(
        rooms=tuple(new.get(room.id, room) for room in dungeon.rooms),
        traps=tuple(
            supplies.detailed_trap(it, stocker.level) if it.cell in inside and not it.pinned else it
            for it in dungeon.traps
        ),
        keys=tuple(
            replace(key, holder=stocker.holder(new[inside[key.cell]]))
            if key.cell in inside and not key.pinned
            else key
            for key in dungeon.keys
        ),
    )
    return furnished(dungeon, supplies.chance, stocker.furniture)


class _Stocker:
    def __init__(self, dungeon: Dungeon, supplies: Supplies) -> None:
        self.dungeon, self.supplies, self.level = dungeon, supplies, floor_level(dungeon)
        self.words, self.chance = supplies.words, supplies.chance
        self.furniture: dict[int, tuple[str, ...]] = {}
        self._minds: dict[Occupant, str] = {}
        self._uses = Counter(room.name for room in dungeon.rooms)
        self._with_keys = {dungeon.room_at.get(key.cell) for key in dungeon.keys}
        self._with_traps = {dungeon.room_at.get(trap.cell) for trap in dungeon.traps}

    def left_empty(self, rooms: list[Room]) -> set[Room]:
        """A third of them, chosen from those that the story and the keys do not need."""
        idle = [room for room in self.chance.shuffled(rooms) if not self._must_be_filled(room)]
        idle.sort(key=lambda room: (room in self._with_traps, room.role != "entrance"))
        share = SHARE_EMPTY * len(rooms) + (self.chance.random() if len(rooms) < 3 else 0.5)
        return set(idle[: int(share)])

    def _must_be_filled(self, room: Room) -> bool:
        in_the_story = any(it.plot for it in room.occupants) or any(it.plot for it in room.loot)
        return in_the_story or room in self._with_keys or room.role in ("boss", "treasure")

    def filled(self, room: Room, *, empty: bool) -> Room:
        occupants = [each for each in room.occupants if each.plot]
        loot = [each for each in room.loot if each.plot]
        if not empty:
            needed = bool(occupants) or room in self._with_keys or room.role == "boss"
            if needed or self.chance.happens(0.4 if room.role == "treasure" else SHARE_OCCUPIED):
                occupants.append(self._group(room, loyal=needed))
            rich = room.role in ("boss", "treasure")
            if rich or not (occupants or loot) or self.chance.happens(SHARE_WITH_LOOT):
                loot += self._loot(room)
        name, description = self._look(room, empty=empty)
        return replace(
            room, name=name, description=description, occupants=(*occupants,), loot=(*loot,)
        )

    def _group(self, room: Room, *, loyal: bool) -> Occupant:
        space = min(MOST_IN_A_GROUP, 1 + len(self.dungeon.floor_of(room)) // SQUARES_TO_EACH)
        creature = self.supplies.creature(self.level, space, loyal=loyal)
        group = self.supplies.group(creature, self.level, space)
        if room.role == "boss" and any(each.plot for each in room.occupants):
            # Half as many, so that with their leader they are hard but not hopeless.
            count = max(min(2, group.count), group.count // 2)
            group = replace(group, count=count, doing="standing guard", wants="")
        self._minds[group] = creature.mind
        return group

    def _loot(self, room: Room) -> list[Loot]:
        return [self.supplies.loot(self.level, richness) for richness in RICHNESS[room.role]]

    def holder(self, room: Room) -> str:
        """The boss keeps a key in person. Elsewhere the guards do, and never their captive."""
        keeper = room.occupants[0 if room.role == "boss" else -1]
        return self.supplies.holder(keeper, self._minds.get(keeper, "talker"))

    def _look(self, room: Room, *, empty: bool) -> tuple[str, str]:
        """A room's name and description. One's own rooms come first, each once on a floor."""
        unused = [row for row in self.supplies.own.get("room", ()) if not self._uses[row.name]]
        if unused and room.role == "ordinary":
            row = self.chance.choice(unused)
            self._uses[row.name] += 1
            self.furniture[room.id] = ()
            return row.name, row.description or sentence(self.words.phrase("atmosphere"))
        purpose = min(self._purposes(room), key=self._repetition)
        self._uses[purpose.name] += 1
        self.furniture[room.id] = purpose.furniture
        sights = [f"{self.words.deal(purpose.things)} {self.words.phrase('twist')}"]
        sights += [self.words.phrase("atmosphere")] if empty or room.role == "boss" else []
        return purpose.name, " ".join(map(sentence, sights))

    def _purposes(self, room: Room) -> list[Purpose]:
        if room.role != "ordinary":
            return purposes(room.role)
        themed, floor = purposes(self.supplies.theme), len(self.dungeon.floor_of(room))
        if self.dungeon.natural:
            return purposes("cavern") + themed
        if floor < SMALL_ROOM:
            return purposes("small")
        return purposes("middling" if floor < LARGE_ROOM - 10 else "large") + themed

    def _repetition(self, purpose: Purpose) -> float:
        """No name comes twice while others are unused, and the theme's own tend to come first."""
        themed = purpose in purposes(self.supplies.theme)
        return self._uses[purpose.name] + self.chance.random() * (0.3 if themed else 1)
