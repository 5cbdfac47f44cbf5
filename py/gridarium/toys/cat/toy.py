"""Surround the Cat: clicks become moves."""

from gridarium.cat import CatSettings, Game, new_game
from gridarium.draw.scene import Point, Scene
from gridarium.pictures.cat.board import board_scene, cell_at
from gridarium.toys.common import controls
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.snapshot import State
from gridarium.toys.common.toy import Toy
from gridarium.toys.common.widgets import Field, Panel, Readout, Row


class CatToy(Toy[CatSettings, Game]):
    name = "cat"
    settings_type = CatSettings
    showing_search = False

    def deal(self, settings: CatSettings) -> Game:
        return new_game(settings)

    def save(self) -> State:
        return {"moves": self.board.moves} if self.board.moves else {}

    def restore(self, settings: CatSettings, state: State) -> Game:
        game = new_game(settings)
        for row, column in state["moves"]:
            game = game.play((int(row), int(column)))
        return game

    def point(self, pointer: Pointer) -> None:
        cell = cell_at(self.board.board, pointer.at)
        if pointer.phase == "up" and cell and self.board.allows(cell):
            self.commit(self.board.play(cell))
            moves, best = len(self.board.moves), self._best()
            if self.board.board.trapped and (best is None or moves < best):
                self.page.store(self._best_key(), str(moves))

    def pan(self, right: float, down: float) -> None:
        """The board always fits."""

    def zoom(self, pixel: Point, factor: float) -> None:
        """The board always fits."""

    def scene(self) -> Scene:
        return board_scene(self.board.board, search=self.showing_search)

    def panel(self) -> Panel:
        buttons = [
            controls.new_button(self, "New game", primary=True),
            controls.reset_button(self),
            *controls.undo_buttons(self),
        ]
        shown = str(self.showing_search).lower()
        return Panel(
            self._headline(),
            status=[
                Readout("moves", "Moves", str(len(self.board.moves))),
                Readout("best", "Best", str(self._best() or "–")),
            ],
            tools=[
                Row("buttons", buttons),
                controls.setting_field(self, "cat", style="segments"),
                Field("search", "Show the cat’s search", shown, self._show_search, style="switch"),
            ],
            drawer=[controls.share_section(self, controls.setting_field(self, "seed"))],
            cursor="pointer",
        )

    def _headline(self) -> str:
        if self.board.board.escaped:
            return "The cat got away."
        if self.board.board.trapped:
            return f"Trapped in {len(self.board.moves)} moves!"
        return "Block one circle a turn. Fence the cat in before it reaches the edge."

    def _show_search(self, text: str) -> None:
        self.showing_search = text == "true"

    def _best_key(self) -> str:
        return f"cat/best/{self.settings.cat}"

    def _best(self) -> int | None:
        text = self.page.records.get(self._best_key(), "")
        return int(text) if text.isdecimal() else None
