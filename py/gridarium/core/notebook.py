"""Lets a notebook, such as Jupyter, show a value as a picture."""

from importlib import import_module


class Pictured:
    """The engines know nothing of drawing, so the pictures are found by name when first wanted."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(import_module("gridarium.pictures.notebook").svg_of(self))
