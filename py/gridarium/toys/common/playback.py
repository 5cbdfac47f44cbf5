"""How fast a toy plays."""

from dataclasses import dataclass

LONGEST_CATCH_UP = 0.1  # After a stall, play on instead of racing through the steps missed.


@dataclass(frozen=True)
class Speed:
    """A speed of play: `steps` at a time, every `seconds` or, if that is 0, on every frame."""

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
