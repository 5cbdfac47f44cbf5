"""Write a scene as PNG, by drawing its SVG with resvg. The page uses its canvas instead."""

import io
import re
from dataclasses import replace

from PIL import Image
from PIL.PngImagePlugin import PngImageFile
from resvg_py import svg_to_bytes

from gridarium.draw.lettering import drawn, is_lettered
from gridarium.draw.outline import commands
from gridarium.draw.palette import LIGHT, Palette, rgb
from gridarium.draw.scene import Box, Group, Path, Pixels, Scene, Shape, Text
from gridarium.draw.shaping import outlined
from gridarium.draw.svg import to_svg

MOST_PIXELS_REPACKED = 30_000_000  # Packing a larger picture again takes seconds.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f]")


def to_png(scene: Scene, scale: float = 20, palette: Palette = LIGHT) -> bytes:
    """A PNG file, `scale` pixels to a unit."""
    columns, rows = scene.pixel_size(scale)
    whole_pixels = scene.box._replace(width=columns / scale, height=rows / scale)
    scene = replace(scene, box=whole_pixels, shapes=tuple(map(_without_text, scene.shapes)))
    match scene.shapes:
        case (Pixels() as ground, *_) if scene.background and _is_life_size(ground, scale):
            return _saved(_on_bitmap(scene, ground, scale, palette), level=1)
    png = svg_to_bytes(to_svg(scene, scale, palette), skip_system_fonts=True)
    if scene.background and columns * rows <= MOST_PIXELS_REPACKED:
        return _saved(_opened(png).convert("RGB"), level=3)  # resvg always writes transparency.
    return png


def _opened(png: bytes) -> Image.Image:
    return PngImageFile(io.BytesIO(png))


def _saved(picture: Image.Image, level: int) -> bytes:
    picture.save(file := io.BytesIO(), "PNG", compress_level=level)
    return file.getvalue()


def _is_life_size(pixels: Pixels, scale: float) -> bool:
    return (pixels.columns, pixels.rows) == tuple(round(side * scale) for side in pixels.box[2:])


def _on_bitmap(scene: Scene, ground: Pixels, scale: float, palette: Palette) -> Image.Image:
    """A large bitmap is copied as it is, and resvg draws just the patches that lie over it."""
    picture = Image.new("RGB", scene.pixel_size(scale), rgb(scene.background or "card", palette))

    def corner(box: Box) -> tuple[int, int]:
        return round((box.x - scene.box.x) * scale), round((box.y - scene.box.y) * scale)

    bitmap = Image.frombytes("P", (ground.columns, ground.rows), ground.data)
    bitmap.putpalette(b"".join(bytes(rgb(colour, palette)) for colour in ground.colours))
    picture.paste(bitmap, corner(ground.box))
    for box, shapes in _patches(scene.shapes[1:], scene.box, 2 / scale):
        left, top = corner(box)
        on_the_grid = box._replace(x=scene.box.x + left / scale, y=scene.box.y + top / scale)
        patch = _opened(to_png(Scene(on_the_grid, shapes, background=None), scale, palette))
        picture.paste(patch, (left, top), patch)
    return picture


def _patches(
    shapes: tuple[Shape, ...], whole: Box, margin: float
) -> list[tuple[Box, tuple[Shape, ...]]]:
    """Each shape with a box that holds it, unless one picture of them all would be smaller."""
    boxes = [_box_of(shape, whole).grown(margin) for shape in shapes]
    if sum(box.width * box.height for box in boxes) > whole.width * whole.height:
        return [(whole, shapes)]
    return [(box, (shape,)) for box, shape in zip(boxes, shapes, strict=True)]


def _box_of(shape: Shape, whole: Box) -> Box:
    if not (isinstance(shape, Path) and shape.outline):
        return whole
    xs, ys = zip(*(point for _, points in commands(shape.outline) for point in points), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).grown(shape.width)


def _without_text(shape: Shape) -> Shape:
    """Turn a shape's text into outlines in our own fonts, which are the same on every machine."""
    if isinstance(shape, Group):
        return replace(shape, shapes=tuple(map(_without_text, shape.shapes)))
    if isinstance(shape, Text) and is_lettered(shape):
        return drawn(shape)
    if isinstance(shape, Text):
        return outlined(replace(shape, text=_CONTROLS.sub(" ", shape.text)))
    return shape
