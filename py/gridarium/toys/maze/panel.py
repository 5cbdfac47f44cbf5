"""The controls round the maze."""

from functools import partial
from typing import TYPE_CHECKING

from gridarium.draw.scene import Point
from gridarium.maze.levels import LEVELS
from gridarium.maze.routes import READY
from gridarium.maze.solvers import SOLVERS
from gridarium.toys.common import controls
from gridarium.toys.common.widgets import (
    Button,
    Field,
    FilePicker,
    Note,
    Panel,
    Readout,
    Row,
    Section,
    Shortcut,
    Table,
    Widget,
)
from gridarium.toys.maze.choices import fitting_algorithms
from gridarium.toys.maze.sketch import Sketch

if TYPE_CHECKING:
    from gridarium.toys.maze.toy import MazeToy

ARROWS: dict[str, Point] = {"Up": (0, -1), "Right": (1, 0), "Down": (0, 1), "Left": (-1, 0)}
DIAGONALS: dict[tuple[str, str, str], Point] = {
    ("7", "Home", "up and left"): (-1, -1),
    ("9", "PageUp", "up and right"): (1, -1),
    ("1", "End", "down and left"): (-1, 1),
    ("3", "PageDown", "down and right"): (1, 1),
}


def maze_panel(toy: "MazeToy") -> Panel:
    if toy.sketch:
        return _sketch_panel(toy, toy.sketch)
    seed = controls.setting_field(toy, "seed")
    return Panel(
        _headline(toy),
        status=_status(toy),
        tools=_tools(toy),
        drawer=[
            _difficulty(toy),
            _mask(toy),
            _route(toy),
            _solvers(toy),
            toy.text_sheet.section(),
            controls.share_section(toy, seed, *toy.exports.widgets()),
        ],
        sheet=toy.text_sheet.sheet(),
        dialog=toy.exports.dialog(),
        shortcuts=_steering(toy),
        cursor="pointer" if toy.board.growth.finished else "default",
    )


def _headline(toy: "MazeToy") -> str:
    board, walk, solving = toy.board, toy.board.walk, toy.board.solving
    if not board.growth.finished:
        if toy.playback.playing or toy.job:
            return "Watch it grow, then solve it or print it."
        return "Paused. Press Play to let the maze grow."
    if walk and walk.won:
        return f"You got out in {_clock(walk.seconds)}, with {walk.moves:,} moves!"
    if solving:
        name = SOLVERS[solving.solver].label
        if solving.path is None:
            return f"{name} is looking for the way out."
        if not solving.path:
            return f"{name} went round in a circle, and never found the way out."
        return f"{name} found the way, after visiting {solving.visited:,} cells."
    if board.showing_heat:
        return "The deeper the colour, the longer the walk from the start."
    if toy.showing_close_up:
        return "Tap the maze to find your way through."
    return "Drag from the dot to the star, or use the arrow keys."


def _status(toy: "MazeToy") -> list[Widget]:
    board = toy.board
    status: list[Widget] = [_figure("steps", "Steps", board.maze.steps)]
    if board.walk:
        status += [Readout("time", "Time", _clock(board.walk.seconds))]
        status += [_figure("moves", "Moves", board.walk.moves)]
    elif board.solving:
        status += [_figure("visited", "Visited", board.solving.visited)]
    return status


def _tools(toy: "MazeToy") -> list[Widget]:
    board, settings = toy.board, toy.settings
    busy, circle = not board.at_rest, settings.shape == "circle"
    play = controls.play_button(toy)
    if board.at_rest:
        play.label = "Regrow"
    back = Button("back", "Step back", toy.rewind, icon="back", keys=(",",), compact=True)
    back.enabled = board.maze.steps > 0 and not board.solving
    finish = Button("finish", "Finish", toy.finish, icon="end", keys=("f",), compact=True)
    finish.enabled = busy
    step = controls.step_button(toy, enabled=busy)
    solve = toy.hide_solver if board.solving else partial(toy.solve, toy.solver)
    actions = [
        controls.new_button(toy, "New"),
        Button("solve", "Solve", solve, icon="search", keys=("s",), pressed=bool(board.solving)),
        Button("print", "Print", toy.exports.open, icon="print", keys=("p",)),
    ]
    algorithm = controls.setting_field(
        toy, "algorithm", value=settings.algorithm_name, choices=fitting_algorithms(settings)
    )
    rows, columns = map(str, settings.size)
    size = [controls.setting_field(toy, "rows", value=rows, label="Rings" if circle else "Rows")]
    size += [] if circle else [controls.setting_field(toy, "columns", value=columns)]
    speed = controls.speed_slider(toy)
    speed.label = "Time between steps"
    return [
        Row("time-buttons", [play, back, step, finish, controls.reset_button(toy)]),
        Row("actions", actions, "columns"),
        Row("kind", [algorithm, controls.setting_field(toy, "shape")], "columns"),
        Row("size", size, "columns"),
        speed,
        Row("history", [*controls.undo_buttons(toy), *_zoom_buttons(toy)]),
    ]


def _difficulty(toy: "MazeToy") -> Section:
    levels = [("", "Any: I set the size"), *((name, each.label) for name, each in LEVELS.items())]
    figures = toy.board.figures
    measured: Widget = Note("unmeasured", "The maze is measured once it has grown.", "quiet")
    if figures:
        rows = [
            ("Solution", f"{figures.solution:,} cells"),
            ("Decisions on the way", f"{figures.decisions:,}"),
            ("Dead ends", f"{figures.dead_ends:,}"),
            ("Their mean depth", f"{figures.mean_depth:g} steps"),
            ("The deepest", f"{figures.deepest:,} steps"),
        ]
        measured = Table("figures", rows)
    reading = f"{toy.settings.braid:.0%} of dead ends"
    return Section(
        "difficulty",
        "Difficulty",
        [
            controls.setting_field(toy, "level", choices=levels),
            controls.setting_field(toy, "braid", style="slider", step=0.05, reading=reading),
            measured,
        ],
    )


def _mask(toy: "MazeToy") -> Section:
    masked = bool(toy.settings.mask)
    text = toy.lettering if masked else ""
    buttons = [
        FilePicker("picture", "A picture", toy.open_file, "image/*"),
        Button(
            "no-mask", "Remove", partial(toy.change, {"mask": ""}), icon="trash", enabled=masked
        ),
    ]
    return Section(
        "mask-section",
        "A name or a picture",
        [
            Field("text", "Make it spell", text, toy.mask_with_text, placeholder="ANNA"),
            Row("mask-buttons", buttons, "columns"),
            Note(
                "mask-note",
                "A picture’s dark parts become the maze. A line drawing is filled in.",
                "quiet",
            ),
        ],
    )


def _route(toy: "MazeToy") -> Section:
    settings = toy.settings
    routes = [("", "None"), *((name, name.capitalize()) for name in READY)]
    chosen = settings.route.strip().lower()
    if chosen and chosen not in READY:
        routes.append((chosen, "Your drawing"))
    widgets: list[Widget] = [
        Field("route", "Ready answers", chosen, toy.choose_route, style="select", choices=routes),
        Button("sketch", "Draw your own", toy.begin_sketch, icon="pencil"),
    ]
    if settings.route:
        widgets.append(controls.setting_field(toy, "keep-route"))
    if settings.algorithm_name == "wriggle":
        widgets += [
            controls.setting_field(toy, name, style="slider", label=label, reading=str(weight))
            for name, label, weight in (
                ("invade", "Weight of Invade, which digs branches", settings.invade),
                ("bulge", "Weight of Bulge, which bends passages", settings.bulge),
            )
        ]
    return Section("route-section", "Draw the answer first", widgets)


def _solvers(toy: "MazeToy") -> Section:
    solvers = [(name, solver.label) for name, solver in SOLVERS.items()]
    solver = toy.board.solving.solver if toy.board.solving else toy.solver
    heat = str(toy.board.showing_heat).lower()
    return Section(
        "solvers",
        "Ways to solve it",
        [
            Button("walk", "Try it yourself", toy.begin_walk, icon="flag", keys=("t",)),
            Field("solver", "Solver", solver, toy.solve, style="select", choices=solvers),
            Field("heat", "Distance heat map", heat, toy.show_heat, style="switch"),
        ],
    )


def _zoom_buttons(toy: "MazeToy") -> list[Button]:
    middle = toy.page.screen.width / 2, toy.page.screen.height / 2
    return [
        Button(name, label, act, icon=name, keys=keys, compact=True)
        for name, label, act, keys in (
            ("zoom-in", "Zoom in", partial(toy.zoom, middle, 1.5), ("+", "=")),
            ("zoom-out", "Zoom out", partial(toy.zoom, middle, 1 / 1.5), ("-",)),
            ("fit", "Show it all", toy.camera.fit, ("0",)),
        )
    ]


def _steering(toy: "MazeToy") -> list[Shortcut]:
    shortcuts = [
        Shortcut((f"Arrow{name}",), f"Go {name.lower()}", partial(toy.steer, way))
        for name, way in ARROWS.items()
    ]
    if toy.sketch:
        return shortcuts
    shortcuts += [
        Shortcut((f"Shift+Arrow{name}",), f"Run {name.lower()}, to the next fork", run)
        for name, way in ARROWS.items()
        for run in [partial(toy.steer, way, run=True)]
    ]
    if toy.settings.shape != "square":
        shortcuts += [
            Shortcut((digit, key), f"Go {words}", partial(toy.steer, way))
            for (digit, key, words), way in DIAGONALS.items()
        ]
    return shortcuts


def _sketch_panel(toy: "MazeToy", sketch: Sketch) -> Panel:
    def grow() -> None:
        toy.change(sketch.settings())

    buttons = [
        Button("grow", "Grow the maze", grow, icon="play", keys=("Enter",), primary=True),
        Button("rub-out", "Start again", sketch.route.clear, icon="eraser", compact=True),
        Button("cancel", "Cancel", toy.end_sketch, keys=("Escape",)),
    ]
    advice = (
        "The line cannot cross itself. Go back over it to rub it out. Its ends are carried on to "
        "the edge for you."
    )
    return Panel(
        "Draw the answer as one line, by dragging or with the arrow keys.",
        status=[_figure("drawn", "Cells", len(sketch.route))],
        tools=[Row("sketch-buttons", buttons), Note("sketch-note", advice, "quiet")],
        shortcuts=_steering(toy),
        cursor="crosshair",
    )


def _figure(name: str, label: str, number: int) -> Readout:
    return Readout(name, label, f"{number:,}", str(number))


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))
