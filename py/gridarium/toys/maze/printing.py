"""The dialog that prints worksheets."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from gridarium.core.chance import LARGEST_SEED
from gridarium.core.settings import setting, specs
from gridarium.core.work import Work
from gridarium.draw.outline import rectangle
from gridarium.draw.palette import PRINT
from gridarium.draw.scene import Box, Path, Scene
from gridarium.draw.svg import to_svg
from gridarium.exports.maze import MazeExport
from gridarium.maze import MazeSettings
from gridarium.maze.levels import LEVELS
from gridarium.maze.maze import Algorithm
from gridarium.pictures.maze.page_layout import PrintSettings
from gridarium.pictures.maze.sheets import MOST_MAZES, PENCIL
from gridarium.toys.common.actions import Action, Command, Export, Status, Task
from gridarium.toys.common.controls import setting_field
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import Button, Dialog, Field, Figure, Note, Progress, Row, Widget
from gridarium.toys.maze.toy import MazeBoard, Titled

CLASS_SIZE = 30
_MOST_CELLS_PREVIEWED = 20_000
_PREVIEW = Box(0, 0, 260, 100)
_PAPER = "maze/paper"


@dataclass(frozen=True)
class PrintForm(PrintSettings):
    who: str = setting(
        "",
        "Print this maze, or mazes of a level.",
        label="For",
        choices={"": "This maze"} | {name: level.label for name, level in LEVELS.items()},
    )
    count: int | None = setting(None, "How many to print.", label="Mazes", low=1, high=MOST_MAZES)
    first_seed: int = setting(
        0,
        "The same seed and settings print the same mazes again.",
        label="Seed",
        low=0,
        high=LARGEST_SEED,
    )

    @property
    def mazes(self) -> int:
        return self.count or (CLASS_SIZE if self.who else self.per_page)


def title_field(board: MazeBoard, name: str, then: Action = None) -> Field:
    def enter(texts: dict[str, str]) -> Action:
        return [Titled(texts["title"]), then]

    options = PrintSettings(title=board.title)
    return setting_field(options, "title", enter, name=name, live=True, placeholder="Find the way")


class PrintDialog:
    def __init__(
        self, page: Page, algorithm: Algorithm | None, board: Callable[[], MazeBoard]
    ) -> None:
        self._page, self._algorithm, self._board = page, algorithm, board
        self._form = PrintForm()
        self._open = False
        self._preview = self._about = ""
        self._on_closing: Action = None

    def open(self, on_closing: Action) -> Action:
        settings, paper = self._board().settings, self._page.records.get(_PAPER, "")
        self._open, self._on_closing, self._preview = True, on_closing, _side_by_side([])
        known = {"paper": paper} if paper in specs(PrintForm)["paper"].choices else {}
        return self._enter({"who": settings.level or "", "first-seed": str(settings.seed), **known})

    def export(self) -> MazeExport:
        form, board = self._form, self._board()
        settings = replace(board.settings, seed=form.first_seed)
        if form.who and form.who != settings.level:
            settings = MazeSettings(level=form.who, shape=settings.shape, seed=settings.seed)
        return MazeExport(
            settings, replace(form, title=board.title), self._algorithm, count=form.mazes
        )

    def widgets(self, status: Status) -> list[Widget]:
        if not self._open:
            return []
        field, count = partial(setting_field, self._form, enter=self._enter), self._form.mazes
        label = f"Download {count} mazes as a PDF" if count > 1 else "Download the PDF"
        title = title_field(self._board(), "title", self._refresh)
        children: list[Widget] = [
            field("who", style="segments"),
            Figure("preview", self._preview, "The first page, and its answers"),
            Progress("printing", *status.progress)
            if status.progress
            else Note("about-print", self._about or "…", "quiet"),
            Button("pdf", label, Export("pdf", then=self._close), icon="download", primary=True),
            Row(
                "print-numbers",
                [field("count", value=str(count)), field("per-page"), field("paper")],
                "columns",
            ),
            Row("print-names", [title, field("first-seed")], "columns"),
            field("answers"),
        ]
        return [Dialog("print-dialog", "Print mazes", [Command.STOP, self._close], children)]

    def _enter(self, texts: dict[str, str]) -> Action:
        self._form = self._form.changed(texts)
        if "paper" in texts:
            self._page.store(_PAPER, self._form.paper)
        return self._refresh()

    def _refresh(self) -> Task:
        return Task("Drawing the preview", self._previewing())

    def _previewing(self) -> Work[None]:
        sheets = replace(self.export(), count=min(self._form.mazes, self._form.per_page)).sheets
        if sheets.count * sheets.settings.rough_cells > _MOST_CELLS_PREVIEWED:
            self._preview, self._about = _side_by_side([]), "This is too large for a preview."
            return
        pages = []
        for page in sheets.pages():
            pages += [page] if isinstance(page, Scene) else []
            yield None
        self._preview = _side_by_side(pages)
        narrow = ", which is narrow for a pencil" if sheets.millimetres < PENCIL else ""
        self._about = f"The paths are {sheets.millimetres:.1f} mm wide{narrow}."

    def _close(self) -> Action:
        self._open = False
        return self._on_closing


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
