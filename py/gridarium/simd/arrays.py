"""A program's memory: flat arrays of numbers, and variables.

An array keeps its numbers in NumPy while the program is interpreted, and in a machine once it is
translated. In between, while it is being compiled, using an array writes loads and stores.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from gridarium.simd import encoding as wasm
from gridarium.simd.encoding import integer
from gridarium.simd.lanes import VECTOR_BYTES, VECTOR_OF, Vector
from gridarium.simd.runtimes import Machine
from gridarium.simd.stand_ins import STAND_INS, Int, Lanes, stand_in
from gridarium.simd.tracer import Number, Trace

Index = int | tuple[int, int]

# Each type's letter for a memoryview. NumPy's own letters differ in the page, where a long has 32
# bits.
FORMATS = {"uint8": "B", "uint16": "H", "uint32": "I", "int32": "i", "int64": "q"}
LOADS = {"B": b"\x31", "H": b"\x33", "I": b"\x35", "i": b"\x34", "q": b"\x29"}
STORES = {1: b"\x3c", 2: b"\x3d", 4: b"\x3e", 8: b"\x37"}


class Array:
    """Zeroed numbers of `uint8`, `uint16`, `uint32`, `int32` or `int64`: `a[i]`, `a[row, column]`.

    Reserve the most that could be needed, as a part that is never touched takes no room. Only the
    interpreter checks that an index is within the array and that a number fits.
    """

    def __init__(self, dtype: DTypeLike, rows: int, columns: int = 1) -> None:
        self.dtype, self.columns = np.dtype(dtype), columns
        self.nbytes = rows * columns * self.dtype.itemsize
        self.format = FORMATS[self.dtype.name]
        self.storage: Any = _Interpreted(self)

    def __getitem__(self, index: Index) -> int:
        return self.storage.get(index)  # type: ignore[no-any-return]

    def __setitem__(self, index: Index, number: int) -> None:
        self.storage.set(index, number)

    def vector(self, index: Index) -> Any:
        """The 16 bytes from an index on, in lanes of the array's own type."""
        return self.storage.vector(index)

    def set_vector(self, index: Index, vector: Vector) -> None:
        self.storage.set_vector(index, vector)

    def clear(self, start: int, stop: int) -> None:
        """Set some rows to 0."""
        self.storage.clear(start, stop)

    def read(self, start: int, stop: int) -> NDArray[Any]:
        """A flat copy of some rows, for code that is not compiled."""
        data = self.storage.read(start * self.row_bytes, (stop - start) * self.row_bytes)
        return np.frombuffer(data, self.dtype)

    def write(self, start: int, numbers: ArrayLike) -> None:
        """Copy numbers in from a row on, for code that is not compiled."""
        data = np.asarray(numbers, self.dtype).tobytes()
        if not 0 <= start * self.row_bytes <= self.nbytes - len(data):
            raise IndexError("the numbers do not fit the array")
        self.storage.write(start * self.row_bytes, data)

    @property
    def row_bytes(self) -> int:
        return self.columns * self.dtype.itemsize


class Variable:
    """Declares a number that a program's methods change: `count = Variable()`. It starts at 0."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = f"{name} variable"

    def array_in(self, program: object) -> Array:
        own = program.__dict__
        array: Array = own.get(self._name) or own.setdefault(self._name, Array(np.int64, 1))
        return array

    def __get__(self, program: object, owner: type) -> int:
        return self.array_in(program)[0]

    def __set__(self, program: object, number: int) -> None:
        self.array_in(program)[0] = number


class _Interpreted:
    def __init__(self, array: Array) -> None:
        self._nbytes, self._format = array.nbytes, array.format
        self._columns, self._size = array.columns, array.dtype.itemsize

    @cached_property
    def _numbers(self) -> Any:
        return self._bytes.cast(self._format)

    @cached_property
    def _bytes(self) -> Any:
        return np.zeros(self._nbytes, np.uint8).data

    def contents(self) -> bytes:
        """The numbers that must be copied to the machine when the program is translated."""
        return bytes(self._bytes).rstrip(b"\0") if "_bytes" in vars(self) else b""

    def _place(self, index: Index) -> int:
        row, column = (index, 0) if isinstance(index, int) else index
        if row < 0 or column < 0:
            raise IndexError("a program's index cannot be negative")
        return row * self._columns + column

    def get(self, index: Index) -> Any:
        return self._numbers[self._place(index)]

    def set(self, index: Index, number: int) -> None:
        self._numbers[self._place(index)] = number

    def vector(self, index: Index) -> Vector:
        data = self.read(self._place(index) * self._size, VECTOR_BYTES)
        return VECTOR_OF[self._size].of_bytes(data)

    def set_vector(self, index: Index, vector: Vector) -> None:
        self.write(self._place(index) * self._size, bytes(vector))

    def clear(self, start: int, stop: int) -> None:
        row_bytes = self._columns * self._size
        self.write(start * row_bytes, bytes((stop - start) * row_bytes))

    def read(self, at: int, count: int) -> bytes:
        if at + count > self._nbytes:
            raise IndexError("reading past the end of an array")
        return bytes(self._bytes[at : at + count])

    def write(self, at: int, data: bytes) -> None:
        self._bytes[at : at + len(data)] = data


class InMachine(_Interpreted):
    """Lets Python read and write an array that lies at an address in a machine."""

    def __init__(self, array: Array, machine: Machine, address: int) -> None:
        super().__init__(array)
        self._machine, self._address, self._signed = machine, address, array.dtype.kind == "i"

    def get(self, index: Index) -> int:
        data = self.read(self._place(index) * self._size, self._size)
        return int.from_bytes(data, "little", signed=self._signed)

    def set(self, index: Index, number: int) -> None:
        data = number.to_bytes(self._size, "little", signed=self._signed)
        self.write(self._place(index) * self._size, data)

    def read(self, at: int, count: int) -> bytes:
        return self._machine.read(self._address + at, count)

    def write(self, at: int, data: bytes) -> None:
        self._machine.write(self._address + at, data)


class Traced:
    """Writes the loads and stores of an array at an address, in the function being compiled."""

    def __init__(self, array: Array, address: int, current: Callable[[], Trace]) -> None:
        self._address, self._current = address, current
        self._size, self._row_bytes = array.dtype.itemsize, array.row_bytes
        self._load = LOADS[array.format]

    def _scaled(self, number: Any, size: int) -> bytes:
        code: bytes = stand_in(self._current(), number, Int).code + wasm.NARROW
        return code + wasm.constant(size) + wasm.I32_MUL

    def _place(self, index: Any) -> tuple[bytes, bytes]:
        """Code for an address, and the instruction's fixed offset from it.

        The array's own address is not in the offset, as wasmtime checks a large one at every use.
        """
        row, column = index if isinstance(index, tuple) else (index, 0)
        code, offset = wasm.constant(self._address), 0
        for number, size in ((row, self._row_bytes), (column, self._size)):
            if isinstance(number, int):
                if number < 0:
                    raise TypeError(f"an index cannot be negative, and this one is {number}")
                offset += number * size
            else:
                code += self._scaled(number, size) + wasm.I32_ADD
                code = self._current().compute(Number, code).code
        return code, b"\0" + integer(offset)

    def _fetch(self, index: Any, kind: Any, load: bytes) -> Any:
        address, offset = self._place(index)
        return self._current().fetch(kind, address + load + offset)

    def _put(self, index: Any, value: Any, kind: Any, store: bytes) -> None:
        trace, (address, offset) = self._current(), self._place(index)
        trace.code.append(address + stand_in(trace, value, kind).code + store + offset)

    def get(self, index: Any) -> Any:
        return self._fetch(index, Int, self._load)

    def set(self, index: Any, number: Any) -> None:
        self._put(index, number, Int, STORES[self._size])

    def vector(self, index: Any) -> Any:
        return self._fetch(index, STAND_INS[VECTOR_OF[self._size]], wasm.LOAD)

    def set_vector(self, index: Any, vector: Any) -> None:
        self._put(index, vector, Lanes, wasm.STORE)

    def clear(self, start: Any, stop: Any) -> None:
        first = self._scaled(start, self._row_bytes) + wasm.constant(self._address) + wasm.I32_ADD
        count = self._scaled(stop - start, self._row_bytes)
        self._current().code.append(first + wasm.constant(0) + count + wasm.FILL)
