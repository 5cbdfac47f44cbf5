"""The two methods that build from templates: `templates` on a grid, and `pieces` of any size."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files

from gridarium.core.errors import InputError
from gridarium.dungeon.arranging import siting
from gridarium.dungeon.pieces.deck import map_size
from gridarium.dungeon.plan import dimensions
from gridarium.dungeon.settings import (
    DungeonSettings,
    FlowSettings,
    PiecesSettings,
    TemplatesSettings,
)
from gridarium.dungeon.template import KINDS, Template
from gridarium.dungeon.templates.drafts import has_pieces
from gridarium.dungeon.templates.for_grid import read_templates
from gridarium.dungeon.templates.for_pieces import read_pieces

GRID, PIECES, FLOW = TemplatesSettings.method, PiecesSettings.method, FlowSettings.method
_STOCK_FILES = {GRID: "grid.txt", PIECES: "pieces.txt"}


@cache
def stock_text(method: str = GRID) -> str:
    """A method's built-in templates, as a designer would write them."""
    name = _STOCK_FILES.get(method, _STOCK_FILES[GRID])
    return files("gridarium.dungeon.templates").joinpath(name).read_text("utf-8")


def method_for(source: str | bytes, chosen: str = "") -> str:
    """The method that builds from a designer's text. Pieces can be made of a grid's set too."""
    if chosen == FLOW:
        return FLOW
    return PIECES if chosen == PIECES or has_pieces(source) else GRID


def read_set(source: str | bytes, chosen: str = "") -> tuple[Template, ...]:
    return (read_templates if method_for(source, chosen) == GRID else read_pieces)(source)


def builds_from(settings: DungeonSettings, text: str) -> bool:
    """Whether a designer has written templates that the settings' method can use."""
    if isinstance(settings, FlowSettings) and not settings.flow:
        return False
    return bool(text) and method_for(text, settings.method) == settings.method


def own_templates(settings: DungeonSettings, text: str) -> tuple[Template, ...]:
    return read_set(text, settings.method) if builds_from(settings, text) else ()


def materials(
    settings: DungeonSettings, templates: Sequence[Template]
) -> tuple[Sequence[Template], tuple[int, int]]:
    """The templates to build from, the built-in ones if none are given, and the map's size."""
    if isinstance(settings, FlowSettings):
        return templates, siting.map_size(settings, templates)
    if not isinstance(settings, TemplatesSettings | PiecesSettings):
        if templates:
            message = f"Templates do not apply to {settings.method}"
            raise InputError(f"{message}, only to {GRID}, {PIECES} and {FLOW}.")
        return (), settings.size
    templates = templates or _stock(settings.method)
    if isinstance(settings, PiecesSettings):
        return templates, map_size(settings, templates)
    if {each.kind for each in templates} != KINDS.keys():
        raise InputError(f"These templates are not for a grid. Use the method {PIECES}.", "method")
    return templates, dimensions(settings, templates)[1]


@cache
def _stock(method: str) -> tuple[Template, ...]:
    """The built-in templates. Their names say only how they look, so the writer renames them."""
    return tuple(replace(each, title="") for each in read_set(stock_text(method)))
