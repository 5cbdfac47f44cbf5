"""Looking at a Life board: playing it, the camera, and which tool has the pointer."""

from collections.abc import Mapping
from dataclasses import replace
from time import perf_counter
from typing import TYPE_CHECKING, Any

from gridarium.core.errors import InputError
from gridarium.core.work import Work, done
from gridarium.draw.scene import Point, Scene
from gridarium.exports.life import FORMATS, LifeExport
from gridarium.life import scripts
from gridarium.life.formats import writing_compactly
from gridarium.life.pattern import Pattern
from gridarium.pictures.life.camera import PlaneCamera
from gridarium.pictures.life.dish import caption
from gridarium.pictures.life.lattices import Lattice
from gridarium.pictures.life.live import life_scene
from gridarium.toys.common.actions import Action, Command, Move, Task
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.records import Kind
from gridarium.toys.common.view import Change, Opened, View
from gridarium.toys.life import dish, moves
from gridarium.toys.life.analysis import Analysis, Graph
from gridarium.toys.life.clipboard import Clipboard
from gridarium.toys.life.collecting.arrivals import Arrivals
from gridarium.toys.life.editor import Editor
from gridarium.toys.life.gestures import Gesture, Placing, gesture_at
from gridarium.toys.life.library import LibraryDialog
from gridarium.toys.life.looking.look import SPEEDS, USUAL_SPEED, LifeLook, Presenter
from gridarium.toys.life.toy import LifeBoard, LifeToy, RuleWantedError
from gridarium.workshop.listing import Listing

if TYPE_CHECKING:
    from gridarium.toys.life.looking.labelling import Labelling

RULE_MODULE = "gridarium.life.conway"
SCRIPTS = tuple(f"{scripts.__name__}.{name}" for name in scripts.EXAMPLES)
_CODED_RULE = "life/coded-rule"  # The record of the last rule that the visitor's code gave.
SHARE_WHILE_LOOKING = 0.2  # The share of the time that play gets while the visitor pans or zooms.


class LifeView(View[LifeBoard]):
    look_type, formats = LifeLook, FORMATS
    speeds, usual_speed = SPEEDS, USUAL_SPEED
    camera: PlaneCamera

    def __init__(self, toy: LifeToy) -> None:
        super().__init__(toy)
        self.toy = toy
        self.replayer, self.camera = toy.replayer, PlaneCamera()
        self.editor = Editor(self.replayer, self.camera)
        self.clipboard, self.graph = (
            Clipboard(self.page, self.editor, self.as_shown),
            Graph(self.page, self.replayer),
        )
        self.analysis = Analysis(self.page, self.editor, self.playback, self.speeds[0])
        self.library = LibraryDialog(self.page, self.clipboard)
        self.dish = dish.DishForm(self.editor, toy.rule_files)
        self.arrivals = Arrivals(self.page, self.clipboard)
        self.labelling: Labelling | None = None
        self._presenter = Presenter(self.replayer, self.camera, self.playback)
        self._gesture: Gesture | None = None
        self._waiting_pattern: moves.Waiting | None = None
        self._goal = 0  # The generation that play is heading for.
        # How often Play has been pressed, and which press began this run, if any did.
        self._presses = self._run = 0
        self._resting_until = 0.0

    def show(self, change: Change[LifeBoard]) -> Action:
        board, cause, replayer = self.board, change.cause, self.replayer
        if isinstance(cause, moves.Played):
            return None
        replayer.universe.engine = board.settings.engine
        replayer.move_near(board.timeline, board.generation)
        self.camera.lattice = Lattice.of(replayer.universe.rule)
        self.editor.selection, self._goal = board.selection, 0
        self.editor.tool = (
            "select" if board.selection and self.editor.tool != "move" else self.editor.tool
        )
        arriving = isinstance(cause, Opened | moves.Start | moves.OpenPattern)
        if arriving or (change.another and isinstance(cause, Command)):
            self._arrive()
        elif isinstance(cause, moves.Become):
            self.graph.begin()
            self.camera.fit()
        pattern = (
            board.timeline.start
            if arriving
            else replayer.pattern
            if isinstance(cause, moves.Change | moves.Carry)
            else None
        )
        if pattern and pattern.notices:
            self.page.tell(" ".join(pattern.notices))
        # Undoing a script's result brings back another pattern, of any size.
        restarted = (
            isinstance(cause, Command) and board.timeline.start is not change.before.timeline.start
        )
        if (
            restarted
            or isinstance(cause, moves.Reset)
            or (isinstance(cause, moves.GoTo) and cause.refit)
        ):
            self.camera.refit()
        if arriving:
            self.toy.rule_files.remember(board.timeline.start.rule)
        playing = self._presenter.present(board, cause) if arriving else False
        if replayer.is_at(board.timeline, board.generation):
            return self.play_unasked if playing else None
        return Task("Catching up", self._catching_up(playing))

    def situated(self, move: Move) -> Move:
        """A move set to act on the generation on screen, which a stopped replay leaves earlier."""
        if isinstance(move, moves.OpenPattern):
            move = replace(move, waiting=self._waiting_pattern)
        if isinstance(move, moves.Played) or self.replayer.generation == self.board.generation:
            return move
        return moves.At(self.replayer.generation, move)

    def refused(self, error: Exception) -> None:
        if isinstance(error, RuleWantedError):
            self._waiting_pattern = error.waiting

    def _arrive(self) -> None:
        self.editor.piece = self._gesture = self._waiting_pattern = None
        if self.editor.tool == "select" and not self.board.selection:
            self.editor.tool = "draw"
        if self.board.settings.pattern == "soup":
            self.editor.density = self.board.settings.density
        self.graph.begin()
        self.camera.fit()

    def _catching_up(self, playing: bool) -> Work[Action]:
        yield from self.replayer.reaching(self.board.timeline, self.board.generation)
        self.camera.refit()
        self.toy.rule_files.remember(self.replayer.universe.rule)
        return self.play_unasked if playing else None

    def look(self) -> LifeLook:
        return self._presenter.look()

    @property
    def _pattern(self) -> Pattern:
        return replace(self.replayer.pattern, annotations=self.board.annotations)

    def as_shown(self) -> Pattern:
        """The pattern on screen, with the board's labels, view and speed."""
        return self._presenter.with_look(self._pattern)

    def play(self) -> Action:
        def start() -> None:
            self.replayer.remember()
            self._run = self._presses = self._presses + 1
            self.playback.playing = True

        return Task("Starting", done(start), gives_way=False)

    def play_unasked(self) -> None:
        """Start a pattern that has just arrived, if there is anything to watch."""
        self._run = 0
        self.playback.playing = self.replayer.population > 0 and not self.page.screen.reduced_motion

    def advance(self, steps: int, deadline: float) -> Action:
        started, replayer = perf_counter(), self.replayer
        if (self.camera.moving_for and started < self._resting_until) or (
            self._gesture and self._gesture.holds_play
        ):
            return None
        # HashLife resumes an unfinished leap from its memory, so the goal must not move meanwhile.
        if not 0 < self._goal - replayer.generation <= steps:
            self._goal = replayer.generation + steps
        replayer.advance(self._goal, deadline)
        self._resting_until = started + (perf_counter() - started) / SHARE_WHILE_LOOKING
        return moves.Played(replayer.generation, self._run)

    def step(self, by: int = 1) -> Action:
        return moves.GoTo(self.replayer.generation + by)

    def point(self, pointer: Pointer) -> Action:
        if pointer.phase != "leave" or not pointer.touch:
            self.analysis.pointed_at = (
                None if pointer.phase == "leave" else self.camera.cell_at(pointer.pixel)
            )
        if self.editor.tool == "label" and not (self._gesture or pointer.shift):
            return self._labelling().point(pointer)
        match pointer.phase, self._gesture:
            case "hover", _:
                Placing(self.editor, pointer).drag(pointer)
            case "down", _:
                self._gesture = gesture_at(self.editor, pointer)
                self._gesture.drag(pointer)
            case "move", Gesture() as gesture:
                gesture.drag(pointer)
            case "up" | "cancel", Gesture() as gesture:
                action = gesture.end() if pointer.phase == "up" else None
                self._gesture, self.editor.selection = None, self.board.selection
                return action
        return None

    def open_file(self, name: str, content: bytes) -> Action:
        return self.arrivals.open_file(name, content)

    def open_folder(self, name: str, files: Mapping[str, bytes]) -> Action:
        return self.arrivals.open_folder(name, files)

    def _labelling(self) -> "Labelling":
        from gridarium.toys.life.looking.labelling import Labelling

        self.labelling = self.labelling or Labelling(self.editor)
        return self.labelling

    def paste(self, text: str) -> Action:
        return self.clipboard.paste(text)

    def briefing(self, source: str) -> Work[dict[str, Any]] | None:
        def writing() -> Work[dict[str, Any]]:
            text = yield from writing_compactly(self._pattern)
            return {"board": text, "selection": self.board.selection}

        return writing() if scripts.is_script(source) else None

    def code_restored(self, module: str) -> Action:
        """On restoring the original code, go back to B3/S23 if the visitor's rule is in force."""
        in_force = self.replayer.universe.rule.name.partition(":")[0]
        is_coded = module == RULE_MODULE and in_force == self.page.records.get(_CODED_RULE)
        return self.dish.enter_rule(self.board, "B3/S23") if is_coded else None

    def adopt(self, result: str) -> Action:
        if result.startswith("{"):
            return self.arrivals.take_result(result)
        self.page.records.put(_CODED_RULE, result[:200], Kind.CHOICE)
        return [self.dish.enter_rule(self.board, result), self.play_unasked]

    def animate(self, elapsed: float) -> bool:
        moving = self.camera.keep_up(self.replayer.universe, elapsed)
        return self.analysis.previewing(elapsed) or moving

    def scene(self) -> Scene:
        replayer, overlay = self.replayer, (self._gesture or self.editor).overlay()
        title = caption(self.board.timeline.start.name, replayer.generation, replayer.population)
        playing, teaching = self.playback.playing, self.analysis.teaching
        scene = life_scene(
            replayer.universe, self.camera, overlay, title, playing=playing, teaching=teaching
        )
        scene = self.analysis.marked(scene)
        if self.board.annotations or self.labelling:
            labels = self._labelling().shapes(self.board.annotations, scene.box)
            scene = replace(scene, shapes=(*scene.shapes, *labels))
        return scene

    def centre(self, cell: tuple[int, int]) -> Point:
        x, y, _, _ = self.camera.squares_of((*cell, 1, 1))
        return x + 0.5, y + 0.5

    def exporting(self, form: str) -> Work[tuple[str, LifeExport]]:
        pattern = self.as_shown()
        window = self.board.selection or self._presenter.part_in_view()
        return done((pattern.file_stem, LifeExport(pattern, window, self._rasterising)))

    def _rasterising(self, scene: Scene, scale: float) -> Work[bytes]:
        drawn = yield from self.page.rasterise(scene, scale)
        if (drawn.columns, drawn.rows) != scene.pixel_size(scale):
            raise InputError("The browser could not draw the labels at this size.")
        return drawn.data

    def listing(self) -> Listing:
        engines = (
            f"gridarium.life.engines.{name}"
            for name in ("circuits", "dense.kernel", "hashlife.futures")
        )
        return Listing(RULE_MODULE, (*engines, "gridarium.simd.tracer"), also_editable=SCRIPTS)
