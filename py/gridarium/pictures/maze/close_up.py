"""A wide picture on a narrow screen: all of it, and below that one part magnified."""

from dataclasses import replace

from gridarium.draw.outline import rectangle
from gridarium.draw.scene import Box, Group, Path, Point, Scene

_MAGNIFICATION = 3


def with_close_up(scene: Scene, focus: Point, tallness: float) -> Scene:
    """The scene, grown downward until its height is `tallness` times its width."""
    x, y, width, height = scene.box
    margin = width / 36
    room = width * tallness - height - 2 * margin
    across = (width - 2 * margin) / _MAGNIFICATION
    down = min(room / _MAGNIFICATION, height)
    left = min(max(focus[0] - across / 2, x), x + width - across)
    top = min(max(focus[1] - down / 2, y), y + height - down)
    part = Box(left, top, across, down)
    frame = Box(x + margin, y + height + margin, across * _MAGNIFICATION, down * _MAGNIFICATION)
    offset = frame.x - left * _MAGNIFICATION, frame.y - top * _MAGNIFICATION
    close_up = Group(scene.shapes, *offset, _MAGNIFICATION, clip=part)
    frames = Path(rectangle(*part) + rectangle(*frame), stroke="muted", width=width / 400)
    box = Box(x, y, width, height + frame.height + 2 * margin)
    return replace(scene, box=box, shapes=(*scene.shapes, close_up, frames))
