"""Work that may be slow. It pauses often, so that its caller can show progress and stop it."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[float | None, None, T]
"""A generator that yields the share done, or None if that is unknown, and returns its result.

Inside other work, write `result = yield from work`. Elsewhere, write `result = finish(work)`.
"""


class Stopped(BaseException):
    """Thrown into work to stop it. Work that has a result worth keeping may catch it and return."""


def finish(work: Work[T]) -> T:
    """The result of work, done without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def done(result: T) -> Work[T]:
    """A result that is already known, as work."""
    yield from ()
    return result
