"""Leaves, the smallest squares. They are the only part of HashLife that knows the rule."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from gridarium.life.cells.tiles import Words
from gridarium.life.engines.hashlife.records import LEAF, Numbers, Records


class Leaves(Records, ABC):
    """A leaf's key is its cells, in any form in which an empty leaf is all zeros."""

    level: int  # A leaf is 2**level cells a side: at least 4, and at most a tile's side.
    key: Hashable  # Leaves of one class with the same key compile to the same code.
    planes = 1  # The fewest planes that the tiles given to `from_tiles` may have.
    strobes = False  # Whether odd and even generations have different rules.

    def __init__(self, words: int, memory: int) -> None:
        super().__init__(words, words, memory, LEAF)

    @abstractmethod
    def leap(self, nw: int, ne: int, sw: int, se: int, generations: int, phase: int) -> int:
        """The leaf in the middle of four, up to half its side in generations later."""

    @abstractmethod
    def from_tiles(self, words: Words) -> Numbers:
        """The keys of the leaves in some tiles, indexed [tile, row, column, word]."""

    @abstractmethod
    def to_tiles(self, keys: Numbers) -> Words: ...
