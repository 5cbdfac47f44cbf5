"""The census under the board: a card for each kind of object, which rings those objects."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial

from gridarium.core.errors import InputError
from gridarium.core.work import Work
from gridarium.draw.palette import DARK, LIGHT
from gridarium.draw.scene import Box, Shape
from gridarium.draw.svg import to_svg
from gridarium.life.census.names import name_of
from gridarium.life.census.taking import Census, taking_census
from gridarium.life.formats import apgcode, read_pattern
from gridarium.life.grid import Grid, Rect
from gridarium.life.pattern import Pattern
from gridarium.life.rules import Rule
from gridarium.pictures.life.census import portrait, rings
from gridarium.toys.common.actions import Action, Task, afterwards
from gridarium.toys.common.controls import icon_button
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import Card, Note, Row, Widget
from gridarium.toys.life.editor import Editor, Subject
from gridarium.toys.life.moves import GoTo

MOST_CARDS = 300
MOST_RINGED = 2_000  # Cells in a selection.
SURROUNDINGS = 12  # Cells that are kept in view round the chosen objects.


class Settle(GoTo):
    """A jump to where a pattern has settled. Later actions wait for it, and do not interrupt it."""

    gives_way = False


class CensusSheet:
    def __init__(self, page: Page, editor: Editor, identify: Callable[[Pattern], Action]) -> None:
        self._editor, self._identify = editor, identify
        self._page, self._replayer, self._camera = page, editor.replayer, editor.camera
        self._census = Census(0, ())
        self._subject: Subject | None = None
        self._shown_from: int | None = None  # The first generation known to have these objects.
        self._chosen = ""

    def take(self, then_choose: str = "") -> Task:
        def taking() -> Work[Action]:
            subject, pattern = self._editor.subject(), self._editor.chosen()
            self._census = yield from taking_census(pattern)
            self._shown_from = self._census.generation
            # Among the other cells, a selection may settle into something else.
            if subject.selection:
                self._shown_from = pattern.generation if _is_ash(pattern, self._census) else None
            self._subject, self._chosen = subject, ""
            if then_choose in self._census.counts:
                return self._choose(then_choose)
            self._page.show_board()
            return None

        return Task("Taking the census", taking())

    @property
    def _is_true(self) -> bool:
        return bool(self._subject and self._editor.still_has(self._subject))

    def _close(self) -> None:
        self._subject = None

    def _choose(self, code: str) -> Action:
        self._chosen = "" if code == self._chosen else code
        if not self._chosen:
            return None
        rule, first = self._census.rule.on(Grid()), self._shown_from or 0
        has_cells = apgcode.LINE.fullmatch(code) and len(code) < apgcode.LONGEST
        return [
            Settle(first) if self._replayer.generation < first else None,
            afterwards(self._frame),
            self._identify(read_pattern(code, rule)) if has_cells else None,
        ]

    def _frame(self) -> None:
        """Move the camera to the chosen objects, unless it is showing the whole of a dish."""
        grid = self._replayer.universe.rule.grid
        if (boxes := self._boxes()) and not (self._camera.fitting and grid.width and grid.height):
            left, top = (min(box[axis] for box in boxes) - SURROUNDINGS for axis in (0, 1))
            right, bottom = (max(box[axis] + box[axis + 2] for box in boxes) for axis in (0, 1))
            rect = left, top, right + SURROUNDINGS - left, bottom + SURROUNDINGS - top
            self._camera.look_at(rect)
            self._camera.enclose(rect)

    def _boxes(self) -> list[Rect]:
        generation, grid = self._replayer.generation, self._replayer.universe.rule.grid
        if self._shown_from is None or generation < self._shown_from or not self._is_true:
            return []
        boxes = self._census.boxes(self._chosen, generation) if self._chosen else []
        return [(*grid.wrapped(x, y), width, height) for x, y, width, height in boxes]

    def marks(self, screen: Box) -> tuple[Shape, ...]:
        return rings(self._boxes(), self._camera, screen)

    def _summary(self) -> str:
        objects, kinds = len(self._census.objects), len(self._census.counts)
        it = "By itself, the selection" if self._subject and self._subject.selection else "It"
        if objects < 2:
            return (
                f"{it} {'settles into one object' if objects else 'dies out, and leaves nothing'}."
            )
        return f"{it} settles into {objects:,} objects of {kinds:,} kind{'s' * (kinds > 1)}."

    def widgets(self) -> list[Widget]:
        if not self._is_true:
            return []
        cards = [
            object_card(
                self._page, self._census.rule, "object", code, count, partial(self._choose, code)
            )
            for code, count in list(self._census.counts.items())[-MOST_CARDS:]
        ]
        for card in cards:
            card.pressed = card.name == f"object-{self._chosen}"
        left_out = f" These are the {MOST_CARDS} rarest." * (len(self._census.counts) > MOST_CARDS)
        invitation = " Choose one to see what it is, and where." * bool(cards)
        heading = [
            Note("census-summary", self._summary() + left_out + invitation),
            icon_button("close-census", "Close the census", self._close, icon="close"),
        ]
        return [Row("census-heading", heading), Row("census-objects", cards)]


def _is_ash(pattern: Pattern, census: Census) -> bool:
    """Whether some cells are already the objects that they settle into."""
    if pattern.cells.population > MOST_RINGED:
        return False
    age = census.generation - pattern.generation
    with suppress(InputError):
        return pattern.after(age).after(-age).cells == pattern.cells
    return False


def object_card(page: Page, rule: Rule, name: str, code: str, count: int, act: Action) -> Card:
    label, text = f"{count:,} × {name_of(code, rule)}", code if "_" in code else ""
    return Card(f"{name}-{code}", label, act, text, _portrait(code, rule, page.screen.dark))


@lru_cache(maxsize=4 * MOST_CARDS)
def _portrait(code: str, rule: Rule, dark: bool) -> str:
    return to_svg(portrait(code, rule), 8, DARK if dark else LIGHT)
