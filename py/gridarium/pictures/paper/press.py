"""What a printer asks of a page: no hairlines, nothing transparent, and perhaps no colour."""

from dataclasses import replace

from gridarium.draw.palette import PRINT, Colour, Mix, rgb
from gridarium.draw.scene import Group, Path, Scene, Shape, Text

THINNEST_LINE = 0.76  # In points. Printers ask for 0.75, and this survives rounding.


def for_press(page: Scene) -> Scene:
    return replace(page, shapes=tuple(_sturdy(shape, 1) for shape in page.shapes))


def in_greys(page: Scene) -> Scene:
    return replace(page, shapes=tuple(map(_greyed, page.shapes)))


def _sturdy(shape: Shape, scale: float) -> Shape:
    """A shape made opaque, with no line too thin to print.

    `scale` is the points to one of the shape's units.
    """
    if isinstance(shape, Group):
        return replace(shape, shapes=tuple(_sturdy(it, scale * shape.scale) for it in shape.shapes))
    if not isinstance(shape, Path):
        return shape
    if shape.opacity < 1 and shape.fill:  # A tint must not hide what is under it: keep its edge.
        shape = replace(shape, fill=None, stroke=Mix("paper", shape.fill, shape.opacity), width=0)
    # The extra 0.0005 keeps the width above the limit once a PDF rounds it to three decimals.
    return replace(shape, width=max(shape.width, THINNEST_LINE / scale + 0.0005), opacity=1)


def _greyed(shape: Shape) -> Shape:
    match shape:
        case Group():
            return replace(shape, shapes=tuple(map(_greyed, shape.shapes)))
        case Path(fill=fill, stroke=stroke):
            return replace(shape, fill=fill and _grey(fill), stroke=stroke and _grey(stroke))
        case Text():
            return replace(shape, fill=_grey(shape.fill))
    return replace(shape, colours=tuple(map(_grey, shape.colours)))


def _grey(colour: Colour) -> str:
    red, green, blue = rgb(colour, PRINT)
    level = 0 if colour == "ink" else round(0.299 * red + 0.587 * green + 0.114 * blue)
    return "#" + f"{level:02x}" * 3
