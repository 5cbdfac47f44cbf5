"""Seeded randomness that is the same on every Python.

Python promises to keep only the stream of `random.Random(seed).random()`, so every choice here is
derived from that stream and from nothing else.
"""

import random
from collections.abc import Iterable, Sequence
from math import floor
from typing import TypeVar

T = TypeVar("T")

LARGEST_SEED = 2**53 - 1  # The largest whole number that JSON readers keep exactly.


def fresh_seed() -> int:
    """An unpredictable seed, short enough to read off a printed page."""
    return random.SystemRandom().randrange(1, 1_000_000)


class Chance:
    """A stream of random choices, fixed by its seed."""

    def __init__(self, seed: int | str) -> None:
        self.random = random.Random(seed).random

    def happens(self, probability: float) -> bool:
        return self.random() < probability

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        return floor(self.random() * limit)

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def choice(self, options: Sequence[T]) -> T:
        return options[floor(self.random() * len(options))]

    def weighted(self, options: Sequence[T], weights: Sequence[float]) -> T:
        """One option, each as likely as its share of the weights."""
        point = self.random() * sum(weights)
        for index, weight in enumerate(weights):
            point -= weight
            if point < 0:
                return options[index]
        return options[-1]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        """The options in a random order (Fisher and Yates)."""
        deck, random = list(options), self.random
        for last in range(len(deck) - 1, 0, -1):
            other = int(random() * (last + 1))
            deck[last], deck[other] = deck[other], deck[last]
        return deck
