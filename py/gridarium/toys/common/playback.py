"""Time: how fast a toy plays, and long work that is done a slice at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from time import perf_counter

LONGEST_CATCH_UP = 0.1  # After a stall, play on instead of racing through the steps missed.


@dataclass(frozen=True)
class Speed:
    """`steps` at a time, every `seconds`; with 0 seconds, on every frame."""

    label: str
    seconds: float
    steps: int = 1


@dataclass
class Playback:
    speed: Speed
    playing: bool = False
    _unspent: float = 0

    def steps_due(self, elapsed: float) -> int:
        if not self.playing:
            return 0
        if not self.speed.seconds:
            return self.speed.steps
        self._unspent += min(elapsed, LONGEST_CATCH_UP)
        beats, self._unspent = divmod(self._unspent, self.speed.seconds)
        return int(beats) * self.speed.steps


@dataclass
class Job:
    """Long work: a generator that yields often, with the share done or None if that is unknown."""

    label: str
    work: Iterator[float | None]
    share: float | None = None

    def run_until(self, deadline: float) -> bool:
        """Do a slice of the work; say whether that finished it."""
        for share in self.work:
            self.share = share
            if perf_counter() >= deadline:
                return False
        return True
