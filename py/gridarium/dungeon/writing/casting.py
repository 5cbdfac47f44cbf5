"""Finds a room of one floor for each beat of the plot, and then a purpose for every room."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from gridarium.core.chance import Chance
from gridarium.dungeon.lore.book import PRIVATE_USES, Beat, Place, Purpose, common
from gridarium.dungeon.model import Room
from gridarium.dungeon.stocking.tables import Row
from gridarium.dungeon.text import sentence
from gridarium.dungeon.writing.survey import Survey

SHOWPIECE, PUZZLE = "showpiece", "puzzle"
ONE_OF_A_KIND = ("entrance", "lair", "vault", SHOWPIECE, PUZZLE)  # No room gets these by chance.
_SIZES = ("small", "medium", "large")
_ROLE_USES = {"entrance": "entrance", "boss": "lair", "treasure": "vault"}


class Casting:
    """By room number, `beats` has what happens there, and `uses` the kind of room that it is."""

    def __init__(self, survey: Survey, beats: Sequence[Beat], chance: Chance) -> None:
        self.survey, self.chance, self.rooms = survey, chance, survey.dungeon.rooms
        self.beats: dict[int, list[Beat]] = defaultdict(list)
        self.uses: dict[int, str] = {}
        self._wanted_nodes = {beat.name for beat in beats} | {SHOWPIECE, PUZZLE}
        self._room_for: dict[str, Room] = {}
        self._shunned: set[int] = set()  # The rooms next to a beat that drives people away.
        if not self.rooms:
            return
        self._give("entrance", [min(self.rooms, key=lambda room: room.role != "entrance")])
        self._cast_all(beat for beat in beats if beat.use == "lair")
        self._give("lair", [room for room in self.rooms if room.role == "boss"])
        for room in (room for beat in beats for room in self.rooms_of(beat.beside)):
            self._shunned.update(survey.next_to(room))
        if len(self.rooms) > 5:
            self._give_showpiece()
        self._cast_all(beat for beat in beats if beat.use not in ("", "lair"))
        self._give_showpiece()
        self._give(PUZZLE, sorted(self._unnamed(), key=self._unfit_for_puzzle))
        self._cast_all(beat for beat in beats if not (beat.use or beat.beside))
        for number in sorted(self._shunned):
            if not any(it.is_peopled or it.empty for it in self.beats[number]):
                self.beats[number] += [beat for beat in beats if beat.beside]
        private = (room for room in self._unnamed() if room.id not in survey.thoroughfares)
        hoards = [room for room in private if room.role == "treasure" and not self.beats[room.id]]
        self._give("vault", sorted(hoards, key=lambda room: room.id not in survey.hidden))

    def rooms_of(self, beat: str) -> list[Room]:
        numbers = {
            number for number, beats in self.beats.items() for it in beats if it.name == beat
        }
        return [room for room in self.rooms if room.id in numbers] if numbers else []

    def room_for(self, use: str) -> Room | None:
        return self._room_for.get(use)

    def busy_rooms(self) -> set[int]:
        """The rooms where people will be, or a hazard of another kind than a trap."""
        busy = {number for number, use in self.uses.items() if use in ("lair", SHOWPIECE, PUZZLE)}
        return busy | {n for n, beats in self.beats.items() if any(it.is_peopled for it in beats)}

    def room_for_hint(self) -> Room | None:
        """Where the puzzle's answer is written: in a quiet room in the open, not far past it."""

        if not (puzzle := self.room_for(PUZZLE)):
            return None

        def unfitness(room: Room) -> tuple[bool, bool, bool, float]:
            is_first = any(beat.first for beat in self.beats[room.id])
            busy = len(self.beats[room.id]) + (room.id in self.uses) + self.chance.random()
            busy += 3 * max(0, self.survey.progress[room.id] - self.survey.progress[puzzle.id])
            is_lair = self.uses.get(room.id) == "lair"
            return not is_first, room.id in self.survey.hidden, is_lair, busy

        return min((room for room in self.rooms if room is not puzzle), key=unfitness)

    def _unnamed(self) -> list[Room]:
        return [room for room in self.rooms if not room.named]

    def _give(self, use: str, rooms: Iterable[Room]) -> None:
        """The first of these rooms that is still free takes a use, unless one has it already."""
        room = next((room for room in rooms if room.id not in self.uses), None)
        if room and use not in self.uses.values():
            self.uses[room.id], self._room_for[use] = use, room

    def _give_showpiece(self) -> None:
        def unfitness(room: Room) -> tuple[bool, bool, int]:
            hidden = room.id in self.survey.hidden
            return room.node != SHOWPIECE, hidden, -self.survey.squares[room.id]

        rooms = (room for room in self._unnamed() if not room.is_safe)
        self._give(SHOWPIECE, sorted(rooms, key=unfitness))

    def _unfit_for_puzzle(self, room: Room) -> tuple[bool, bool, bool, int]:
        hidden, squares = room.id in self.survey.hidden, self.survey.squares[room.id]
        return room.node != PUZZLE, hidden, room.wants_fight or room.is_safe, abs(squares - 18)

    def _cast_all(self, beats: Iterable[Beat]) -> None:
        for beat in beats:
            room = min(self.rooms, key=lambda room: self._unfitness(room, beat))
            shared = self.beats[room.id] or room.id in self.uses
            if beat.optional and (shared or self._is_too_small(room, beat)):
                continue
            repeated = any(each.name == beat.name for each in self.beats[room.id])
            if beat.every or not repeated:
                self.beats[room.id].append(beat)
            # A prisoner needs a cell wherever it is, but any room can shelter people or a prize.
            if beat.use == "prison" or (beat.use and not self._is_too_public(room, beat)):
                self._give(beat.use, [room])

    def _is_too_public(self, room: Room, beat: Beat) -> bool:
        return beat.use in PRIVATE_USES and room.id in self.survey.thoroughfares

    def _is_too_small(self, room: Room, beat: Beat) -> bool:
        people = sum(bool(each.person) for each in self.beats[room.id])
        return beat.is_peopled and self.survey.capacity(room) <= people

    def _unfitness(self, room: Room, beat: Beat) -> tuple[float, ...]:
        """The reasons not to set a beat in a room, the weightiest first."""
        survey, use, node = self.survey, self.uses.get(room.id, ""), room.node.rstrip("0123456789")
        if beat.use in ("entrance", SHOWPIECE):
            # Whoever would wait at a safe entrance waits in another room.
            return beat.is_peopled and room.is_safe, use != beat.use, use != ""
        if beat.use == "lair" and "lair" in self.uses.values():
            return (use != "lair",)
        at = beat.at
        if near := self.rooms_of(beat.near) if beat.near else []:
            at = survey.progress[near[0].id]
        is_quiet = beat.empty or bool(beat.person and beat.person.peaceful)
        return (
            beat.is_peopled and room.is_safe,
            # The party must be able to reach the lair without finding a secret door.
            beat.use == "lair" and room.role != "boss" and room.id in survey.hidden,
            self._is_too_small(room, beat),
            # Only a beat that happens several times can spare one for a hidden room.
            room.id in survey.hidden and not (node == beat.name and beat.times > 1),
            beat.unlocked and room.id in survey.locked,
            beat.use == "lair" and room.role != "boss",
            2 * (use == "lair") + len(self.beats[room.id]) + 0.6 * bool(use),
            beat.is_peopled and room.id in self._shunned,
            beat.use == "prison" and room.role == "treasure",
            self._is_too_public(room, beat),
            node != beat.name,
            is_quiet and room.wants_fight,
            node in self._wanted_nodes,
            bool(beat.use) and (room.named or _ROLE_USES.get(room.role, beat.use) != beat.use),
            abs(survey.progress[room.id] - at)
            + 0.3 * (bool(beat.guards or beat.furniture) and survey.capacity(room) < 3)
            + 0.3 * (beat.is_peopled and room.id in survey.trapped)
            + 0.1 * self.chance.random(),
        )


class Purposes:
    """Chooses for each room one of a place's rooms that is of its size and at its depth."""

    def __init__(self, place: Place, survey: Survey, own: Sequence[Row], chance: Chance) -> None:
        self.place, self.survey, self.chance = place, survey, chance
        self.used = Counter(room.name for room in survey.dungeon.rooms)
        self._own = [Purpose(row.name, "", _own_words(row), who="soldier") for row in own]
        self._closets = [place.closet, *chance.shuffled(common().closets)]
        last = len(place.rooms) - 1
        self._depths = {
            it: n / last for n, it in enumerate(place.rooms) if it.use not in ONE_OF_A_KIND
        }

    def known_as(self, room: Room) -> Purpose:
        """The purpose that a room's name stands for. Any other name gets a line that suits all."""
        for each in *self._own, *self.place.rooms, *self._closets, *common().rooms:
            if each.name.casefold() == room.name.casefold() and not room.named:
                return each
        if room.role == "treasure":
            aloud = "A chest stands against the wall."
            return Purpose(room.name, aloud, furniture="chest", cache="in the chest")
        return Purpose(room.name, self.chance.choice(self.place.air), who="soldier")

    def take(self, room: Room, name: str) -> Purpose | None:
        """The place's room of this name, unless this room cannot be that."""
        purpose = next(it for it in self.place.rooms if it.name == name)
        if room.named or (
            room.id in self.survey.thoroughfares and not purpose.suits_a_thoroughfare
        ):
            return None
        self.used[name] += 1
        return purpose

    def choose(self, room: Room, use: str = "", beats: Sequence[Beat] = ()) -> Purpose:
        if room.named:
            return self.known_as(room)
        own = [each for each in self._own if not self.used[each.name]]
        if use:
            purpose = self.chance.choice(self.place.rooms_for(use))
        elif room.id in self.survey.hidden and room.role == "treasure":
            purpose = min(self._closets, key=lambda it: self.used[it.name])
        elif own:
            purpose = self.chance.choice(own)
        else:
            purpose = self._most_fitting(room, beats)
            if purpose.use == "prison":
                purpose = purpose._replace(note=f"Nobody is shut up here now. {purpose.note}")
        self.used[purpose.name] += 1
        return purpose

    def _most_fitting(self, room: Room, beats: Sequence[Beat]) -> Purpose:
        survey = self.survey
        size, progress = survey.size(room), survey.progress[room.id]
        is_wild = any(beat.guards and beat.guards.rank == "stray" for beat in beats)
        peopled = not is_wild and (room.wants_fight or any(beat.is_peopled for beat in beats))
        is_trapped = room.id in survey.trapped
        is_forsaken = is_wild or (not peopled and any(beat.empty for beat in beats))

        def is_possible(it: Purpose) -> bool:
            return not (
                (self.used[it.name] and not it.many)
                or (it.restful and (beats or peopled or is_trapped))
                or (it.use == "quarters" and (is_trapped or any(beat.is_peopled for beat in beats)))
                or (it.manned and (beats or is_trapped or survey.capacity(room) < 1))
                or (room.id in survey.thoroughfares and not it.suits_a_thoroughfare)
            )

        def unfitness(it: Purpose) -> float:
            too_grand = _SIZES.index(it.size) - size
            misfit = 1.1 * too_grand**2 if too_grand > 0 else -0.6 * too_grand
            misplaced = (
                abs(self._depths[it] - progress) if it in self._depths else 3 + 2 * bool(beats)
            )
            misplaced *= 4 if it.use == "post" else 1  # A guard post belongs by the way in.
            if it.who == "stray":
                ill_suited = 1.5 * (peopled or room.is_safe)
            elif it.who:  # The room's words may tell of work going on.
                ill_suited = 4 * is_forsaken + 1.5 * (room.is_safe or (is_trapped and not peopled))
            else:
                ill_suited = 0.5 * peopled
            repeats = 4 * self.used[it.name]
            return misfit + misplaced + ill_suited + repeats + 0.5 * self.chance.random()

        return min(filter(is_possible, [*self._depths, *common().rooms]), key=unfitness)


def _own_words(row: Row) -> str:
    return " ".join(filter(None, map(sentence, [row.description, row.notes])))
