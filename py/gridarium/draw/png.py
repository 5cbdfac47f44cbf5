"""Write a scene as PNG, by drawing its PDF with PDFium. The page uses its canvas instead."""

import ctypes
import re
import struct
import zlib
from collections.abc import Iterator
from dataclasses import replace
from threading import Lock

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
from numpy.typing import NDArray

from gridarium.draw.lettering import drawn, is_lettered
from gridarium.draw.palette import LIGHT, Palette, rgb
from gridarium.draw.pdf import to_pdf
from gridarium.draw.scene import Box, Group, Path, Pixels, Scene, Shape, Text
from gridarium.draw.shaping import outlined

Picture = NDArray[np.uint8]
"""Rows of pixels, each red, green and blue, and also opacity if the scene has no background."""

# PDFium silently drops the rest of a path whose edge crosses over four million pixels. So a
# picture is drawn in bands, and a long stroke in pieces, of which a band skips those outside it.
PIXELS_IN_A_BAND = 2_000_000
_PIECE_OF_A_STROKE = re.compile(r".{1,8000}[^M]*", re.DOTALL)
ROWS_PACKED_AT_ONCE = 64  # So few stay in the processor's cache.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f]")
_PDFIUM = Lock()  # PDFium crashes if two threads use it at once.


def to_png(scene: Scene, scale: float = 20, palette: Palette = LIGHT) -> bytes:
    """A PNG file, `scale` pixels to a unit."""
    columns, rows = scene.pixel_size(scale)
    picture = np.zeros((rows, columns, 3 if scene.background else 4), np.uint8)
    if scene.background:
        picture[0] = rgb(scene.background, palette)
        picture[1:] = picture[0]
    left, top, shapes = -scene.box.x * scale, -scene.box.y * scale, scene.shapes
    match shapes:
        case (Pixels() as ground, *others) if _is_life_size(ground, scale):
            corner = round(top + ground.box.y * scale), round(left + ground.box.x * scale)
            if _pasted(ground, picture, corner, palette):
                shapes = tuple(others)
    whole = _prepared(Group(shapes, left, top, scale), 1)
    page = Scene(Box(0, 0, columns, rows), tuple(whole), background=None)
    _draw(to_pdf([page], palette=palette), picture)
    return _encoded(picture)


def _is_life_size(pixels: Pixels, scale: float) -> bool:
    return (pixels.columns, pixels.rows) == tuple(round(side * scale) for side in pixels.box[2:])


def _pasted(pixels: Pixels, picture: Picture, corner: tuple[int, int], palette: Palette) -> bool:
    """Copy a bitmap into the picture if all of it fits, which is far quicker than drawing it."""
    area = picture[corner[0] :, corner[1] :][: pixels.rows, : pixels.columns]
    if min(corner) < 0 or area.shape != (pixels.rows, pixels.columns, 3):
        return False
    colours = np.array([rgb(colour, palette) for colour in pixels.colours], np.uint8)
    lines = np.frombuffer(pixels.data, np.uint8).reshape(pixels.rows, pixels.columns)
    for row, line in enumerate(lines):
        is_repeat = row and np.array_equal(line, lines[row - 1])
        area[row] = area[row - 1] if is_repeat else colours.take(line, 0)
    return True


def _prepared(shape: Shape, scale: float) -> Iterator[Shape]:
    """A shape as PDFium should be given it, where a unit is `scale` pixels.

    Text becomes outlines in our own fonts, which are the same on every machine. PDFium draws no
    line thinner than a pixel, so such a line is made paler in proportion.
    """
    match shape:
        case Group():
            parts = (it for part in shape.shapes for it in _prepared(part, scale * shape.scale))
            yield replace(shape, shapes=tuple(parts))
        case Text() if is_lettered(shape):
            yield from _prepared(drawn(shape), scale)
        case Text():
            plain = replace(shape, text=_CONTROLS.sub(" ", shape.text))
            yield from _prepared(outlined(plain), scale)
        case Path() if shape.stroke:
            yield from [replace(shape, stroke=None)] if shape.fill else ()
            opacity = shape.opacity * min(1, shape.width * scale)
            for piece in _PIECE_OF_A_STROKE.findall(shape.outline):
                yield replace(shape, outline=piece, fill=None, opacity=opacity)
        case _:
            yield shape


def _draw(pdf: bytes, picture: Picture) -> None:
    """Draw a PDF's page over what the picture holds."""
    rows, columns, channels = picture.shape
    form = pdfium.FPDFBitmap_BGR if channels == 3 else pdfium.FPDFBitmap_BGRA
    flags = pdfium.FPDF_REVERSE_BYTE_ORDER | pdfium.FPDF_RENDER_NO_SMOOTHIMAGE
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        page, height = document[0], PIXELS_IN_A_BAND // columns
        for top in range(0, rows, height):
            band = picture[top : top + height]
            memory = (ctypes.c_ubyte * band.size).from_buffer(band.data)
            bitmap = pypdfium2.PdfBitmap.new_native(columns, len(band), form, buffer=memory)
            pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, -top, columns, rows, 0, flags)
            bitmap.close()


def _encoded(picture: Picture) -> bytes:
    """A picture as PNG, with each row stored as its difference from the one above.

    Pillow tries five such filters on every row, which takes longer than drawing a large map.
    """
    rows, columns, channels = picture.shape
    lines, packer, packed = picture.reshape(rows, -1), zlib.compressobj(3), []
    packed.append(packer.compress(b"\0" + lines[0].tobytes()))
    for start in range(1, rows, ROWS_PACKED_AT_ONCE):
        strip = lines[start - 1 : start + ROWS_PACKED_AT_ONCE]
        filtered = np.full((len(strip) - 1, 1 + columns * channels), 2, np.uint8)  # Filter 2, "Up".
        np.subtract(strip[1:], strip[:-1], out=filtered[:, 1:])
        packed.append(packer.compress(filtered.data))
    header = struct.pack(">IIBB3x", columns, rows, 8, 2 if channels == 3 else 6)
    chunks = b"IHDR" + header, b"".join([b"IDAT", *packed, packer.flush()]), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
