"""The maze's boards and moves. A seed stands for a maze, unless the maze had to be chosen."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from gridarium.core.errors import InputError
from gridarium.core.settings import specs
from gridarium.core.snapshot import DAMAGED, Snapshot
from gridarium.core.work import Work
from gridarium.draw.camera import Screen
from gridarium.maze import Mask, Maze, MazeSettings, choices
from gridarium.maze.algorithms import ALGORITHMS
from gridarium.maze.formats.kept import KeptMaze, keeping
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Algorithm
from gridarium.maze.play.course import Course
from gridarium.maze.play.dealer import Room, dealing
from gridarium.maze.play.playout import TO_THE_END, Playout
from gridarium.maze.play.rounds import Round
from gridarium.maze.play.sketch import Sketch
from gridarium.maze.routes import READY
from gridarium.maze.solving.solvers import Solver
from gridarium.pictures.maze.print_settings import PrintSettings
from gridarium.toys.common.actions import Move, Set
from gridarium.toys.common.page import Page
from gridarium.toys.common.toy import Summary, Toy
from gridarium.toys.maze.masks import mask_of_file, mask_of_text
from gridarium.workshop.maze import algorithm_in
from gridarium.workshop.solver import is_solver, solver_in
from gridarium.workshop.user_code import UserCode

LONGEST_WALK = 1_000_000
MOST_CELLS_PLAYED = 20_000
_MOST_CELLS_DEALT = 1000
FINGER = 32  # The narrowest passage in Play, in pixels.


class Trail(NamedTuple):
    """A walk: the side by which each step left its cell, as digits, and what the walk took."""

    sides: str = ""
    moves: int = 0
    seconds: float = 0.0


@dataclass(frozen=True)
class MazeBoard:
    """A maze's settings, and what the visitor has done with it.

    `lettering` is the text that the mask was made from, and `sketch` is an answer being drawn.

    A board that is being played has a `round`. The maze of a round or a level is `kept`.
    """

    settings: MazeSettings
    title: str = ""
    lettering: str = ""
    trail: Trail | None = None
    sketch: Sketch | None = None
    round: Round | None = None
    kept: KeptMaze | None = None

    @property
    def is_dealt(self) -> bool:
        """Whether today's dealer made this board.

        It did not make a round of format 2, or one whose address gave a maze of its own.
        """
        return bool(self.kept and self.kept.obstacles)

    @property
    def is_dark(self) -> bool:
        """Whether the lantern is part of the stage, and cannot be put away."""
        return bool(self.kept and self.kept.obstacles and self.kept.obstacles.dark)


@dataclass(frozen=True)
class Walked(Move):
    trail: Trail
    group = "walk"


@dataclass(frozen=True)
class Sketched(Move):
    """The answer as it is now drawn, or None to give it up. `stroke` numbers a drag."""

    sketch: Sketch | None
    stroke: int = 0

    @property
    def group(self) -> str:
        return f"stroke {self.stroke}" if self.stroke else ""


@dataclass(frozen=True)
class Titled(Move):
    title: str
    group, pauses = "title", False


@dataclass(frozen=True)
class Masked(Move):
    """Give the maze the shape of some letters, or of a picture file."""

    source: str | bytes


@dataclass(frozen=True)
class Dealt(Move):
    """Play a new maze."""

    round: Round
    seed: int
    room: Room
    label = "Making a maze"


@dataclass(frozen=True)
class Lit(Move):
    lantern: bool


@dataclass(frozen=True)
class Left(Move):
    """Leave Play for a wriggling maze."""

    seed: int


def room_on(screen: Screen) -> Room:
    """The passages that fit across and down a screen, with one left over for the margins."""
    return max(5, screen.width // FINGER - 1), max(5, screen.height // FINGER - 1)


class MazeToy(Toy[MazeBoard]):
    name = "maze"

    def __init__(self, page: Page, program: UserCode | None = None) -> None:
        super().__init__(page, program)
        self.judge: Callable[[Maze], None] = lambda _: None
        self.judge_path: Callable[[Maze, list[Cell]], None] = lambda _maze, _path: None
        self.algorithm: Algorithm | None = None
        self.solver: Solver | None = None
        if program and is_solver(program):
            self.solver = solver_in(program, finished=lambda *found: self.judge_path(*found))
        elif program:
            self.algorithm = algorithm_in(program, lambda maze: self.judge(maze))
        # Beginning to grow is how settings are checked. It can be slow, so the view takes it over.
        self.playout = lru_cache(maxsize=1)(
            lambda settings, kept: Playout(settings, self.algorithm, kept)
        )
        self.first_link = _filling(page.screen)

    def blank(self) -> MazeBoard:
        return MazeBoard(MazeSettings(rows=1, columns=1))

    def read(self, snapshot: Snapshot) -> Work[MazeBoard]:
        """Read a stored board. A link may give `text` in place of a mask, as the command does."""
        texts, state = snapshot.seeded(), snapshot.state
        text = texts.pop("text", "")
        of_round = {name: texts.pop(name) for name in specs(Round) if name in texts}
        settings, played = MazeSettings.parse(texts), Round.parse(of_round) if of_round else None
        packed, kept = snapshot.attachments.get("maze"), None
        if played and not packed and (played.daily or set(texts) == {"seed"}):
            settings, kept = yield from dealing(played, settings.seed, room_on(self.page.screen))
        elif played and settings.rough_cells > MOST_CELLS_PLAYED:
            raise InputError(f"A maze in Play has at most {MOST_CELLS_PLAYED:,} cells.")
        elif text.strip():
            size: dict[str, str] = {
                name: texts[name] for name in ("rows", "columns") if name in texts
            }
            mask = yield from mask_of_text(self.page, text)
            settings = choices.changed(settings, {"mask": mask.code(), **size})
        words = [state.get("title", ""), state.get("lettering", text)]
        trail = (
            Trail(state["walk"], state.get("moves", 0), state.get("seconds", 0.0))
            if "walk" in state
            else None
        )
        if [*map(type, words)] != [str, str] or (trail and not _is_valid(trail)):
            raise InputError(DAMAGED)
        sketch = Sketch.read(*state["sketch"]) if "sketch" in state else None
        title = PrintSettings(title=words[0]).title
        kept = KeptMaze.read(packed, settings) if packed else kept
        if kept and kept.obstacles and not (played and _is_fair(kept, settings)):
            raise InputError(DAMAGED)
        board = MazeBoard(settings, title, words[1], trail, sketch, played, kept)
        return (yield from self._with_its_maze(board))

    def write(self, board: MazeBoard) -> Snapshot:
        state = {"title": board.title, "lettering": board.lettering, "sketch": board.sketch}
        state = {name: value for name, value in state.items() if value}
        walk = dict(zip(("walk", "moves", "seconds"), board.trail or (), strict=False))
        texts = board.settings.unusual_texts()
        if played := board.round:
            which = {"daily": played.daily} if played.daily else {"stage": str(played.stage)}
            texts = which | texts | played.unusual_texts()
        return Snapshot(texts, state | walk, {"maze": board.kept.packed} if board.kept else {})

    def start(self, board: MazeBoard) -> Snapshot:
        return Snapshot(board.settings.unusual_texts())

    def apply(self, board: MazeBoard, move: Move) -> Work[MazeBoard]:
        match move:
            case Set(texts):
                return (yield from self._with(board, choices.changed(board.settings, texts)))
            case Masked(str() as text):
                mask = yield from mask_of_text(self.page, text)
                return (yield from self._masked(board, mask, text))
            case Masked(bytes() as content):
                mask = yield from mask_of_file(self.page, content)
                return (yield from self._masked(board, mask, ""))
            case Dealt(played, seed, room):
                settings, kept = yield from dealing(played, seed, room)
                return (
                    yield from self._with_its_maze(MazeBoard(settings, round=played, kept=kept))
                )
            case Lit(lantern):
                return replace(board, round=board.round and replace(board.round, lantern=lantern))
            case Left(seed):
                return MazeBoard(MazeSettings(seed=seed))
            case Walked(trail):
                return replace(board, trail=trail)
            case Sketched(sketch):
                return replace(board, sketch=sketch)
            case Titled(title):
                return replace(board, title=PrintSettings(title=title).title)
        raise TypeError(move)

    def _with_its_maze(self, board: MazeBoard) -> Work[MazeBoard]:
        """The board with its maze chosen and kept, where one has to be chosen.

        A visitor's algorithm is watched as it runs, so its maze is not chosen beforehand.
        """
        if (board.round or board.settings.level) and not (board.kept or self.algorithm):
            board = replace(board, kept=(yield from keeping(board.settings)))
        self.playout(board.settings, board.kept)
        return board

    def _with(self, board: MazeBoard, settings: MazeSettings) -> Work[MazeBoard]:
        new = MazeBoard(settings, board.title, board.lettering if settings.mask else "")
        if (
            replace(settings, pictures=board.settings.pictures) == board.settings
            and not board.round
        ):
            new = replace(new, trail=board.trail, kept=board.kept)
        return self._with_its_maze(new)

    def _masked(self, board: MazeBoard, mask: Mask, lettering: str) -> Work[MazeBoard]:
        settings = choices.changed(board.settings, {"mask": mask.code()})
        return replace((yield from self._with(board, settings)), lettering=lettering)

    def is_another(self, before: MazeBoard, move: Move, after: MazeBoard) -> bool:
        return (
            before.settings.seed != after.settings.seed
            or isinstance(move, Dealt | Left)
            or bool(before.round) != bool(after.round)
        )

    def dropped(self, before: MazeBoard, move: Move, after: MazeBoard) -> str:
        old, new = before.settings, after.settings
        asked = move.texts if isinstance(move, Set) else {}
        sketch_gone = _line(before) and not _line(after) and "route" not in asked
        lost = {
            "your drawn answer": sketch_gone or (_is_drawn(old) and old.route != new.route),
            "your shape": old.mask and old.mask != new.mask,
            "your start": old.entrance and not new.entrance and "entrance" not in asked,
            "your finish": old.exit and not new.exit and "exit" not in asked,
            "your walk": _steps(after) < _steps(before),
        }
        names = [name for name, is_lost in lost.items() if is_lost]
        return f"This maze is without {' and '.join(names)}." if names else ""

    def worth_keeping(self, move: Move, after: MazeBoard) -> bool:
        if isinstance(move, Walked | Sketched):
            return bool(_steps(after) or _line(after))
        return not isinstance(move, Dealt | Left | Lit) and super().worth_keeping(move, after)

    def summary(self, board: MazeBoard) -> Summary:
        settings, (rows, columns) = board.settings, board.settings.size
        size = f"{rows} rings" if settings.shape == "circle" else f"{rows}×{columns}"
        name = (
            board.title or board.lettering or f"{ALGORITHMS[settings.algorithm_name]} maze, {size}"
        )
        name = board.round.name if board.round else name
        drawn = _is_drawn(settings) or _line(board)
        return Summary(name, bool(board.title or settings.mask or drawn))


def _is_fair(kept: KeptMaze, settings: MazeSettings) -> bool:
    course = Course(kept.maze(settings), kept.obstacles)
    return len(course.maze.grid.cells) <= _MOST_CELLS_DEALT and course.is_fair


def _steps(board: MazeBoard) -> int:
    return board.trail.moves if board.trail else 0


def _line(board: MazeBoard) -> bool:
    """Whether any of an answer has been sketched."""
    return bool(board.sketch and board.sketch.route)


def _is_drawn(settings: MazeSettings) -> bool:
    return settings.route.strip().lower() not in ("", *READY)


def _is_valid(trail: Trail) -> bool:
    return (
        [*map(type, trail)] == [str, int, float]
        and len(trail.sides) <= LONGEST_WALK
        and set(trail.sides) <= set("012345")
        and all(0 <= number <= TO_THE_END for number in (trail.moves, trail.seconds))
    )


def _filling(screen: Screen) -> str:
    """The link of a first maze that fills the board, with cells that a finger can follow."""
    if screen.width > screen.height:
        return "rows=28&columns=46" if screen.height > 450 else "rows=11&columns=24"
    return "rows=30&columns=24" if screen.width > 450 else "rows=19&columns=17"
