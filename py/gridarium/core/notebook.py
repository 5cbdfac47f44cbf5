"""Lets a notebook, such as Jupyter, show a value as a picture."""

from importlib import import_module


class Pictured:
    """A value that a notebook shows as a picture.

    The engines import no drawing code, so it is imported by name when a notebook first asks.
    """

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(import_module("gridarium.pictures.notebook").svg_of(self))
