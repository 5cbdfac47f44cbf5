"""The maze as live text under the board, and its controls."""

from functools import partial
from typing import TYPE_CHECKING

from gridarium.toys.common.widgets import Button, Field, Note, Row, Section, Verbatim, Widget
from gridarium.toys.maze.view import TEXT_STYLES

if TYPE_CHECKING:
    from gridarium.toys.maze.toy import MazeToy

MOST_CELLS_SHOWN = 12_000
_SHOWN = (("none", "None"), ("lines", "Lines"), ("blocks", "Blocks"), ("both", "Both"))
_SMALLEST, _LARGEST = 2, 32  # Text sizes, in pixels.
_SQUARE = 1.2  # The side of a corner or a block, in ems.


class TextSheet:
    def __init__(self, toy: "MazeToy") -> None:
        self._toy = toy
        self._chosen = ""
        self._size = 0
        self._full_width = False

    def sheet(self) -> list[Widget]:
        toy = self._toy
        styles = [style for style in TEXT_STYLES if self._shown() in (style, "both")]
        if not styles or toy.sketch or toy.settings.shape != "square":
            return []
        if toy.board.maze.grid.size > MOST_CELLS_SHOWN:
            limit = f"Text is shown for up to {MOST_CELLS_SHOWN:,} cells. Copy still works."
            return [Note("text-limit", limit, "quiet")]
        texts = [
            Verbatim(
                f"text-{style}",
                toy.view.text(style, full_width=self._full_width),
                f"The maze as {style}",
                self._size or self._fitting_size(style),
                full_width=self._full_width,
            )
            for style in styles
        ]
        return [Row("texts", texts)]

    def section(self) -> Section:
        if self._toy.settings.shape != "square":
            note = Note("text-needs", "Only a square maze can be written as text.", "quiet")
            return Section("text-section", "As text", [note])
        fitting = self._fitting_size("blocks" if self._shown() == "blocks" else "lines")
        size = self._size or round(fitting)
        copies = [
            Button(f"copy-{style}", f"Copy {style}", partial(self._copy, style), icon="copy")
            for style in TEXT_STYLES
        ]
        wide = str(self._full_width).lower()
        controls = [
            Field(
                "text-style", "Show", self._shown(), self._show, style="segments", choices=_SHOWN
            ),
            Field(
                "text-size",
                "Text size",
                str(size),
                self._resize,
                style="slider",
                low=_SMALLEST,
                high=_LARGEST,
                reading=f"{size} px",
                live=True,
            ),
            Field("full-width", "Full width, for CJK fonts", wide, self._widen, style="switch"),
            Row("copies", copies, "columns"),
        ]
        return Section("text-section", "As text", controls)

    def _shown(self) -> str:
        """Until the visitor chooses, lines are shown where a wide maze leaves room for them."""
        grid = self._toy.board.maze.grid
        wide = 2.5 * grid.rows <= grid.columns <= 120 and not grid.masked
        return self._chosen or ("lines" if wide and self._toy.page.screen.width > 700 else "none")

    def _fitting_size(self, style: str) -> float:
        """The size at which all that is shown fits side by side, in whole pixels to a square."""
        columns = self._toy.board.maze.grid.columns
        squares = columns + 1 if style == "lines" else 2 * columns + 1
        room = (self._toy.page.screen.width - 56) / (2 if self._shown() == "both" else 1)
        return round(max(2, min(18, room // squares)) / _SQUARE, 3)

    def _show(self, text: str) -> None:
        self._chosen = text

    def _resize(self, text: str) -> None:
        self._size = int(text)

    def _widen(self, text: str) -> None:
        self._full_width = text == "true"

    def _copy(self, style: str) -> None:
        text = self._toy.view.text(style, full_width=self._full_width)
        self._toy.page.copy(text, "Copied. Paste it where the font is monospaced.")
