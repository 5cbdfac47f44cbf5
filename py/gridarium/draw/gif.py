"""Animated GIFs. The page has no Pillow, and a canvas cannot write them."""

import struct
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gridarium.core.work import Work

MOST_CODES = 4096
PIXELS_BETWEEN_PAUSES = 50_000
_LOOP_FOR_EVER = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"


class Gif:
    """An animated GIF, made of frames of one size whose pixels index up to 256 colours."""

    def __init__(self, colours: Sequence[tuple[int, int, int]], hundredths: int) -> None:
        self._depth = max(2, (len(colours) - 1).bit_length())
        self._palette = b"".join(map(bytes, colours)).ljust(3 << self._depth, b"\0")
        self._hundredths = hundredths  # How long each frame shows, in hundredths of a second.
        self._frames: list[bytes] = []
        self._last = np.zeros((0, 0), np.uint8)

    def adding(self, pixels: NDArray[np.uint8]) -> Work[None]:
        """Add a frame. Only the rectangle that differs from the frame before is stored."""
        changed = pixels != self._last if self._frames else np.ones(pixels.shape, np.bool_)
        rows, columns = (np.flatnonzero(changed.any(axis)).tolist() or [0] for axis in (1, 0))
        part = pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        data = yield from _compressing(part.tobytes(), self._depth)
        blocks = (data[at : at + 255] for at in range(0, len(data), 255))
        self._last = pixels
        self._frames.append(
            struct.pack("<4sHH", b"\x21\xf9\x04\x04", self._hundredths, 0)
            + struct.pack("<c4HBB", b",", columns[0], rows[0], *part.shape[::-1], 0, self._depth)
            + b"".join(bytes([len(block)]) + block for block in blocks)
            + b"\0"
        )

    def __bytes__(self) -> bytes:
        screen = struct.pack("<2H3B", *self._last.shape[::-1], 0xF0 | self._depth - 1, 0, 0)
        return b"".join([b"GIF89a", screen, self._palette, _LOOP_FOR_EVER, *self._frames, b";"])


def _compressing(pixels: bytes, depth: int) -> Work[bytes]:
    """Compress pixels by the method of Lempel, Ziv and Welch.

    Each code stands for the longest run that is in the table, and that run with its next pixel is
    then added to the table.
    """
    clear, end = 1 << depth, (1 << depth) + 1
    longer: dict[int, int] = {}  # For a run's code and the next pixel, the code of both.
    written, run = [f"{clear:0{depth + 1}b}"], pixels[0]

    def write(code: int) -> None:
        written.append(f"{code:0{(end + len(longer)).bit_length()}b}")

    for start in range(1, len(pixels), PIXELS_BETWEEN_PAUSES):
        for pixel in pixels[start : start + PIXELS_BETWEEN_PAUSES]:
            if known := longer.get(run << 8 | pixel):
                run = known
                continue
            write(run)
            longer[run << 8 | pixel] = end + 1 + len(longer)
            run = pixel
            if end + len(longer) == MOST_CODES - 1:
                write(clear)
                longer.clear()
        yield None
    write(run)
    longer[-1] = end  # The reader counts one more run, which may widen the last code.
    write(end)
    bits = "".join(reversed(written))
    return int(bits, 2).to_bytes(-(-len(bits) // 8), "little")
