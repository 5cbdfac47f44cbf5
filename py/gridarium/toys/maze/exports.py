"""Files to take away: a picture or the data of this maze, and a PDF of worksheets."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from gridarium.core.errors import InputError, quoted
from gridarium.core.settings import specs
from gridarium.draw.outline import rectangle
from gridarium.draw.palette import PRINT
from gridarium.draw.scene import Box, Path, Scene
from gridarium.draw.svg import to_svg
from gridarium.maze import MazeSettings
from gridarium.maze.data import json_line
from gridarium.maze.levels import LEVELS
from gridarium.maze.work import Work
from gridarium.pictures.maze.page_layout import PrintSettings
from gridarium.pictures.maze.sheets import MOST_MAZES, PENCIL, Worksheets
from gridarium.pictures.maze.still import drawing, png_scale
from gridarium.toys.common.widgets import Button, Dialog, Field, Figure, Note, Progress, Row, Widget
from gridarium.toys.maze.board import TO_THE_END

if TYPE_CHECKING:
    from gridarium.toys.maze.toy import MazeToy

CLASS_SIZE = 30
_MOST_CELLS_PREVIEWED = 20_000
_PREVIEW = Box(0, 0, 260, 100)
_WHO = (("", "This maze"), *((name, level.label) for name, level in LEVELS.items()))


class Exports:
    def __init__(self, toy: "MazeToy") -> None:
        self._toy = toy
        self._options = PrintSettings.parse({})
        self._level = ""
        self._count: int | None = None
        self._seed = 0
        self._open = self._printing = self._interrupted = False
        self._preview = self._about = ""

    # One maze.

    def widgets(self) -> list[Widget]:
        buttons = [
            Button(form, form.upper(), partial(self._export, form), icon="download")
            for form in ("svg", "png", "json")
        ]
        title = Field("picture-title", "Title", self._options.title, partial(self._set, "title"))
        return [title, Row("exports", buttons, "columns")]

    def _export(self, form: str) -> None:
        self._toy.stop()
        self._toy.begin(f"Making the {form.upper()}", self._exporting(form))

    def _exporting(self, form: str) -> Iterator[float | None]:
        """The finished maze, with the answer and the heat map if they are on show."""
        board, page = self._toy.board, self._toy.page
        mark = board.mark(playing=False)
        yield from board.reaching(replace(mark, steps=TO_THE_END, solver_steps=TO_THE_END, walk=""))
        while board.survey(0):
            yield None
        save = partial(page.download, f"maze-{board.maze.settings.seed}.{form}")
        if form == "json":
            save((yield from json_line(board.maze)))
            return
        path = (board.solving and board.solving.path) or ()
        tints = board.heat if board.showing_heat else b""
        scene = yield from drawing(board.maze, path=path, tints=tints, title=self._options.title)
        if form == "svg":
            save(to_svg(scene))
        else:
            page.png(scene, png_scale(scene), save)

    # Worksheets.

    def open(self) -> None:
        self._open, self._level = True, self._toy.settings.level or ""
        self._seed, self._interrupted = self._toy.settings.seed, self._toy.playback.playing
        paper = self._toy.page.records.get("maze/paper", "")
        if paper in specs(PrintSettings)["paper"].choices:
            self._options = replace(self._options, paper=paper)
        self._preview, self._about = _side_by_side([]), ""
        self._refresh()

    def dialog(self) -> list[Widget]:
        if not self._open:
            return []
        job, count = self._toy.job, self._mazes()
        label = f"Download {count} mazes as a PDF" if count > 1 else "Download the PDF"
        about = "The same seed and settings print the same mazes again."
        seed = Field("first-seed", "Seed", str(self._seed), self._choose_seed, about=about)
        children: list[Widget] = [
            Field("who", "For", self._level, self._choose_level, style="segments", choices=_WHO),
            Figure("preview", self._preview, "The first page, and its answers"),
            Progress("printing", job.label, job.share)
            if job and self._printing
            else Note("about-print", self._about or "…", "quiet"),
            Button("pdf", label, self._print, icon="download", primary=True),
            Row(
                "print-numbers",
                [
                    Field("count", "Mazes", str(count), self._choose_count, style="number"),
                    self._field("per-page", style="select"),
                    self._field("paper", style="select"),
                ],
                "columns",
            ),
            Row("print-names", [self._field("title", placeholder="Find the way"), seed], "columns"),
            self._field("answers", style="switch"),
        ]
        return [Dialog("print-dialog", "Print mazes", self._close, children)]

    def _field(self, name: str, **changes: Any) -> Field:
        spec, value = specs(PrintSettings)[name], self._options.texts()[name]
        choices = tuple(spec.choices.items())
        return Field(name, spec.label, value, partial(self._set, name), choices=choices, **changes)

    def _mazes(self) -> int:
        return self._count or (CLASS_SIZE if self._level else self._options.per_page)

    def _set(self, name: str, text: str) -> None:
        self._options = PrintSettings.parse(self._options.texts() | {name: text})
        if name == "paper":
            self._toy.page.store("maze/paper", text)
        if self._open:
            self._refresh()

    def _choose_level(self, text: str) -> None:
        self._level = text
        self._refresh()

    def _choose_seed(self, text: str) -> None:
        try:
            self._seed = MazeSettings.parse({"seed": text}).seed
        except InputError as error:
            raise InputError(str(error), "first-seed") from None
        self._refresh()

    def _choose_count(self, text: str) -> None:
        digits = text.strip()
        if not (digits.isdecimal() and len(digits) < 9 and 1 <= int(digits) <= MOST_MAZES):
            raise InputError(f"A PDF holds from 1 to {MOST_MAZES} mazes, not {quoted(text)}.")
        self._count = int(digits)
        self._refresh()

    def _worksheets(self, count: int) -> Worksheets:
        settings = replace(self._toy.settings, seed=self._seed)
        if self._level and self._level != settings.level:
            settings = MazeSettings(level=self._level, shape=settings.shape, seed=settings.seed)
        return Worksheets(settings, self._options, count, self._toy.algorithm(settings))

    def _refresh(self) -> None:
        self._toy.stop()
        self._printing = False
        sheets = self._worksheets(min(self._mazes(), self._options.per_page))
        if sheets.count * sheets.settings.rough_cells > _MOST_CELLS_PREVIEWED:
            self._preview, self._about = _side_by_side([]), "This is too large for a preview."
        else:
            self._toy.begin("Drawing the preview", self._previewing(sheets))

    def _previewing(self, sheets: Worksheets) -> Work[None]:
        pages = []
        for page in sheets.pages():
            pages += [page] if page else []
            yield
        self._preview = _side_by_side(pages)
        narrow = ", which is narrow for a pencil" if sheets.millimetres < PENCIL else ""
        self._about = f"The paths are {sheets.millimetres:.1f} mm wide{narrow}."

    def _print(self) -> None:
        sheets = self._worksheets(self._mazes())

        def saving() -> Iterator[float]:
            self._toy.page.download(f"mazes-{sheets.settings.seed}.pdf", (yield from sheets.pdf()))
            self._close()

        self._printing = True
        self._toy.begin("Making the PDF", saving())

    def _close(self) -> None:
        self._open = False
        self._toy.stop()
        if self._interrupted:
            self._toy.play()


def _side_by_side(pages: list[Scene]) -> str:
    """Pages as an SVG whose shape never changes, so that the dialog keeps still."""
    shapes, across = [], 0.0
    for page in pages:
        width = min(92 * page.box.width / page.box.height, 122)
        paper = Path(rectangle(*page.box), "paper", "line", width=2)
        shown = replace(page, shapes=(paper, *page.shapes))
        shapes.append(shown.fitted(Box(across + 3, 4, width, 92)))
        across += width + 6
    box = _PREVIEW._replace(x=(across - _PREVIEW.width) / 2)
    return to_svg(Scene(box, tuple(shapes), background=None), 3, PRINT)
