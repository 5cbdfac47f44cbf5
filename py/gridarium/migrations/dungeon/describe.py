"""Gives a dungeon its title, story and encounters, and each room a name and a description."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.dungeon.grid import around, gap
from gridarium.dungeon.model import Dungeon, Room
from gridarium.migrations.dungeon.lore import details, rooms
from gridarium.migrations.dungeon.lore.themes import THEMES, Theme

SMALL_ROOM, LARGE_ROOM = 15, 44  # In squares of floor.
ROOMS_TO_A_ROUND = 30  # A larger dungeon meets the same creatures again.


def described(dungeon: Dungeon, theme_name: str, chance: Chance) -> Dungeon:
    suitable = [each for each in THEMES.values() if each.natural == dungeon.natural]
    teller = _Teller(dungeon, THEMES.get(theme_name, chance.choice(suitable)), chance)
    return dungeon.but(
        title=teller.title(),
        story=teller.story(),
        encounters=teller.encounters(),
        rooms=tuple(map(teller.room, dungeon.rooms)),
    )


class _Teller:
    def __init__(self, dungeon: Dungeon, theme: Theme, chance: Chance) -> None:
        self.dungeon, self.theme, self.chance = dungeon, theme, chance
        self.boss = chance.choice(list(theme.bosses))
        self._decks: dict[tuple[str, ...], list[str]] = {}
        self._uses: Counter[str] = Counter()
        # A third of the ordinary rooms are occupied, and some more show who has been there.
        ordinary = chance.shuffled(room.id for room in dungeon.rooms if room.role == "ordinary")
        rounds = 1 + len(ordinary) // ROOMS_TO_A_ROUND
        occupied = min((len(ordinary) + 2) // 3, rounds * len(theme.occupants))
        marked = min(len(ordinary) // 4, rounds * len(theme.signs))
        tables = [theme.occupants] * occupied + [theme.signs] * marked
        self._table_of = dict(zip(ordinary, tables, strict=False))

    def title(self) -> str:
        place = self.chance.choice(self.theme.places)
        if self.chance.happens(0.35):
            return f"The {place} of {self.chance.choice(details.NAMESAKES)}"
        return f"The {self.chance.choice(details.EPITHETS)} {place}"

    def story(self) -> str:
        present = f"Now {self.theme.folk} hold the place for {self.boss}."
        return f"{self._draw(self.theme.pasts)} {present} {self._draw(details.HOOKS)}"

    def encounters(self) -> tuple[str, ...]:
        """Six, for a die: two omens, then those who wander."""
        return self._draw(details.OMENS), self._draw(details.OMENS), *self.theme.wanderers

    def room(self, room: Room) -> Room:
        purposes = self._purposes(room)
        name = min(purposes, key=self._repetition)
        self._uses[name] += 1
        sight = self._draw(purposes[name].sights)
        if room.role == "boss":
            detail = self.theme.bosses[self.boss]
        else:
            detail = self._draw(self._table_of.get(room.id, details.SENSES))
        return replace(room, name=name, description=" ".join([sight, detail, *self._facts(room)]))

    def _repetition(self, name: str) -> float:
        """No name comes twice while others are unused, and the theme's own tend to come first."""
        return self._uses[name] + self.chance.random() * (0.4 if name in self.theme.rooms else 1)

    def _draw(self, table: tuple[str, ...]) -> str:
        """An entry of a table, dealt like a card, so that none repeats until all have come up."""
        if not self._decks.get(table):
            self._decks[table] = self.chance.shuffled(table)
        return self._decks[table].pop().format(boss=self.boss, folk=self.theme.folk)

    def _purposes(self, room: Room) -> rooms.Purposes:
        if room.role != "ordinary":
            return rooms.ROLES[room.role]
        if self.dungeon.natural:
            return rooms.CAVERNS | self.theme.rooms
        floor = len(self.dungeon.floor_of(room))
        if floor < SMALL_ROOM:
            return rooms.SMALL
        fitting = rooms.MIDDLING if floor < LARGE_ROOM else rooms.LARGE
        return fitting | self.theme.rooms | (rooms.SMALL if floor == SMALL_ROOM else {})

    def _facts(self, room: Room) -> Iterator[str]:
        """What the map shows in the room."""
        dungeon, ways = self.dungeon, self.dungeon.ways
        rock = (cell for cell in room.rect.cells() if cell not in ways)
        if pillars := sum(all(other in ways for other in around(cell)) for cell in rock):
            yield "Pillars hold up the roof." if pillars > 1 else "One pillar holds up the roof."
        if room.rect.holds(dungeon.start):
            yield "The stairs in come down here."
        if room.rect.holds(dungeon.goal):
            yield "The stairs out lead deeper."
        for key in dungeon.keys:
            if room.rect.holds(key.cell):
                guarded = room.role == "boss"
                place = "is kept close at hand" if guarded else self._draw(details.KEY_PLACES)
                yield f"The {key.name} key {place}; it opens {_lock_of(key.name, dungeon)}."


def _lock_of(key: str, dungeon: Dungeon) -> str:
    """The doors that a key opens, in the words that formats 1 and 2 had for them."""
    doors = [door.cell for door in dungeon.doors if door.key == key]
    beside = [cell for door in doors for cell in dungeon.ways[door]]
    if ids := Counter(dungeon.room_at[cell].id for cell in beside if cell in dungeon.room_at):
        where = f"of room {max(ids, key=lambda room: (ids[room], room))}"
    elif any(gap(door, dungeon.goal) <= 3 for door in doors):
        where = "before the stairs out"
    else:
        near = dungeon.nearest_room.get(doors[0])
        where = f"near room {near}" if near else "in a passage"
    return f"the locked door{'s' * (len(doors) > 1)} {where}"
