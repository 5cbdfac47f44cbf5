"""Fills the rooms of one floor with what follows from each one's purpose."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.dungeon.finishing.furniture import furnished
from gridarium.dungeon.key.wording import occupant_words
from gridarium.dungeon.lore.book import Creature, Purpose, place_called
from gridarium.dungeon.model import Clue, Door, Dungeon, Key, Loot, Occupant, Point, Room, Trap
from gridarium.dungeon.stocking import treasure
from gridarium.dungeon.stocking.creatures import (
    MOST_IN_A_GROUP,
    OwnCreatures,
    cost,
    group,
    rating_of,
)
from gridarium.dungeon.stocking.deck import Decks
from gridarium.dungeon.stocking.party import USUAL_LEVEL
from gridarium.dungeon.stocking.standing import with_all_standing
from gridarium.dungeon.stocking.tables import Tables
from gridarium.dungeon.text import sentence
from gridarium.dungeon.writing.casting import PUZZLE, SHOWPIECE, Purposes
from gridarium.dungeon.writing.survey import Survey

FACES_OF_A_DIE = 6
SHARE_OCCUPIED = 0.75  # Of the rooms in which someone has a reason to be.
SHARE_WITH_LOOT = 0.6  # Of the rooms that have a treasure of their own.
SHARE_WITH_MAGIC = 0.2  # Of the rooms that are given no such treasure.
MOST_CLUES = 12
# A room's loot by its role, compared with an ordinary room's.
_RICHNESS = {"treasure": 6, "boss": 6}
_LEADING = ("giving the orders", "in command here")
# The ranks of creatures that never hold a key.
_CARRY_NO_KEYS = ("", "bystander", "stray", "beast")


class FloorWriter:
    """Keeps track of what one floor has used, so that it does not repeat itself."""

    def __init__(self, dungeon: Dungeon, tables: Tables, decks: Decks, chance: Chance) -> None:
        self.dungeon, self.tables, self.decks, self.chance = dungeon, tables, decks, chance
        self.survey, self.place = Survey(dungeon), place_called(dungeon.theme)
        self.party = self.survey.party
        self.purposes = Purposes(self.place, self.survey, tables.get("room", ()), chance)
        self._own = OwnCreatures(tables["occupant"], chance) if "occupant" in tables else None
        self._introduced: set[str] = set()

    def welcome_the_party(self) -> None:
        """What residents want is mostly a challenge to intruders, so guests are not told it."""
        self._introduced |= {it.one for rank, it in self.place.creatures.items() if rank != "stray"}

    def move_traps_from(self, busy: Collection[int]) -> None:
        """Take the traps of a new map out of these rooms, while there are quiet ones to spare."""
        dungeon, trapped = self.dungeon, self.survey.trapped
        if dungeon.edited or trapped.isdisjoint(busy):
            return
        quiet = (it for it in dungeon.rooms if it.role != "entrance" and not it.is_safe)
        quiet = (it for it in quiet if it.id not in busy and it.id not in trapped)
        taken = dungeon.reserved
        spots = {
            room.id: cell
            for room in self.chance.shuffled(quiet)
            for cell in dungeon.thresholds(room)
            if cell not in taken and cell != dungeon.heart(room)
        }
        traps = list(dungeon.traps)
        for index, trap in enumerate(traps):
            if spots and (room := dungeon.room_at.get(trap.cell)) and room.id in busy:
                number, cell = spots.popitem()
                traps[index] = replace(trap, cell=cell)
                trapped ^= {room.id, number}
        self.dungeon = dungeon.but(traps=tuple(sorted(traps, key=lambda trap: trap.cell)))

    def described(self, room: Room, purpose: Purpose) -> Room:
        # A showpiece's note becomes a point.
        note = "" if purpose.use == SHOWPIECE else purpose.note
        return replace(room, name=purpose.name, read_aloud=purpose.aloud, description=note)

    def stocked(self, room: Room, purpose: Purpose, *, empty: bool = False) -> Room:
        """With new occupants and loot, besides those of the plot."""
        if not self.party.level:
            return room
        loot = (*(each for each in room.loot if each.plot), *self._loot(room, purpose))
        room = replace(room, loot=loot, occupants=tuple(it for it in room.occupants if it.plot))
        is_climax = (purpose.use == SHOWPIECE and not empty) or room.role == "boss"
        is_lived_in = bool(purpose.who) and not empty and room.id not in self.survey.trapped
        likely = is_lived_in and (purpose.manned or self.chance.happens(SHARE_OCCUPIED))
        has_fight = any(it.rank != "bystander" for it in room.occupants)
        if has_fight or not (room.wants_fight or is_climax or (likely and not room.occupants)):
            return room
        progress = self.survey.progress[room.id]
        budget = self.party.budget(1 if room.role == "boss" else min(1, progress + is_climax / 3))
        rank = purpose.who or "soldier"
        if self._needs_a_leader(room, rank, budget):
            doings = self.place.creatures["elite"].at_home, *_LEADING
            room = self._joined(room, "elite", 0, self.decks.deal(doings, doings))
        return self._joined(room, rank, budget, purpose.doing or "standing guard")

    def _needs_a_leader(self, room: Room, rank: str, budget: float) -> bool:
        """Whether so few of a rank fit into a room that the fight would be too easy."""
        most = min(MOST_IN_A_GROUP, self.survey.capacity(room))
        each, leader = (rating_of(it, self.party).xp for it in (rank, "elite"))
        is_weak = most * each < 0.7 * budget and leader + each <= budget
        return is_weak and most > 1 and rank in ("minion", "soldier") and not self._own

    def _joined(self, room: Room, rank: str, budget: float, doing: str) -> Room:
        """The room with some of the place's creatures.

        The first of each kind say what they want.
        """
        creature = self.place.creatures[rank]
        if not (met := self.creatures(room, creature, rank, budget, doing)):
            return room
        if met.rank and met.kind not in self._introduced:
            self._introduced.add(met.kind)
            met = replace(met, wants=creature.wants)
        return replace(room, occupants=(*room.occupants, met))

    def creatures(
        self, room: Room, creature: Creature, rank: str, budget: float, doing: str
    ) -> Occupant | None:
        """As many creatures as can join those in a room; None if it is full, or a hard fight."""
        most = self.survey.capacity(room) - sum(each.count for each in room.occupants)
        spent = cost(room.occupants, self.party)
        too_many = most < 1 or spent + rating_of(rank, self.party).xp > self.party.high
        if too_many and (room.occupants or not room.wants_fight):
            return None
        if self._own:
            return self._own.group(self.party, budget - spent, most)
        return replace(group(creature, rank, self.party, budget - spent, most), doing=doing)

    def _loot(self, room: Room, purpose: Purpose) -> list[Loot]:
        level, richness = self.party.level, _RICHNESS.get(room.role, 1)
        magic = {PUZZLE: "wonders", "vault": "scrolls", "lair": "potions"}.get(purpose.use)
        is_likely = richness > 1 or purpose.use == "vault"
        found = []
        if is_likely or (purpose.loot and self.chance.happens(SHARE_WITH_LOOT)):
            value = treasure.gold(level, richness, self.chance)
            name = purpose.loot or self.decks.deal(
                f"valuables {self.dungeon.theme}", self.place.valuables
            )
            found.append(Loot(name, value, purpose.cache))
        elif not magic and self.chance.happens(SHARE_WITH_MAGIC):
            magic = "potions"
        if magic:
            found.append(treasure.magic(magic, level, purpose.cache, self.decks))
        if rows := self.tables.get("loot"):
            own = (treasure.own_loot(rows, it.value, it.place, self.decks) for it in found)
            return list({each.name: each for each in own}.values())  # A short table repeats.
        return found

    def finished(self, rooms: Mapping[int, Room], purposes: Mapping[int, Purpose]) -> Dungeon:
        """The floor with these new rooms, and the traps, keys and furniture that go with them."""
        room_at = self.dungeon.room_at
        inside = {cell: room.id for cell, room in room_at.items() if room.id in rooms}
        dungeon = self.dungeon.but(
            rooms=tuple(rooms.get(room.id, room) for room in self.dungeon.rooms),
            traps=tuple(
                self._trap(it) if self._is_to_write(it, purposes) else it
                for it in self.dungeon.traps
            ),
            keys=tuple(
                self._key(it, rooms[inside[it.cell]]) if it.cell in inside and not it.pinned else it
                for it in self.dungeon.keys
            ),
        )
        kinds = {number: purpose.furniture.split() for number, purpose in purposes.items()}
        return with_all_standing(furnished(dungeon, self.chance, kinds), rooms, self.chance)

    def _is_to_write(self, trap: Trap, purposes: Mapping[int, Purpose]) -> bool:
        room = self.dungeon.room_at.get(trap.cell)
        return not trap.pinned and (not trap.description or bool(room and room.id in purposes))

    def _trap(self, trap: Trap) -> Trap:
        if rows := self.tables.get("trap"):
            row = self.decks.deal_row(rows)
            figures = ", ".join(filter(None, [f"level {row.level}" * bool(row.level), row.notes]))
            name = row.name + f" ({figures})" * bool(figures)
            about = " ".join(map(sentence, filter(None, [name, row.description])))
            sign, trigger, effect = map(sentence, (row.sign, row.trigger, row.effect))
            own = Trap(trap.cell, about, sign, trigger, effect)
            return own if row.others else self.rated_trap(own)
        name, sign, trigger, effect = self.decks.deal(
            f"traps {self.dungeon.theme}", self.place.traps
        )
        return self.rated_trap(Trap(trap.cell, sentence(name), sign, trigger, effect))

    def rated_trap(self, trap: Trap) -> Trap:
        difficulty = self.party.difficulty(self._progress_at(trap))
        return replace(trap, difficulty=difficulty, damage=self.party.damage)

    def rated_point(self, point: Point, room: Room | None = None) -> Point:
        if not point.hazard:
            return point
        difficulty = self.party.save_difficulty(self.survey.progress[room.id] if room else 0.5)
        return replace(point, difficulty=difficulty, damage=self.party.damage)

    def rated_doors(self) -> tuple[Door, ...]:
        return tuple(
            replace(door, difficulty=self.party.difficulty(self._progress_at(door)))
            if door.kind in ("locked", "secret")
            else door
            for door in self.dungeon.doors
        )

    def _progress_at(self, thing: Trap | Door) -> float:
        return self.survey.progress.get(self.dungeon.room_near(thing.cell) or 0, 0)

    def _key(self, key: Key, room: Room) -> Key:
        """Whoever is in charge of a room has its key. In an empty room, it is put away."""
        if keeper := next(filter(self._could_hold_a_key, room.occupants), None):
            who = f"{'one of ' * (keeper.count > 1)}{'the ' * (not keeper.is_someone)}{keeper.name}"
            return replace(key, holder=f"is carried by {who}", held=True)
        purpose = self.purposes.known_as(room)
        place = "hangs on a nail" if purpose.use == PUZZLE else f"is {purpose.cache}"
        return replace(key, holder=place, held=False)

    def _could_hold_a_key(self, occupant: Occupant) -> bool:
        """Guests, rivals and attackers have no keys to the place, and nor have animals."""
        place = self.place
        residents = [it.name for it in (*place.villain, *place.deputy)]
        residents += [it.one for it in place.creatures.values()]
        return occupant.kind in residents and occupant.rank not in _CARRY_NO_KEYS

    def clues(self) -> dict[int, Clue]:
        """By room: for each secret door that the party could stand before, a clue elsewhere."""
        dungeon, found = self.dungeon, {}
        in_the_open = (it for it in dungeon.rooms if it.id not in self.survey.hidden)
        free = self.chance.shuffled(room for room in in_the_open if room.role != "boss")
        reached = dungeon.terrain.steps(dungeon.start, shut=dungeon.secret_doors())
        for door in dungeon.secret_doors()[:MOST_CLUES]:
            sides = dungeon.ways[door]
            if free and any(cell in reached for cell in sides):
                room = min(free, key=lambda room: any(map(room.rect.holds, sides)))
                free.remove(room)
                found[room.id] = Clue(
                    self.decks.deal(f"clues {dungeon.theme}", self.place.clues), door
                )
        return found

    def wanderers(self) -> tuple[Occupant, ...]:
        """An easy fight with each kind of creature in the place."""
        party = self.party._replace(level=self.party.level or USUAL_LEVEL)
        return tuple(
            self._own.group(party, party.low, FACES_OF_A_DIE)
            if self._own
            else replace(group(it, rank, party, party.low, FACES_OF_A_DIE), doing=it.passing)
            for rank, it in self.place.creatures.items()
        )

    def encounters(self, wanderers: tuple[Occupant, ...], prowler: str = "") -> tuple[str, ...]:
        """An encounter for each face of a die: two warnings, and then creatures.

        A game master's own come last.
        """
        met = [encounter_line(each) for each in wanderers]
        made = [*self.place.signs, *met][: FACES_OF_A_DIE - bool(prowler)]
        rows = self.chance.shuffled(self.tables.get("encounter", ()))
        own = [row.name + f" ({row.notes})" * bool(row.notes) for row in rows]
        made[max(0, len(made) - len(own)) :] = own[: len(made)]
        return tuple(map(sentence, filter(None, [*made, prowler])))


def encounter_line(wanderer: Occupant) -> str:
    """A wanderer's line in the table of encounters. Its figures are left to the bestiary."""
    return sentence(occupant_words(replace(wanderer, level=0, stats=None, wants="")))
