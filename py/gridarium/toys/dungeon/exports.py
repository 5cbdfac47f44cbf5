"""Files to take away: for the table, a virtual tabletop or a game engine."""

import io
import re
import zipfile
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from gridarium.core.settings import specs
from gridarium.draw.pdf import Document
from gridarium.dungeon import Dungeon
from gridarium.pictures.dungeon import MapSettings, files, pages
from gridarium.toys.common.widgets import Button, Card, Dialog, Field, Progress, Row, Widget

if TYPE_CHECKING:
    from gridarium.toys.dungeon.toy import DungeonToy

_CARDS = {
    "png": ("PNG", "The map as a picture"),
    "svg": ("SVG", "The map, sharp at any size"),
    "md": ("Markdown", "The room key, for your notes"),
    "dd2vtt": ("Universal VTT", "With walls, doors and lights"),
    "tmj": ("Tiled .tmj", "Zipped with its tileset"),
    "tmx": ("Tiled .tmx", "Zipped with its tileset"),
    "json": ("JSON", "All of it; opens again here"),
    "text": ("Text", "A character a square"),
}


class Exports:
    def __init__(self, toy: "DungeonToy") -> None:
        self._toy = toy
        self._open = False

    def open(self) -> None:
        self._open = True

    def _close(self) -> None:
        self._open = False

    def field(self, name: str, hook: str = "", **changes: Any) -> Field:
        """The form field for one of the `MapSettings`."""
        spec, toy = specs(MapSettings)[name], self._toy
        text, act = toy.options.texts()[name], partial(toy.change_option, name)
        choices = tuple(spec.choices.items())
        return Field(
            hook or name, spec.label, text, act, choices=choices, about=spec.about, **changes
        )

    def dialog(self) -> list[Widget]:
        if not self._open:
            return []
        options, job = self._toy.options, self._toy.job
        contents = "both maps and the key" if options.view == "gm" else "this map alone"
        if options.battle_map:
            contents = "a battle map, in pieces"
        cards = [
            Card(form, label, partial(self.export, form), text)
            for form, (label, text) in _CARDS.items()
        ]
        pdf = partial(self.export, "pdf")
        children: list[Widget] = [
            self.field("view", "export-view", style="segments"),
            Progress("exporting", job.label, job.share)
            if job
            else Button("pdf", f"PDF: {contents}", pdf, icon="print", primary=True),
            Row("formats", cards, "gallery"),
            Row(
                "export-numbers",
                [
                    self.field("style", "export-style", style="select"),
                    self.field("paper", style="select"),
                    self.field("pixels", style="number", placeholder="auto"),
                ],
                "columns",
            ),
            self.field("battle-map", style="switch"),
            self.field("legend", style="switch"),
            self.field("furniture", "export-furniture", style="switch"),
        ]
        return [Dialog("export-dialog", "Print and export", self._close, children)]

    def export(self, form: str) -> None:
        self._toy.stop()
        self._toy.begin("Making the file", self._exporting(form))

    def _exporting(self, form: str) -> Iterator[None]:
        page, board, options = self._toy.page, self._toy.board, self._toy.options
        yield from board.making()
        dungeon = board.dungeon
        assert dungeon
        stem = _stem(dungeon, options.view if form in ("png", "svg", "pdf", "text") else "gm")
        name = f"{stem}.{'txt' if form == 'text' else form}"
        write = partial(files.written, dungeon, form, options)
        if form == "pdf":
            document = Document(dungeon.title)
            for sheet in pages(dungeon, options):
                yield
                document.add_page(sheet)
            page.download(name, document.finish())
        elif form in files.TILED:
            page.png(
                *files.tileset(),
                lambda png: page.download(
                    f"{stem}-{form}.zip", _zipped({name: write(), files.TILESET: png})
                ),
            )
        elif picture := files.picture_for(dungeon, form, options):
            page.png(*picture, lambda png: page.download(name, write(png)))
        else:
            page.download(name, write())


def _stem(dungeon: Dungeon, view: str) -> str:
    """Only the game master's files carry the seed, which would give the whole dungeon away."""
    words = re.findall(r"\w+", dungeon.title.lower()) or ["dungeon"]
    return "-".join([*words, str(dungeon.seed) if view == "gm" else view])


def _zipped(contents: dict[str, str | bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return buffer.getvalue()
