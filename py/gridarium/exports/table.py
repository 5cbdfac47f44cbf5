"""A row of an export table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from gridarium.core.work import Work
from gridarium.draw.scene import Scene

T = TypeVar("T")

MakePng = Callable[[Scene, float], Work[bytes]]
"""Draws a scene at so many pixels to a unit: the page on its canvas, the command with PDFium."""


@dataclass(frozen=True)
class Format(Generic[T]):
    """A kind of file that a toy can be exported as.

    `options` names the flags that change the file, and `beside` other files that it needs.

    If a subject may take several files, `split` gives each one's subject, by the end of its stem.
    `preview` draws what the Share dialog shows, where the table's SVG would not be true to it.
    """

    label: str
    about: str
    suffix: str
    write: Callable[[T, MakePng], Work[str | bytes]]
    options: tuple[str, ...] = ()
    beside: Mapping[str, Callable[[MakePng], Work[bytes]]] = field(default_factory=dict)
    split: Callable[[T], Mapping[str, T]] = field(default=lambda subject: {"": subject})
    preview: Callable[[T], Work[Scene]] | None = None
