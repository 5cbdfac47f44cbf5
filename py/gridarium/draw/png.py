"""Write a scene as PNG, by drawing its SVG with resvg. The page uses its canvas instead."""

import io
import re
from dataclasses import replace

from PIL.PngImagePlugin import PngImageFile
from resvg_py import svg_to_bytes

from gridarium.draw.lettering import drawn, is_lettered
from gridarium.draw.palette import LIGHT, Palette
from gridarium.draw.scene import Group, Scene, Shape, Text
from gridarium.draw.shaping import outlined
from gridarium.draw.svg import to_svg

MOST_PIXELS_REPACKED = 30_000_000  # Packing a larger picture again takes seconds.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f]")


def to_png(scene: Scene, scale: float = 20, palette: Palette = LIGHT) -> bytes:
    """A PNG file, `scale` pixels to a unit."""
    columns, rows = scene.pixel_size(scale)
    whole_pixels = scene.box._replace(width=columns / scale, height=rows / scale)
    scene = replace(scene, box=whole_pixels, shapes=tuple(map(_without_text, scene.shapes)))
    png = svg_to_bytes(to_svg(scene, scale, palette), skip_system_fonts=True)
    return _opaque(png) if scene.background and columns * rows <= MOST_PIXELS_REPACKED else png


def _opaque(png: bytes) -> bytes:
    """Without the channel for transparency, which resvg always writes."""
    PngImageFile(io.BytesIO(png)).convert("RGB").save(file := io.BytesIO(), "PNG", compress_level=3)
    return file.getvalue()


def _without_text(shape: Shape) -> Shape:
    """Letters become outlines in our own fonts, so that they are the same on every machine."""
    if isinstance(shape, Group):
        return replace(shape, shapes=tuple(map(_without_text, shape.shapes)))
    if isinstance(shape, Text) and is_lettered(shape):
        return drawn(shape)
    if isinstance(shape, Text):
        return outlined(replace(shape, text=_CONTROLS.sub(" ", shape.text)))
    return shape
