"""Writes a whole adventure onto floors that have only their walls, locks and traps."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.dungeon import contents
from gridarium.dungeon.key.wording import listed
from gridarium.dungeon.lore import book
from gridarium.dungeon.lore.book import Beat, Part, Person, Purpose, filled
from gridarium.dungeon.lore.themes import PLAINEST_PLOT
from gridarium.dungeon.model import Adventure, Dungeon, Loot, Occupant, Point, Room, Rumour
from gridarium.dungeon.stocking import treasure
from gridarium.dungeon.stocking.creatures import cost, own_occupant, someone
from gridarium.dungeon.stocking.deck import Decks
from gridarium.dungeon.stocking.party import Party
from gridarium.dungeon.writing import opening
from gridarium.dungeon.writing.casting import PUZZLE, SHOWPIECE, Casting
from gridarium.dungeon.writing.premise import Premise, Request, floors_in
from gridarium.dungeon.writing.rooms import FloorWriter

SPREAD = 0.22  # Of the whole way in, between the rooms of a beat that happens several times.


def written(bare: Adventure, request: Request) -> Generator[None, None, Adventure]:
    """The floors with a place each, one plot between them, and all that a game master needs."""
    themes = request.themes_for(len(bare.floors), natural=bare.top.natural)
    floors = [
        for_party(it, request.party).but(theme=theme)
        for it, theme in zip(bare.floors, themes, strict=True)
    ]
    rooms = [room for floor in floors for room in floor.rooms]
    has_lair = any(not room.is_safe for room in floors[-1].rooms)
    has_plot = request.party.level and has_lair and all(floor.rooms for floor in floors)
    plot = request.plot_for(len(rooms), len(floors)) if has_plot else ""
    story = Story(request, themes[0], plot, len(floors))
    for index, floor in enumerate(floors):
        yield None
        story.add(floor, story.beats_on(index))
    for index in range(len(floors)):
        yield None
        floors[index] = story.floor(index)
    return Adventure((story.with_opening(floors[0]), *floors[1:]))


def for_party(dungeon: Dungeon, party: Party) -> Dungeon:
    if not party.level:
        return dungeon
    return dungeon.but(party_level=party.level, party_size=party.size, system=party.system)


class Story:
    """All the floors are cast before any is written, since a room may speak of one further down."""

    def __init__(self, request: Request, theme: str, plot: str, floors: int = 1) -> None:
        self.tables, self.plot = request.tables or {}, plot
        self.chance = Chance(f"words {request.seed}")
        self.decks = Decks(self.chance)
        self.premise = Premise(theme, plot or PLAINEST_PLOT, request, self.chance, floors)
        self.facts: dict[str, str] = {}
        self._depth = floors_in(plot or PLAINEST_PLOT, floors)  # The floors that the plot is on.
        self._floors: list[tuple[FloorWriter, Casting]] = []
        self._things = iter(self.premise.things)
        self._prize: Loot | None = None

    def beats_on(self, index: int) -> list[Beat]:
        """The beats that fall on one floor, each with `at` measured along that floor."""
        if not self.plot:
            return []
        found, floors, keepers = [], self._depth, book.floors()
        for beat in self.premise.plot.beats:
            for time in range(beat.times):
                at = beat.at + SPREAD * (time - beat.times // 2)
                at = 0 if beat.use in ("entrance", SHOWPIECE) else at
                if min(floors - 1, int(at * floors)) == index:
                    found.append(beat._replace(at=at * floors - index))
        if index >= floors or 0 < index < floors - 1:
            found.append(keepers.middle)
        elif floors > 1:
            found.append(keepers.bottom if index else keepers.top)
        return found

    def add(self, dungeon: Dungeon, beats: Sequence[Beat]) -> None:
        writer = FloorWriter(dungeon, self.tables, self.decks, self.chance)
        casting = Casting(writer.survey, beats, self.chance)
        if self.premise.plot.welcome:
            writer.welcome_the_party()
        writer.move_traps_from(casting.busy_rooms())
        self._floors.append((writer, casting))
        known = {f"@{it.name}": _places(self._rooms_of(it.name)) for it in self.premise.plot.beats}
        top, casting = self._floors[0]
        for slot, use in ("@start", "entrance"), ("@showpiece", SHOWPIECE):
            room = casting.room_for(use) or casting.room_for("entrance")
            known[slot] = _place(top.dungeon, room) if room else ""
        castings = [casting for _, casting in self._floors[: self._depth]]
        self.facts = self.premise.facts(known | opening.clock(castings))

    def _rooms_of(self, beat: str) -> list[tuple[Dungeon, Room]]:
        return [(it.dungeon, room) for it, cast in self._floors for room in cast.rooms_of(beat)]

    def floor(self, index: int) -> Dungeon:
        writer, casting = self._floors[index]
        chief = self.chance.choice(writer.place.villain)
        holder = self.facts.get("beast", self.facts["villain"])  # Whoever is in the last lair.
        facts = self.facts | {"chief": chief.name, "holder": holder}
        rooms, purposes = {}, self._purposes(index)
        for room in writer.dungeon.rooms:
            purpose, beats = purposes[room.id], casting.beats[room.id]
            room = writer.described(_in_role(room, casting), purpose)
            for beat in beats:
                room = self._with_person(room, beat, writer, chief, facts)
            for beat in beats:
                room = self._with_beat(room, beat, writer, facts)
            if casting.uses.get(room.id) == "lair" and index == self._depth - 1:
                room = self._with_last_word(room, writer, purpose)
            furniture = " ".join(
                [purpose.furniture, *(filled(it.furniture, facts) for it in beats)]
            )
            purposes[room.id] = purpose._replace(furniture=furniture)
            room = _with_set_piece(room, purpose, writer)
            if self.premise.plot.moods and purpose.who != "stray":
                purpose = purpose._replace(doing=self.decks.deal("moods", self.premise.plot.moods))
            rooms[room.id] = writer.stocked(room, purpose, empty=any(it.empty for it in beats))
        _set_puzzle(rooms, purposes, writer, casting)
        for number, clue in writer.clues().items():
            rooms[number] = replace(rooms[number], clues=(clue,))

        place, wanderers = writer.place, writer.wanderers()
        now = filled(place.now, {"villain": chief.name})
        keepers = book.floors()
        ending = keepers.invasion if 0 < index == self._depth - 1 and self.plot else keepers.truce
        prowler = filled(self.premise.plot.prowler, facts) if index < self._depth else ""
        return writer.finished(rooms, purposes).but(
            title=facts["title"],
            story=filled(f"{keepers.story} {ending}", facts | {"past": place.past, "now": now}),
            plot=self.plot,
            doors=writer.rated_doors(),
            wanderers=wanderers,
            encounters=writer.encounters(wanderers, prowler),
        )

    def _purposes(self, index: int) -> dict[int, Purpose]:
        """Rooms that the tale asks for choose first, and then those that have a use.

        The rest go in no order, so that a large floor does not spend its best rooms by the way in.
        """
        writer, casting = self._floors[index]
        purposes = {}
        for beat, name in self.premise.rooms.items() if index == 0 else ():
            room = next((it for it in casting.rooms_of(beat) if it.id not in casting.uses), None)
            if room and (purpose := writer.purposes.take(room, name)):
                purposes[room.id] = purpose
        shuffled = self.chance.shuffled(it for it in writer.dungeon.rooms if it.id not in purposes)
        for room in sorted(shuffled, key=lambda room: room.id not in casting.uses):
            use = casting.uses.get(room.id, "")
            purposes[room.id] = writer.purposes.choose(room, use, casting.beats[room.id])
        return purposes

    def _with_person(
        self, room: Room, beat: Beat, writer: FloorWriter, chief: Person, facts: Mapping[str, str]
    ) -> Room:
        if not (part := beat.person):
            return room
        person = (self.premise.people | {"chief": chief})[part.who]
        if part.who == "villain" and (row := self.premise.own_villain):
            met = replace(own_occupant(row, 1, writer.party, part.rank), plot=True)
            met = replace(met, doing=met.doing or part.doing)
        else:
            met = someone(person, part.rank, writer.party, cost(room.occupants, writer.party))
            met = replace(met, doing=", ".join(filter(None, [person.look, part.doing])))
        return _joined_by(room, met, part, facts)

    def _with_beat(
        self, room: Room, beat: Beat, writer: FloorWriter, facts: Mapping[str, str]
    ) -> Room:
        party = writer.party
        facts = {**facts, **next(self._things)} if beat.times > 1 else facts
        if beat.guards and (met := self._guards(room, beat, beat.guards, writer)):
            met = replace(met, plot=True, doing=filled(met.doing, facts) if met.rank else met.doing)
            room = _joined_by(room, met, beat.guards, facts)
        if beat.loot:
            name, place = (filled(beat.loot[field], facts) for field in ("name", "place"))
            worth = beat.loot.get("worth", 0)
            value = worth and treasure.gold(party.level, worth, self.chance)
            room = replace(room, loot=(*room.loot, Loot(name, value, place, plot=True)))
        points = [
            writer.rated_point(Point(label, filled(text, facts), hazard=beat.hazard), room)
            for label, text in beat.points.items()
        ]
        aloud = f"{room.read_aloud} {filled(beat.aloud, facts)}".strip()
        return replace(room, read_aloud=aloud, points=(*room.points, *points))

    def _guards(self, room: Room, beat: Beat, part: Part, writer: FloorWriter) -> Occupant | None:
        party, progress = writer.party, writer.survey.progress[room.id]
        creatures = writer.place.creatures if beat.name == "keeper" else self.premise.creatures
        budget, kinds = party.moderate if beat.person else party.budget(progress), [part.rank]
        if beat.use == "lair":
            budget = party.high
            if beat.person:  # A leader has a few strong guards, or many weak ones.
                kinds.insert(0, self.chance.choice(("minion", "soldier")))
        for kind in kinds:
            creature, rank = creatures[kind], "soldier" if kind == "band" else kind
            if met := writer.creatures(
                room, creature, rank, budget, part.doing or creature.at_home
            ):
                return met
        return None

    def _with_last_word(self, room: Room, writer: FloorWriter, purpose: Purpose) -> Room:
        """The deepest room has a game master's own prize, and the villain of a plotless story."""
        if not self.plot and not room.is_safe:
            villain = self.premise.people["villain"]
            words = ", ".join(filter(None, [villain.name, villain.look, "is usually found here."]))
            room = replace(room, points=(Point("Master", words),))
        if rows := self.tables.get("prize"):
            value = treasure.gold(writer.party.level, 8, self.chance)
            prize = treasure.own_loot(rows, value, purpose.cache, self.decks)
            self._prize = replace(prize, plot=True)
            room = replace(room, loot=(*room.loot, self._prize))
        return room

    def with_opening(self, top: Dungeon) -> Dungeon:
        """The top floor with what belongs to the whole adventure."""
        if not self.plot:
            return top.but(story=self.premise.background)
        story = [self.facts["hook"], self.premise.background]
        story += [f"There is also a reward for {self._prize.name}."] if self._prize else []
        writer, points = self._floors[0][0], opening.briefing(self.premise, self.facts, self._depth)
        rated = tuple(map(writer.rated_point, points))
        return top.but(story="\n\n".join(story), points=rated, rumours=self._rumours(top))

    def _rumours(self, top: Dungeon) -> tuple[Rumour, ...]:
        told = [(beat, filled(words, self.facts)) for beat, words in self.premise.plot.rumours]
        truths = [
            Rumour(words, "true", floor.heart(room), floor.floor)
            for beat, words in told
            for floor, room in self._rooms_of(beat)[:1]
        ]
        truths += opening.rumours_of_the_place(top, self.premise, self.chance)
        lies = [words for beat, words in told if not beat]
        lies += self.chance.shuffled(self.premise.place.lies)
        return opening.rumour_table(truths, lies, self.tables.get("rumour", ()), self.chance)


def _place(dungeon: Dungeon, room: Room) -> str:
    return f"room {room.id}" + f" of floor {dungeon.floor}" * bool(dungeon.floor)


def _places(rooms: Sequence[tuple[Dungeon, Room]]) -> str:
    if len(rooms) > 1 and not rooms[0][0].floor:
        return f"rooms {listed([str(room.id) for _, room in rooms])}"
    return listed([_place(*each) for each in rooms])


def _in_role(room: Room, casting: Casting) -> Room:
    """The last room is the boss's, unless it is too small to fight in and the lair is elsewhere."""
    lair = casting.room_for("lair")
    if not lair or room.role == "entrance":
        return room
    if room.id == lair.id:
        return replace(room, role="boss")
    return replace(room, role=lair.role) if room.role == "boss" else room


def _joined_by(room: Room, met: Occupant, part: Part, facts: Mapping[str, str]) -> Room:
    peaceful = part.rank == "bystander" or (part.peaceful and not room.wants_fight)
    wants = filled(part.wants, facts) if part.wants and met.rank else met.wants
    return replace(room, occupants=(*room.occupants, replace(met, peaceful=peaceful, wants=wants)))


def _with_set_piece(room: Room, purpose: Purpose, writer: FloorWriter) -> Room:
    if purpose.use != SHOWPIECE:
        return room
    point = writer.rated_point(Point(contents.SET_PIECE, purpose.note, hazard=True), room)
    return replace(room, points=(point, *room.points))


def _set_puzzle(
    rooms: dict[int, Room], purposes: Mapping[int, Purpose], writer: FloorWriter, casting: Casting
) -> None:
    """Put the puzzle in its room and its hint in another, each pointing to the other."""
    here, there = casting.room_for(PUZZLE), casting.room_for_hint()
    if not (here and there and (puzzle := purposes[here.id].puzzle)):
        return
    here, there = rooms[here.id], rooms[there.id]
    facts = {"@puzzle": _place(writer.dungeon, here)}
    for slot, (step, clue) in zip("abc", writer.chance.shuffled(puzzle.steps), strict=False):
        facts |= {slot: step, f"{slot}_clue": clue}
    words = f"The hint is in {_place(writer.dungeon, there)}. {filled(puzzle.text, facts)}"
    point = Point(contents.PUZZLE, words, hazard="save" in puzzle.text)
    rooms[here.id] = replace(here, points=(writer.rated_point(point, here), *here.points))
    hint = Point("Hint", filled(puzzle.meaning, facts))
    aloud = f"{there.read_aloud} {filled(puzzle.hint, facts)}".strip()
    rooms[there.id] = replace(there, read_aloud=aloud, points=(*there.points, hint))
