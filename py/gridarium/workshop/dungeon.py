"""A dungeon method of one's own."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError, quoted
from gridarium.core.search import Cell
from gridarium.dungeon import FLOOR, SETTINGS, DungeonSettings, Method, Rect, Site, Step
from gridarium.dungeon.settings import RoomsAndMazesSettings
from gridarium.workshop.recording import Recording
from gridarium.workshop.user_code import UserCode

_SIGNATURE = "generate(site, settings, chance)"
_DIG = Step("Dig.")
UNANNOTATED = RoomsAndMazesSettings.method
"""Whose settings the command hands to a method that does not say: they always have a size."""


def method_in(program: UserCode) -> Method:
    generate = program.function(_SIGNATURE)

    def checked(site: Site, settings: DungeonSettings, chance: Chance) -> Iterator[Step]:
        recording = Recording(_rewinder(site))
        call = partial(generate, _RecordedSite(site, recording), settings, chance)
        return recording.steps_of(call, _as_step)

    return checked


def _rewinder(site: Site) -> Callable[[], Iterator[Step]]:
    tiles = [row.copy() for row in site.tiles]

    def rewind() -> Iterator[Step]:
        rest = restored(site.tiles, site.rooms, site.tags)
        site.tiles, site.rooms, site.tags = tiles, {}, {}
        return rest

    def restored(
        last: list[list[str]], rooms: dict[Rect, str], tags: dict[Rect, tuple[str, ...]]
    ) -> Iterator[Step]:
        """Steps that restore, a row at a time, what was written straight into `site.tiles`."""
        for row, wanted in zip(tiles, last, strict=False):
            if row != wanted:
                row[:] = wanted
                yield _DIG
        site.tiles, site.rooms, site.tags = last, rooms, tags

    return rewind


class _RecordedSite(Site):
    """A second handle on a site, which notes each change."""

    __slots__ = ("_recording",)  # All else is shared with the site.

    def __init__(self, site: Site, recording: Recording[Step]) -> None:
        self.__dict__ = vars(site)
        self._recording = recording

    def __setitem__(self, cell: Cell, tile: str) -> None:
        if self[cell] != tile:
            self._change(partial(super().__setitem__, (cell[0], cell[1]), tile))

    def lay(self, rect: Rect, tile: str = FLOOR) -> None:
        self._change(partial(super().lay, rect, tile))

    def add_room(self, rect: Rect, template: str = "", tags: Sequence[str] = ()) -> None:
        self._change(partial(super().add_room, rect, template, tags))

    def _change(self, change: Callable[[], None]) -> None:
        def step() -> Step:
            change()
            return _DIG

        change()
        self._recording.note(step)


def settings_wanted(program: UserCode) -> str | None:
    """The built-in method whose settings `generate` is annotated as taking, if there is one."""
    wanted = inspect.get_annotations(program.function(_SIGNATURE), eval_str=True).values()
    return next((method for method, kind in SETTINGS.items() if kind in wanted), None)


def _as_step(step: object) -> Step:
    if step is None or isinstance(step, str):
        return Step(step) if step else _DIG
    if isinstance(step, Step) and isinstance(step.caption, str):
        return step
    raise InputError(f'Yield a caption, as Step("Dig a room."), not {quoted(step)}.')
