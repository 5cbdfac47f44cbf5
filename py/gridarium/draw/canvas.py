"""Write scenes for the page's canvas, each as a change to the one before."""

from itertools import count
from typing import Any

from gridarium.draw.palette import Colour, Palette, hex_code
from gridarium.draw.scene import Group, Path, Pixels, Scene, Shape, Text


class CanvasWriter:
    """Numbers each shape, and describes it only if the last scene did not have it."""

    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self._numbers = count()
        self._known: dict[Shape, int] = {}

    def write(self, scene: Scene) -> dict[str, Any]:
        used: dict[Shape, int] = {}
        added: dict[int, dict[str, Any]] = {}
        order = [self._refer(shape, used, added) for shape in scene.shapes]
        self._known = used
        background = self._colour(scene.background)
        return {"order": order, "added": added, "background": background, "title": scene.title}

    def _refer(self, shape: Shape, used: dict[Shape, int], added: dict[int, dict[str, Any]]) -> int:
        inside = shape.shapes if isinstance(shape, Group) else ()
        parts = [self._refer(part, used, added) for part in inside]
        number = used.get(shape, self._known.get(shape))
        if number is None:
            number = next(self._numbers)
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
