"""Gives each occupant and each treasure of a room a square of its own."""

from collections.abc import Collection
from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.dungeon.grid import gap
from gridarium.dungeon.model import Dungeon, Room

# How far from the way in each role likes to be, from 0 to 1. Anyone else keeps to the back.
_DEPTHS = {"brute": 0.5, "skirmisher": 0.6, "archer": 0.9}


def with_all_standing(dungeon: Dungeon, numbers: Collection[int], chance: Chance) -> Dungeon:
    """In the rooms of these numbers, whoever and whatever has no square is given one."""
    furniture = {cell: piece.kind for piece in dungeon.furniture for cell in piece.rect.cells()}
    reserved = dungeon.reserved.union(dungeon.water)
    rooms = (
        _Room(dungeon, room, furniture, reserved, chance).settled()
        if room.id in numbers and (room.occupants or room.loot)
        else room
        for room in dungeon.rooms
    )
    return dungeon.but(rooms=tuple(rooms))


class _Room:
    def __init__(
        self,
        dungeon: Dungeon,
        room: Room,
        furniture: dict[Cell, str],
        reserved: set[Cell],
        chance: Chance,
    ) -> None:
        self.room, self.furniture, self.reserved = room, furniture, reserved
        self.doorways, self.heart = dungeon.thresholds(room), dungeon.heart(room)
        floor = [cell for cell in dungeon.floor_of(room) if cell not in dungeon.door_at]
        self.floor = set(floor)
        taken = {cell for each in room.occupants for cell in each.cells[: each.count]}
        taken.update(each.cell for each in room.loot if each.cell)
        self.free = [cell for cell in chance.shuffled(floor) if cell not in taken]
        top, left = min(self.doorways or floor, key=lambda cell: gap(cell, dungeon.start))
        gaps = [abs(row - top) + abs(column - left) for row, column in floor]
        farthest, random = max(1, *gaps), chance.random
        self.depth = {it: n / farthest + random() / 5 for it, n in zip(floor, gaps, strict=True)}
        unfit = {*self.doorways, self.heart, *filter(furniture.__contains__, floor)}
        self.unfit = unfit | reserved.intersection(floor)

    def settled(self) -> Room:
        occupants = []
        for each in self.room.occupants:
            cells = [cell for cell in each.cells[: each.count] if cell in self.floor]
            while len(cells) < each.count and self.free:
                cells.append(self._stand(0.8 if each.is_someone else _DEPTHS.get(each.role, 0.8)))
            occupants.append(replace(each, cells=tuple(cells)))
        loot = (
            each if each.cell in self.floor else replace(each, cell=self._hide(each.place))
            for each in self.room.loot
        )
        return replace(self.room, occupants=tuple(occupants), loot=tuple(loot))

    def _stand(self, depth: float) -> Cell:
        def unfitness(cell: Cell) -> tuple[bool, bool, bool, float]:
            in_the_way = cell in self.doorways or cell == self.heart
            misplaced = abs(self.depth[cell] - depth)
            return cell in self.reserved, cell in self.furniture, in_the_way, misplaced

        if clear := [cell for cell in self.free if cell not in self.unfit]:
            misplaced = [abs(self.depth[cell] - depth) for cell in clear]
            cell = clear[misplaced.index(min(misplaced))]
        else:
            cell = min(self.free, key=unfitness)
        self.free.remove(cell)
        return cell

    def _hide(self, place: str) -> Cell:
        """A treasure lies on the furniture that its hiding place names, or on another piece."""

        def unfitness(cell: Cell) -> tuple[bool, bool, bool, float]:
            kind = self.furniture.get(cell, "")
            return cell in self.reserved, not kind, kind not in place, -self.depth[cell]

        if not self.free:
            return self.heart
        furnished = [it for it in self.free if it in self.furniture and it not in self.reserved]
        self.free.remove(cell := min(furnished or self.free, key=unfitness))
        return cell
