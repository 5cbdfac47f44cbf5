"""What the compiler puts in place of `int` and of vectors. Their operators write WebAssembly."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from gridarium.simd import encoding as wasm
from gridarium.simd.encoding import integer
from gridarium.simd.lanes import VECTOR_BYTES, VECTOR_OF, Vector
from gridarium.simd.tracer import Bits, Number, Trace, Value

Operator = Callable[[Any, Any], Any]


def _arithmetic(opcode: int) -> tuple[Operator, Operator]:
    """The two methods for an operator, such as `__add__` and `__radd__`."""

    def method(self: "Int", other: "Int | int") -> "Int":
        return self.trace.compute(Int, self.code + self.like(other).code + bytes([opcode]))

    return method, lambda self, other: method(self.like(other), self)


def _comparison(opcode: int) -> Operator:
    def method(self: "Int", other: "Int | int") -> "Int":
        test = self.trace.compute(Number, self.code + self.like(other).code + bytes([opcode]))
        truth = self.trace.compute(Int, test.code + wasm.WIDEN)
        truth.test = test.code
        return truth

    return method


class Int(Value):
    """A signed number of 64 bits, which is Python's `int` for as long as nothing overflows."""

    TYPE = wasm.I64
    test = b""  # If this number is the outcome of a comparison, the code of that comparison.

    def like(self, number: "Int | int") -> "Int":
        return stand_in(self.trace, number, Int)  # type: ignore[no-any-return]

    def condition(self) -> bytes:
        """Code for whether this number is true, in the form that a branch takes."""
        return self.test or self.code + wasm.I64_IS_ZERO + wasm.I32_IS_ZERO

    __add__, __radd__ = _arithmetic(0x7C)
    __sub__, __rsub__ = _arithmetic(0x7D)
    __mul__, __rmul__ = _arithmetic(0x7E)
    __and__, __rand__ = _arithmetic(0x83)
    __or__, __ror__ = _arithmetic(0x84)
    __xor__, __rxor__ = _arithmetic(0x85)
    __lshift__, __rlshift__ = _arithmetic(0x86)
    __rshift__, __rrshift__ = _arithmetic(0x87)
    _quotient, _ = _arithmetic(0x7F)  # WebAssembly rounds towards 0, where Python rounds down.
    __eq__, __ne__ = _comparison(0x51), _comparison(0x52)
    __lt__, __gt__ = _comparison(0x53), _comparison(0x55)
    __le__, __ge__ = _comparison(0x57), _comparison(0x59)

    def __floordiv__(self, other: "Int | int") -> Any:
        quotient = self._quotient(other)
        return quotient - ((quotient * other != self) & (self ^ other < 0))

    def __mod__(self, other: "Int | int") -> Any:
        return self - self // other * other

    def __rfloordiv__(self, other: int) -> Any:
        return self.like(other) // self

    def __rmod__(self, other: int) -> Any:
        return self.like(other) % self

    def __neg__(self) -> Any:
        return 0 - self

    def __invert__(self) -> Any:
        return self ^ -1

    def __abs__(self) -> "Int":
        return (self < 0).choose(-self, self)  # type: ignore[no-any-return]

    def bit_count(self) -> "Int":
        return self.trace.compute(Int, abs(self).code + wasm.I64_COUNT_BITS)

    def choose(self, if_true: "Int | int", if_false: "Int | int") -> "Int":
        both = self.like(if_true).code + self.like(if_false).code
        return self.trace.compute(Int, both + self.condition() + wasm.SELECT)

    def as_vector(self, kind: type[Vector]) -> Any:
        lanes = STAND_INS[kind]
        return self.trace.compute(lanes, self.code + wasm.NARROW + _simd(0x0F + lanes.RANK))


def _simd(opcode: int) -> bytes:
    return b"\xfd" + integer(opcode)


def _lanewise(opcode: int, stride: int) -> tuple[Operator, Operator]:
    """An operator on each lane.

    `opcode` is for bytes, and each wider lane's is `stride` further on.
    """

    def method(self: "Lanes", other: Any) -> Bits:
        return self._with(self.like(other), _simd(opcode + stride * self.RANK))

    return method, lambda self, other: method(self.like(other), self)


def _bitwise(operation: Operator) -> Operator:
    return lambda self, other: operation(self, self.like(other))


def _shift(opcode: int) -> Operator:
    def method(self: "Lanes", places: Int | int) -> "Lanes":
        count = wasm.constant(places) if isinstance(places, int) else places.code + wasm.NARROW
        return self.trace.compute(type(self), self.code + count + _simd(opcode + 32 * self.RANK))

    return method


class Lanes(Bits):
    """Stands in for a `Vector`, and has the same methods."""

    RANK: ClassVar[int]  # A lane has 2**RANK bytes.

    def like(self, other: Any) -> Any:
        if isinstance(other, Vector | int | Int):
            other = VECTOR_OF[1 << self.RANK](other)  # type: ignore[arg-type]
        return stand_in(self.trace, other, type(self))

    __and__ = __rand__ = _bitwise(Bits.__and__)
    __or__ = __ror__ = _bitwise(Bits.__or__)
    __xor__ = __rxor__ = _bitwise(Bits.__xor__)
    __add__, __radd__ = _lanewise(0x6E, 32)
    __sub__, __rsub__ = _lanewise(0x71, 32)
    __lshift__, __rshift__ = _shift(0x6B), _shift(0x6D)
    __eq__, __ne__ = _lanewise(0x23, 10)[0], _lanewise(0x24, 10)[0]
    __lt__, __gt__ = _lanewise(0x26, 10)
    __le__, __ge__ = _lanewise(0x2A, 10)

    def as_vector(self, kind: type[Vector]) -> Any:
        return self.trace.fetch(STAND_INS[kind], self.code)

    def any(self) -> Any:
        return self.trace.compute(Int, self.code + wasm.ANY + wasm.WIDEN)

    def signs(self) -> Int:
        return self.trace.compute(Int, self.code + _simd(0x64 + 32 * self.RANK) + wasm.WIDEN)

    def lane(self, index: int) -> Int:
        extract = _simd((0x16, 0x19, 0x1B)[self.RANK]) + bytes([index])
        return self.trace.compute(Int, self.code + extract + wasm.WIDEN)

    def shuffled(self, other: Any, picks: Sequence[int]) -> Bits:
        size = 1 << self.RANK
        places = bytes(pick * size + byte for pick in picks for byte in range(size))
        if len(places) != VECTOR_BYTES:
            raise TypeError("a shuffle takes one pick for each lane")
        return self._with(self.like(other), wasm.SHUFFLE + places)

    def looked_up(self, table: Any) -> "Lanes":
        code = stand_in(self.trace, table).code + self.code + wasm.SWIZZLE
        return self.trace.compute(type(self), code)


STAND_INS: dict[type, Any] = {
    kind: type(kind.__name__, (Lanes,), {"RANK": size.bit_length() - 1})
    for size, kind in VECTOR_OF.items()
}
STAND_INS |= {int: Int, bool: Int}


def stand_in(trace: Trace, value: object, kind: type[Value] = Value) -> Any:
    """A value as a stand-in of the given kind. A constant is wrapped, and a stand-in is checked."""
    if isinstance(value, int):
        value = Int(trace, wasm.I64_CONST + integer((value + 2**63) % 2**64 - 2**63, signed=True))
    elif isinstance(value, Vector):
        value = STAND_INS[type(value)](trace, wasm.V128_CONST + bytes(value))
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, but this is {type(value).__name__}")
    return value
