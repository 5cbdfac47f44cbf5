"""The little of WebAssembly's binary format that a kernel needs."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

I32, I64, F64, V128 = b"\x7f", b"\x7e", b"\x7c", b"\x7b"

BLOCK, LOOP, IF, ELSE, END = b"\x02\x40", b"\x03\x40", b"\x04\x40", b"\x05", b"\x0b"
BRANCH, BRANCH_IF, CALL, RETURN, UNREACHABLE = b"\x0c", b"\x0d", b"\x10", b"\x0f", b"\x00"
GET, SET, SELECT, FILL = b"\x20", b"\x21", b"\x1b", b"\xfc\x0b\x00"
I32_CONST, I32_IS_ZERO, I32_ADD, I32_MUL = b"\x41", b"\x45", b"\x6a", b"\x6c"
I64_CONST, I64_IS_ZERO, I64_COUNT_BITS = b"\x42", b"\x50", b"\x7b"
NARROW, WIDEN, FROM_FLOAT, TO_FLOAT = b"\xa7", b"\xad", b"\xb0", b"\xb9"
V128_CONST, LOAD, STORE = b"\xfd\x0c", b"\xfd\x00", b"\xfd\x0b"
SHUFFLE, SWIZZLE, ANY = b"\xfd\x0d", b"\xfd\x0e", b"\xfd\x53"
NOT, AND, AND_NOT, OR, XOR = b"\xfd\x4d", b"\xfd\x4e", b"\xfd\x4f", b"\xfd\x50", b"\xfd\x51"


class Body(NamedTuple):
    """The body of a function. `types` are those of its parameters, then of its locals."""

    name: str
    parameters: int
    types: Sequence[bytes]
    code: bytes
    results: Sequence[bytes] = ()


@cache
def integer(number: int, signed: bool = False) -> bytes:
    """An integer in LEB128: seven bits a byte, the lowest first."""
    if number < 0 and not signed:
        raise OverflowError(f"{number} cannot be written without a sign")
    low, high = (-64, 64) if signed else (0, 128)
    encoded = bytearray()
    while not low <= number < high:
        encoded.append(number & 127 | 128)
        number >>= 7
    encoded.append(number & 127)
    return bytes(encoded)


@cache
def constant(number: int) -> bytes:
    """Code for a 32-bit constant.

    The format is signed, so 2**31 and above are written as negative.
    """
    return I32_CONST + integer((number + 2**31) % 2**32 - 2**31, signed=True)


def module(bodies: Sequence[Body]) -> bytes:
    """A module that imports a memory and exports each function."""
    signatures = [
        b"\x60" + _list(body.types[: body.parameters]) + _list(body.results) for body in bodies
    ]
    sections = {
        1: signatures,
        2: [_sized(b"env") + _sized(b"memory") + b"\x02\x00\x00"],
        3: [integer(index) for index in range(len(bodies))],
        7: [_sized(body.name.encode()) + b"\x00" + integer(n) for n, body in enumerate(bodies)],
        10: [
            _sized(_list([b"\x01" + kind for kind in types[parameters:]]) + code + END)
            for _, parameters, types, code, _ in bodies
        ],
    }
    contents = (bytes([number]) + _sized(_list(items)) for number, items in sections.items())
    return b"\0asm\x01\0\0\0" + b"".join(contents)


def _list(items: Sequence[bytes]) -> bytes:
    return integer(len(items)) + b"".join(items)


def _sized(content: bytes) -> bytes:
    return integer(len(content)) + content
