"""Black letters in this machine's own bold font, from which the command makes a maze's mask.

A seed keeps its maze only while these pixels stay as they are.
"""

import io
from functools import cache

from PIL import Image, ImageDraw, ImageFont, features

from gridarium.draw.bidi import is_right_to_left
from gridarium.draw.png import to_png
from gridarium.draw.scene import Scene, Text

_FONTS = ("Arial Bold.ttf", "arialbd.ttf", "LiberationSans-Bold.ttf", "DejaVuSans-Bold.ttf")
_OVERSAMPLING = 4


def lettering_png(scene: Scene, scale: float) -> bytes:
    """A scene of centred bold text. What this machine cannot draw, our own fonts do."""
    texts = [shape for shape in scene.shapes if isinstance(shape, Text)]
    if not all(_can_draw(text.text) for text in texts):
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


def _can_draw(text: str) -> bool:
    """Without Raqm, Pillow would lay Hebrew and Arabic out backwards."""
    in_order = features.check("raqm") or not is_right_to_left(text)
    return bool(in_order) and all(map(_has_glyph, text))


def _has_glyph(letter: str) -> bool:
    font = _font(24)
    return letter.isspace() or bytes(font.getmask(letter)) != bytes(font.getmask("\U0010fffd"))
