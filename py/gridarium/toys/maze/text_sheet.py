"""The maze as live text under the board, and its controls."""

from dataclasses import dataclass
from functools import partial

from gridarium.core.settings import Settings, setting
from gridarium.maze import Grid
from gridarium.maze.formats.text import text_obstacle
from gridarium.pictures.maze.watched import TEXT_STYLES, Drawing
from gridarium.toys.common.controls import setting_field
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import Button, Note, Row, Section, Verbatim, Widget

MOST_CELLS_SHOWN = 12_000
_SQUARE = 1.2  # The side of a corner or a block, in ems.


@dataclass(frozen=True)
class TextForm(Settings):
    text_style: str = setting(
        "none",
        "Which text to show under the maze.",
        label="Show as text",
        choices={name: name.title() for name in ("none", *TEXT_STYLES, "both")},
    )
    text_size: int | None = setting(None, "The size of the text in pixels.", low=2, high=32)
    full_width: bool = setting(False, "One character a square.", label="Full width, for CJK fonts")


class TextSheet:
    def __init__(self, page: Page) -> None:
        self._page, self._form = page, TextForm()

    def sheet(self, drawing: Drawing) -> list[Widget]:
        grid, wide = drawing.maze.grid, self._form.full_width
        styles = [style for style in TEXT_STYLES if self._form.text_style in (style, "both")]
        if not styles or text_obstacle(drawing.maze.settings):
            return []
        if grid.size > MOST_CELLS_SHOWN:
            limit = f"Text is shown for up to {MOST_CELLS_SHOWN:,} cells. Copy still works."
            return [Note("text-limit", limit, "quiet")]
        texts = [
            Verbatim(
                f"text-{style}",
                drawing.text(style, full_width=wide),
                f"The maze as {style}",
                self._size(grid, style),
                wide,
            )
            for style in styles
        ]
        return [Row("texts", texts)]

    def section(self, drawing: Drawing) -> Section:
        if obstacle := text_obstacle(drawing.maze.settings):
            note = Note("text-needs", obstacle, "quiet")
            return Section("text-section", "As text", [note])
        shown = self._form.text_style
        size = round(self._size(drawing.maze.grid, "blocks" if shown == "blocks" else "lines"))
        field = partial(setting_field, self._form, enter=self._enter)
        copies = [
            Button(
                f"copy-{style}", f"Copy {style}", partial(self._copy, drawing, style), icon="copy"
            )
            for style in TEXT_STYLES
        ]
        controls = [
            field("text-style", style="segments"),
            field("text-size", value=str(size), style="slider", reading=f"{size} px", live=True),
            field("full-width"),
            Row("copies", copies, "columns"),
        ]
        return Section("text-section", "As text", controls)

    def full_width_switch(self, name: str) -> Widget:
        return setting_field(self._form, "full-width", self._enter, name=name)

    @property
    def full_width(self) -> bool:
        return self._form.full_width

    @property
    def is_showing(self) -> bool:
        return self._form.text_style != "none"

    def show(self, style: str) -> None:
        self._enter({"text-style": style})

    def _size(self, grid: Grid, style: str) -> float:
        """The font size for the text: the chosen one, or else one at which the styles on show fit
        side by side, with a whole number of pixels to a square.
        """
        squares = grid.columns + 1 if style == "lines" else 2 * grid.columns + 1
        room = (self._page.screen.width - 56) / (2 if self._form.text_style == "both" else 1)
        return self._form.text_size or round(max(2, min(18, room // squares)) / _SQUARE, 3)

    def _enter(self, texts: dict[str, str]) -> None:
        self._form = self._form.changed(texts)

    def _copy(self, drawing: Drawing, style: str) -> None:
        text = drawing.text(style, full_width=self._form.full_width)
        self._page.copy(text, "Copied. Paste it where the font is monospaced.")
