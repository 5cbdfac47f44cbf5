"""The files that a dungeon can be written as."""

from collections.abc import Callable
from typing import NamedTuple

from gridarium.core.work import Work, done
from gridarium.draw.pdf import Document
from gridarium.draw.svg import to_svg
from gridarium.dungeon import Dungeon, to_json, to_markdown, to_text, to_tmj, to_tmx, to_vtt
from gridarium.dungeon.formats.tiled import TILE_PIXELS
from gridarium.exports.table import Format, MakePng
from gridarium.pictures.dungeon.engine_art import VTT_PIXELS, tileset_scene, vtt_scene
from gridarium.pictures.dungeon.printing import pages
from gridarium.pictures.dungeon.sheet import MapSettings, as_seen, map_scene

TILESET = "gridarium-tiles.png"


class DungeonExport(NamedTuple):
    dungeon: Dungeon
    options: MapSettings


def _text(export: DungeonExport, _png: MakePng) -> Work[str]:
    return done(to_text(as_seen(export.dungeon, export.options.view)))


def _json(export: DungeonExport, _png: MakePng) -> Work[str]:
    return done(to_json(export.dungeon))


def _markdown(export: DungeonExport, _png: MakePng) -> Work[str]:
    return done(to_markdown(export.dungeon))


def _svg(export: DungeonExport, _png: MakePng) -> Work[str]:
    return done(to_svg(map_scene(*export), export.options.scale(export.dungeon)))


def _picture(export: DungeonExport, png: MakePng) -> Work[bytes]:
    return png(map_scene(*export), export.options.scale(export.dungeon))


def _pdf(export: DungeonExport, _png: MakePng) -> Work[bytes]:
    document = Document(export.dungeon.title)
    for page in pages(*export):
        yield None
        document.add_page(page)
    return document.finish()


def _vtt(export: DungeonExport, png: MakePng) -> Work[str]:
    pixels = export.options.scale(export.dungeon, VTT_PIXELS)
    return to_vtt(export.dungeon, (yield from png(vtt_scene(*export), pixels)), pixels)


def _tiled(suffix: str, write: Callable[[Dungeon, str], str]) -> Format[DungeonExport]:
    return Format(
        f"Tiled .{suffix}",
        "Zipped with its tileset",
        suffix,
        lambda export, _: done(write(export.dungeon, TILESET)),
        beside={TILESET: lambda png: png(tileset_scene(), TILE_PIXELS)},
    )


_OF_A_MAP = ("view", "style", "legend", "furniture")
_OF_A_VTT = ("style", "furniture", "pixels")

FORMATS: dict[str, Format[DungeonExport]] = {
    "pdf": Format("PDF", "The maps and the key", "pdf", _pdf, (*_OF_A_MAP, "paper", "battle-map")),
    "png": Format("PNG", "The map as a picture", "png", _picture, (*_OF_A_MAP, "pixels")),
    "svg": Format("SVG", "The map, sharp at any size", "svg", _svg, (*_OF_A_MAP, "pixels")),
    "md": Format("Markdown", "The room key, for your notes", "md", _markdown),
    "dd2vtt": Format("Universal VTT", "With walls, doors and lights", "dd2vtt", _vtt, _OF_A_VTT),
    "tmj": _tiled("tmj", to_tmj),
    "tmx": _tiled("tmx", to_tmx),
    "json": Format("JSON", "All of it; opens again here", "json", _json),
    "text": Format("Text", "A character a square", "txt", _text, ("view",)),
}
