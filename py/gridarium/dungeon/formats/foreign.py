"""A map as another program describes it, and the dungeon that it becomes."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from string import ascii_lowercase

from gridarium.core.errors import InputError
from gridarium.core.search import Cell
from gridarium.dungeon.contents import Door, DoorKind, Note, Stairs
from gridarium.dungeon.formats.faults import checked
from gridarium.dungeon.grid import DOOR, FLOOR, ROCK, Rect, bounds
from gridarium.dungeon.model import Dungeon, Room
from gridarium.dungeon.settings import LONGEST_SIDE, MOST_ROOMS
from gridarium.dungeon.text import LONGEST_TEXT, prose


def check_size(extent: Rect) -> None:
    """Refuse a floor that is too large to leave room for a wall all round it."""
    if max(extent.rows, extent.columns) > LONGEST_SIDE - 2:
        raise InputError(
            f"This map is {extent.columns:,} by {extent.rows:,} squares, and the most that opens "
            f"is {LONGEST_SIDE - 2} a side."
        )


@dataclass
class ForeignMap:
    """A map as it is read from another program's file.

    Places are in the file's own rows and columns, which may be negative.
    """

    floor: set[Cell] = field(default_factory=set)
    doors: dict[Cell, DoorKind] = field(default_factory=dict)
    rooms: list[Room] = field(default_factory=list)  # Those of id 0 are numbered later.
    stairs: list[Stairs] = field(default_factory=list)  # The first of each kind is the main one.
    notes: list[Note] = field(default_factory=list)
    pillars: list[tuple[float, float]] = field(default_factory=list)
    water: set[Cell] = field(default_factory=set)
    title: str = ""
    story: str = ""
    encounters: list[str] = field(default_factory=list)
    natural: bool = False

    def dungeon(self) -> Dungeon:
        if not (plain := sorted(self.floor.difference(self.doors))):
            raise InputError("This map has no floor.")
        check_size(extent := bounds(self.floor))
        frame = extent.grown(1)

        def moved(cell: Cell) -> Cell:
            return cell[0] - frame.row, cell[1] - frame.column

        def on_the_map(cell: Cell) -> Cell:
            row, column = moved(cell)
            return min(max(row, 0), frame.rows - 1), min(max(column, 0), frame.columns - 1)

        pillars = [(row - frame.row, column - frame.column) for row, column in self.pillars]
        doors = {moved(cell): kind for cell, kind in sorted(self.doors.items())}
        tiles = [[ROCK] * frame.columns for _ in range(frame.rows)]
        for row, column in map(moved, self.floor):
            tiles[row][column] = DOOR if (row, column) in doors else FLOOR
        rooms = (replace(it, rect=it.rect.moved(-frame.row, -frame.column)) for it in self.rooms)
        dungeon = Dungeon(
            0,
            tuple(map("".join, tiles)),
            moved(plain[0]),
            moved(plain[0]),
            rooms=_apart(rooms),
            doors=tuple(Door(cell, kind) for cell, kind in doors.items()),
            title=self.title,
            story=self.story,
            encounters=tuple(self.encounters),
            natural=self.natural,
            pillars=tuple(
                (y, x) for y, x in pillars if 0 < y < frame.rows and 0 < x < frame.columns
            ),
            water=tuple(map(moved, sorted(self.water & self.floor))),
            stairs=tuple(replace(each, cell=moved(each.cell)) for each in self.stairs),
            notes=tuple(replace(note, cell=on_the_map(note.cell)) for note in self.notes),
            edited=True,  # Other programs allow floor that is cut off, and doors with no walls.
        )
        return checked(_with_notes_in_rooms(_numbered(_with_ends(dungeon))))


def _apart(rooms: Iterable[Room]) -> tuple[Room, ...]:
    """The rooms that do not overlap a larger one. Any other is left as mere floor."""
    kept: list[Room] = []
    taken: set[Cell] = set()
    for room in sorted(rooms, key=lambda room: -room.rect.area):
        if taken.isdisjoint(room.rect.cells()):
            kept.append(room)
            taken.update(room.rect.cells())
    if len(kept) > MOST_ROOMS:
        raise InputError(f"This map has more than {MOST_ROOMS:,} rooms.")
    return tuple(kept)


def _with_ends(dungeon: Dungeon) -> Dungeon:
    """With no stairs down, the goal is at a far wall of the last room, or else of the map."""
    start = next((each.cell for each in dungeon.stairs if not each.down), dungeon.start)
    goal = next((each.cell for each in dungeon.stairs if each.down), None)
    if goal is None:
        steps = [cell for cell in dungeon.but(start=start).reach() if cell not in dungeon.door_at]
        last = [room.rect for room in dungeon.rooms if room.role == "boss"]
        if last and (lair := [cell for cell in steps if _is_central(cell, last[0])]):
            steps = lair
        goal = steps[-1]
    others = tuple(each for each in dungeon.stairs if each.cell not in (start, goal))
    bottom = not any(each.down for each in dungeon.stairs)
    return dungeon.but(start=start, goal=goal, stairs=others, bottom=bottom)


def _is_central(cell: Cell, room: Rect) -> bool:
    """Whether a tile is in line with a room's middle, and so inside even a round wall."""
    return room.holds(cell) and (cell[0] == room.middle[0] or cell[1] == room.middle[1])


def _numbered(dungeon: Dungeon) -> Dungeon:
    """Rooms are numbered from the nearest to the start, with the last room last.

    Numbers that the file gives are kept, since its text and its own map use them.
    """
    if all(room.id for room in dungeon.rooms):
        return dungeon.but(rooms=tuple(sorted(dungeon.rooms, key=lambda room: room.id)))
    steps = dungeon.reach()

    def turn(room: Room) -> tuple[bool, int, Rect]:
        nearest = min(steps.get(cell, len(steps)) for cell in room.rect.cells())
        return room.role == "boss", nearest, room.rect

    rooms = [replace(room, id=n) for n, room in enumerate(sorted(dungeon.rooms, key=turn), 1)]
    if rooms:
        rooms[0] = replace(rooms[0], role="entrance")
    return dungeon.but(rooms=tuple(rooms))


def _with_notes_in_rooms(dungeon: Dungeon) -> Dungeon:
    """A note in a room describes it and pins it. The rest get letters, as rooms have numbers."""
    texts: dict[int, list[str]] = {room.id: [room.description] for room in dungeon.rooms}
    loose: list[Note] = []
    for note in dungeon.notes:
        if note.label:
            loose.append(note)
        elif room := dungeon.room_at.get(note.cell):
            texts[room.id].append(note.text)
        else:
            rounds, letter = divmod(len(loose), len(ascii_lowercase))
            loose.append(replace(note, label=f"{ascii_lowercase[letter]}{rounds or ''}"))
    rooms = []
    for room in dungeon.rooms:
        text = prose("\n".join(texts[room.id]), LONGEST_TEXT, "A room's notes")
        rooms.append(replace(room, description=text, pinned=bool(text or room.occupants)))
    return dungeon.but(rooms=tuple(rooms), notes=tuple(loose))
