"""Edits to what stands on the floor: doors, stairs, traps and keys."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain, count

from gridarium.core.errors import InputError
from gridarium.core.search import Cell
from gridarium.dungeon.contents import Door, DoorKind, Key, Trap
from gridarium.dungeon.editing.revision import AREAS, GROUND, Edit, Revision
from gridarium.dungeon.finishing.locks import METALS
from gridarium.dungeon.formats.document import MOST_IN_A_LIST
from gridarium.dungeon.grid import Rect, around, is_doorway
from gridarium.dungeon.lore.book import place_called
from gridarium.dungeon.lore.themes import THEMES
from gridarium.dungeon.model import Adventure
from gridarium.dungeon.stocking.party import Party


@dataclass(frozen=True)
class PlaceDoor(Edit):
    """Put a door in a passage, through a wall, or in place of another.

    A locked door that names no key is given one.
    """

    cell: Cell
    kind: DoorKind = "plain"
    key: str = ""

    def make(self, revision: Revision) -> None:
        dungeon, cell = revision.dungeon, self.cell
        doors = {door.cell: door for door in dungeon.doors}
        if cell not in doors:
            if not is_doorway(cell, revision.floor):
                raise InputError("A door needs a wall on each side, and floor before and behind.")
            if cell in dungeon.reserved or any(other in doors for other in around(cell)):
                raise InputError("A door needs a square of its own, not beside another door.")
        key = ""
        if self.kind == "locked":
            locks, keys = lock_names(revision.adventure), key_names(revision.adventure)
            key = self.key or doors.get(cell, Door(cell)).key or _unmatched(keys, locks)
        difficulty = Party.on(dungeon).difficulty(0.5) * (self.kind in ("locked", "secret"))
        revision.floor.add(cell)
        revision.change(
            doors=tuple((doors | {cell: Door(cell, self.kind, key, difficulty)}).values())
        )


@dataclass(frozen=True)
class PlaceStairs(Edit):
    """Place the stairs in, or those that lead `down`. Their end on the other floor follows."""

    cell: Cell
    down: bool

    def make(self, revision: Revision) -> None:
        dungeon = revision.dungeon
        if not (self.down and dungeon.bottom and self.cell == dungeon.goal):
            _insist_on_space(revision, self.cell)
        if self.down:
            revision.change(goal=self.cell, bottom=False)
        else:
            goal = self.cell if dungeon.goal == dungeon.start else dungeon.goal
            revision.change(start=self.cell, goal=goal)


@dataclass(frozen=True)
class PlaceTrap(Edit):
    cell: Cell

    def make(self, revision: Revision) -> None:
        _insist_on_space(revision, self.cell)
        dungeon, party = revision.dungeon, Party.on(revision.dungeon)
        used = [trap.sign for trap in dungeon.traps]
        known = place_called(dungeon.theme if dungeon.theme in THEMES else "keep").traps
        name, sign, trigger, effect = min(known, key=lambda snare: used.count(snare.sign))
        trap = Trap(self.cell, f"{name}.", sign, trigger, effect)
        trap = replace(trap, difficulty=party.difficulty(0.5), damage=party.damage)
        revision.change(traps=(*dungeon.traps, trap))


@dataclass(frozen=True)
class PlaceKey(Edit):
    """Put down the key for a lock that has none, or else a new key."""

    cell: Cell

    def make(self, revision: Revision) -> None:
        _insist_on_space(revision, self.cell)
        if len(revision.dungeon.keys) >= MOST_IN_A_LIST:
            raise InputError(f"A floor may have up to {MOST_IN_A_LIST} keys.")
        name = _unmatched(lock_names(revision.adventure), key_names(revision.adventure))
        revision.change(keys=(*revision.dungeon.keys, Key(name, self.cell)))


@dataclass(frozen=True)
class MoveThing(Edit):
    """Move the stairs, trap or key on one tile."""

    cell: Cell
    to: Cell

    def make(self, revision: Revision) -> None:
        _insist_on_space(revision, self.to)
        by = self.to[0] - self.cell[0], self.to[1] - self.cell[1]
        ground = {name: getattr(revision.dungeon, name) for name in (*GROUND, *AREAS, "furniture")}
        revision.carry(Rect(*self.cell, 1, 1).holds, by)
        room_at, keys = revision.before.room_at, revision.dungeon.keys
        if room_at.get(self.cell) != room_at.get(self.to):
            keys = tuple(
                replace(key, holder="", held=False) if key.cell == self.to else key for key in keys
            )
        revision.change(keys=keys, **ground)


@dataclass(frozen=True)
class Remove(Edit):
    """Take away whatever is on a tile. A door leaves an opening."""

    cell: Cell

    def make(self, revision: Revision) -> None:
        dungeon = revision.dungeon
        if self.cell in (dungeon.start, dungeon.goal):
            raise InputError("These stairs can be moved, but not taken away.")
        revision.remove(Rect(*self.cell, 1, 1).holds)


def key_names(adventure: Adventure) -> list[str]:
    return [key.name for floor in adventure.floors for key in floor.keys]


def lock_names(adventure: Adventure) -> list[str]:
    return [door.key for floor in adventure.floors for door in floor.doors if door.key]


def _unmatched(names: Iterable[str], matched: list[str]) -> str:
    """The first name that has no match, or else a new one."""
    numbered = (f"{metal} {number}" for number in count(2) for metal in METALS)
    return next(name for name in chain(names, METALS, numbered) if name not in matched)


def _insist_on_space(revision: Revision, cell: Cell) -> None:
    if cell not in revision.floor:
        raise InputError("That is solid rock. Dig there first.")
    dungeon = revision.dungeon
    if cell in dungeon.occupied or cell in dungeon.door_at:
        raise InputError("Something is on that square already.")
    if cell == dungeon.goal:
        raise InputError("That square is the goal, which is kept clear for stairs out.")
    if cell in dungeon.reserved:
        raise InputError("The round wall cuts across that square.")
