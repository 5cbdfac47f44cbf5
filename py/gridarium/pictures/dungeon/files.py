"""A dungeon as a file of any format, for the page and the command alike.

The two make PNGs by different means, so a format that needs one says what to draw, and is given it.
"""

from collections.abc import Callable
from typing import NamedTuple

from gridarium.draw.pdf import to_pdf
from gridarium.draw.scene import Scene
from gridarium.draw.svg import to_svg
from gridarium.dungeon import Dungeon, to_json, to_markdown, to_text
from gridarium.dungeon.formats.tiled import TILE_PIXELS, to_tmj, to_tmx
from gridarium.dungeon.formats.vtt import to_vtt
from gridarium.pictures.dungeon.engine_art import VTT_PIXELS, tileset_scene, vtt_scene
from gridarium.pictures.dungeon.printing import pages
from gridarium.pictures.dungeon.sheet import MapSettings, as_seen, map_scene

FORMATS = ("text", "json", "md", "svg", "png", "pdf", "tmj", "tmx", "dd2vtt")
TILED = ("tmj", "tmx")
TILESET = "gridarium-tiles.png"


class Picture(NamedTuple):
    scene: Scene
    pixels: int


def tileset() -> Picture:
    """What goes beside a Tiled map, under the name `TILESET`."""
    return Picture(tileset_scene(), TILE_PIXELS)


def picture_for(dungeon: Dungeon, form: str, settings: MapSettings) -> Picture | None:
    """What `written` needs as a PNG, if anything."""
    if form == "png":
        return Picture(map_scene(dungeon, settings), settings.scale(dungeon))
    if form == "dd2vtt":
        return Picture(vtt_scene(dungeon, settings), settings.scale(dungeon, VTT_PIXELS))
    return None


def written(dungeon: Dungeon, form: str, settings: MapSettings, png: bytes = b"") -> str | bytes:
    writers: dict[str, Callable[[], str | bytes]] = {
        "text": lambda: to_text(as_seen(dungeon, settings.view)),
        "json": lambda: to_json(dungeon),
        "md": lambda: to_markdown(dungeon),
        "svg": lambda: to_svg(map_scene(dungeon, settings), settings.scale(dungeon)),
        "png": lambda: png,
        "pdf": lambda: to_pdf(pages(dungeon, settings), dungeon.title),
        "tmj": lambda: to_tmj(dungeon, TILESET),
        "tmx": lambda: to_tmx(dungeon, TILESET),
        "dd2vtt": lambda: to_vtt(dungeon, png, settings.scale(dungeon, VTT_PIXELS)),
    }
    return writers[form]()
