"""Ways to understand a pattern: its graph, Identify, the census, the search and the teaching view.

Identify, the census and the search are imported when they are first asked for, so that Life opens
no later for them.
"""

from dataclasses import replace
from functools import cache
from time import perf_counter
from typing import TYPE_CHECKING

from gridarium.core.work import Work
from gridarium.draw.palette import DARK, LIGHT
from gridarium.draw.scene import Scene
from gridarium.draw.svg import to_svg
from gridarium.life.analysis.forecast import explain, in_words
from gridarium.life.cells.cells import Point
from gridarium.life.editing.replayer import Replayer
from gridarium.life.families.tabled import TabledRule
from gridarium.life.numbers import abbreviated
from gridarium.pictures.life.graph import population_graph
from gridarium.pictures.life.teaching import MARKED_FROM, legend
from gridarium.toys.common.actions import Action, Task
from gridarium.toys.common.controls import switch
from gridarium.toys.common.page import Page
from gridarium.toys.common.playback import Playback, Speed
from gridarium.toys.common.widgets import Button, Figure, Note, Row, Table, Widget
from gridarium.toys.life.editor import Editor

if TYPE_CHECKING:
    from gridarium.life.analysis.identity import Identity
    from gridarium.toys.life.census_sheet import CensusSheet
    from gridarium.toys.life.search_dialog import SearchDialog

MOST_SAMPLES = 300
SECONDS_BETWEEN_GRAPHS = 0.25
TEACHING_CELL_SIZE = 32  # Pixels.


class Graph:
    """The population at each of the last generations that were on screen."""

    def __init__(self, page: Page, replayer: Replayer) -> None:
        self._page, self._replayer = page, replayer
        self.samples: list[tuple[int, int]] = []
        self._drawn: tuple[object, ...] = ()
        self._svg, self._next_drawing = "", 0.0

    def begin(self) -> None:
        self.samples = [(self._replayer.generation, self._replayer.population)]

    def figure(self, *, busy: bool) -> Figure:
        samples, now = self.samples, (self._replayer.generation, self._replayer.population)
        while samples and samples[-1][0] >= now[0]:
            samples.pop()
        samples.append(now)
        del samples[:-MOST_SAMPLES]
        wanted = samples[0], now, self._page.screen.dark
        if wanted != self._drawn and not (busy and perf_counter() < self._next_drawing):
            self._svg = to_svg(population_graph(samples), 1, self._page.screen.palette)
            self._drawn, self._next_drawing = wanted, perf_counter() + SECONDS_BETWEEN_GRAPHS
        return Figure("graph", self._svg, "A graph of the population against the generation")


class Analysis:
    def __init__(self, page: Page, editor: Editor, playback: Playback, slowest: Speed) -> None:
        self._page, self._editor, self._replayer = page, editor, editor.replayer
        self._playback, self._other_speed = playback, slowest
        self.teaching = False
        self.pointed_at: Point | None = None
        self._found: tuple[object, Identity] | None = None  # With what it is true of.
        self._census: CensusSheet | None = None
        self._search: SearchDialog | None = None

    @property
    def _subject(self) -> object:
        """A whole pattern stays what it is as it runs. What a selection holds does not."""
        replayer, selection = self._replayer, self._editor.selection
        return (
            replayer.history,
            replayer.timeline.start,
            selection,
            selection and replayer.generation,
        )

    def identify(self) -> Task:
        return Task("Identifying", self._identifying())

    def _identifying(self) -> Work[None]:
        from gridarium.life.analysis.identity import identifying

        pattern, selection = self._replayer.pattern, self._editor.selection
        if selection:
            pattern = replace(pattern, cells=pattern.cells.cropped(selection))
        self._found = self._subject, (yield from identifying(pattern))
        self._page.tell(str(self._found[1]))

    def _census_sheet(self) -> "CensusSheet":
        from gridarium.toys.life.census_sheet import CensusSheet

        self._census = self._census or CensusSheet(self._page, self._editor)
        return self._census

    def _show_search(self) -> Action:
        from gridarium.toys.life.search_dialog import SearchDialog

        self._search = self._search or SearchDialog(self._page, self._census_sheet())
        return self._search.show(self._replayer.universe.rule)

    def sheet(self) -> list[Widget]:
        return self._census.widgets() if self._census else []

    def dialog(self) -> list[Widget]:
        return self._search.widgets() if self._search else []

    def marked(self, scene: Scene) -> Scene:
        """With rings round the objects that are chosen in the census."""
        marks = self._census.marks(scene.box) if self._census else ()
        return replace(scene, shapes=(*scene.shapes, *marks)) if marks else scene

    def _teach(self, teaching: bool) -> None:
        """Turning it on slows down and zooms in, so that the numbers can be read."""
        camera, playback = self._editor.camera, self._playback
        if teaching != self.teaching:
            playback.speed, self._other_speed = self._other_speed, playback.speed
        self.teaching = teaching
        if teaching and (
            camera.cell_size < MARKED_FROM or not self._replayer.universe.rule.grid.bounded
        ):
            camera.magnify(max(1, TEACHING_CELL_SIZE / camera.cell_size))

    def widgets(self) -> list[Widget]:
        what = "selection" if self._editor.selection else "pattern"
        button = Button(
            "identify", f"Identify this {what}", self.identify, icon="search", keys=("I",)
        )
        teaching = switch("teaching", "Show what happens next", self.teaching, self._teach)
        finding = [
            Button("census", "Census", lambda: self._census_sheet().take()),
            Button("search-soups", "Search soups", self._show_search),
        ]
        return [
            button,
            *self._findings(),
            Row("finding", finding, "columns"),
            teaching,
            *self._lesson(),
        ]

    def _findings(self) -> list[Widget]:
        if not self._found or self._found[0] != self._subject:
            return []
        found = self._found[1]
        facts = {
            "Period" if found.settles is None else "Final period": found.period
            and abbreviated(found.period),
            "Speed": found.speed,
            "Moves by": found.speed and "{}, {}".format(*found.displacement or ()),
            "Apgcode": found.apgcode,
        }
        rows = [(term, fact) for term, fact in facts.items() if fact]
        return [Note("identity", str(found), "strong"), Table("identity-facts", rows)]

    def _lesson(self) -> list[Widget]:
        if not self.teaching:
            return []
        universe, selection = self._replayer.universe, self._editor.selection
        cell = self.pointed_at or (selection[:2] if selection else None)
        why = "Point at a cell to see which part of the rule decides its fate."
        if cell and universe.rule.grid.clip((*cell, 1, 1)):
            why = explain(universe, *cell)
        key = "A ring marks a cell that will be born, and cut corners one that will die."
        figure = Figure("legend", _legend(self._page.screen.dark), key)
        return [
            *([] if isinstance(universe.rule, TabledRule) else [figure]),
            Note("rule-in-words", in_words(universe.rule), "quiet"),
            Note("explanation", why),
        ]


@cache
def _legend(dark: bool) -> str:
    return to_svg(legend(), 25, DARK if dark else LIGHT)
