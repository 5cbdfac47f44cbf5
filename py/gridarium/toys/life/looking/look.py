"""The speed and the view: as a pattern arrives with them, and as a link or a file keeps them."""

from dataclasses import dataclass, replace
from time import perf_counter

from gridarium.core.settings import Settings, setting
from gridarium.life import library
from gridarium.life.editing.replayer import Replayer
from gridarium.life.grid import Rect, grown, overlap
from gridarium.life.library.entry import Moves, Repeats
from gridarium.life.pattern import Pattern, extent
from gridarium.pictures.life.camera import PlaneCamera, read_view
from gridarium.toys.common.playback import Playback, Speed
from gridarium.toys.common.view import Opened
from gridarium.toys.life.board import LifeBoard
from gridarium.toys.life.moves import Start

SPEEDS = (
    *(Speed(f"{rate} a second", 1 / rate) for rate in (1, 3, 8, 20)),
    *(Speed(f"{steps:,} a frame", 0, steps) for steps in (1, 2, 8, 32, 128, 1024)),
    *(Speed(f"2^{power} a frame", 0, 2**power) for power in (14, 20, 30)),
)
USUAL_SPEED = 4
ROOM_TO_SPREAD, MARGIN = 100, 8  # Cells.
ANT_RATE = 480  # Generations a second.


@dataclass(frozen=True)
class LifeLook(Settings):
    playing: bool | None = setting(None, "Play on. Left out, a link with no `generations` plays.")
    speed: int | None = setting(None, "Generations a second.", low=0, high=10**100)
    view: str = setting("", "The cell in the middle and the pixels to a cell, as 10,-3,8.")
    follow: bool = setting(False, "Keep the pattern in view.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.view:
            read_view(self.view)


def _rate(speed: Speed) -> int:
    """Generations a second, on a screen that draws sixty frames in one."""
    return round(speed.steps / (speed.seconds or 1 / 60))


class Presenter:
    def __init__(self, replayer: Replayer, camera: PlaneCamera, playback: Playback) -> None:
        self.replayer, self.camera, self.playback = replayer, camera, playback
        # The time and view for which `_has_outgrown` was last asked, and its answer.
        self._outgrown: tuple[object, bool] = None, False

    def present(self, board: LifeBoard, cause: object) -> bool:
        """Set the speed and the camera for a pattern that has just come. Say whether to play it."""
        look, new = LifeLook(), isinstance(cause, Start)
        if isinstance(cause, Opened):
            look, snapshot = cause.look, cause.snapshot
            new = not ("generations" in snapshot.settings or snapshot.state or snapshot.attachments)
        if board.settings.pattern != "soup" or isinstance(cause, Opened):
            self.playback.speed = SPEEDS[USUAL_SPEED]
        if new and look == LifeLook():
            self._suit_library_pattern(board.settings.pattern)
        start = board.timeline.start
        is_plain_start = look == LifeLook() and board.generation == start.generation
        if is_plain_start and any("[[" in text for text in start.comments):
            from gridarium.toys.life.looking.scripted import show_as_scripted

            look = replace(look, speed=show_as_scripted(start, self.camera))
        if look.speed is not None:
            self._set_rate(look.speed)
        self.camera.following |= look.follow
        if look.view:
            self.camera.restore(read_view(look.view))
        return new if look.playing is None else look.playing

    def _suit_library_pattern(self, name: str) -> None:
        """What repeats is slowed, what travels is followed, and what spreads is given room."""
        entry, screen = library.find(name), self.camera.screen
        if not entry or self.replayer.universe.rule.grid.bounded:
            return
        if entry.mirrored:
            self._set_rate(20)
            self.camera.fill_with(entry.pattern.extent)
        elif isinstance(entry.claim, Repeats | Moves):
            self._set_rate(3 if entry.claim.period <= 3 else 8 if entry.claim.period <= 15 else 20)
            self.camera.following = isinstance(entry.claim, Moves)
        else:
            if entry.pattern.rule.tree:  # An ant changes one cell a generation.
                self._set_rate(ANT_RATE)
            self.camera.look_at(entry.pattern.extent)
            self.camera.cell_size = min(screen.width, screen.height) / ROOM_TO_SPREAD

    def _set_rate(self, wanted: int) -> None:
        self.playback.speed = min(SPEEDS, key=lambda speed: abs(_rate(speed) - wanted))

    def look(self) -> LifeLook:
        speed = self.playback.speed
        rate = None if speed == SPEEDS[USUAL_SPEED] else _rate(speed)
        view = self.camera.saved(outgrown=self.camera.fitting and self._has_outgrown())
        return LifeLook(self.playback.playing or None, rate, view, self.camera.following)

    def _has_outgrown(self) -> bool:
        """Whether there are cells out of view. In play, that is looked into once a second."""
        now = self.replayer.generation, self.replayer.history
        when = int(perf_counter()) if self.playback.playing else now
        if (asked := (when, self.camera.middle, self.camera.cell_size)) != self._outgrown[0]:
            self._outgrown = asked, bool(self.part_in_view())
        return self._outgrown[1]

    def part_in_view(self) -> Rect | None:
        """The part of the pattern that is on screen, unless that is all of it or none."""
        universe = self.replayer.universe
        whole, seen = extent(universe.drawn_bounds, universe.rule), self.camera.cells_in_view()
        is_cut = overlap(whole, seen) not in (whole, None)
        return overlap(grown(whole, MARGIN), seen) if is_cut else None

    def with_look(self, pattern: Pattern) -> Pattern:
        """A pattern with a LifeViewer script for the view and the speed, if they are unusual."""
        look = self.look()
        if not (look.view or look.speed):
            return pattern
        from gridarium.toys.life.looking.scripted import as_on_screen

        return as_on_screen(pattern, self.camera if look.view else None, look.speed)
