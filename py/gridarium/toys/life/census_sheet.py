"""The census under the board: a card for each kind of object, which rings those objects."""

from functools import lru_cache, partial

from gridarium.core.work import Work
from gridarium.draw.palette import DARK, LIGHT
from gridarium.draw.scene import Box, Shape
from gridarium.draw.svg import to_svg
from gridarium.life.census.names import name_of
from gridarium.life.census.taking import Census, taking_census
from gridarium.life.grid import Rect
from gridarium.life.rules import Rule
from gridarium.pictures.life.census import portrait, rings
from gridarium.toys.common.actions import Action, Task, afterwards
from gridarium.toys.common.controls import icon_button
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import Card, Note, Row, Widget
from gridarium.toys.life.editor import Editor
from gridarium.toys.life.moves import GoTo

MOST_CARDS = 300
SURROUNDINGS = 12  # Cells that are kept in view round the chosen objects.


class Settle(GoTo):
    """A jump that what follows it waits for."""

    gives_way = False


class CensusSheet:
    def __init__(self, page: Page, editor: Editor) -> None:
        self._page, self._replayer, self._camera = page, editor.replayer, editor.camera
        self._census = Census(0, ())
        self._subject: object = None  # What the census is true of.
        self._chosen = ""

    def take(self, then_choose: str = "") -> Task:
        def taking() -> Work[Action]:
            subject = self._current_subject()
            self._census = yield from taking_census(self._replayer.pattern)
            self._subject, self._chosen = subject, ""
            if then_choose in self._census.counts:
                return self._choose(then_choose)
            self._page.show_board()
            return None

        return Task("Taking the census", taking())

    def _current_subject(self) -> object:
        """A pattern settles into the same objects however far it has run."""
        return self._replayer.history, self._replayer.timeline.start

    def _close(self) -> None:
        self._subject = None

    def _choose(self, code: str) -> Action:
        self._chosen = "" if code == self._chosen else code
        if not self._chosen:
            return None
        if self._replayer.generation >= self._census.generation:
            return self._frame
        return [Settle(self._census.generation), afterwards(self._frame)]

    def _frame(self) -> None:
        """A dish that is wholly in view stays so."""
        grid = self._replayer.universe.rule.grid
        if (boxes := self._boxes()) and not (self._camera.fitting and grid.width and grid.height):
            left, top = (min(box[axis] for box in boxes) - SURROUNDINGS for axis in (0, 1))
            right, bottom = (max(box[axis] + box[axis + 2] for box in boxes) for axis in (0, 1))
            rect = left, top, right + SURROUNDINGS - left, bottom + SURROUNDINGS - top
            self._camera.look_at(rect)
            self._camera.enclose(rect)

    def _boxes(self) -> list[Rect]:
        generation, grid = self._replayer.generation, self._replayer.universe.rule.grid
        if generation < self._census.generation or self._subject != self._current_subject():
            return []
        boxes = self._census.boxes(self._chosen, generation) if self._chosen else []
        return [(*grid.wrapped(x, y), width, height) for x, y, width, height in boxes]

    def marks(self, screen: Box) -> tuple[Shape, ...]:
        return rings(self._boxes(), self._camera, screen)

    def _summary(self) -> str:
        objects, kinds = len(self._census.objects), len(self._census.counts)
        if objects < 2:
            return "It settles into one object." if objects else "It dies out, and leaves nothing."
        return f"It settles into {objects:,} objects of {kinds:,} kind{'s' * (kinds > 1)}."

    def widgets(self) -> list[Widget]:
        if self._subject != self._current_subject():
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
        invitation = " Choose one to see where." * bool(cards)
        heading = [
            Note("census-summary", self._summary() + left_out + invitation),
            icon_button("close-census", "Close the census", self._close, icon="close"),
        ]
        return [Row("census-heading", heading), Row("census-objects", cards)]


def object_card(page: Page, rule: Rule, name: str, code: str, count: int, act: Action) -> Card:
    label, text = f"{count:,} × {name_of(code, rule)}", code if "_" in code else ""
    return Card(f"{name}-{code}", label, act, text, _portrait(code, rule, page.screen.dark))


@lru_cache(maxsize=4 * MOST_CARDS)
def _portrait(code: str, rule: Rule, dark: bool) -> str:
    return to_svg(portrait(code, rule), 8, DARK if dark else LIGHT)
