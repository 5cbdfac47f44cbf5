"""Ways to understand a pattern: its graph, Identify, census, search, collisions, teaching.

All but the graph and the teaching view are imported when they are first asked for, so that Life
opens no later for them.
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
from gridarium.life.pattern import Pattern
from gridarium.pictures.life.graph import population_graph
from gridarium.pictures.life.teaching import MARKED_FROM, legend
from gridarium.toys.common.actions import Action, Task
from gridarium.toys.common.controls import switch
from gridarium.toys.common.page import Page
from gridarium.toys.common.playback import Playback, Speed
from gridarium.toys.common.widgets import Button, Figure, Note, Row, Widget
from gridarium.toys.life.editor import Editor, Subject

if TYPE_CHECKING:
    from gridarium.toys.life.census_sheet import CensusSheet
    from gridarium.toys.life.search_dialog import SearchDialog
    from gridarium.toys.life.study.collisions import CollisionsDialog
    from gridarium.toys.life.study.findings import Findings
    from gridarium.toys.life.study.preview import Preview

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
        self._found: tuple[Subject, Findings] | None = None
        self._collisions: CollisionsDialog | None = None
        self._preview: Preview | None = None
        self._census: CensusSheet | None = None
        self._search: SearchDialog | None = None

    def identify(self, specimen: Pattern | None = None) -> Task:
        """Identify the selection or the whole pattern, or else a `specimen` from its census."""

        def identifying() -> Work[None]:
            from gridarium.life.analysis import identity
            from gridarium.toys.life.study.findings import Findings

            subject = self._editor.subject()
            found = yield from identity.identifying(specimen or self._editor.chosen())
            self._found = subject, Findings(self._page, found, on_board=not specimen)
            if not specimen:
                self._page.tell(str(found))

        return Task("Identifying", identifying(), gives_way=not specimen)

    def _findings(self) -> "Findings | None":
        return self._found[1] if self._found and self._editor.still_has(self._found[0]) else None

    def _show_collisions(self) -> Action:
        from gridarium.toys.life.study.collisions import CollisionsDialog

        self._collisions = self._collisions or CollisionsDialog(self._page, self._editor)
        return self._collisions.show()

    def previewing(self, elapsed: float) -> bool:
        """Work on what a piece in hand would lead to. Say whether there is more to do."""
        if self._editor.piece and not self._preview and self._replayer.population:
            from gridarium.toys.life.study.preview import Preview

            self._preview = Preview(self._editor)
        return bool(self._preview and self._preview.advance(elapsed))

    @property
    def preview(self) -> str:
        return self._preview.words if self._preview else ""

    def _census_sheet(self) -> "CensusSheet":
        from gridarium.toys.life.census_sheet import CensusSheet

        self._census = self._census or CensusSheet(self._page, self._editor, self.identify)
        return self._census

    def _show_search(self) -> Action:
        from gridarium.toys.life.search_dialog import SearchDialog

        self._search = self._search or SearchDialog(self._page, self._census_sheet())
        return self._search.show(self._replayer.universe.rule)

    def sheet(self) -> list[Widget]:
        return self._census.widgets() if self._census else []

    def dialog(self) -> list[Widget]:
        dialogs = (self._search, self._collisions)
        return [widget for each in dialogs if each for widget in each.widgets()]

    def marked(self, scene: Scene) -> Scene:
        """A scene with the census's chosen objects ringed, and the cells' periods painted."""
        marks = self._census.marks(scene.box) if self._census else ()
        if (findings := self._findings()) and not self.teaching:
            marks = (*findings.shapes(self._editor.camera), *marks)
        return replace(scene, shapes=(*scene.shapes, *marks)) if marks else scene

    def _teach(self, teaching: bool) -> None:
        """Switch the teaching view. It slows play and zooms in, so that its numbers can be read."""
        camera, playback = self._editor.camera, self._playback
        if teaching != self.teaching:
            playback.speed, self._other_speed = self._other_speed, playback.speed
        self.teaching = teaching
        if teaching and (
            camera.cell_size < MARKED_FROM or not self._replayer.universe.rule.grid.bounded
        ):
            camera.magnify(max(1, TEACHING_CELL_SIZE / camera.cell_size))

    def widgets(self, *others: Widget) -> list[Widget]:
        """The controls of the Study tab, with some other buttons placed beside Collisions."""
        findings = self._findings()
        has_run = bool(self._found and self._found[0].generation != self._replayer.generation)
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
            Row("finding", finding, "columns"),
            Row(
                "making",
                [Button("collide", "Collisions", self._show_collisions), *others],
                "columns",
            ),
            *(findings.widgets(has_run=has_run) if findings else ()),
            teaching,
            *self._lesson(),
        ]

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
