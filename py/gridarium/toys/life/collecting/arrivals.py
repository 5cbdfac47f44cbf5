"""Takes in galleries, and the results of a visitor's code. Each is imported when it first comes."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from gridarium.core.errors import InputError, quoted
from gridarium.core.nesting import read_json
from gridarium.core.work import Work
from gridarium.toys.common.actions import Action, Task
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import Button, Widget
from gridarium.toys.life.clipboard import Clipboard
from gridarium.toys.life.moves import Become, OpenPattern

if TYPE_CHECKING:
    from gridarium.life.formats.collection import Collection
    from gridarium.toys.life.collecting.finds import Finds
    from gridarium.toys.life.collecting.gallery import Gallery

_FINDS, _ZIP = "life/finds", b"PK\x03\x04"


class Arrivals:
    def __init__(self, page: Page, clipboard: Clipboard) -> None:
        self._page, self._clipboard = page, clipboard
        self._gallery: Gallery | None = None
        self._finds: Finds | None = None

    def open_file(self, name: str, content: bytes) -> Action:
        """Open a file. A zip of several patterns opens as a gallery."""
        if content.startswith(_ZIP):
            from gridarium.life.formats.collection import Collection

            if len((collection := Collection.in_zip(content)).exhibits) > 1:
                return self._exhibit(name, collection)
        return OpenPattern(content, name)

    def open_folder(self, name: str, files: Mapping[str, bytes]) -> Action:
        from gridarium.life.formats.collection import Collection

        if not (collection := Collection.of(files)).exhibits:
            raise InputError(f"The folder {quoted(name)} holds no Life pattern.")
        return self._exhibit(name, collection)

    def _exhibit(self, title: str, collection: "Collection") -> Task:
        from gridarium.toys.life.collecting.gallery import Gallery

        def opening() -> Work[Action]:
            gallery = Gallery(self._page, self._clipboard, title[:100], collection)
            yield from gallery.opening()
            self._gallery = gallery
            return gallery.show

        return Task("Opening the gallery", opening(), gives_way=False)

    def take_result(self, result: str) -> Action:
        """Take in one of a script's reports, which toys/sandbox/life.py describes."""
        match read_json(result):
            case {"find": str(text), "first": bool(first)}:
                self._all_finds().add(text, first=first)
            case {"board": str(text), "keeps_all": bool(keeps_all)}:
                return Become(text, keeps_all)
        return None

    def _all_finds(self) -> "Finds":
        from gridarium.toys.life.collecting.finds import Finds

        self._finds = self._finds or Finds(self._page, _FINDS)
        return self._finds

    def _show_finds(self) -> None:
        self._all_finds().showing = True

    def gallery_buttons(self) -> list[Widget]:
        gallery = self._gallery
        return [Button("show-gallery", f"Back to {gallery.title}", gallery.show)] if gallery else []

    def finds_buttons(self) -> list[Widget]:
        hidden = self._page.records.get(_FINDS) and not (self._finds and self._finds.showing)
        return [Button("show-finds", "Show what the last script found", self._show_finds)] * bool(
            hidden
        )

    def dialog(self) -> list[Widget]:
        return self._gallery.widgets() if self._gallery else []

    def finds(self) -> list[Widget]:
        return self._finds.widgets() if self._finds else []
