"""Ways to understand a pattern: its population graph, Identify, and the teaching view."""

from dataclasses import replace
from functools import cache
from time import perf_counter

from gridarium.draw.palette import DARK, LIGHT
from gridarium.draw.svg import to_svg
from gridarium.life.cells import Point
from gridarium.life.forecast import explain, in_words
from gridarium.life.identity import Identity, identifying
from gridarium.life.numbers import abbreviated
from gridarium.life.work import Work
from gridarium.pictures.life.graph import population_graph
from gridarium.pictures.life.teaching import MARKED_FROM, legend
from gridarium.toys.common.widgets import Button, Figure, Note, Row, Section, Table, Widget
from gridarium.toys.life.editor import Editor
from gridarium.toys.life.panel import switch
from gridarium.toys.life.runner import Runner

MOST_SAMPLES = 300
SECONDS_BETWEEN_GRAPHS = 0.25
TEACHING_CELL_SIZE = 32  # Pixels.


class Graph:
    """The population at each of the last generations that were on screen."""

    def __init__(self, toy: Runner) -> None:
        self._toy = toy
        self.samples: list[tuple[int, int]] = []
        self._drawn: tuple[object, ...] = ()
        self._svg, self._next_drawing = "", 0.0

    def begin(self) -> None:
        self.samples = [(self._toy.universe.generation, self._toy.population)]

    def figure(self) -> Figure:
        toy, samples = self._toy, self.samples
        now = toy.universe.generation, toy.population
        while samples and samples[-1][0] >= now[0]:
            samples.pop()
        samples.append(now)
        del samples[:-MOST_SAMPLES]
        wanted, busy = (samples[0], now, toy.page.screen.dark), toy.playback.playing or toy.job
        if wanted != self._drawn and not (busy and perf_counter() < self._next_drawing):
            self._svg = to_svg(population_graph(samples), 1, toy.page.screen.palette)
            self._drawn, self._next_drawing = wanted, perf_counter() + SECONDS_BETWEEN_GRAPHS
        return Figure("graph", self._svg, "A graph of the population against the generation")


class Study:
    def __init__(self, toy: Runner, editor: Editor) -> None:
        self._toy, self._editor = toy, editor
        self.teaching = False
        self._speed_before = toy.playback.speed
        self.pointed_at: Point | None = None
        self._found: tuple[object, Identity] | None = None  # With the keyframe that it is true of.

    def identify(self) -> None:
        self._toy.attempt("Identifying", self._identifying())

    def _identifying(self) -> Work[None]:
        pattern, selection = self._toy.pattern, self._editor.selection
        if selection:
            pattern = replace(pattern, cells=pattern.cells.cropped(selection))
        found = yield from identifying(pattern)
        self._found = self._toy.board.keyframes[-1], found
        self._toy.page.tell(str(found))

    def _teach(self, teaching: bool) -> None:
        """Turning it on slows down and zooms in, so that the numbers can be read."""
        toy, self.teaching = self._toy, teaching
        if not self.teaching:
            toy.playback.speed = self._speed_before
            return
        self._speed_before, toy.playback.speed = toy.playback.speed, toy.speeds[0]
        if toy.view.cell_size < MARKED_FROM or not toy.universe.rule.grid.bounded:
            toy.view.magnify(max(1, TEACHING_CELL_SIZE / toy.view.cell_size))

    def section(self) -> Section:
        what = "selection" if self._editor.selection else "pattern"
        button = Button(
            "identify", f"Identify this {what}", self.identify, icon="search", keys=("I",)
        )
        teaching = switch("teaching", "Show what happens next", self.teaching, self._teach)
        children = [Row("identifying", [button]), *self._findings(), teaching, *self._lesson()]
        return Section("study", "Identify and learn", children)

    def _findings(self) -> list[Widget]:
        if not self._found or self._found[0] is not self._toy.board.keyframes[-1]:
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
        universe, selection = self._toy.universe, self._editor.selection
        cell = selection[:2] if selection else self.pointed_at
        why = "Point at a cell to see which part of the rule decides its fate."
        if cell and universe.rule.grid.clip((*cell, 1, 1)):
            why = explain(universe, *cell)
        key = "A ring marks a cell that will be born, and cut corners one that will die."
        return [
            Figure("legend", _legend(self._toy.page.screen.dark), key),
            Note("rule-in-words", in_words(universe.rule), "quiet"),
            Note("explanation", why),
        ]


@cache
def _legend(dark: bool) -> str:
    return to_svg(legend(), 25, DARK if dark else LIGHT)
