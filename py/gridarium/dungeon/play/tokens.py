"""Tokens: one for each creature in the key, and those that a game adds."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice

from gridarium.core.search import Cell
from gridarium.dungeon.contents import Occupant
from gridarium.dungeon.key.bestiary import creature_words
from gridarium.dungeon.model import Dungeon, Room

MOST_OF_A_KIND = 100  # A larger horde in one room gets only this many tokens.
CHARACTER = "character"

TokenId = tuple[int, int, str, int]


@dataclass(frozen=True)
class Token:
    """`room` is the number of the room whose entry lists it, or 0 if the game has added it.

    It is the `number`th of its `kind` there. `full` is its hit points when unhurt, or 0 if unknown.
    """

    floor: int
    room: int
    kind: str
    number: int
    name: str
    cell: Cell
    full: int = 0
    wounds: int = 0
    figures: str = ""  # Its line in the bestiary.
    chief: bool = False  # The story names it.
    hidden: bool = False  # The players are not shown it, even when it is in sight.
    removed: bool = False
    peaceful: bool = False

    @property
    def id(self) -> TokenId:
        """What identifies a token.

        One that the game added may change floors, so its id names none.
        """
        return self.floor if self.room else 0, self.room, self.kind, self.number

    @property
    def is_character(self) -> bool:
        return self.kind == CHARACTER and not self.room

    @property
    def hit_points(self) -> int:
        return max(0, self.full - self.wounds)

    @property
    def is_down(self) -> bool:
        return 0 < self.full <= self.wounds


def tokens_of(
    occupant: Occupant, floor: int, room: int, cells: Iterable[Cell], first: int = 1
) -> list[Token]:
    """A token for each of a group while the cells last, numbered from `first`."""
    kind, stats = occupant.kind or occupant.name, occupant.stats
    name = occupant.name if occupant.count == 1 else kind
    name = name[:1].upper() + name[1:]
    full, figures = stats.hp if stats else 0, creature_words(occupant)
    return [
        Token(
            floor,
            room,
            kind,
            number,
            name if occupant.count == 1 else f"{name} {number}",
            cell,
            full,
            figures=figures,
            chief=occupant.plot,
            peaceful=occupant.peaceful,
        )
        for number, cell in enumerate(islice(cells, min(occupant.count, MOST_OF_A_KIND)), first)
    ]


def from_the_key(dungeon: Dungeon, floor: int) -> list[Token]:
    """Every creature on a floor, where the key puts it or else on a free square near by."""
    # The list is kept with the dungeon's other derived values, and is dropped with them.
    known: dict[int, list[Token]] = vars(dungeon).setdefault("tokens", {})
    if floor not in known:
        taken = obstacles(dungeon)
        known[floor] = [
            it for room in dungeon.rooms for it in _in_room(dungeon, floor, room, taken)
        ]
    return known[floor]


def obstacles(dungeon: Dungeon) -> set[Cell]:
    """The tiles that nobody is put on without being told to."""
    furniture = (piece.rect.cells() for piece in dungeon.furniture)
    return dungeon.reserved.union(dungeon.door_at, *furniture)


def _in_room(dungeon: Dungeon, floor: int, room: Room, taken: set[Cell]) -> Iterator[Token]:
    if not room.occupants:
        return
    counted, stood = Counter[str](), set[Cell]()
    given = {cell for each in room.occupants for cell in each.cells}
    heart, inside = dungeon.heart(room), set(dungeon.space_of(room))
    # A crowd stands on the furniture before it spills out of its room.
    squares = sorted(
        outwards(dungeon, heart, inside.__contains__),
        key=lambda cell: (cell in taken, cell == heart),
    )
    for each in room.occupants:
        own = (cell for cell in each.cells if cell in dungeon.ways)
        spare = chain(squares, outwards(dungeon, heart, lambda cell: cell not in dungeon.door_at))
        cells = chain(own, (cell for cell in spare if cell not in given))
        kind = each.kind or each.name
        tokens = tokens_of(each, floor, room.id, _each_once(cells, stood), counted[kind] + 1)
        counted[kind] += len(tokens)
        yield from tokens


def _each_once(cells: Iterable[Cell], used: set[Cell]) -> Iterator[Cell]:
    for cell in cells:
        if cell not in used:
            used.add(cell)
            yield cell


def outwards(dungeon: Dungeon, origin: Cell, can_cross: Callable[[Cell], bool]) -> Iterator[Cell]:
    """The tiles that can be walked to, the nearest first."""
    queue, found = [origin], {origin}
    for cell in queue:
        yield cell
        onward = [other for other in dungeon.ways[cell] if other not in found and can_cross(other)]
        found.update(onward)
        queue += onward


def as_played(dungeon: Dungeon, floor: int, changed: Iterable[Token]) -> list[Token]:
    """A floor's tokens, given those that a game has changed or added.

    The key still says what each of its creatures is, and whether there is one at all.
    """
    by_id = {token.id: token for token in changed if token.floor == floor}

    def played(token: Token) -> Token:
        if (now := by_id.get(token.id)) is None:
            return token
        full = max(token.full, now.full)
        return replace(now, name=token.name, figures=token.figures, chief=token.chief, full=full)

    listed = [*map(played, from_the_key(dungeon, floor))]
    return [it for it in listed + [it for it in by_id.values() if not it.room] if not it.removed]


def free_squares(squares: Iterable[Cell], *taken: Container[Cell]) -> Iterator[Cell]:
    return (cell for cell in squares if not any(cell in each for each in taken))
