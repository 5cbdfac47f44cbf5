"""The fields of a book, and keeping what was entered in them for next time."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from gridarium.core.errors import InputError
from gridarium.pictures.paper.settings import DESIGNS, PaperSettings
from gridarium.toys.common.page import Page
from gridarium.toys.common.records import Kind
from gridarium.toys.common.widgets import Field, Row, Widget

S = TypeVar("S", bound=PaperSettings)

_WRITTEN = "blurb", "instructions", "rights"
KEPT = "paper", "subtitle", "author", "gutter", "greys", "design", "cream", *_WRITTEN
"""These stay on this device, and never go into a link."""


def recalled(page: Page, folder: str, form: S, names: Iterable[str]) -> S:
    for name in names:
        if text := page.records.get(folder + name):
            with suppress(InputError):  # A record may come from anyone's backup.
                form = form.changed({name: text.strip(" ")})
    return form


def keep(page: Page, folder: str, form: PaperSettings, names: Iterable[str]) -> None:
    for name in names:
        # An empty record counts as none, but a word that was removed must stay so.
        text = form.texts()[name] or " "
        page.records.put(folder + name, text, Kind.WRITING if name in _WRITTEN else Kind.CHOICE)


def cover_fields(field: Callable[..., Field]) -> list[Widget]:
    choices = [("", "First page"), *DESIGNS.items()]
    about = "A design makes two files for a printer: a wrap-round cover, and the pages."
    return [
        Row("cover", [field(name, live=True) for name in ("subtitle", "author")], "columns"),
        field("design", style="segments", choices=choices, about=about),
    ]


def press_fields(field: Callable[..., Field], form: PaperSettings) -> list[Widget]:
    """Those that only a book with a wrap-round cover has."""
    texts = [field(name, style="prose", live=True, placeholder="The usual") for name in _WRITTEN]
    return [field("cream"), *texts] if form.design else []
