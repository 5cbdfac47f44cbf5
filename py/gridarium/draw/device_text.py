"""Black letters in this machine's own bold font, from which the command makes a maze's mask.

A seed keeps its maze only while these pixels stay as they are.
"""

import io
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from gridarium.draw.png import to_png
from gridarium.draw.scene import Scene, Text

_FONTS = ("Arial Bold.ttf", "arialbd.ttf", "LiberationSans-Bold.ttf", "DejaVuSans-Bold.ttf")
_OVERSAMPLING = 4


def lettering_png(scene: Scene, scale: float) -> bytes:
    """A scene of centred bold text. If the machine's font lacks a letter, our own fonts draw it."""
    texts = [shape for shape in scene.shapes if isinstance(shape, Text)]
    if not all(_has_glyph(letter) for text in texts for letter in text.text):
        return to_png(scene, scale)
    (columns, rows), zoom = scene.pixel_size(scale), scale * _OVERSAMPLING
    image = Image.new("RGB", (columns * _OVERSAMPLING, rows * _OVERSAMPLING), "white")
    for text in texts:
        place = text.x * zoom - scene.box.x * zoom, text.baseline * zoom - scene.box.y * zoom
        ImageDraw.Draw(image).text(place, text.text, "black", _font(round(text.size * zoom)), "ms")
    image.reduce(_OVERSAMPLING).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    for name in _FONTS:
        try:
            return ImageFont.truetype(name, size)
        except OSError:
            continue
    return ImageFont.load_default(size)


def _has_glyph(letter: str) -> bool:
    font = _font(24)
    return letter.isspace() or bytes(font.getmask(letter)) != bytes(font.getmask("\U0010fffd"))
