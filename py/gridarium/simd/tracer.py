"""Stand-ins for values, whose operators write WebAssembly instead of computing.

Call ordinary Python with them, and what it did becomes code. Python's own loops and conditions
run during the tracing and leave no trace. An operation that was traced before is not written
again, so a sum that three rows of cells share is computed once without anyone arranging it.
"""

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
    """A 32-bit address, or the outcome of a comparison."""

    TYPE = wasm.I32


class Bits(Value):
    """A vector of 128 bits. `~` is put off, because the next operation can usually absorb it."""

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
