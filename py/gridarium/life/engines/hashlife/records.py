"""Hash tables in flat arrays, which give each distinct square a number."""

from collections.abc import Iterable
from itertools import accumulate
from operator import mul

import numpy as np
from numpy.typing import NDArray

from gridarium.core.work import Work
from gridarium.life.cells.tiles import MOST_PLANES, SIDE
from gridarium.simd.arrays import Array, Variable
from gridarium.simd.lanes import U32x4
from gridarium.simd.program import Program, compiled

Numbers = NDArray[np.uint32]

EMPTY = 0  # The number of the empty square of every size. Row 0 of a table is all zeros.
ROW = 2**25 - 1  # The bits of a number, or of an entry in an index, that give the row.
LEAF = ROW + 1  # Set in the number of a leaf, so that no leaf has a node's number.
HINT = 0xFFFFFFFF ^ ROW  # An entry's other bits are from the hash, and rule out most wrong rows.

# The columns of a node, after its four quarters. A future is its number plus 1, or 0 if unknown.
WHOLE = 4  # The node's future after a whole move.
PART, PLAN = 5, 6  # The node's future after a shorter move, and which move that was.
USED = 7  # When one of the node's futures was last asked for.

# Rows beyond a table's limit, which the recursion may fill while it comes to a stop.
SPARE_ROWS = 1 << 14
PORT_WORDS = 1 << 17
STRETCH = 1 << 15  # Rows that are dealt with between two looks at the clock.
LANES = 4
FACTORS = list(
    accumulate([0x9E3779B97F4A7C15] * 2 * SIDE * MOST_PLANES, lambda a, b: a * b % 2**64)
)


class FullError(Exception):
    """A table has as many rows as its memory allows."""


def hash_of(words: Iterable[int]) -> int:
    """A 32-bit hash of some words. Each word is multiplied by a large odd factor of its own."""
    return sum(map(mul, words, FACTORS)) >> 32 & 0xFFFFFFFF


def stretches(count: int, length: int = STRETCH) -> list[tuple[int, int]]:
    return [(start, min(start + length, count)) for start in range(0, count, length)]


class Records(Program):
    """Rows of 32-bit words, which begin with a key that no other row has.

    The index finds a key's row by linear probing. It starts small, to stay in the cache.
    """

    count = Variable()  # How many rows are in use, the empty square's included.
    limit = Variable()  # At this count the index has to grow, or the rows to be collected.
    mask = Variable()  # The index's length, less 1.

    def __init__(self, key_words: int, row_words: int, memory: int, flag: int) -> None:
        self.key_words, self.row_words, self.flag = key_words, row_words, flag
        # A row also takes a word of `places`, and up to three of the index.
        self.capacity = min(memory // (4 * (row_words + 4)), ROW - SPARE_ROWS)
        most = self.capacity + SPARE_ROWS
        self._longest_index = 1 << (3 * most // 2).bit_length()
        self.rows = Array(np.uint32, most, row_words)
        self.index = Array(np.uint32, self._longest_index)
        self.places = Array(np.uint32, most)  # For the collector: where each row goes, or 0.
        self.batch = PORT_WORDS // key_words
        self._port_keys = Array(np.uint32, self.batch, key_words)
        self._port_numbers = Array(np.uint32, self.batch)

    @property
    def used(self) -> int:
        """The bytes that the table takes, including those that a collection would need."""
        return 4 * (self.count * (self.row_words + 1) + self.mask + 1)

    @compiled
    def find(self) -> int:
        """The number of the key in the first unused row. If it is new, the row is kept."""
        key = self._key(self.count)
        if not self._differs(EMPTY, key):
            return EMPTY
        code = self._hash(self.count)
        slot = code & self.mask
        while True:
            entry = self.index[slot]
            if not entry:
                return self._add(slot, code)
            if not (entry ^ code) & HINT and not self._differs(entry & ROW, key):
                return entry & ROW | self.flag
            slot = slot + 1 & self.mask

    def _key(self, row: int) -> list[U32x4]:
        return [self.rows.vector((row, at)) for at in range(0, self.key_words, LANES)]

    def _differs(self, row: int, key: list[U32x4]) -> int:
        differences = U32x4(0)
        for own, other in zip(self._key(row), key, strict=True):
            differences = own ^ other | differences
        return differences.any()

    def _hash(self, row: int) -> int:
        return hash_of(self.rows[row, at] for at in range(self.key_words))

    def _add(self, slot: int, code: int) -> int:
        row = self.count
        for at in range(self.key_words, self.row_words, LANES):
            self.rows.set_vector((row, at), U32x4(0))
        self.index[slot], self.count = code & HINT | row, row + 1
        return row | self.flag

    def keep_only(self, count: int) -> Work[None]:
        """Drop all but the first `count` rows, and index those afresh."""
        self.count = count
        yield from self._index_afresh(max(self.mask + 1, 4 * SPARE_ROWS))

    def make_room(self) -> Work[None]:
        if self.count >= self.capacity:
            raise FullError
        if self.count >= self.limit:
            yield from self._index_afresh(4 * (self.mask + 1))

    def _index_afresh(self, length: int) -> Work[None]:
        length = min(length, self._longest_index)
        self.mask = length - 1
        is_last = length == self._longest_index
        self.limit = self.capacity if is_last else min(length // 2, self.capacity)
        for start, stop in stretches(length, 8 * STRETCH):
            self._clear_index(start, stop)
            yield None
        for start, stop in stretches(self.count):
            self._enter(max(start, 1), stop)
            yield None

    @compiled
    def _clear_index(self, start: int, stop: int) -> None:
        self.index.clear(start, stop)

    @compiled
    def _enter(self, start: int, stop: int) -> None:
        mask = self.mask
        for row in range(start, stop):
            code = self._hash(row)
            slot = code & mask
            while self.index[slot]:
                slot = slot + 1 & mask
            self.index[slot] = code & HINT | row

    # Python passes keys in and out through the port, a batch at a time.

    def numbers_of(self, keys: Numbers) -> Work[Numbers]:
        """The numbers of a batch of keys, one a row."""
        self._port_keys.write(0, keys)
        done = 0
        while (done := self._find_all(done, len(keys))) < len(keys):
            yield from self.make_room()
        return self._port_numbers.read(0, len(keys))

    @compiled
    def _find_all(self, start: int, stop: int) -> int:
        for item in range(start, stop):
            if self.count >= self.limit:
                return item
            for at in range(0, self.key_words, LANES):
                self.rows.set_vector((self.count, at), self._port_keys.vector((item, at)))
            self._port_numbers[item] = self.find()
        return stop

    def keys_of(self, numbers: Numbers) -> Numbers:
        """The keys of a batch of numbers, along a new last axis."""
        self._port_numbers.write(0, numbers)
        self._fetch_all(numbers.size)
        return self._port_keys.read(0, numbers.size).reshape(*numbers.shape, self.key_words)

    @compiled
    def _fetch_all(self, count: int) -> None:
        for item in range(count):
            row = self._port_numbers[item] & ROW
            for at in range(0, self.key_words, LANES):
                self._port_keys.set_vector((item, at), self.rows.vector((row, at)))


class Nodes(Records):
    """Squares made of four smaller ones: north-west, north-east, south-west, south-east."""

    def __init__(self, memory: int) -> None:
        super().__init__(4, 8, memory, flag=0)

    def quarters(self, node: int) -> list[int]:
        return [self.rows[node, corner] for corner in range(4)]

    @compiled
    def join(self, nw: int, ne: int, sw: int, se: int) -> int:
        """`find` for a key that is not yet in memory. Most of HashLife's time is spent here."""
        if not nw | ne | sw | se:
            return EMPTY
        code = hash_of((nw, ne, sw, se))
        slot = code & self.mask
        while True:
            entry = self.index[slot]
            if not entry:
                break
            if not (entry ^ code) & HINT:
                a, b, c, d = self.quarters(entry & ROW)
                if not a ^ nw | b ^ ne | c ^ sw | d ^ se:
                    return entry & ROW
            slot = slot + 1 & self.mask
        row = self.count
        self.rows[row, 0], self.rows[row, 1], self.rows[row, 2], self.rows[row, 3] = nw, ne, sw, se
        return self._add(slot, code)
