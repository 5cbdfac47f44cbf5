"""Checks what an algorithm yields, so that a slip is reported at its line and not far away."""

from collections.abc import Callable, Generator
from typing import Any, Generic, TypeVar

from gridarium.core.errors import InputError

T = TypeVar("T")


class CheckedSteps(Generic[T]):
    """A visitor's generator, with each step checked as it is yielded.

    `check` returns a step as the engine wants it, or raises an InputError.
    """

    def __init__(self, steps: Generator[object, None, object], check: Callable[[Any], T]) -> None:
        self.gi_yieldfrom = steps  # Named as in a generator, for finding the line that yielded.
        self._check = check

    def __iter__(self) -> "CheckedSteps[T]":
        return self

    def __next__(self) -> T:
        step = next(self.gi_yieldfrom)
        try:
            return self._check(step)
        except InputError as error:
            self.gi_yieldfrom.throw(error)  # Throwing gives the error the line of the `yield`.
            raise
