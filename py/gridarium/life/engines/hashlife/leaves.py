"""Leaves, the smallest squares. They are the only part of HashLife that knows the rule."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from gridarium.life.cells.tiles import Words
from gridarium.life.engines.hashlife.records import LEAF, Numbers, Records


class Leaves(Records, ABC):
    """A leaf's key is its cells, in any form in which an empty leaf is all zeros."""

    level: int  # From 2 to a tile's.
    key: Hashable  # Leaves of one class with the same key compile to the same code.
    planes = 1  # Of the tiles that `from_tiles` takes, at least.
    strobes = False  # Whether odd and even generations have different rules.

    def __init__(self, words: int, memory: int) -> None:
        super().__init__(words, words, memory, LEAF)

    @abstractmethod
    def leap(self, nw: int, ne: int, sw: int, se: int, generations: int, phase: int) -> int:
        """The leaf in the middle of four, up to half its side in generations later."""

    @abstractmethod
    def from_tiles(self, words: Words) -> Numbers:
        """Keys, indexed [tile, row, column, word]."""

    @abstractmethod
    def to_tiles(self, keys: Numbers) -> Words: ...
