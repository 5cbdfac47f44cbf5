"""The parts of the page that Python draws ahead of time: cards, icons and the palette."""

import importlib
import json
from html import escape
from typing import NamedTuple

from gridarium.draw.palette import DARK, LIGHT, Palette
from gridarium.draw.png import to_png
from gridarium.draw.svg import to_svg
from gridarium.pictures.logo import logo
from gridarium.publish.sources import Files

_ICON_SIDES = (192, 512)


class Listing(NamedTuple):
    name: str
    title: str
    blurb: str


TOYS = (
    Listing("cat", "Surround the Cat", "Fence it in before it slips off the edge."),
    Listing("life", "Conway’s Life", "Draw a few cells and watch what they become."),
    Listing("maze", "Mazes", "Watch one grow, solve it, or print a set for a class."),
    Listing("dungeon", "Dungeons", "Tonight’s map and room key, ready for the table."),
)


def drawn_files() -> Files:
    """Each toy's picture in both themes, the icons, and the palette as CSS."""
    dark = f"@media (prefers-color-scheme: dark) {{ {_variables(DARK)} }}"
    files = {"css/palette.css": f"{_variables(LIGHT)}\n{dark}\n", "icon.svg": to_svg(logo())}
    for toy in TOYS:
        cover = importlib.import_module(f"gridarium.pictures.{toy.name}").cover()
        for theme, palette in (("light", LIGHT), ("dark", DARK)):
            files[f"covers/{toy.name}-{theme}.svg"] = to_svg(cover, palette=palette)
    icons = {f"icon-{side}.png": to_png(logo(), side / logo().box.width) for side in _ICON_SIDES}
    return icons | {path: text.encode() for path, text in files.items()}


def web_manifest(app: str) -> bytes:
    """What lets a browser install the site as an app."""
    icons = [
        {"src": f"{app}/icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"}
        for side in _ICON_SIDES
    ]
    colours = dict.fromkeys(("background_color", "theme_color"), LIGHT["paper"])
    about = {"name": "Gridarium", "start_url": ".", "scope": ".", "display": "standalone"}
    return json.dumps({**about, **colours, "icons": icons}).encode()


def links() -> str:
    return "".join(f'<a href="#/{toy.name}">{toy.name.title()}</a>' for toy in TOYS)


def cards(app: str) -> str:
    return "".join(
        f'<li><a href="#/{toy.name}"><picture>'
        f'<source media="(prefers-color-scheme: dark)" srcset="{app}/covers/{toy.name}-dark.svg">'
        f'<img src="{app}/covers/{toy.name}-light.svg" alt="" loading="lazy"></picture>'
        f"<h2>{escape(toy.title)}</h2><p>{escape(toy.blurb)}</p></a></li>"
        for toy in TOYS
    )


def _variables(palette: Palette) -> str:
    return ":root { " + " ".join(f"--{name}: {code};" for name, code in palette.items()) + " }"
