"""What follows from an edit: nothing stays in the rock, and numbers and roles stay in order."""

from dataclasses import replace

from gridarium.core.search import Cell, distances
from gridarium.dungeon.contents import PUZZLE, SET_PIECE, Door, Furnishing, Point
from gridarium.dungeon.editing.dressing import under_pillar
from gridarium.dungeon.editing.revision import Revision
from gridarium.dungeon.finishing.furniture import Pillar
from gridarium.dungeon.grid import Rect, around, bounds, gap, is_doorway
from gridarium.dungeon.model import Role, Room


def mend(revision: Revision) -> None:
    changed = revision.changed
    near_changes = changed.union(*map(around, changed))
    _mend_doors(revision, near_changes)
    lost = _mend_rooms(revision, changed)
    _mend_things(revision)
    _mend_ground(revision, near_changes)
    _mend_roles(revision)
    for room in lost:
        _keep_the_story(revision, room)


def _mend_doors(revision: Revision, near_changes: set[Cell]) -> None:
    floor, doors = revision.floor, dict[Cell, Door]()
    for door in revision.dungeon.doors:
        untouched = door.cell in revision.before.door_at and door.cell not in near_changes
        if door.cell in floor and (
            untouched
            or (is_doorway(door.cell, floor) and doors.keys().isdisjoint(around(door.cell)))
        ):
            doors[door.cell] = door
    revision.change(doors=tuple(doors[cell] for cell in sorted(doors)))


def _mend_rooms(revision: Revision, changed: set[Cell]) -> list[Room]:
    """Shrink rooms to their floor.

    Those with none are removed and returned, and the numbers close up.
    """
    before = revision.before
    filled = changed - revision.floor
    area = bounds(filled) if filled else Rect(0, 0, 0, 0)
    touched = {
        room.id
        for room in before.rooms
        if room.rect.overlaps(area) and any(map(room.rect.holds, filled))
    }
    rooms, lost = [], []
    for room in revision.dungeon.rooms:
        if room.id not in touched:
            rooms.append(room)
        elif floor := revision.floor_in(room.rect):
            chasms = filter(room.rect.holds, revision.dungeon.chasms)
            rooms.append(replace(room, rect=bounds([*floor, *chasms])))
        else:
            lost.append(room)
    if not lost:
        revision.change(rooms=tuple(rooms))
        return []
    revision.numbers = dict.fromkeys(room.id for room in before.rooms)
    revision.numbers |= {room.id: number for number, room in enumerate(rooms, 1)}
    revision.change(rooms=tuple(replace(room, id=n) for n, room in enumerate(rooms, 1)))
    return lost


def _keep_the_story(revision: Revision, lost: Room) -> None:
    """What the story names goes to the nearest room, or from the boss's room to the new one."""
    occupants = tuple(replace(each, cells=()) for each in lost.occupants if each.plot)
    loot = tuple(replace(each, cell=None) for each in lost.loot if each.plot)
    # A set piece or a puzzle is made of its room, and goes with it.
    points = tuple(each for each in lost.points if each.label not in (SET_PIECE, PUZZLE))
    if points and lost.read_aloud:
        points = (Point("From a room that has gone", lost.read_aloud), *points)
    rooms = revision.dungeon.rooms
    if rooms and (occupants or loot or points):
        bosses = [room for room in rooms if room.role == lost.role == "boss"]
        room = min(bosses or rooms, key=lambda it: gap(it.rect.middle, lost.rect.middle))
        heir = replace(room, occupants=occupants + room.occupants, loot=loot + room.loot)
        revision.put_room(replace(heir, points=room.points + points))
        revision.numbers[lost.id] = room.id


def _mend_things(revision: Revision) -> None:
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

    def stands(piece: Furnishing) -> bool:
        is_small = piece.rect[2] == piece.rect[3] == 1
        return claim(piece.rect[:2]) if is_small else all(map(claim, piece.rect.cells()))

    revision.change(
        start=start,
        goal=goal,
        keys=tuple(
            it if cell == it.cell else replace(it, cell=cell, holder="", held=False)
            for it, cell in keys
        ),
        furniture=tuple(filter(stands, dungeon.furniture)),
        rooms=tuple(_on_the_floor(room, floor) for room in dungeon.rooms),
    )


def _on_the_floor(room: Room, floor: set[Cell]) -> Room:
    """Creatures and loot that are left in the rock are in the room still, but on no square."""
    cells = [cell for it in room.occupants for cell in it.cells] + [
        it.cell for it in room.loot if it.cell
    ]
    if floor.issuperset(cells):
        return room
    return replace(
        room,
        occupants=tuple(
            replace(it, cells=tuple(filter(floor.__contains__, it.cells))) for it in room.occupants
        ),
        loot=tuple(it if it.cell in floor else replace(it, cell=None) for it in room.loot),
    )


def _mend_ground(revision: Revision, near_changes: set[Cell]) -> None:
    """Water, pillars and daises need floor, and a bridge needs something to span."""
    dungeon, floor, pillars = revision.dungeon, revision.floor, set(revision.before.pillars)

    disturbed = near_changes.union(*map(around, near_changes))

    def stands(pillar: Pillar) -> bool:
        is_untouched = pillar in pillars and (int(pillar[0]), int(pillar[1])) not in disturbed
        return is_untouched or floor.issuperset(under_pillar(pillar))

    water = dict.fromkeys(cell for cell in dungeon.water if cell in floor)
    chasms = dict.fromkeys(cell for cell in dungeon.chasms if cell not in floor)
    spanned, spans = water.keys() | chasms, floor.intersection(dungeon.bridges)
    ends = (cell for cell in spans if not spanned.isdisjoint(around(cell)))
    bridges = distances(ends, lambda cell: spans.intersection(around(cell)))
    revision.change(
        water=tuple(water),
        chasms=tuple(chasms),
        bridges=tuple(cell for cell in dungeon.bridges if cell in bridges),
        daises=tuple(rect for rect in dungeon.daises if floor.issuperset(rect.cells())),
        pillars=tuple(filter(stands, dungeon.pillars)),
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
