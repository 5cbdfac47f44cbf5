"""Long thought that can be paused, so that the page answers its visitor meanwhile."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Thinking = Generator[None, None, T]
"""A generator that yields whenever it could pause, and returns its answer."""


def finish(thinking: Thinking[T]) -> T:
    """Think to the end without a pause."""
    while True:
        try:
            next(thinking)
        except StopIteration as stop:
            answer: T = stop.value
            return answer
