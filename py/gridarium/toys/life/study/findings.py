"""Identify's answer: its figures, the infobox, and each cell's period painted on the board."""

from dataclasses import replace
from functools import partial

from gridarium.draw.scene import Shape
from gridarium.draw.svg import to_svg
from gridarium.life.analysis import infobox
from gridarium.life.analysis.identity import Identity
from gridarium.pictures.life.camera import PlaneCamera
from gridarium.pictures.life.periods import PeriodMap
from gridarium.toys.common.controls import switch
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import Button, Figure, Note, Table, Widget


class Findings:
    """Identify's answer. If `on_board`, the pattern is the one on the board, and can be painted."""

    def __init__(self, page: Page, found: Identity, *, on_board: bool) -> None:
        self._page, self._found, self._painting = page, found, True
        cells = found.cell_periods if on_board and found.kind == "oscillator" else None
        self._map = PeriodMap(cells) if cells else None
        self._described: tuple[object, list[Widget]] = None, []

    def shapes(self, camera: PlaneCamera) -> tuple[Shape, ...]:
        return self._map.shapes(camera) if self._map and self._map.fits and self._painting else ()

    def widgets(self, *, has_run: bool) -> list[Widget]:
        """The answer's widgets. A pattern that does not repeat loses its name once it `has_run`."""
        if self._described[0] != (shown := (has_run, self._painting, self._page.screen.dark)):
            found = self._found
            if has_run and found.displacement is None and found.kind != "growing":
                found = replace(found, name=None, discoverer=None)
            self._described = shown, self._describe(found)
        return self._described[1]

    def _describe(self, found: Identity) -> list[Widget]:
        widgets: list[Widget] = [Note("identity", str(found), "strong")]
        if text := infobox.infobox(found):
            copy = partial(self._page.copy, text, "Copied the infobox, as LifeWiki’s wiki text.")
            widgets.append(Button("copy-infobox", "Copy the infobox", copy, icon="copy"))
        if self._map and self._map.fits:
            paint, (key, words) = partial(setattr, self, "_painting"), self._map.key()
            widgets.append(
                switch("paint-periods", "Paint each cell’s period", self._painting, paint)
            )
            widgets += [
                Figure("periods", to_svg(key, 16, self._page.screen.palette), words)
            ] * self._painting
        return [*widgets, Table("identity-facts", infobox.table(found))]
