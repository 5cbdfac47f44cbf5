"""Vectors of 128 bits, as the interpreter computes with them. Lanes have no sign, and wrap."""

import operator
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

VECTOR_BYTES = 16
ALL_BITS = 2**128 - 1


def _bitwise(operation: Callable[[int, int], int]) -> Callable[[Any, Any], Any]:
    def method(self: "Vector", other: "Vector | int") -> Any:
        if not isinstance(other, Vector | int):
            return NotImplemented
        return self.of_bits(operation(self.bits, type(self)(other).bits))

    return method


def _lane_by_lane(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def method(self: "Vector", other: "Vector | int") -> Any:
        if not isinstance(other, Vector | int):
            return NotImplemented
        lanes = operation(self.lanes(), type(self)(other).lanes())
        if lanes.dtype == np.bool_:
            lanes = -lanes.astype(f"u{self.LANE_BYTES}")
        return self.of_bytes(lanes.tobytes())

    return method


class Vector:
    """`U8x16(7)` has 7 in every lane, and `U8x16(vector)` is the same bits in other lanes.

    A number on the right of an operator stands for itself in every lane. A comparison gives all
    ones in the lanes where it holds.
    """

    LANE_BYTES: ClassVar[int]
    ONES: ClassVar[int]  # 1 in every lane.
    bits: int

    def __init_subclass__(cls) -> None:
        cls.ONES = ALL_BITS // (256**cls.LANE_BYTES - 1)

    def __new__(cls, source: "Vector | int") -> Self:
        if isinstance(source, Vector):
            return cls.of_bits(source.bits)
        if isinstance(source, int):
            return cls.of_bits(source % 256**cls.LANE_BYTES * cls.ONES)
        return source.as_vector(cls)  # The source is one of the compiler's stand-ins.

    @classmethod
    def of_bits(cls, bits: int) -> Self:
        vector = object.__new__(cls)
        vector.bits = bits
        return vector

    @classmethod
    def of_bytes(cls, data: bytes) -> Self:
        return cls.of_bits(int.from_bytes(data, "little"))

    def __bytes__(self) -> bytes:
        return self.bits.to_bytes(VECTOR_BYTES, "little")

    def lanes(self) -> NDArray[Any]:
        return np.frombuffer(bytes(self), f"u{self.LANE_BYTES}")

    __and__, __or__, __xor__ = map(_bitwise, (operator.and_, operator.or_, operator.xor))
    __add__, __sub__ = _lane_by_lane(operator.add), _lane_by_lane(operator.sub)
    __lt__, __le__ = _lane_by_lane(operator.lt), _lane_by_lane(operator.le)
    __gt__, __ge__ = _lane_by_lane(operator.gt), _lane_by_lane(operator.ge)
    __eq__, __ne__ = _lane_by_lane(operator.eq), _lane_by_lane(operator.ne)

    def __invert__(self) -> Self:
        return self.of_bits(self.bits ^ ALL_BITS)

    def __lshift__(self, places: int) -> Self:
        return self.of_bits((self.bits & self._lowest(places)) << places)

    def __rshift__(self, places: int) -> Self:
        return self.of_bits(self.bits >> places & self._lowest(places))

    def _lowest(self, places: int) -> int:
        """A mask of every lane's bits, except for the highest `places` of them."""
        return ((1 << 8 * self.LANE_BYTES - places) - 1) * self.ONES

    def __bool__(self) -> bool:
        raise TypeError("a vector is neither true nor false: use any()")

    def any(self) -> int:
        return int(self.bits != 0)

    def signs(self) -> int:
        """The highest bit of each lane, as a number in which the first lane's is the lowest."""
        highest = self.lanes() >> 8 * self.LANE_BYTES - 1
        return sum(int(bit) << lane for lane, bit in enumerate(highest))

    def lane(self, index: int) -> int:
        return int(self.lanes()[index])

    def shuffled(self, other: "Vector", picks: Sequence[int]) -> Self:
        """A vector of lanes picked by number from this vector and then `other`.

        Picks are constants.
        """
        if not isinstance(other, Vector):
            return other.like(self).shuffled(other, picks)
        both = np.frombuffer(bytes(self) + bytes(other), f"u{self.LANE_BYTES}")
        return self.of_bytes(both.take(picks).tobytes())

    def looked_up(self, table: "Vector") -> Self:
        """Each byte replaced by that byte of a table, or by 0 if it is over 15."""
        if not isinstance(table, Vector):
            return table.like(self).looked_up(table)
        return self.of_bytes(bytes(self).translate(bytes(table).ljust(256, b"\0")))


class U8x16(Vector):
    LANE_BYTES = 1


class U16x8(Vector):
    LANE_BYTES = 2


class U32x4(Vector):
    LANE_BYTES = 4


VECTOR_OF: dict[int, type[Vector]] = {kind.LANE_BYTES: kind for kind in (U8x16, U16x8, U32x4)}
