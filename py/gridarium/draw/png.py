"""Write a scene as PNG, with Pillow. The page has no Pillow, and uses its canvas instead."""

import io
import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from gridarium.core.errors import InputError, quoted
from gridarium.draw.flatten import Polyline, dashed, polylines, signed_area
from gridarium.draw.palette import LIGHT, Palette, rgb
from gridarium.draw.scene import Box, Group, Path, Pixels, Point, Scene, Shape, Text

# Pillow draws without smoothing, so pictures are drawn larger and shrunk, within this many pixels.
_OVERSAMPLED_PIXELS = 48_000_000
_FONTS = {
    False: ("Helvetica.ttc", "arial.ttf", "LiberationSans-Regular.ttf", "DejaVuSans.ttf"),
    True: ("Arial Bold.ttf", "arialbd.ttf", "LiberationSans-Bold.ttf", "DejaVuSans-Bold.ttf"),
}
_ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}

Rectangle = tuple[int, int, int, int]


def to_png(scene: Scene, scale: float = 20, palette: Palette = LIGHT) -> bytes:
    """A PNG file, `scale` pixels to a unit."""
    columns, rows = scene.pixel_size(scale)
    factor = max(1, min(4, math.isqrt(_OVERSAMPLED_PIXELS // (columns * rows))))
    size = (columns * factor, rows * factor)
    if scene.background:
        image = Image.new("RGB", size, rgb(scene.background, palette))
    else:
        image = Image.new("RGBA", size)
    zoom = scale * factor
    _Brush(image, palette, zoom, -scene.box.x * zoom, -scene.box.y * zoom).paint(scene.shapes)
    file = io.BytesIO()
    image.reduce(factor).save(file, "PNG")
    return file.getvalue()


@dataclass(frozen=True)
class _Brush:
    """Paints the point p at pixel `p * scale + (x, y)` of an image."""

    image: Image.Image
    palette: Palette
    scale: float
    x: float
    y: float

    def paint(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            match shape:
                case Path():
                    self._path(shape)
                case Text():
                    self._text(shape)
                case Pixels():
                    self._pixels(shape)
                case Group():
                    self._group(shape)

    def _place(self, point: Point) -> Point:
        return point[0] * self.scale + self.x, point[1] * self.scale + self.y

    def _rectangle(self, box: Box) -> Rectangle:
        left, top = self._place((box.x, box.y))
        right, bottom = self._place((box.x + box.width, box.y + box.height))
        return round(left), round(top), round(right), round(bottom)

    def _group(self, group: Group) -> None:
        x, y = self._place((group.x, group.y))
        inner = _Brush(self.image, self.palette, self.scale * group.scale, x, y)
        if group.clip is None:
            inner.paint(group.shapes)
            return
        area = inner._rectangle(group.clip)
        window = self.image.crop(area)
        _Brush(window, self.palette, inner.scale, x - area[0], y - area[1]).paint(group.shapes)
        self.image.paste(window, area)

    def _path(self, path: Path) -> None:
        lines = [[self._place(point) for point in line] for line in polylines(path.outline)]
        width = path.width * self.scale
        left, top, right, bottom = _bounds([point for line in lines for point in line], width)
        left, top = max(left, 0), max(top, 0)
        size = (min(right, self.image.width) - left, min(bottom, self.image.height) - top)
        if min(size) <= 0:
            return
        # Pillow counts from the middle of a pixel.
        lines = [[(x - left - 0.5, y - top - 0.5) for x, y in line] for line in lines]
        level = round(255 * path.opacity)
        if path.fill:
            mask = _filled(lines, size, level, holes=path.holes)
            self.image.paste(rgb(path.fill, self.palette), (left, top), mask)
        if path.stroke:
            if path.dash:
                pattern = [length * self.scale for length in path.dash]
                lines = [dash for line in lines for dash in dashed(line, pattern)]
            mask = _stroked(lines, size, level, width, round_corners=path.corners == "round")
            self.image.paste(rgb(path.stroke, self.palette), (left, top), mask)

    def _text(self, text: Text) -> None:
        for letter in text.text:
            if not _has_glyph(letter, text.bold):
                raise InputError(
                    f"The font for PNG has no {quoted(letter)}, which is in {quoted(text.text)}. "
                    "SVG can show any script."
                )
        font = _font(max(1, round(text.size * self.scale)), text.bold)
        place, colour = self._place((text.x, text.baseline)), rgb(text.fill, self.palette)
        ImageDraw.Draw(self.image).text(place, text.text, colour, font, _ANCHORS[text.align])

    def _pixels(self, pixels: Pixels) -> None:
        bitmap = Image.frombytes("P", (pixels.columns, pixels.rows), pixels.data)
        bitmap.putpalette([level for each in pixels.colours for level in rgb(each, self.palette)])
        left, top, right, bottom = self._rectangle(pixels.box)
        size = (max(1, right - left), max(1, bottom - top))
        self.image.paste(bitmap.convert("RGB").resize(size, Image.Resampling.BOX), (left, top))


def _bounds(points: Polyline, margin: float) -> Rectangle:
    xs, ys = zip(*points or [(-2 * margin - 2, 0)], strict=True)
    left, top = math.floor(min(xs) - margin), math.floor(min(ys) - margin)
    return left, top, math.ceil(max(xs) + margin) + 1, math.ceil(max(ys) + margin) + 1


def _filled(lines: list[Polyline], size: tuple[int, int], level: int, holes: bool) -> Image.Image:
    """A mask of the inside, by counting how often the outlines wind around each pixel."""
    windings = np.zeros(size[::-1], np.int8)
    for line in lines:
        left, top, right, bottom = _bounds(line, 0)
        left, top = max(left, 0), max(top, 0)
        window = windings[top : max(bottom, 0), left : max(right, 0)]
        if window.size and len(line) > 2:
            inside = Image.new("L", window.shape[::-1])
            ImageDraw.Draw(inside).polygon([(x - left, y - top) for x, y in line], 1)
            window += np.asarray(inside, np.int8) * (1 if signed_area(line) >= 0 else -1)
    covered = (windings & 1 if holes else windings).astype(bool)
    return Image.fromarray(covered * np.uint8(level))


def _stroked(
    lines: list[Polyline], size: tuple[int, int], level: int, width: float, round_corners: bool
) -> Image.Image:
    mask = Image.new("L", size)
    draw = ImageDraw.Draw(mask)
    # Pillow includes a shape's boundary, which adds a pixel to every width.
    half = max(width - 1, 0) / 2
    for line in lines:
        for (x0, y0), (x1, y1) in pairwise(line):
            angle = math.atan2(y1 - y0, x1 - x0)
            dx, dy = half * math.cos(angle), half * math.sin(angle)
            if round_corners:
                for x, y in ((x0, y0), (x1, y1)):
                    draw.ellipse((x - half, y - half, x + half, y + half), level)
            else:
                x0, y0, x1, y1 = x0 - dx, y0 - dy, x1 + dx, y1 + dy
            sides = [(x0 - dy, y0 + dx), (x1 - dy, y1 + dx), (x1 + dy, y1 - dx), (x0 + dy, y0 - dx)]
            draw.polygon([(round(x), round(y)) for x, y in sides], level)
    return mask


@cache
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Helvetica or its nearest relative on this machine, to match the SVG and the page."""
    for name in _FONTS[bold]:
        try:
            return ImageFont.truetype(name, size)
        except OSError:
            continue
    return ImageFont.load_default(size)


@cache
def _has_glyph(letter: str, bold: bool) -> bool:
    font = _font(24, bold)
    return letter.isspace() or bytes(font.getmask(letter)) != bytes(font.getmask("\U0010fffd"))
