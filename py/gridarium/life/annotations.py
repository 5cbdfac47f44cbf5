"""Labels and arrows. They lie on the plane among the cells, and have no effect on them."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import NamedTuple

from gridarium.life.grid import Rect

Place = tuple[Fraction | int, Fraction | int]  # A cell's x and y, or a point between cells.

MOST_ANNOTATIONS = 5_000
LONGEST_LABEL = 1_000
USUAL_ZOOM = 8


class Annotation(NamedTuple):
    """A label's `text` at one place, or an arrow from one place to a second.

    It has its usual size when a cell is `zoom` pixels wide. It may be shown only `during` some
    generations. `style` is the LifeViewer commands that stood before it, to be written back.
    """

    places: tuple[Place, ...]
    text: str = ""
    zoom: float = USUAL_ZOOM
    during: tuple[int, int] | None = None
    style: str = ""

    @property
    def is_arrow(self) -> bool:
        return len(self.places) > 1

    def is_shown(self, generation: int) -> bool:
        return not self.during or self.during[0] <= generation <= self.during[1]

    def lies_in(self, rect: Rect) -> bool:
        left, top, width, height = rect
        return all(0 <= x - left < width and 0 <= y - top < height for x, y in self.places)


Annotations = tuple[Annotation, ...]


def carried(annotations: Iterable[Annotation], carry: Callable[..., Place]) -> Annotations:
    """Annotations with each of their places moved by `carry`, a function of x and y."""
    return tuple(it._replace(places=tuple(carry(*at) for at in it.places)) for it in annotations)


def shifted(annotations: Iterable[Annotation], across: int, down: int) -> Annotations:
    return carried(annotations, lambda x, y: (x + across, y + down))


def as_label(text: str) -> str:
    """Text that can stand in a comment. Two brackets would end a LifeViewer script."""
    lines = (" ".join(line.replace("\0", " ").split()) for line in text.strip().splitlines())
    return "\n".join(lines).replace("]]", "] ]")[:LONGEST_LABEL]
