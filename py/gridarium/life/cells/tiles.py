"""Tiles: squares of 64 by 64 cells, packed one bit to a cell.

A plane is 64 words, one a row, with the leftmost cell in the lowest bit. A tile's first plane
holds its live cells. Under a Generations rule further planes count, in binary, how long each cell
has been dying, which is its state less one.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

States = NDArray[np.uint8]  # One cell a byte.
Words = NDArray[np.uint64]  # Tiles are indexed [tile, plane, row].

LEVEL = 6
SIDE = 1 << LEVEL
PLANE_BITS = SIDE * SIDE
PLANE_BYTES = PLANE_BITS // 8
MOST_PLANES = 9


def planes_for(highest_state: int) -> int:
    return 1 + max(highest_state - 1, 0).bit_length()


def code_of(state: int) -> int:
    """A state's bit in each plane."""
    return state if state < 2 else (state - 1) << 1


def pack(states: States) -> Words:
    """Tiles from states indexed [tile, row, column]."""
    highest = int(states.max(initial=0))
    planes = [states if highest < 2 else (states == 1).view(np.uint8)]
    if highest >= 2:
        ages = np.maximum(states, 1) - np.uint8(1)
        planes += [ages >> bit & 1 for bit in range(planes_for(highest) - 1)]
    packed = np.stack([np.packbits(plane, axis=-1, bitorder="little") for plane in planes], axis=1)
    return np.ascontiguousarray(packed).view(np.uint64)[..., 0]


def unpack(tiles: Words) -> States:
    """States, indexed [tile, row, column]."""
    bits = np.unpackbits(np.ascontiguousarray(tiles).view(np.uint8), bitorder="little")
    bits = bits.reshape(*tiles.shape, SIDE)
    if tiles.shape[1] == 1:
        return bits[:, 0]
    ages = bits[:, 1].copy()
    for plane in range(2, tiles.shape[1]):
        ages += bits[:, plane] * np.uint8(1 << plane - 1)
    states: States = bits[:, 0] + ages + (ages > 0)
    return states


def stack(tiles: list[bytes], planes: int = 1) -> Words:
    """Tiles as one array, with empty planes added to those that have fewer than the others."""
    size = max(planes * PLANE_BYTES, max(map(len, tiles), default=0))
    joined = b"".join([tile.ljust(size, b"\0") for tile in tiles])
    return np.frombuffer(joined, np.uint64).reshape(len(tiles), size // PLANE_BYTES, SIDE)


def occupied(tiles: Words) -> Words:
    """One plane for each tile, of the cells in any state but 0."""
    merged: Words = tiles[:, 0] if tiles.shape[1] == 1 else np.bitwise_or.reduce(tiles, axis=1)
    return merged


# One tile at a time is quicker to work on as a single integer, plane after plane.


def to_bits(tile: bytes) -> int:
    return int.from_bytes(tile, "little")


def from_bits(bits: int) -> bytes:
    return bits.to_bytes(-(-bits.bit_length() // PLANE_BITS) * PLANE_BYTES, "little")


def bits_of_state(state: int) -> int:
    """The bits of a tile whose first cell is in some state, and whose others are dead."""
    code = code_of(state)
    return sum((code >> plane & 1) << plane * PLANE_BITS for plane in range(code.bit_length()))


def state_of_bits(bits: int) -> int:
    """The state of a tile's first cell."""
    code = sum((bits >> plane * PLANE_BITS & 1) << plane for plane in range(MOST_PLANES))
    return code if code < 2 else (code >> 1) + 1


def occupied_bits(tile: bytes) -> int:
    bits = 0
    for start in range(0, len(tile), PLANE_BYTES):
        bits |= to_bits(tile[start : start + PLANE_BYTES])
    return bits


def in_every_plane(bits: int) -> int:
    return to_bits(bits.to_bytes(PLANE_BYTES, "little") * MOST_PLANES)


@lru_cache(maxsize=64)
def mask(left: int, top: int, right: int, bottom: int) -> int:
    """The bits of a rectangle, in every plane."""
    row = ((1 << right) - (1 << left)).to_bytes(8, "little")
    return in_every_plane(to_bits(row * (bottom - top)) << top * SIDE)


def edges(bits: int) -> tuple[int, int, int, int]:
    """Left, top, right and bottom of the cells in a plane, which must have some."""
    columns = bits
    for rows in (32, 16, 8, 4, 2, 1):
        columns = columns >> rows * SIDE | columns & (1 << rows * SIDE) - 1
    first, last = (bits & -bits).bit_length() - 1, bits.bit_length() - 1
    return (
        (columns & -columns).bit_length() - 1,
        first // SIDE,
        columns.bit_length(),
        last // SIDE + 1,
    )
