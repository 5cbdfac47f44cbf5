"""Stand-ins for numbers, whose operators write WebAssembly instead of computing.

Call ordinary Python with them, and what it did becomes a function. Python's own loops and
conditions run during the tracing and leave no trace; `repeat` and `when` go into the kernel.
An operation that was traced before is not written again, so a sum that three rows of cells share
is computed once without anyone arranging it.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, NoReturn, TypeVar

from gridarium.simd import encoding as wasm
from gridarium.simd.encoding import integer

Kind = TypeVar("Kind", bound="Value")


class Trace:
    """One function, as it is being written."""

    def __init__(self) -> None:
        self.types: list[bytes] = []
        self.code: list[bytes] = []
        self.known: dict[bytes, Any] = {}

    def local(self, kind: type[Kind]) -> Kind:
        self.types.append(kind.TYPE)
        return kind(self, wasm.GET + integer(len(self.types) - 1))

    def fetch(self, kind: type[Kind], code: bytes) -> Kind:
        """Write some code, and keep its result in a new local."""
        local = integer(len(self.types))
        self.types.append(kind.TYPE)
        self.code.append(code + wasm.SET + local)
        return kind(self, wasm.GET + local)

    def compute(self, kind: type[Kind], code: bytes) -> Kind:
        """Like `fetch`, for code whose result never changes, so that it is written only once."""
        value: Kind | None = self.known.get(code)
        if value is None:
            value = self.known[code] = self.fetch(kind, code)
        return value


class Value:
    """A stand-in for a value. `code` puts the value on WebAssembly's stack."""

    TYPE: bytes

    def __init__(self, trace: Trace, code: bytes) -> None:
        self.trace, self.code = trace, code

    def __bool__(self) -> NoReturn:
        raise TypeError("a kernel cannot branch on its data: use & | ^ ~ for and, or, not and if")


class Number(Value):
    """A 32-bit count or address, without a sign."""

    TYPE = wasm.I32

    def _with(self, other: "Number | int", operation: bytes) -> "Number":
        return self.trace.compute(Number, self.code + _code_of(other) + operation)

    def __add__(self, other: "Number | int") -> "Number":
        return self._with(other, wasm.I32_ADD)

    def __sub__(self, other: "Number | int") -> "Number":
        return self._with(other, wasm.I32_SUB)

    def __mul__(self, other: "Number | int") -> "Number":
        return self._with(other, wasm.I32_MUL)

    def __floordiv__(self, other: "Number | int") -> "Number":
        return self._with(other, wasm.I32_DIV)

    def __and__(self, other: "Number | int") -> "Number":
        return self._with(other, wasm.I32_AND)

    def __or__(self, other: "Number | int") -> "Number":
        return self._with(other, wasm.I32_OR)

    def at_most(self, other: "Number") -> "Number":
        return self._with(other, wasm.I32_LESS).choose(self, other)

    def choose(self, usually: "Number", if_zero: "Number | int") -> "Number":
        code = usually.code + _code_of(if_zero) + self.code + wasm.SELECT
        return self.trace.compute(Number, code)

    def is_zero(self) -> "Number":
        return self.trace.compute(Number, self.code + wasm.I32_IS_ZERO)

    def constant(self, number: int) -> "Number":
        """A fixed number in the same function."""
        return Number(self.trace, _code_of(number))

    def counter(self) -> "Counter":
        """A new counter, at 0, in the same function."""
        return self.trace.fetch(Counter, _code_of(0))

    def spread(self) -> "Bits":
        """A vector with this number in all four lanes. From -1, that is all ones."""
        return self.trace.compute(Bits, self.code + wasm.SPLAT)

    def number(self, offset: int) -> "Number":
        """The number in memory at this address and an offset, which the kernel must not change."""
        return self.trace.compute(Number, self.code + wasm.I32_LOAD + _at(offset))

    def read(self, offset: int) -> "Number":
        """The number in memory at this address and an offset, loaded afresh since it may change."""
        return self.trace.fetch(Number, self.code + wasm.I32_LOAD + _at(offset))

    def write(self, offset: int, number: "Number | int") -> None:
        self.trace.code.append(self.code + _code_of(number) + wasm.I32_STORE + _at(offset))

    def write_byte(self, offset: int, byte: int) -> None:
        self.trace.code.append(self.code + _code_of(byte) + wasm.I32_STORE_BYTE + _at(offset))

    def bits(self, offset: int) -> "Bits":
        return self.trace.fetch(Bits, self.code + wasm.LOAD + _at(offset))

    def word_spread(self, offset: int) -> "Bits":
        """A vector with the word at this address and an offset in all four lanes."""
        return self.trace.fetch(Bits, self.code + wasm.LOAD_SPLAT + _at(offset))

    def store(self, offset: int, bits: "Bits") -> None:
        self.trace.code.append(self.code + bits.code + wasm.STORE + _at(offset))


class Counter(Value):
    """A number that can be changed. Every other traced value is fixed once it is computed."""

    TYPE = wasm.I32

    def now(self) -> Number:
        return self.trace.fetch(Number, self.code)

    def add(self, amount: Number | int) -> None:
        total = self.code + _code_of(amount) + wasm.I32_ADD
        self.trace.code.append(total + wasm.SET + self.code[1:])


class Bits(Value):
    """Four 32-bit words. `~` is put off, because the next operation can usually absorb it."""

    TYPE = wasm.V128
    opposite: "Bits | None" = None

    def _with(self, other: "Bits", operation: bytes) -> "Bits":
        return self.trace.compute(type(self), self.code + other.code + operation)

    def __invert__(self) -> "Bits":
        if self.opposite is not None:
            return self.opposite
        inverted = type(self)(self.trace, self.code + wasm.NOT)
        inverted.opposite = self
        return inverted

    def __and__(self, other: "Bits") -> "Bits":
        if self.opposite is None:
            return self._with(other, wasm.AND) if other.opposite is None else other & self
        if other.opposite is None:
            return other._with(self.opposite, wasm.AND_NOT)
        return ~(self.opposite | other.opposite)

    def __or__(self, other: "Bits") -> "Bits":
        if self.opposite is None and other.opposite is None:
            return self._with(other, wasm.OR)
        return ~(~self & ~other)

    def __xor__(self, other: "Bits") -> "Bits":
        if self.opposite is not None:
            return ~(self.opposite ^ other)
        return self._with(other, wasm.XOR) if other.opposite is None else other ^ self

    def __lshift__(self, places: Number | int) -> "Bits":
        return self.trace.compute(type(self), self.code + _code_of(places) + wasm.SHIFT_LEFT)

    def __rshift__(self, places: Number | int) -> "Bits":
        return self.trace.compute(type(self), self.code + _code_of(places) + wasm.SHIFT_RIGHT)

    def then(self, other: "Bits", skipped: int) -> "Bits":
        """This vector's words without the first `skipped`, followed by that many of the other's."""
        return self._with(other, wasm.SHUFFLE + bytes(range(4 * skipped, 4 * skipped + 16)))

    def word(self, index: int) -> Number:
        return self.trace.compute(Number, self.code + wasm.EXTRACT + bytes([index]))

    def any(self) -> Number:
        """1 if the vector has any bit set, and otherwise 0."""
        return self.trace.compute(Number, self.code + wasm.ANY)


def repeat(times: Number) -> Iterator[Number]:
    """`for turn in repeat(times)` traces its body once, as a loop that counts from 0."""
    trace, known = times.trace, dict(times.trace.known)
    turn = times.counter()
    finished = turn.code + times.code + wasm.I32_EQ
    trace.code.append(wasm.BLOCK + wasm.LOOP + finished + wasm.BRANCH_IF + b"\x01")
    yield turn.now()
    turn.add(1)
    trace.code.append(wasm.BRANCH + b"\x00" + wasm.END + wasm.END)
    trace.known = known


@contextmanager
def when(condition: Number) -> Iterator[None]:
    """`with when(condition)` traces its body as code that is passed over if that is 0."""
    trace, known = condition.trace, dict(condition.trace.known)
    trace.code.append(condition.code + wasm.IF)
    yield
    trace.code.append(wasm.END)
    trace.known = known


class Module:
    """Functions that may call one another."""

    def __init__(self) -> None:
        self._bodies: list[wasm.Body] = []

    def function(self, body: Callable[..., None], *parameters: type[Value]) -> Callable[..., None]:
        """Trace and export a function. Other traced functions call it through the result."""
        trace, index = Trace(), len(self._bodies)
        body(*map(trace.local, parameters))
        code = b"".join(trace.code)
        self._bodies.append(wasm.Body(body.__name__, len(parameters), trace.types, code))

        def call(first: Value, *others: Value | int) -> None:
            arguments = b"".join(map(_code_of, (first, *others)))
            first.trace.code.append(arguments + wasm.CALL + integer(index))

        return call

    def __bytes__(self) -> bytes:
        return wasm.module(self._bodies)


def _code_of(value: Value | int) -> bytes:
    return wasm.constant(value) if isinstance(value, int) else value.code


@cache
def _at(offset: int) -> bytes:
    return b"\x00" + integer(offset)  # The 0 promises nothing about alignment.
