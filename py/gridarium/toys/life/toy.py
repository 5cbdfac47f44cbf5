"""Life: its parts, put together as a toy."""

from gridarium.draw.scene import Scene
from gridarium.life.settings import LifeSettings
from gridarium.toys.common import controls
from gridarium.toys.common.listing import Listing
from gridarium.toys.common.page import Page, Pointer
from gridarium.toys.common.snapshot import Snapshot, State
from gridarium.toys.common.widgets import (
    Button,
    Field,
    FilePicker,
    Note,
    Panel,
    Row,
    Section,
    Widget,
)
from gridarium.toys.life import keys, panel, saves
from gridarium.toys.life.dish import Dish
from gridarium.toys.life.editor import Editor
from gridarium.toys.life.gallery import Gallery
from gridarium.toys.life.gestures import Gesture, Placing, gesture_at
from gridarium.toys.life.runner import Runner
from gridarium.toys.life.scenery import life_scene
from gridarium.toys.life.story import Story
from gridarium.toys.life.study import Graph, Study
from gridarium.toys.life.transfer import Transfer


class LifeToy(Runner):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.editor, self.dish, self.graph = Editor(self), Dish(self), Graph(self)
        self.transfer, self.study = Transfer(self, self.editor), Study(self, self.editor)
        self.gallery = Gallery(self, self.dish, self.transfer)
        self.gesture: Gesture | None = None
        self._typed = ""
        self._shortcuts = keys.shortcuts(self, self.editor, self.transfer)

    def arrived(self, *, restored: bool) -> None:
        self.editor.let_go()
        if self.editor.tool == "select":
            self.editor.take("draw")
        self.graph.begin()
        self.gesture = None
        if not restored:
            self.play_unasked()

    def save(self) -> State:
        return self.board.keyframes[-1].saved

    def restore(self, settings: LifeSettings, state: State) -> Story:
        return saves.first_story(settings, state)

    def snapshot(self) -> Snapshot:
        return saves.with_progress(self, super().snapshot())

    def load(self, snapshot: Snapshot) -> None:
        plain, extras = saves.split(snapshot)
        progress = saves.Progress(extras)
        super().load(plain)
        if not (extras or snapshot.state):
            self.gallery.present()
        work = progress.resuming(self, snapshot.state)
        self.attempt("Catching up", work, insist="edits" in snapshot.state)

    def open_file(self, name: str, content: bytes) -> None:
        self.transfer.open(content, name)

    def paste(self, text: str) -> None:
        self.transfer.paste(text)

    def point(self, pointer: Pointer) -> None:
        if pointer.phase != "leave" or not pointer.touch:
            left = pointer.phase == "leave"
            self.study.pointed_at = None if left else self.view.cell_at(pointer.pixel)
        match pointer.phase, self.gesture:
            case "hover", _:
                Placing(self, self.editor, pointer).drag(pointer)
            case "down", _:
                self.gesture = gesture_at(self, self.editor, pointer)
                self.gesture.drag(pointer)
            case "move", Gesture() as gesture:
                gesture.drag(pointer)
            case "up", Gesture() as gesture:
                self.gesture = None
                gesture.end()
            case "cancel", Gesture() as gesture:
                self.gesture = None
                gesture.cancel()

    def animate(self, elapsed: float) -> bool:
        restless, moving = self.view.unrest > 0, self.view.keep_up(self.universe, elapsed)
        self.unsaved |= restless and not self.view.unrest
        return moving

    def scene(self) -> Scene:
        return life_scene(self, self.editor, self.gesture, teaching=self.study.teaching)

    def listing(self) -> Listing:
        engines = (f"gridarium.life.engines.{name}" for name in ("circuits", "dense", "hashlife"))
        return Listing("gridarium.life.conway", (*engines, "gridarium.simd.tracer"))

    def adopt(self, result: str) -> None:
        self.dish.enter_rule(result)
        self.play_unasked()

    def panel(self) -> Panel:
        headline, cursor = panel.headline_and_cursor(self, self.editor)
        return Panel(
            headline,
            status=panel.readouts(self),
            tools=[
                *panel.transport(self, self.editor),
                *panel.toolbox(self, self.editor, self.transfer),
                *self._starts(),
                self.graph.figure(),
                Note("kernel", f"{self.universe.rule} · {self.universe.description}", "quiet"),
                panel.whereabouts(self, self.editor, self.study.pointed_at),
            ],
            drawer=[
                self.dish.section(),
                self.study.section(),
                panel.view_section(self),
                *panel.about_section(self),
                self._text_section(),
                controls.share_section(self, panel.export_buttons(self.transfer)),
            ],
            dialog=self.gallery.dialog(),
            shortcuts=self._shortcuts,
            cursor=cursor,
        )

    def _starts(self) -> list[Widget]:
        found = [
            Button("library", "Library", self.gallery.show, icon="book", keys=("p",)),
            FilePicker("open-file", "Open file", self.open_file),
        ]
        made = [
            Button("classic", "Classic", lambda: self.dish.start("classic")),
            Button("new", "Soup", self.dish.new_soup, icon="dice", keys=("n",)),
            Button("blank", "Blank", self.dish.clear),
        ]
        return [Row("found-starts", found, "columns"), Row("made-starts", made, "columns")]

    def _text_section(self) -> Section:
        """On a phone, text can be pasted only into a field."""
        label, example = "RLE, plaintext or an apgcode", "bo$2bo$3o!"
        field = Field("text", label, self._typed, self._type, style="lines", placeholder=example)
        button = Button("open-text", "Open", lambda: self.transfer.open(self._typed), icon="open")
        return Section("from-text", "Open from text", [field, Row("text-buttons", [button])])

    def _type(self, text: str) -> None:
        self._typed = text
