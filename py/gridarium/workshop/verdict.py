"""What the checks made of the work of a visitor's code, and how the board shows it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gridarium.core.errors import BoardError
from gridarium.draw.outline import circle, line
from gridarium.draw.scene import Path, Point

MOST_CELLS_MARKED = 5000


class Verdict(NamedTuple):
    """What the checks made of the work of a visitor's code.

    `marks` go on the cells that are at fault, and `caption` above the board if it is given.
    """

    words: str
    good: bool
    marks: tuple[Path, ...] = ()
    caption: str = ""


class PathError(BoardError):
    """A solver's path that cannot be walked.

    `cells` are a solver's wrong end or step, and `path` as much as can be walked.
    """

    def __init__(self, message: str, cells: Sequence[Any], path: Sequence[Any]) -> None:
        super().__init__(message, cells)
        self.path = path


def verdict_on(faults: Sequence[BoardError], centre: Callable[[Any], Point]) -> Verdict:
    """The verdict on one or two faults. The first is marked with dots, the second with rings."""

    def circles(fault: BoardError) -> str:
        return "".join(circle(*centre(cell), 0.3) for cell in fault.cells[:MOST_CELLS_MARKED])

    dots = Path(circles(faults[0]), "accent", "card", width=0.04, opacity=0.8)
    if isinstance(wrong := faults[0], PathError):
        whole, step = (
            line(*map(centre, cells[:MOST_CELLS_MARKED])) for cells in (wrong.path, wrong.cells)
        )
        lines = Path(whole, stroke="cool", width=0.14), Path(step, stroke="accent", width=0.24)
        return Verdict(
            str(wrong), False, (*lines, dots), str(wrong).partition(". ")[0].rstrip(".") + "."
        )
    if len(faults) == 1:
        return Verdict(str(faults[0]), False, (dots,))
    first, second = (str(fault).rstrip(".") for fault in faults)
    rings = Path(circles(faults[1]), stroke="cool", width=0.08)
    return Verdict(f"{first} (dots). {second} (rings).", False, (dots, rings))
