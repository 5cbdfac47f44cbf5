"""The editing tools. They turn a press on the map into an edit, and show it before it is made."""

import math
from collections.abc import Iterator

from gridarium.core.search import Cell
from gridarium.draw.camera import Camera
from gridarium.draw.scene import Shape
from gridarium.dungeon import Dungeon, Rect, Room, editing
from gridarium.dungeon.contents import DoorKind
from gridarium.dungeon.editing.dressing import pool_on
from gridarium.dungeon.editing.notes import WHOLE_DUNGEON
from gridarium.dungeon.grid import bounds
from gridarium.pictures.dungeon import editing as marks
from gridarium.toys.common.actions import Action
from gridarium.toys.common.controls import Tool
from gridarium.toys.common.page import Pointer
from gridarium.toys.dungeon.moves import Build
from gridarium.toys.dungeon.picked import Picked, picked_after, pillar_place, solid_at
from gridarium.toys.dungeon.press import Press, Presses
from gridarium.toys.dungeon.room_key import RoomKey

HANDLE_REACH = {False: 10, True: 20}  # Pixels, for a mouse and for a finger.


TOOLS = {
    "select": Tool("Select", "move", "v", "Drag a room, its corner, or anything in it."),
    "room": Tool("Room", "room", "m", "Drag out a new room."),
    "dig": Tool("Dig", "dig", "d", "Drag to dig."),
    "fill": Tool("Fill", "eraser", "f", "Drag to fill with rock."),
    "door": Tool("Door", "door", "o", "Put a door in a passage, or through a wall."),
    "stairs": Tool("Stairs", "stairs", "s", "Put the stairs on any floor."),
    "trap": Tool("Trap", "trap", "t", "Put a trap on any floor."),
    "key": Tool("Key", "key", "k", "Put down a key. It fits a lock that has none."),
    "furniture": Tool("Furniture", "chair", "u", "Put furniture down, or drag a piece."),
    "water": Tool("Water", "water", "w", "Drag over floor to flood it, or from water to drain it."),
    "pillar": Tool("Pillar", "pillar", "i", "Put a pillar on a corner, or in a square’s middle."),
    "label": Tool("Label", "label", "a", "Put words anywhere on your own map."),
}
MOVING_TOOLS = "select", "furniture", "pillar", "label"  # With these, things can be dragged.


class Editor:
    """The selection is what is `picked`, or the thing on `cell`, or else the key's room."""

    def __init__(self, camera: Camera, key: RoomKey) -> None:
        self._camera, self._key, self._presses = camera, key, Presses()
        self.tool = "select"
        self.door: DoorKind = "plain"
        self.stairs_down = True
        self.furniture = "table"
        self.cell: Cell | None = None
        self._picked: Picked | None = None

    @property
    def cursor(self) -> str:
        return "default" if self.tool == "select" else "crosshair"

    def thing(self, dungeon: Dungeon) -> Cell | None:
        return self.cell if self.cell and _has_thing(dungeon, self.cell) else None

    def picked(self, dungeon: Dungeon) -> Picked | None:
        return self._picked if self._picked and self._picked.is_in(dungeon) else None

    def nudge(self, dungeon: Dungeon, by: Cell) -> editing.Edit | None:
        """The edit that moves the selection."""
        if picked := self.picked(dungeon):
            return picked.moving(by)
        if (cell := self.thing(dungeon)) and cell not in dungeon.door_at:
            return _moving(dungeon, cell, (cell[0] + by[0], cell[1] + by[1]))
        room = self._key.room(dungeon)
        return editing.MoveRoom(room.id, by) if room else None

    def select(self, cell: Cell | None = None, number: int = WHOLE_DUNGEON) -> None:
        self.cell, self._key.number, self._picked = cell, number, None

    def point(self, dungeon: Dungeon, pointer: Pointer) -> Action:
        ended, press = self._presses.ended(pointer), self._presses.press
        if press and not self._edit(dungeon, press):
            press.pan(self._camera)
        if ended and (edit := self._edit(dungeon, ended)):
            return Build(self._key.floor, edit)
        if ended and not ended.dragged:
            self._choose(dungeon, ended)
        return None

    def _choose(self, dungeon: Dungeon, tap: Press) -> None:
        """Select what was tapped. Water takes a second tap, since it may cover all of its room."""
        cell, room, picked = tap.trail[0], _room_under(dungeon, tap), _solid_under(dungeon, tap)
        if not picked and cell in dungeon.water and room in (None, self._key.room(dungeon)):
            picked = Picked("water", cell)
        if _has_thing(dungeon, cell):
            self.select(cell)
        else:
            self.select(None, room.id if room and not picked else WHOLE_DUNGEON)
            self._picked = picked

    def follow(self, dungeon: Dungeon, edit: editing.Edit, shift: Cell) -> None:
        """Select what an edit has made. The map has grown by `shift`."""
        match edit:
            case editing.AddRoom():
                self.select(number=dungeon.rooms[-1].id)
            case editing.MoveRoom(number) | editing.ResizeRoom(number):
                self.select(number=number)
            case (
                editing.MoveThing(to=cell)
                | editing.PlaceDoor(cell)
                | editing.PlaceStairs(cell)
                | editing.PlaceTrap(cell)
                | editing.PlaceKey(cell)
                | editing.PlaceLabel(cell)
                | editing.MoveLabel(to=cell)
            ):
                self.select((cell[0] + shift[0], cell[1] + shift[1]))
            case _:
                self.select()
                self._picked = picked_after(edit)

    def shapes(self, dungeon: Dungeon) -> Iterator[Shape]:
        """The selection, and the edit that is being dragged out."""
        press, room = self._presses.press, self._key.room(dungeon)
        if cell := self.thing(dungeon):
            yield marks.frame(bounds([cell]))
        elif picked := self.picked(dungeon):
            yield picked.mark(dungeon)
        elif room and self.tool == "select":
            yield marks.handles(room.rect, self._camera.scale)
        if press:
            yield from self._foreseen(dungeon, self._edit(dungeon, press))

    def _foreseen(self, dungeon: Dungeon, edit: editing.Edit | None) -> Iterator[Shape]:
        match edit:
            case editing.Dig(cells):
                yield marks.tint(cells, "accent")
            case editing.Fill(cells):
                yield marks.tint(cells, "ink")
            case editing.AddRoom(rect) | editing.ResizeRoom(rect=rect):
                yield from marks.planned(rect)
            case editing.MoveRoom(number, by):
                moving = next(each for each in dungeon.rooms if each.id == number)
                yield from marks.planned(moving.rect.moved(*by))
            case editing.MoveThing(to=to) | editing.MoveLabel(to=to):
                yield marks.frame(bounds([to]))
            case editing.Flood(cells, draining):
                yield marks.tint(cells, "muted" if draining else "cool")
            case editing.MoveFurniture(cell, by):
                yield Picked("furniture", cell).mark(dungeon, by)
            case editing.MoveWater(cell, by):
                yield Picked("water", cell).mark(dungeon, by)
            case editing.PlacePillar((y, x)):
                yield marks.ring(x, y)

    def _edit(self, dungeon: Dungeon, press: Press) -> editing.Edit | None:
        """What a press would do if it ended now. A drag that does nothing moves the map."""
        first, last = press.trail[0], press.trail[-1]
        if self.tool in ("dig", "fill"):
            return (editing.Dig if self.tool == "dig" else editing.Fill)(press.cells)
        if self.tool == "water":
            return editing.Flood(press.cells, draining=first in dungeon.water)
        if press.dragged and self.tool == "room":
            return editing.AddRoom(bounds([first, last]))
        if press.dragged:
            return self._dragging(dungeon, press) if self.tool in MOVING_TOOLS else None
        if self.tool in MOVING_TOOLS:
            return self._dressing(dungeon, press)
        placings = {
            "door": editing.PlaceDoor(first, self.door),
            "stairs": editing.PlaceStairs(first, self.stairs_down),
            "trap": editing.PlaceTrap(first),
            "key": editing.PlaceKey(first),
        }
        return None if first in dungeon.occupied else placings.get(self.tool)

    def _dressing(self, dungeon: Dungeon, tap: Press) -> editing.Edit | None:
        """What a tap puts down. A tap on something of the same kind chooses that instead."""
        cell, picked = tap.trail[0], _solid_under(dungeon, tap)
        if picked and picked.kind == self.tool:
            return None
        if self.tool == "pillar":
            return editing.PlacePillar(pillar_place(tap.first.at))
        if self.tool == "select" or _has_thing(dungeon, cell):
            return None
        return (
            editing.PlaceLabel(cell)
            if self.tool == "label"
            else editing.PlaceFurniture(cell, self.furniture)
        )

    def _dragging(self, dungeon: Dungeon, press: Press) -> editing.Edit | None:
        first, last = press.trail[0], press.trail[-1]
        chosen = None if self.thing(dungeon) else self._key.room(dungeon)
        if chosen and self.tool == "select" and (resizing := self._resizing(chosen, press)):
            return resizing
        if _has_thing(dungeon, first) and first not in dungeon.door_at:
            return _moving(dungeon, first, last) if first != last else None
        by, pool = (last[0] - first[0], last[1] - first[1]), self.picked(dungeon)
        if picked := _solid_under(dungeon, press):
            is_pillar = picked.kind == "pillar"
            return (
                editing.PlacePillar(pillar_place(press.last.at), picked.at)
                if is_pillar
                else picked.moving(by)
            )
        if pool and pool.kind == "water" and first in pool_on(dungeon, pool.cell):
            return pool.moving(by)
        if self.tool == "select" and (room := _room_under(dungeon, press)):
            return editing.MoveRoom(room.id, by)
        return None

    def _resizing(self, room: Room, press: Press) -> editing.Edit | None:
        """If the press began on one of a room's corners, the opposite one stays where it is."""
        corners = marks.corners(room.rect)
        held = min(range(4), key=lambda n: math.dist(corners[n], press.first.at))
        reach = min(HANDLE_REACH[press.first.touch] / self._camera.scale, min(room.rect[2:]) / 2)
        if math.dist(corners[held], press.first.at) > reach:
            return None
        (x, y), (left, top) = press.last.at, corners[held - 2]
        across, down = round(x) - left, round(y) - top
        if room.shape == "round":
            side = max(abs(across), abs(down))
            across, down = (side if each > 0 else -side for each in (across, down))
        rect = Rect(min(top, top + down), min(left, left + across), abs(down), abs(across))
        return editing.ResizeRoom(room.id, rect, room.shape)


def _has_thing(dungeon: Dungeon, cell: Cell) -> bool:
    noted = any(note.cell == cell for note in dungeon.notes)
    return noted or cell in dungeon.door_at or cell in dungeon.occupied


def _moving(dungeon: Dungeon, cell: Cell, to: Cell) -> editing.Edit:
    return (editing.MoveThing if cell in dungeon.occupied else editing.MoveLabel)(cell, to)


def _solid_under(dungeon: Dungeon, press: Press) -> Picked | None:
    return solid_at(dungeon, press.first.at, touch=press.first.touch)


def _room_under(dungeon: Dungeon, press: Press) -> Room | None:
    return next((room for room in dungeon.rooms if room.rect.holds(press.trail[0])), None)
