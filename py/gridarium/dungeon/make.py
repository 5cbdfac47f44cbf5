"""From settings to a finished dungeon: a method digs, and the same steps finish every site."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.core.search import Cell
from gridarium.core.work import Work, finish
from gridarium.dungeon.finishing.floors import numbered, stacked
from gridarium.dungeon.finishing.landing import landed
from gridarium.dungeon.finishing.locks import with_locks
from gridarium.dungeon.finishing.structure import surveyed, with_roles
from gridarium.dungeon.finishing.traps import with_traps
from gridarium.dungeon.methods import METHODS
from gridarium.dungeon.model import Adventure, Dungeon
from gridarium.dungeon.plan import with_spare_rooms
from gridarium.dungeon.refusals import ShortfallError, Tries, UnmetError, remedy
from gridarium.dungeon.settings import (
    MOST_FLOORS,
    CavesSettings,
    CompactSettings,
    DungeonSettings,
    FlowSettings,
    TemplatesSettings,
)
from gridarium.dungeon.site import Method, Site, Step
from gridarium.dungeon.stocking.party import Party
from gridarium.dungeon.stocking.tables import Tables
from gridarium.dungeon.template import Template
from gridarium.dungeon.templates.sets import materials
from gridarium.dungeon.writing.premise import Request, floors_in
from gridarium.dungeon.writing.revising import written_below
from gridarium.dungeon.writing.shape import flow_for
from gridarium.dungeon.writing.story import written

FINISHING = (
    "Put the stairs far apart, and number the rooms from the way in.",
    "Put the boss by the way out, and treasure where few doors lead.",
    "Hide some doors and lock others, with each key before its lock.",
    "Name the place, write the room key, and set the traps.",
    "Furnish each room to match.",
)
"""What each dungeon that `Excavation.finishing` yields has gained."""
TRIES_TO_LAND_WELL = 3
STEPS_TO_A_PAUSE = 8  # Where no one is watching, since a pause costs as much as a small step.
SHARE_OF_DIGGING = 0.65  # Of the time that a dungeon takes. The rest is writing.
MOST_REMEDIES = 20
ROOMS_FOR_A_PLOT = 6
MOST_IN_A_PLOT = 80  # Rooms. A larger floor is dug as `compact` digs, which is quicker.

T = TypeVar("T")
Steps = Generator[Step | None, None, T]
"""Work that yields each moment worth showing, and None where it only pauses."""


_Floor = list[Dungeon]
"""A floor as it gained stairs, roles, locks and traps."""


class Excavation:
    """A dungeon in the making. Take its `steps` one by one to watch the `site`, then `finish`.

    These are the top floor's. If it falls short of an exact count, it is begun again in a new site.
    """

    def __init__(
        self,
        settings: DungeonSettings,
        method: Method | None = None,
        templates: Sequence[Template] = (),
        tables: Tables | None = None,
    ) -> None:
        self.settings = settings
        self._templates, self._size = materials(settings, templates)
        self._method = method or METHODS[settings.method]
        level = settings.party_level or int(bool(settings.floors or tables))
        party = Party(level, settings.party_size, settings.system)
        self._request = Request(settings.seed, party, settings.theme, settings.plot, tables)
        self.site, self.steps = self._begun(settings.seed, 1, None)
        self.share = 0.0  # About how much of the work is done.
        self.dungeon: Dungeon | None = None  # The top floor, once finishing has begun.

    def finish(self) -> Dungeon:
        *_, dungeon = self.finishing()
        return dungeon

    def finishing(self) -> Iterator[Dungeon]:
        """Dig what is left, then yield the dungeon as it gains all that `FINISHING` lists."""
        for step in self.remaining():
            if step and self.dungeon:
                yield self.dungeon

    def remaining(self) -> Steps[Adventure]:
        """All the work that is left, on every floor."""
        try:
            floors = yield from self._floors()
        except InputError as refusal:
            if offer := (yield from self._offer(refusal)):
                raise UnmetError(refusal, offer) from None
            raise
        *stages, _ = floors[0]
        bare, settings = Adventure(tuple(floor[-1] for floor in floors)), self.settings
        if settings.floors:
            is_designed = isinstance(settings, FlowSettings) and bool(settings.flow)
            bare = stacked(bare.floors, Chance(f"keys {settings.seed}"), carry=not is_designed)
        adventure = yield from self._writing(bare)
        stages += [adventure.top.but(furniture=()), adventure.top]
        for caption, self.dungeon in zip(FINISHING, stages, strict=True):
            yield Step(caption)
        return adventure

    def _writing(self, bare: Adventure) -> Steps[Adventure]:
        writing = written(bare, self._request)
        try:
            while True:
                yield next(writing)
                self.share += (1 - SHARE_OF_DIGGING) / (2 * len(bare.floors) + 1)
        except StopIteration as end:
            adventure: Adventure = end.value
            return adventure

    def _begun(
        self, seed: int | str, number: int, stairs: Cell | None
    ) -> tuple[Site, Iterator[Step]]:
        site = Site(*self._size, self._templates)
        site.start, settings = stairs, self.settings
        first_try = seed == settings.seed
        if isinstance(settings, TemplatesSettings) and settings.secrets and not first_try:
            settings = with_spare_rooms(settings, self._templates)
        if isinstance(settings, FlowSettings) and not settings.flow:
            return site, self._digging_a_plot(site, settings, number, Chance(seed))
        return site, self._method(site, settings, Chance(seed))

    def _digging_a_plot(
        self, site: Site, settings: FlowSettings, number: int, chance: Chance
    ) -> Iterator[Step]:
        """The plot's flow, if the map has space for it. Otherwise `compact` meets the counts."""
        rooms, floors = settings.room_count(chance), settings.floors or 1
        if not settings.rooms:  # On a small map, a whole plot matters more than roomy rooms.
            crowded = CompactSettings(rows=site.rows, columns=site.columns).room_count(chance)
            rooms = max(rooms, min(crowded, ROOMS_FOR_A_PLOT))
        if rooms <= MOST_IN_A_PLOT:
            # The floor where the plot ends has its shape, and the other floors have others'.
            plot = self._request.plot_for(rooms * floors, floors)
            if number != floors_in(plot, floors):
                other = self._request._replace(seed=settings.seed + number, plot="any")
                plot = other.plot_for(rooms * floors)
            site.flow = flow_for(plot, rooms, settings.locks, settings.secrets, chance)
            try:
                yield from self._method(site, settings, chance)
            except ShortfallError:
                site.flow = None
                site.resize(*self._size)
            else:
                return
        asked = {name: value for name, value in vars(settings).items() if name != "flow"}
        compact = replace(CompactSettings(**asked), rows=site.rows, columns=site.columns)
        yield from METHODS[compact.method](site, compact, chance)

    def _floors(self) -> Steps[list[_Floor]]:
        floors = [(yield from self.floor(1, None))]
        for number in range(2, (self.settings.floors or 1) + 1):
            floors.append((yield from self.floor(number, floors[-1][-1].goal)))
        return floors

    def floor(self, number: int, stairs: Cell | None) -> Steps[_Floor]:
        """Dig one floor, again and again if need be. Only the top one's steps are shown."""
        tries = Tries(self.settings, self.site.rows * self.site.columns)
        while True:
            first = number == 1 and not tries.made
            seed = str(self.settings.seed) + ("" if first else f" {number} {tries.made}")
            site, steps = (self.site, self.steps) if first else self._begun(seed, number, stairs)
            if not (first or stairs):
                self.site, self.steps = site, steps
                yield Step("That fell short of what was asked, so begin again.")
            if stairs:
                yield from (None for _ in islice(steps, 0, None, STEPS_TO_A_PAUSE))
            else:
                for step in steps:  # noqa: UP028, since closing this must not close `self.steps`.
                    yield step
            self.share = SHARE_OF_DIGGING * (number - 0.5) / max(number, self.settings.floors or 1)
            try:
                if stairs:
                    site = landed(site, stairs, number, anyhow=tries.made >= TRIES_TO_LAND_WELL)
                return (yield from self._structured(site, Chance(f"finish {seed}")))
            except ShortfallError as shortfall:
                tries.note(shortfall)

    def _structured(self, site: Site, chance: Chance) -> Steps[_Floor]:
        settings = self.settings
        advice = "That may not be impossible: try another seed, a larger map or fewer rooms."
        settings.insist("rooms", len(site.rooms), advice)
        stages = [surveyed(site, settings.seed)]
        yield None
        stages.append(with_roles(stages[-1], chance))
        for add in with_locks, with_traps:
            yield None
            stages.append(add(stages[-1], settings, chance))
        return stages

    def _offer(self, refusal: InputError) -> Steps[dict[str, str]]:
        """Change each setting that is blamed in turn, until the request is met."""
        offer: dict[str, str] = {}
        for _ in range(MOST_REMEDIES):
            if not (change := remedy(refusal, self.settings, offer)):
                break
            offer |= change
            try:
                trial = Excavation(self.settings.changed(offer), self._method, self._templates)
                for _ in trial._floors():
                    yield None
            except InputError as error:
                refusal = error
            else:
                return offer
        return {}


def making_adventure(
    settings: DungeonSettings,
    method: Method | None = None,
    templates: Sequence[Template] = (),
    tables: Tables | None = None,
) -> Work[Adventure]:
    """`make_adventure` as work that can be stopped, and that yields the share done."""
    excavation = Excavation(settings, method, templates, tables)
    return _pausing(excavation.remaining(), excavation)


def _pausing(steps: Steps[T], excavation: Excavation) -> Work[T]:
    """Steps as plain work, which pauses after each."""
    try:
        while True:
            next(steps)
            yield excavation.share
    except StopIteration as end:
        result: T = end.value
        return result


def make_adventure(
    settings: DungeonSettings,
    method: Method | None = None,
    templates: Sequence[Template] = (),
    tables: Tables | None = None,
) -> Adventure:
    """Every floor that these settings give. `tables` are one's own, to stock them from."""
    return finish(making_adventure(settings, method, templates, tables))


def make_dungeon(
    settings: DungeonSettings, method: Method | None = None, templates: Sequence[Template] = ()
) -> Dungeon:
    """The dungeon that these settings give. `method` digs in place of the one that they name."""
    return make_adventure(settings, method, templates).top


def add_floor(adventure: Adventure, seed: int, tables: Tables | None = None) -> Adventure:
    """With one more floor, dug and stocked below the last. The others keep all that they have."""
    *upper, last = adventure.floors
    if (number := len(adventure.floors) + 1) > MOST_FLOORS:
        raise InputError(f"An adventure may have up to {MOST_FLOORS} floors.")
    if last.goal == last.start:
        raise InputError("Put stairs down on the last floor first, for the new one to start at.")
    if not upper:
        rumours = tuple(replace(each, floor=1) for each in last.rumours)
        last = last.but(floor=1, rumours=rumours)
    kind = CavesSettings if last.natural else CompactSettings
    digging = Excavation(kind(seed=seed, rows=last.rows, columns=last.columns))
    steps = digging.floor(number, last.goal)
    bare = finish(_pausing(steps, digging))[-1]
    above = Adventure((*upper, last.but(bottom=False)))
    below = written_below(above, numbered(bare, number, above.floors), seed, tables)
    return Adventure((*above.floors, below))
