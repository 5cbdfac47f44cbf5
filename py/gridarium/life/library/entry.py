"""An entry in the library, and the things that one can claim."""

import re
from dataclasses import dataclass
from functools import cached_property

from gridarium.life.cells.cells import Cells
from gridarium.life.formats import read_pattern
from gridarium.life.numbers import speed
from gridarium.life.pattern import Pattern

_OWN_FAMILIES = {"WireWorld": "WireWorld", "Langtons-Ant": "Langton’s ant"}


@dataclass(frozen=True)
class Repeats:
    period: int

    def __str__(self) -> str:
        return "Still life" if self.period == 1 else f"Oscillator, period {self.period}"


@dataclass(frozen=True)
class Moves:
    """The claim of a spaceship.

    In each period it goes `far` cells along one axis and `near` along the other.
    """

    period: int
    far: int
    near: int

    def __str__(self) -> str:
        return f"Spaceship, {speed(self.period, self.far, self.near)}, period {self.period}"


@dataclass(frozen=True)
class Settles:
    """The claim that from `generation` on, the population comes back after each `period`."""

    generation: int
    population: int
    period: int = 2

    def __str__(self) -> str:
        end = "settles" if self.population else "vanishes"
        return f"Methuselah, {end} at generation {self.generation:,}"


@dataclass(frozen=True)
class Grows:
    """The claim that a pattern gains `cells` in each period or, with None, ever more."""

    period: int
    cells: int | None

    def __str__(self) -> str:
        if self.cells is None:
            return "Grows quadratically"
        return f"Grows by {self.cells} cells every {self.period} generations"


@dataclass(frozen=True)
class Reflects:
    """The claim that a pattern turns its glider through so many degrees, and is left as it was."""

    degrees: int
    period: int = 1

    def __str__(self) -> str:
        kind = "Stable reflector" if self.period == 1 else f"Reflector, period {self.period}"
        return f"{kind}, {self.degrees}°"


@dataclass(frozen=True)
class Entry:
    """A library pattern. If `mirrored`, its RLE is one eighth of it, from the middle outwards."""

    title: str
    claim: Repeats | Moves | Settles | Grows | Reflects
    about: str
    rle: str
    discoverer: str = ""
    rule: str = "B3/S23"
    mirrored: bool = False

    @property
    def name(self) -> str:
        """The entry's name in a command or a link, such as "koks-galaxy"."""
        return slug(self.title)

    @property
    def family(self) -> str:
        if self.rule in _OWN_FAMILIES:
            return _OWN_FAMILIES[self.rule]
        match self.claim:
            case Moves():
                return "Spaceships"
            case Grows():
                return "Endless growth"
            case Reflects():
                return "Reflectors"
            case Settles():
                return "Methuselahs"
        return "Still lifes" if self.claim.period == 1 else "Oscillators"

    @property
    def credit(self) -> str:
        return f"Found by {self.discoverer}." if self.discoverer else ""

    @cached_property
    def pattern(self) -> Pattern:
        found = read_pattern(f"x = 0, y = 0, rule = {self.rule}\n{self.rle}!")
        cells = _mirrored(found.cells) if self.mirrored else found.cells
        comments = (self.about, f"{self.claim}.")
        return Pattern(cells, found.rule, 0, self.title, self.discoverer, comments)


def _mirrored(eighth: Cells) -> Cells:
    quarter = [point for x, y in eighth.points() for point in ((x, y), (y, x))]
    signs = (1, -1)
    return Cells.from_points((i * x, j * y) for x, y in quarter for i in signs for j in signs)


def slug(title: str) -> str:
    return re.sub(r"[\s_-]+", "-", re.sub("['’]", "", title.strip().lower()))
