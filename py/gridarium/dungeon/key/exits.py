"""A room's ways out, in words: the room beyond, what bars the way, and where the key is."""

from collections import deque
from collections.abc import Iterator
from itertools import groupby

from gridarium.core.search import Cell, distances, downhill
from gridarium.dungeon.grid import SIDES, around
from gridarium.dungeon.key.whereabouts import key_of
from gridarium.dungeon.key.wording import difficulty_words, listed
from gridarium.dungeon.model import Adventure, Door, Dungeon, Room

MOST_DESTINATIONS = 4
_DOORS = {"plain": "door", "archway": "archway", "gap": "narrow gap", "steps": "steps"}
_DOORS |= {"portcullis": "portcullis"}
_COMPASS = (
    *("North", "North-east", "East", "South-east"),
    *("South", "South-west", "West", "North-west"),
)

Exit = tuple[str, str]
"""A direction, and where it leads."""


def exits(dungeon: Dungeon, room: Room, adventure: Adventure | None = None) -> list[Exit]:
    survey = _Survey(dungeon, room, adventure)
    if not dungeon.natural:
        return list(survey.built_exits())
    found = sorted(survey.cave_exits(), key=lambda way_out: _COMPASS.index(way_out[0]))
    # Tunnels fork, so one bearing may lead to several chambers.
    return [
        (bearing, "; also ".join(dict.fromkeys(words for _, words in ways_out)))
        for bearing, ways_out in groupby(found, key=lambda way_out: way_out[0])
    ]


class _Survey:
    def __init__(self, dungeon: Dungeon, room: Room, adventure: Adventure | None) -> None:
        self.dungeon, self.room, self.adventure = dungeon, room, adventure

    def _door(self, door: Door) -> str:
        kind = _DOORS.get(door.kind, f"{door.kind} door")
        facts = []
        if door.key:
            place = key_of(door.key, self.dungeon, self.adventure)
            facts.append(f"{door.key} key" + f", from {place}" * bool(place))
        if door.difficulty and (verb := {"locked": "pick", "secret": "find"}.get(door.kind)):
            facts.append(f"{difficulty_words(door.difficulty, self.dungeon.system)} to {verb}")
        return kind + f" ({'; '.join(facts)})" * bool(facts)

    def _room(self, room: Room) -> str:
        return f"{room.id}" + f", {room.name}" * bool(room.name)

    def built_exits(self) -> Iterator[Exit]:
        dungeon, room = self.dungeon, self.room
        thresholds = dungeon.thresholds(room)
        for turn, side in enumerate(SIDES):
            beyond = [around(cell)[turn] for cell in thresholds]
            gaps = [cell for cell in beyond if cell in dungeon.ways and not room.rect.holds(cell)]
            ways_out = {
                cell: f"{self._door(door)} {self._destinations([cell])}"
                for cell in gaps
                if (door := dungeon.door_at.get(cell))
            }
            if opening := [cell for cell in gaps if cell not in dungeon.door_at]:
                ways_out[min(opening)] = f"opening {self._destinations(opening)}"
            along = sorted(ways_out, key=lambda cell: cell[side in ("north", "south")])
            for label, cell in zip(_labels(side, len(along)), along, strict=True):
                yield label, ways_out[cell]

    def _destinations(self, way_out: list[Cell]) -> str:
        """The nearest places that an exit leads to without crossing another room."""
        dungeon = self.dungeon
        stairs = {it.cell: f"another way {'down' if it.down else 'up'}" for it in dungeon.stairs}
        stairs[dungeon.start] = "the stairs in"
        stairs |= {dungeon.goal: "the stairs out"} if dungeon.has_stairs_out else {}
        found: dict[Room | str, str] = {}
        barred = dict.fromkeys(way_out, "")  # By tile, the last lock or secret on the way to it.
        queue, behind_bars, passage = deque(way_out), deque[Cell](), ""
        while (queue or behind_bars) and len(found) <= MOST_DESTINATIONS:
            # Open ways are followed first, so that a door is named only if it must be passed.
            cell = (queue or behind_bars).popleft()
            if other := dungeon.room_at.get(cell):
                if other.id != self.room.id:
                    found.setdefault(other, barred[cell])
                continue
            passage = passage if cell in way_out else "and passage "
            if cell in stairs:
                found[stairs[cell]] = barred[cell]
            for onward in (it for it in dungeon.ways[cell] if it not in barred):
                door = dungeon.door_at.get(onward)
                if door and door.kind in ("locked", "secret"):
                    barred[onward] = f" (past a {self._door(door).replace(' (', ': ').rstrip(')')})"
                    behind_bars.append(onward)
                else:
                    barred[onward] = barred[cell]
                    queue.append(onward)
        rooms = [place for place in found if isinstance(place, Room)]
        if rooms and len(found) > MOST_DESTINATIONS:
            nearest = self._room(rooms[0]) + found[rooms[0]]
            return f"into the maze of passages on the map, where the nearest room is {nearest}"
        return (
            passage + self._places(found) if found else "to a passage that leads to no other room"
        )

    def _places(self, found: dict[Room | str, str]) -> str:
        def name(place: Room | str) -> str:
            if isinstance(place, str):
                return place
            return self._room(place) if len(found) == 1 else str(place.id)

        order = sorted(found, key=lambda place: (len(name(place)), name(place)))
        places = [name(place) + found[place] for place in order]
        if len(order) > 1 and len(set(found.values())) == 1:
            *places, last = map(name, order)
            places.append(last + found[order[0]].replace("(past", "(each past"))
        return f"to {listed(places)}"

    def cave_exits(self) -> Iterator[Exit]:
        """A chamber has no walls, so its exits are the shortest ways to the chambers next to it."""
        dungeon, room = self.dungeon, self.room
        ways, nearest, room_at = dungeon.ways, dungeon.nearest_room, dungeon.room_at

        def onward(cell: Cell) -> list[Cell]:
            return [other for other in ways[cell] if nearest[cell] in (room.id, nearest[other])]

        def back(cell: Cell) -> list[Cell]:
            return [other for other in ways[cell] if cell in onward(other)]

        steps = distances(dungeon.floor_of(room), onward)
        arrivals = {room_at[cell].id: cell for cell in reversed(steps) if cell in room_at}
        del arrivals[room.id]
        passed: set[Cell] = set()
        for _, arrival in sorted(arrivals.items()):
            passed.update(path := downhill(arrival, steps, back)[::-1])
            doors = [dungeon.door_at[cell] for cell in path if cell in dungeon.door_at]
            # Of the doors along a tunnel, only the first matters, unless some bar the way.
            doors = [door for door in doors if door.kind in ("secret", "locked")] or doors[:1]
            different = {(door.kind, door.key): door for door in doors}.values()
            way = ", then ".join(map(self._door, different)) or "open"
            other = room_at[arrival]
            bearing = _bearing(room.rect.middle, path[min(3, len(path) - 1)])
            # The other chamber's entry gives the bearing of the tunnel's far end.
            ending = _bearing(path[max(0, len(path) - 4)], other.rect.middle)
            is_straight = (_COMPASS.index(bearing) - _COMPASS.index(ending)) % 8 in (0, 1, 7)
            bend = "" if is_straight else f", by a tunnel that bends {ending.lower()}"
            yield bearing, f"{way} to {self._room(other)}{bend}"
        for door in dungeon.doors:
            matters = door.kind in ("secret", "locked")
            if matters and nearest.get(door.cell) == room.id and door.cell not in passed:
                yield (
                    _bearing(room.rect.middle, door.cell),
                    f"{self._door(door)} {self._behind(door)}",
                )

    def _behind(self, door: Door) -> str:
        """Where a door that is on no shortest way leads."""
        dungeon = self.dungeon

        def short_of_the_door(cell: Cell) -> list[Cell]:
            return [other for other in dungeon.ways[cell] if other != door.cell]

        def first_room(side: Cell) -> Room | None:
            tiles = distances([side], short_of_the_door)
            return next(filter(None, map(dungeon.room_at.get, tiles)), None)

        rooms = [first_room(side) for side in dungeon.ways[door.cell]]
        if other := next((room for room in rooms if room and room != self.room), None):
            return f"to {self._room(other)}"
        return "to a tunnel that comes back here" if all(rooms) else "to a dead end"


def _labels(side: str, count: int) -> list[str]:
    """Labels that tell one wall's exits apart, in order from its north or west end."""
    wall = side.capitalize()
    first, last = ("west", "east") if side in ("north", "south") else ("north", "south")
    if count < 2:
        return [wall] * count
    if count > 3:
        return [f"{wall} ({number} from the {first})" for number in range(1, count + 1)]
    return [f"{wall} ({it})" for it in (f"{first}ern", *["middle"] * (count - 2), f"{last}ern")]


def _bearing(origin: Cell, target: Cell) -> str:
    down, right = target[0] - origin[0], target[1] - origin[1]
    words = ["south" if down > 0 else "north"] * (2 * abs(down) >= abs(right))
    words += ["east" if right > 0 else "west"] * (2 * abs(right) > abs(down))
    return "-".join(words).capitalize()
