"""Write scenes for the page's canvas, each as a change to the one before."""

from collections.abc import Hashable
from functools import lru_cache, partial
from itertools import count
from typing import Any, NamedTuple

from gridarium.draw.lettering import drawn, is_lettered
from gridarium.draw.palette import Colour, Palette, hex_code
from gridarium.draw.scene import Group, Path, Pixels, Scene, Shape, Text


class _Written(NamedTuple):
    """A shape that has been sent, with the numbers of itself and of all the shapes inside it."""

    shape: Shape
    number: int
    numbers: dict[Hashable, int]
    blocks: list["_Written"]


class CanvasWriter:
    """Numbers each shape, and describes it only if the last scene did not have it.

    A large group is slow to compare. So a scene's own shapes, and the clipped groups that a large
    map is made of, are first looked for by identity.
    """

    def __init__(self, palette: Palette) -> None:
        self._code_of = lru_cache(1000)(partial(hex_code, palette=palette))
        self._numbers = count()
        self._known: dict[Hashable, int] = {}
        self._written: dict[int, _Written] = {}

    def write(self, scene: Scene) -> dict[str, Any]:
        added: dict[int, dict[str, Any]] = {}
        written = [self._write(each, added) for each in scene.shapes]
        self._written = {id(it.shape): it for each in written for it in (each, *each.blocks)}
        self._known = {}
        for each in written:
            self._known |= each.numbers
        order, background = [each.number for each in written], self._colour(scene.background)
        return {"order": order, "added": added, "background": background, "title": scene.title}

    def _write(self, shape: Shape, added: dict[int, dict[str, Any]]) -> _Written:
        if written := self._written.get(id(shape)):
            return written
        written = _Written(shape, 0, {}, [])
        return written._replace(number=self._refer(shape, written, added))

    def _refer(self, shape: Shape, whole: _Written, added: dict[int, dict[str, Any]]) -> int:
        if isinstance(shape, Text) and is_lettered(shape):
            shape = drawn(shape)
        key: Hashable = shape
        parts = []
        if isinstance(shape, Group):
            if shape.clip and shape is not whole.shape:
                whole.blocks.append(block := self._write(shape, added))
                whole.numbers.update(block.numbers)
                return block.number
            parts = [self._refer(part, whole, added) for part in shape.shapes]
            key = shape.x, shape.y, shape.scale, shape.clip, *parts
        if (number := self._known.get(key)) is None:
            number = self._known[key] = next(self._numbers)
            added[number] = self._describe(shape, parts)
        whole.numbers[key] = number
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
        return None if colour is None else self._code_of(colour)
