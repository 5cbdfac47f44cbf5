"""A story that pays off: what it promises is put in rooms before the rest is stocked."""

from collections.abc import Generator
from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.dungeon.contents import Clue, Loot, Occupant, Rumour
from gridarium.dungeon.key.whereabouts import near_side
from gridarium.dungeon.model import Adventure, Dungeon, Room
from gridarium.dungeon.text import LONGEST_NAME
from gridarium.migrations.dungeon.lore.details import EPITHETS, NAMESAKES
from gridarium.migrations.dungeon.lore.phrasebook import sentence
from gridarium.migrations.dungeon.lore.themes import THEMES
from gridarium.migrations.dungeon.rooms import stocked
from gridarium.migrations.dungeon.supplies import FACES_OF_A_DIE, Supplies, floor_level
from gridarium.migrations.dungeon.tables import Row, Tables

SHARE_OF_RESCUES = 0.4
MOST_CLUES = 12


def theme_for(dungeon: Dungeon, name: str, chance: Chance) -> str:
    """The theme of that name, or else any that suits the walls."""
    suitable = [each for each, theme in THEMES.items() if theme.natural == dungeon.natural]
    return name if name in THEMES else chance.choice(suitable)


def with_story(
    bare: Adventure, theme: str, level: int, own: Tables | None, chance: Chance
) -> Generator[None, None, Adventure]:
    """Floors that have walls, locks and traps, with all else that a game master needs."""
    theme = theme_for(bare.top, theme, chance)
    floors = [floor.but(theme=theme, party_level=level) for floor in bare.floors]
    plot = _Plot(floors, Supplies(theme, own, chance))
    title, story = plot.title(), plot.story()
    for index in range(len(floors)):
        yield
        plot.finish_floor(index, title, story)
    return Adventure((floors[0].but(rumours=plot.rumours()), *floors[1:]))


def _not_hidden(dungeon: Dungeon) -> list[Room]:
    """The rooms that can be reached without finding a secret door."""
    reached = dungeon.reach(shut=dungeon.secret_doors())
    return [room for room in dungeon.rooms if dungeon.floor_of(room)[0] in reached]


class _Plot:
    """It changes `floors` in place, and notes in `truths` what a rumour could say of them."""

    def __init__(self, floors: list[Dungeon], supplies: Supplies) -> None:
        self.floors, self.supplies = floors, supplies
        self.words, self.chance = supplies.words, supplies.chance
        self.truths: list[Rumour] = []
        self.level = floor_level(floors[-1])
        self._own_villain = supplies.own_row("villain") or Row("")
        made_up = self.words.filled(f"{{given}} the {{title {supplies.theme}}}")
        self.villain = self.words.facts["villain"] = self._own_villain.name or made_up

    def title(self) -> str:
        place = self.chance.choice(THEMES[self.supplies.theme].places)
        if self.chance.happens(0.5):
            namesake = self.chance.choice([self.villain, self.chance.choice(NAMESAKES)])
            return f"The {place} of {namesake}"[:LONGEST_NAME]
        return f"The {self.chance.choice(EPITHETS)} {place}"

    def story(self) -> str:
        words, theme = self.words, self.supplies.theme
        words.facts["village"] = words.phrase("village name")
        scheme = self._own_villain.wants or words.phrase(f"scheme {theme}")
        past, hook = words.phrase(f"past {theme}"), self._hook()
        present = f"now {words.facts['folk']} hold the place for {self.villain}, who wants {scheme}"
        self._place_villain(scheme)
        return " ".join(map(sentence, [past, present, hook]))

    def _hook(self) -> str:
        """Someone will pay for a captive or a treasure, which is on the last floor."""
        words, supplies, last = self.words, self.supplies, len(self.floors) - 1
        words.facts["reward"] = f"{supplies.gold(self.level, 10):,}"
        room, row = self._far_room(last), supplies.own_row("prize")
        if not row and self.chance.happens(SHARE_OF_RESCUES):
            name = words.facts["captive"] = words.phrase("captive")
            doing, wants = words.phrase("doing captive"), words.phrase("wants captive")
            self._put(last, room, Occupant(name, 1, 0, doing, wants, plot=True))
            self._note(f"{name} is alive, and under guard", last, room)
            return words.phrase("hook captive")
        row = row or Row(words.phrase("prize"))
        name = words.facts["prize"] = row.name
        value = supplies.gold(self.level, 6) if row.value is None else row.value
        place = row.description or words.phrase("hiding place")
        self._put(last, room, Loot(name, value, place, plot=True))
        where = "in a room apart" if room and room.role != "boss" else "close"
        self._note(f"{self.villain} keeps {name} {where}", last, room)
        return words.phrase("hook prize")

    def _far_room(self, index: int) -> Room | None:
        """A treasure room if one is not hidden, or else one of the last."""
        rooms = _not_hidden(self.floors[index])
        later = rooms[len(rooms) // 2 : -1] or rooms
        best = [room for room in later if room.role == "treasure"] or later
        return self.chance.choice(best) if best else None

    def _place_villain(self, scheme: str) -> None:
        """In the last room, with what they fear in an earlier one."""
        words, row, last = self.words, self._own_villain, len(self.floors) - 1
        index = self.chance.below(len(self.floors))
        if rooms := self.floors[index].rooms[1:-1]:
            room, (bane, power) = self.chance.choice(rooms), words.parts("bane")
            place = f"{words.phrase('hiding place')}; {power}"
            self._put(index, room, Loot(bane, self.supplies.gold(self.level), place, plot=True))
            self._note(f"{self.villain} fears {bane}, which is still inside", index, room)
            scheme = f"{scheme.rstrip('.')}, but fears {bane}"
        doing = row.description or words.phrase("villain doing")
        villain = Occupant(self.villain, 1, row.level or self.level + 3, doing, scheme, plot=True)
        for room in self.floors[last].rooms[-1:]:
            self._put(last, room, villain)

    def _put(self, index: int, where: Room | None, thing: Occupant | Loot) -> None:
        def with_it(room: Room) -> Room:
            if not where or room.id != where.id:
                return room
            if isinstance(thing, Loot):
                return replace(room, loot=(thing, *room.loot))
            return replace(room, occupants=(thing, *room.occupants))

        floor = self.floors[index]
        self.floors[index] = floor.but(rooms=tuple(map(with_it, floor.rooms)))

    def _note(self, claim: str, index: int, where: Room | Cell | None) -> None:
        floor = self.floors[index]
        if cell := floor.heart(where) if isinstance(where, Room) else where:
            self.truths.append(Rumour(claim, "true", cell, floor.floor))

    def finish_floor(self, index: int, title: str, story: str) -> None:
        words, level = self.words, floor_level(self.floors[index])
        keeper = self.villain
        if index < len(self.floors) - 1:
            keeper = words.phrase("lieutenant")
            doing, wants = words.phrase("doing talker"), words.phrase("wants lieutenant")
            for room in self.floors[index].rooms[-1:]:
                self._put(index, room, Occupant(keeper, 1, level + 2, doing, wants, plot=True))
        if index:
            words.facts["keeper"] = keeper
            story = sentence(words.phrase("floor story"))
        floor = self._with_clues(self.floors[index])
        floor = stocked(floor, {room.id for room in floor.rooms}, self.supplies)
        encounters = self.supplies.encounters(level)
        self.floors[index] = floor.but(title=title, story=story, encounters=encounters)
        clues = [clue for room in floor.rooms for clue in room.clues]
        for clue in self.chance.shuffled(clues)[:1]:
            self._note(words.phrase("truth secret"), index, near_side(floor, clue.about))
        for trap in self.chance.shuffled(floor.traps)[:1]:
            self._note(words.phrase("truth trap"), index, trap.cell)

    def _with_clues(self, dungeon: Dungeon) -> Dungeon:
        """For each secret door that the party could stand before, a clue in some other room."""
        rooms, clues = _not_hidden(dungeon), {}
        free = self.chance.shuffled(rooms[:-1] or rooms)
        reached = dungeon.reach(shut=dungeon.secret_doors())
        for door in dungeon.secret_doors()[:MOST_CLUES]:
            sides = dungeon.ways[door]
            if free and any(cell in reached for cell in sides):
                room = min(free, key=lambda room: any(map(room.rect.holds, sides)))
                free.remove(room)
                clues[room.id] = (Clue(self.words.phrase("clue"), door),)
        with_clues = (replace(room, clues=clues.get(room.id, ())) for room in dungeon.rooms)
        return dungeon.but(rooms=tuple(with_clues))

    def rumours(self) -> tuple[Rumour, ...]:
        """Up to four that are true, and lies to make up six. One's own replace lies first."""
        rumours = self.truths[: FACES_OF_A_DIE - 2]
        while len(rumours) < FACES_OF_A_DIE:
            rumours.append(Rumour(self.words.phrase("falsehood"), "false"))
        told = [
            replace(it, description=self.words.filled("{teller} {says} that ") + it.description)
            for it in rumours
        ]
        own = self.chance.shuffled(self.supplies.own.get("rumour", ()))[:FACES_OF_A_DIE]
        told[FACES_OF_A_DIE - len(own) :] = [Rumour(row.name) for row in own]
        told = self.chance.shuffled(told)
        return tuple(replace(it, description=sentence(it.description)) for it in told)
