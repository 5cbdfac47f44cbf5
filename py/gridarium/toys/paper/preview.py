"""Shows the pages of a PDF before it is made."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from gridarium.core.errors import InputError
from gridarium.core.work import Work
from gridarium.draw.outline import rectangle
from gridarium.draw.palette import PRINT
from gridarium.draw.scene import Box, Path, Scene
from gridarium.draw.svg import to_svg
from gridarium.pictures.paper.printout import Printout
from gridarium.toys.common.actions import Action, Command, Status, Task
from gridarium.toys.common.widgets import Button, Figure, Note, Progress, Row, Widget

_BOX = Box(0, 0, 160, 100)
_LAST = 10_000


class Preview:
    """Pages are made only as far as they are looked at. With no sheets, it shows only `about`."""

    def __init__(
        self, sheets: Printout | None = None, about: str = "", remark: Callable[[], str] = str
    ) -> None:
        """`remark` says more about the pages that have been made so far."""
        self._remark = remark
        self.about, self._sheets = about, sheets
        self._unmade: Iterator[Scene | float | None] | None = sheets.pages() if sheets else None
        self._pages: list[Scene] = []
        self._spread, self._svg = 0, _side_by_side([])

    @property
    def _extra(self) -> int:
        """A book's page 1 is shown with the first pair, or else with a wrap-round cover alone."""
        options = self._sheets and self._sheets.options
        return 0 if not options else -1 if options.for_press else int(options.book)

    def turning(self, spread: int) -> Work[None]:
        """Show two pages, counted in pairs from 0."""
        if not (sheets := self._sheets):
            return
        cover = self._extra
        # One page more than is shown tells whether there is a next one.
        yield from self._making(cover + 2 * spread + 3)
        self._spread = spread = min(spread, (len(self._pages) - cover - 1) // 2)
        first = cover + 2 * spread if spread else 0
        shown = self._pages[first : cover + 2 * spread + 2]
        pages = f"Pages {first + 1}–{first + len(shown)}" if shown[1:] else f"Page {first + 1}"
        if sheets.options.for_press and not spread:
            shown, pages = [(yield from sheets.front_cover()), shown[0]], "The cover, and page 1"
        self._svg = _side_by_side(shown[:: -1 if sheets.options.right_to_left else 1])
        total = "" if self._unmade else f" of {len(self._pages)}"
        self.about = f"{pages}{total}. {self._remark()}".strip()

    def _making(self, pages: int) -> Work[None]:
        """Stopping this leaves the pages' own work paused, to go on with at the next turn."""
        while self._unmade and len(self._pages) < pages:
            try:
                step = next(self._unmade)
            except StopIteration:
                self._unmade = None
            except InputError as error:
                self.about, self._sheets, self._pages, self._spread = str(error), None, [], 0
                raise
            else:
                if isinstance(step, Scene):
                    self._pages.append(step)
                else:
                    yield step

    def widgets(self, label: str, download: Action, status: Status) -> Row:
        """The pages, the buttons that turn them, and the one that downloads them all."""
        buttons = [Button("pdf", label, download, icon="download", primary=True)]
        about: Widget = Note("about-print", self.about or "…", "quiet")
        if status.progress:
            about = Progress("printing", *status.progress)
            buttons.append(Button("stop-printing", "Stop", Command.STOP))
        frame = Row("print-frame", [Figure("preview", self._svg, "A preview of the pages")])
        children = [frame, self._leaves(), about, Row("print-buttons", buttons, "columns")]
        return Row("print-pages", children, "stack")

    def _leaves(self) -> Widget:
        cover = self._extra
        earlier, later = self._spread > 0, len(self._pages) > cover + 2 * self._spread + 2
        return Row(
            "leaves",
            [
                self._button("first-pages", "First", 0, earlier),
                self._button("earlier-pages", "Previous", self._spread - 1, earlier),
                self._button("later-pages", "Next", self._spread + 1, later),
                self._button("last-pages", "Last", _LAST, later),
            ],
            "columns",
        )

    def _button(self, name: str, label: str, spread: int, enabled: bool) -> Button:
        return Button(
            name, label, lambda: Task("Drawing the pages", self.turning(spread)), enabled=enabled
        )


def _side_by_side(pages: list[Scene]) -> str:
    """Pages as an SVG whose shape never changes, so that the dialog keeps still."""
    shapes, across = [], 0.0
    for page in pages:
        width = min(96 * page.box.width / page.box.height, _BOX.width / len(pages) - 3)
        paper = Path(rectangle(*page.box), "paper", "line", width=2)
        shown = replace(page, shapes=(paper, *page.shapes))
        shapes.append(shown.fitted(Box(across + 1, 2, width, 96)))
        across += width + 2
    box = _BOX._replace(x=(across - _BOX.width) / 2)
    return to_svg(Scene(box, tuple(shapes), background=None), 3, PRINT)
