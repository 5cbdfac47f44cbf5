"""Gives a dungeon its title and story, and each room a name and a description."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.dungeon import lore
from gridarium.dungeon.grid import around, gap
from gridarium.dungeon.model import Dungeon, Room

SMALL_ROOM, LARGE_ROOM = 16, 44  # In squares of floor.
SHARE_WITH_SIGNS = 0.4


def described(dungeon: Dungeon, chance: Chance) -> Dungeon:
    teller = _Teller(dungeon, chance)
    theme = teller.theme
    title = f"The {chance.choice(lore.EPITHETS)} {chance.choice(theme.places)}"
    present = f"Now {theme.folk} hold the place for {teller.boss}."
    story = f"{theme.past} {present} {chance.choice(lore.HOOKS)}"
    return dungeon.but(title=title, story=story, rooms=tuple(map(teller.room, dungeon.rooms)))


class _Teller:
    def __init__(self, dungeon: Dungeon, chance: Chance) -> None:
        self.dungeon, self.chance = dungeon, chance
        self.theme = chance.choice(lore.NATURAL_THEMES if dungeon.natural else lore.BUILT_THEMES)
        self.boss = chance.choice(self.theme.bosses)
        self._decks: dict[tuple[str, ...], list[str]] = {}
        self._signs = chance.shuffled(self.theme.signs * (1 + len(dungeon.rooms) // 30))

    def room(self, room: Room) -> Room:
        purposes = self._purposes(room)
        name = self._draw(tuple(purposes))
        has_sign = room.role == "ordinary" and self._signs and self.chance.happens(SHARE_WITH_SIGNS)
        detail = self._signs.pop() if has_sign else self._draw(lore.SENSES)
        sight = self._draw(purposes[name]).format(boss=self.boss, folk=self.theme.folk)
        return replace(room, name=name, description=" ".join([sight, detail, *self._facts(room)]))

    def _draw(self, table: tuple[str, ...]) -> str:
        """An entry of a table, dealt like a card, so that none repeats until all have come up."""
        if not self._decks.get(table):
            self._decks[table] = self.chance.shuffled(table)
        return self._decks[table].pop()

    def _purposes(self, room: Room) -> lore.Purposes:
        if room.role != "ordinary":
            return lore.ROLES[room.role]
        if self.dungeon.natural:
            return lore.CAVERNS
        floor = sum(cell in self.dungeon.ways for cell in room.rect.cells())
        if floor < SMALL_ROOM:
            return lore.SMALL
        return lore.MIDDLING if floor < LARGE_ROOM else lore.LARGE

    def _facts(self, room: Room) -> Iterator[str]:
        """What the map shows in the room."""
        dungeon, ways = self.dungeon, self.dungeon.ways
        rock = (cell for cell in room.rect.cells() if cell not in ways)
        if pillars := sum(all(other in ways for other in around(cell)) for cell in rock):
            yield "Pillars hold up the roof." if pillars > 1 else "One pillar holds up the roof."
        if room.rect.holds(dungeon.start):
            yield "Stairs climb to the way out."
        if room.rect.holds(dungeon.goal):
            yield "Stairs lead on down."
        for key in dungeon.keys:
            if room.rect.holds(key.cell):
                place = (
                    "is kept close at hand" if room.role == "boss" else self._draw(lore.KEY_PLACES)
                )
                yield f"The {key.name} key {place}; it opens {self._lock(key.name)}."

    def _lock(self, key: str) -> str:
        dungeon = self.dungeon
        doors = [door.cell for door in dungeon.doors if door.key == key]
        beside = [cell for door in doors for cell in dungeon.ways[door]]
        ids = Counter(dungeon.room_at[cell].id for cell in beside if cell in dungeon.room_at)
        what = "the locked door" + "s" * (len(doors) > 1)
        if ids:
            return f"{what} of room {max(ids, key=lambda room: (ids[room], room))}"
        by_goal = any(gap(door, dungeon.goal) <= 3 for door in doors)
        return f"{what} {'before the stairs down' if by_goal else 'in the passages'}"
