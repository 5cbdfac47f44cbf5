"""The files that a dungeon can be written as. Each holds no more than its view shows."""

from collections.abc import Callable
from dataclasses import dataclass

from gridarium.core.work import Work, done
from gridarium.draw.pdf import Document
from gridarium.draw.scene import Scene
from gridarium.draw.svg import to_svg
from gridarium.dungeon import Adventure, Dungeon, to_markdown, to_text, to_tmj, to_tmx, to_vtt
from gridarium.dungeon.formats.tileset import TILE_PIXELS
from gridarium.dungeon.formats.to_document import adventure_to_json
from gridarium.dungeon.model import as_adventure
from gridarium.exports.table import Format, MakePng
from gridarium.pictures.dungeon.for_engines import vtt_pixels, vtt_scene
from gridarium.pictures.dungeon.printing import pages, sheet_scene
from gridarium.pictures.dungeon.sheet import MapSettings, as_seen
from gridarium.pictures.dungeon.tileset import tileset_scene

TILESET = "gridarium-tileset.png"


@dataclass(frozen=True)
class DungeonExport:
    """`floor` is the index of the floor to write, in the formats that hold only one."""

    subject: Adventure | Dungeon
    options: MapSettings
    floor: int = 0

    @property
    def adventure(self) -> Adventure:
        return as_adventure(self.subject)

    @property
    def dungeon(self) -> Dungeon:
        return self.adventure.floors[self.floor]

    @property
    def seen(self) -> Adventure:
        """Every floor, with only what the view shows of it."""
        return Adventure(tuple(as_seen(each, self.options.view) for each in self.adventure.floors))


def _by_floor(export: DungeonExport) -> dict[str, DungeonExport]:
    if (floors := len(export.adventure.floors)) == 1:
        return {"": export}
    return {
        f"-floor-{n + 1}": DungeonExport(export.subject, export.options, n) for n in range(floors)
    }


def _text(export: DungeonExport, _png: MakePng) -> Work[str]:
    return done(to_text(export.seen))


def _json(export: DungeonExport, _png: MakePng) -> Work[str]:
    seen = export.seen
    if export.options.view == "table":
        # Its secret doors are walls, and only an edited dungeon may have floor that is cut off.
        seen = Adventure(tuple(floor.but(edited=True) for floor in seen.floors))
    return done(adventure_to_json(seen))


def _markdown(export: DungeonExport, _png: MakePng) -> Work[str]:
    """The key is the game master's alone, so the others get the title and their map."""
    if export.options.view == "gm":
        return done(to_markdown(export.adventure))
    seen = export.seen
    return done(f"{to_markdown(seen.top)}\n```\n{to_text(seen)}```\n")


def _svg(export: DungeonExport, _png: MakePng) -> Work[str]:
    dungeon, options = export.dungeon, export.options
    return done(to_svg(sheet_scene(dungeon, options, export.adventure), options.scale(dungeon)))


def _picture(export: DungeonExport, png: MakePng) -> Work[bytes]:
    dungeon, options = export.dungeon, export.options
    options.check_size(dungeon.rows, dungeon.columns)
    return png(sheet_scene(dungeon, options, export.adventure), options.scale(dungeon))


def _pdf(export: DungeonExport, _png: MakePng) -> Work[bytes]:
    document = Document(export.adventure.top.title)
    for page in pages(export.adventure, export.options):
        yield None
        document.add_page(page)
    return document.finish()


def _first_page(export: DungeonExport) -> Work[Scene]:
    return done(next(pages(export.adventure, export.options)))


def _vtt(export: DungeonExport, png: MakePng) -> Work[str]:
    dungeon = as_seen(export.dungeon, export.options.view)
    export.options.check_size(dungeon.rows, dungeon.columns)
    pixels = vtt_pixels(dungeon, export.options)
    return to_vtt(dungeon, (yield from png(vtt_scene(dungeon, export.options), pixels)), pixels)


def _tiled(suffix: str, write: Callable[[Dungeon, str], str]) -> Format[DungeonExport]:
    return Format(
        f"Tiled .{suffix}",
        "With solid walls and a tileset",
        suffix,
        lambda export, _: done(write(as_seen(export.dungeon, export.options.view), TILESET)),
        ("view",),
        beside={TILESET: lambda png: png(tileset_scene(), TILE_PIXELS)},
        split=_by_floor,
    )


_OF_A_MAP = ("view", "style", "legend", "furniture", "layout")
_OF_A_PDF = (*_OF_A_MAP, "paper", "battle-map")
_OF_A_PICTURE = (*_OF_A_MAP, "pixels")
_OF_A_VTT = ("view", "style", "furniture", "pixels")

FORMATS: dict[str, Format[DungeonExport]] = {
    "pdf": Format("PDF", "The maps and the key", "pdf", _pdf, _OF_A_PDF, preview=_first_page),
    "png": Format("PNG", "The map as a picture", "png", _picture, _OF_A_PICTURE, split=_by_floor),
    "svg": Format("SVG", "The map, sharp at any size", "svg", _svg, _OF_A_PICTURE, split=_by_floor),
    "md": Format("Markdown", "The room key, for your notes", "md", _markdown, ("view",)),
    "dd2vtt": Format(
        "Universal VTT", "With walls, doors and lights", "dd2vtt", _vtt, _OF_A_VTT, split=_by_floor
    ),
    "tmj": _tiled("tmj", to_tmj),
    "tmx": _tiled("tmx", to_tmx),
    "json": Format("JSON", "Opens again here", "json", _json, ("view",)),
    "text": Format("Text", "A character a square", "txt", _text, ("view",)),
}
