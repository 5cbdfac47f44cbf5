"""A game against a visitor's cat, and that cat's match against the solver."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from gridarium.cat import CatSettings, Game
from gridarium.cat.cats import Strategy
from gridarium.core.search import Cell
from gridarium.draw.scene import Path, Point, Scene
from gridarium.pictures.cat.layout import centre
from gridarium.toys.cat.attempt import Attempt
from gridarium.toys.cat.toy import CatToy
from gridarium.toys.common.widgets import Button, Panel
from gridarium.toys.sandbox.trial import Trial, Verdict
from gridarium.workshop.cat import BOARDS, Match, strategy_in


class CatTrial(Trial, CatToy):
    ring = Path("", stroke="accent", width=0.12)
    ring_radius = 0.5

    @cached_property
    def _strategy(self) -> Strategy:
        return strategy_in(self.program)

    def strategy(self) -> Strategy:
        return self._strategy

    def arrived(self, *, restored: bool) -> None:
        self.strategy()  # A missing function is reported now, and not at the first move.
        super().arrived(restored=restored)

    def _matching(self) -> Iterator[float | None]:
        match = Match(self.strategy())
        try:
            for seed in range(1, BOARDS + 1):
                settings = CatSettings(difficulty="random", size=self.settings.size, seed=seed)
                yield from (seed / BOARDS for _ in match.playing(settings))
        except Exception:
            if match.game:
                self._set_out(match.game)
            raise
        caption = "Your cat took every chance to escape."
        if match.first_slip:
            self._set_out(match.first_slip)
            caption = "Here your cat’s last step threw an escape away."
        self.verdict = Verdict(str(match), match.escapes == match.possible_escapes, caption=caption)

    def _set_out(self, game: Game) -> None:
        self.commit(Attempt(game, unaided=False))
        self._show()

    def centre(self, cell: Cell) -> Point:
        return centre(cell)

    def scene(self) -> Scene:
        return self.marked(CatToy.scene(self))

    def panel(self) -> Panel:
        panel = self.trimmed(CatToy.panel(self))
        label = f"Match it against the solver on {BOARDS} boards"
        match = Button("match", label, lambda: self.begin("Playing", self._matching()), icon="flag")
        return replace(panel, tools=[match, *panel.tools])


TRIAL = CatTrial
