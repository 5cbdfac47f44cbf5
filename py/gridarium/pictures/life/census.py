"""A census's objects: their portraits, and where they are on the board."""

from collections.abc import Iterable

from gridarium.draw.outline import rectangle
from gridarium.draw.scene import Box, Path, Scene, Shape, Text
from gridarium.life.formats import apgcode, read_pattern
from gridarium.life.grid import Grid, Rect
from gridarium.life.rules import Rule
from gridarium.pictures.life.camera import PlaneCamera
from gridarium.pictures.life.dish import thumbnail

CLEARANCE = 4  # Pixels between an object and its ring, so that it shows from any distance.


def portrait(code: str, rule: Rule) -> Scene:
    """An object's picture, or a question mark if it has no apgcode or a very long one."""
    if apgcode.LINE.fullmatch(code) and len(code) < apgcode.LONGEST:
        return thumbnail(read_pattern(code, rule.on(Grid())))
    return Scene(Box(0, 0, 12, 9), (Text("?", 6, 4.5, 5, "muted"),), code, "paper")


def rings(boxes: Iterable[Rect], camera: PlaneCamera, screen: Box) -> tuple[Shape, ...]:
    pixel, outlines = 1 / camera.scale, []
    gap = CLEARANCE * pixel
    for box in boxes:
        x, y, width, height = camera.lattice.box(camera.squares_of(box))
        if -width <= x - screen.x <= screen.width and -height <= y - screen.y <= screen.height:
            outlines.append(rectangle(x - gap, y - gap, width + 2 * gap, height + 2 * gap))
    outline = "".join(outlines)
    shapes = Path(outline, "accent", opacity=0.14), Path(outline, None, "accent", 2 * pixel)
    return shapes if outline else ()
