"""Write scenes for the page's canvas, each as a change to the one before."""

from itertools import count
from typing import Any, NamedTuple

from gridarium.draw.palette import Colour, Palette, hex_code
from gridarium.draw.scene import Group, Path, Pixels, Scene, Shape, Text


class _Written(NamedTuple):
    """One of a scene's own shapes, with the numbers of itself and of all the shapes inside it."""

    shape: Shape
    number: int
    numbers: dict[Shape, int]


class CanvasWriter:
    """Numbers each shape, and describes it only if the last scene did not have it."""

    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self._numbers = count()
        self._known: dict[Shape, int] = {}
        self._written: dict[int, _Written] = {}  # By identity, since a large group is slow to hash.

    def write(self, scene: Scene) -> dict[str, Any]:
        added: dict[int, dict[str, Any]] = {}
        written = [self._written.get(id(each)) or self._write(each, added) for each in scene.shapes]
        self._written, self._known = {id(each.shape): each for each in written}, {}
        for each in written:
            self._known |= each.numbers
        order, background = [each.number for each in written], self._colour(scene.background)
        return {"order": order, "added": added, "background": background, "title": scene.title}

    def _write(self, shape: Shape, added: dict[int, dict[str, Any]]) -> _Written:
        numbers: dict[Shape, int] = {}
        return _Written(shape, self._refer(shape, numbers, added), numbers)

    def _refer(self, shape: Shape, used: dict[Shape, int], added: dict[int, dict[str, Any]]) -> int:
        inside = shape.shapes if isinstance(shape, Group) else ()
        parts = [self._refer(part, used, added) for part in inside]
        if (number := self._known.get(shape)) is None:
            number = self._known[shape] = next(self._numbers)
            added[number] = self._describe(shape, parts)
        used[shape] = number
        return number

    def _describe(self, shape: Shape, parts: list[int]) -> dict[str, Any]:
        match shape:
            case Path():
                own = {"fill": self._colour(shape.fill), "stroke": self._colour(shape.stroke)}
                return {"kind": "path", **vars(shape), **own}
            case Text():
                fill = self._colour(shape.fill)
                return {"kind": "text", **vars(shape), "fill": fill, "y": shape.baseline}
            case Pixels():
                colours = [self._colour(colour) for colour in shape.colours]
                return {"kind": "pixels", **vars(shape), "colours": colours}
            case Group():
                return {"kind": "group", **vars(shape), "shapes": parts}

    def _colour(self, colour: Colour | None) -> str | None:
        return None if colour is None else hex_code(colour, self._palette)
