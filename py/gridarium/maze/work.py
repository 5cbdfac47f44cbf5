"""Long work that pauses now and then, so that the page can show progress and answer Stop."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]
"""It yields at each pause, and returns its result."""

CELLS_BETWEEN_PAUSES = 1000


def completed(work: Work[T]) -> T:
    """The result of work, done without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
