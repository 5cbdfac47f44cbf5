"""Requests that cannot be met, and what to offer in their place."""

from collections.abc import Mapping

from gridarium.core.errors import InputError
from gridarium.core.settings import Settings, as_text, specs

MOST_TRIES, FEWEST_TRIES = 30, 5
TILES_TO_TRY = 80_000  # Divided by a floor's tiles, this is how many tries the floor gets.
CHECKED_IN_ORDER = ("floors", "rooms", "secrets", "locks", "traps")
HOPELESS = {"rooms": 0.8, "traps": 0.8, "secrets": 0.4, "locks": 0.4}
"""Give up on a floor if the best of two tries makes less than this share of what was asked."""


class ShortfallError(InputError):
    """A setting asks for what was not made. `nearest` is a value that may do better."""

    def __init__(self, message: str, field: str, nearest: int) -> None:
        super().__init__(message, field)
        self.nearest = nearest


class UnmetError(InputError):
    """A refusal with an `offer`: changes to the settings, as text, that are known to work."""

    def __init__(self, refusal: InputError, offer: Mapping[str, str]) -> None:
        changes = [f"{name} {text or 'left empty'}" for name, text in offer.items()]
        super().__init__(f"{refusal} It works with {' and '.join(changes)}.", refusal.field)
        self.offer = offer


class Tries:
    """Counts the tries at one floor, and gives up when more would be a waste of time."""

    def __init__(self, settings: Settings, tiles: int) -> None:
        self._settings = settings
        self._most = min(MOST_TRIES, max(FEWEST_TRIES, TILES_TO_TRY // tiles))
        self._shortfalls: list[ShortfallError] = []

    @property
    def made(self) -> int:
        return len(self._shortfalls)

    def note(self, shortfall: ShortfallError) -> None:
        """Count a try that failed. After the last, raise the shortfall that came closest."""
        self._shortfalls.append(shortfall)
        best = max(self._shortfalls, key=lambda it: (CHECKED_IN_ORDER.index(it.field), it.nearest))
        asked = getattr(self._settings, best.field)
        hopeless = self.made >= 2 and best.nearest + 1 < HOPELESS.get(best.field, 0) * asked
        if hopeless and best.field in ("secrets", "locks"):
            best.nearest += 1  # Two tries say little of how many doors the best of thirty has.
        if hopeless or self.made >= self._most:
            raise best


def remedy(refusal: InputError, settings: Settings, offer: Mapping[str, str]) -> dict[str, str]:
    """A change to the setting that a refusal blames, unless the offer has it already."""
    if not (spec := specs(type(settings)).get(refusal.field)):
        return {}
    nearest = refusal.nearest if isinstance(refusal, ShortfallError) else -1
    text = as_text(nearest if nearest >= (spec.low or 0) else spec.default)
    return {} if text == {**settings.texts(), **offer}[spec.name] else {spec.name: text}
