"""Paper and ink. Scenes name their colours, and a writer looks the names up in a palette."""

from collections.abc import Mapping
from typing import NamedTuple

Palette = Mapping[str, str]

LIGHT: Palette = {
    "paper": "#f6f1e7",  # Behind everything.
    "card": "#fffdf8",  # Things that lie on the paper: floors, open cells, controls.
    "wash": "#ebe3d2",  # A quiet fill.
    "line": "#d6ccb8",  # Grid lines.
    "muted": "#6a6357",  # Secondary text.
    "ink": "#27231e",
    "accent": "#b93d1a",
    "cool": "#1d6b73",  # Only where two things must be told apart.
}
DARK: Palette = {
    "paper": "#191816",
    "card": "#25221f",
    "wash": "#312d28",
    "line": "#474138",
    "muted": "#aaa292",
    "ink": "#eee7d8",
    "accent": "#f28f63",
    "cool": "#6cc3c9",
}
PRINT: Palette = {**LIGHT, "paper": "#ffffff", "card": "#ffffff", "ink": "#141210"}


class Mix(NamedTuple):
    """The colour `share` of the way from `start` to `end`."""

    start: "Colour"
    end: "Colour"
    share: float


Colour = str | Mix
"""A name in the palette, a fixed "#rrggbb", or a mix."""


def rgb(colour: Colour, palette: Palette) -> tuple[int, int, int]:
    if isinstance(colour, Mix):
        pairs = zip(rgb(colour.start, palette), rgb(colour.end, palette), strict=True)
        red, green, blue = (round(start + (end - start) * colour.share) for start, end in pairs)
    else:
        red, green, blue = bytes.fromhex(palette.get(colour, colour).removeprefix("#"))
    return red, green, blue


def hex_code(colour: Colour, palette: Palette) -> str:
    return "#" + bytes(rgb(colour, palette)).hex()
