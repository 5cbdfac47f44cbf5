"""What follows from an edit: nothing stays in the rock, and numbers and roles stay in order."""

from dataclasses import replace

from gridarium.core.search import Cell, downhill
from gridarium.dungeon.contents import Door
from gridarium.dungeon.editing.revision import Revision
from gridarium.dungeon.editing.words import with_new_numbers
from gridarium.dungeon.grid import Rect, around, bounds, gap, is_doorway
from gridarium.dungeon.model import Dungeon, Role, Room

FLAT_FURNITURE = ("pool", "circle")  # It can be walked over.


def mend(revision: Revision) -> None:
    changed = revision.floor.symmetric_difference(revision.before.ways)
    near_changes = changed.union(*map(around, changed))
    _mend_doors(revision, near_changes)
    lost = _mend_rooms(revision, changed)
    _mend_things(revision, near_changes)
    _mend_roles(revision)
    for room in lost:
        _keep_the_story(revision, room)


def _mend_doors(revision: Revision, near_changes: set[Cell]) -> None:
    floor, doors = revision.floor, dict[Cell, Door]()
    for door in revision.dungeon.doors:
        untouched = door.cell in revision.before.door_at and door.cell not in near_changes
        fits = is_doorway(door.cell, floor) and doors.keys().isdisjoint(around(door.cell))
        if door.cell in floor and (untouched or fits):
            doors[door.cell] = door
    revision.change(doors=tuple(doors[cell] for cell in sorted(doors)))


def _mend_rooms(revision: Revision, changed: set[Cell]) -> list[Room]:
    """A room shrinks to its floor. Those that have none are returned, and the numbers close up."""
    before = revision.before
    touched = {before.room_at[cell].id for cell in changed if cell in before.room_at}
    rooms, lost = [], []
    for room in revision.dungeon.rooms:
        if room.id not in touched:
            rooms.append(room)
        elif floor := revision.floor_in(room.rect):
            rooms.append(replace(room, rect=bounds(floor)))
        else:
            lost.append(room)
    if not lost:
        revision.change(rooms=tuple(rooms))
        return []
    numbers = dict.fromkeys(room.id for room in before.rooms)
    numbers |= {room.id: number for number, room in enumerate(rooms, 1)}
    revision.change(rooms=tuple(replace(room, id=n) for n, room in enumerate(rooms, 1)))
    revision.dungeon = with_new_numbers(revision.dungeon, numbers)
    return lost


def _keep_the_story(revision: Revision, lost: Room) -> None:
    """What the story names goes to the nearest room, or from the boss's room to the new one."""
    occupants = tuple(each for each in lost.occupants if each.plot)
    loot = tuple(each for each in lost.loot if each.plot)
    rooms = revision.dungeon.rooms
    if rooms and (occupants or loot):
        bosses = [room for room in rooms if room.role == lost.role == "boss"]
        room = min(bosses or rooms, key=lambda it: gap(it.rect.middle, lost.rect.middle))
        revision.put_room(
            replace(room, occupants=occupants + room.occupants, loot=loot + room.loot)
        )


def _mend_things(revision: Revision, near_changes: set[Cell]) -> None:
    """Stairs and keys, which a game needs, move to the nearest floor. The rest are taken away."""
    dungeon, floor = revision.dungeon, revision.floor
    taken = {door.cell for door in dungeon.doors}

    def claim(cell: Cell) -> bool:
        is_free = cell in floor and cell not in taken
        taken.add(cell)
        return is_free

    def settled(cell: Cell) -> Cell:
        if not claim(cell):
            claim(cell := revision.nearest_free(cell, taken | dungeon.reserved))
        return cell

    start, one_way_in = settled(dungeon.start), revision.before.goal == revision.before.start
    goal = start if one_way_in and dungeon.goal == dungeon.start else settled(dungeon.goal)
    keys = [(key, settled(key.cell)) for key in dungeon.keys]
    revision.remove(lambda cell: not claim(cell), ["stairs", "traps"])
    revision.remove(lambda cell: cell not in floor, ["markers"])

    def stands(row: float, column: float) -> bool:
        tiles = list(Rect(int(row) - 1, int(column) - 1, 2, 2).cells())
        untouched = (row, column) in revision.before.pillars and near_changes.isdisjoint(tiles)
        return untouched or floor.issuperset(tiles)

    revision.change(
        start=start,
        goal=goal,
        keys=tuple(
            it if cell == it.cell else replace(it, cell=cell, holder="") for it, cell in keys
        ),
        water=tuple(cell for cell in dict.fromkeys(dungeon.water) if cell in floor),
        pillars=tuple(pillar for pillar in dungeon.pillars if stands(*pillar)),
        furniture=tuple(it for it in dungeon.furniture if all(map(claim, it.rect.cells()))),
    )


def _mend_roles(revision: Revision) -> None:
    """The entrance is by the stairs in. A role whose room has gone passes to another."""
    before, dungeon = revision.before, revision.dungeon
    same = len(dungeon.rooms) == len(before.rooms) and dungeon.start == before.start
    if same or not dungeon.rooms:
        return
    roles: dict[int, Role] = {room.id: room.role for room in dungeon.rooms}

    def give(role: Role, rooms: list[Room], near: Cell) -> None:
        if rooms and role not in roles.values():
            room = min(rooms, key=lambda it: (not it.rect.holds(near), gap(it.rect.middle, near)))
            roles[room.id] = role

    def other_than(*taken: Role) -> list[Room]:
        return [room for room in dungeon.rooms if roles[room.id] not in taken]

    if dungeon.start != before.start:
        roles |= {room.id: "ordinary" for room in dungeon.rooms if room.role == "entrance"}
    give("entrance", other_than("boss") or other_than(), dungeon.start)
    give("boss", other_than("entrance"), dungeon.goal)
    give("treasure", other_than("entrance", "boss"), dungeon.goal)
    revision.change(rooms=tuple(replace(room, role=roles[room.id]) for room in dungeon.rooms))


def with_ways_cleared(dungeon: Dungeon) -> Dungeon:
    """Without the furniture that has come to bar the way to some of the floor."""
    steps = dungeon.reach()
    while True:
        solid = (piece for piece in dungeon.furniture if piece.kind not in FLAT_FURNITURE)
        piece_at = {cell: piece for piece in solid for cell in piece.rect.cells()}
        reached = dungeon.reach(piece_at)
        barred = next(
            (cell for cell in steps if cell not in reached and cell not in piece_at), None
        )
        if barred is None:
            return dungeon
        path = downhill(barred, steps, dungeon.ways.__getitem__)
        gone = {piece_at.get(cell) for cell in path if cell not in reached}
        dungeon = dungeon.but(furniture=tuple(it for it in dungeon.furniture if it not in gone))
