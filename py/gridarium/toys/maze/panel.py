"""The controls round the maze."""

from functools import partial

from gridarium.maze import MazeSettings
from gridarium.maze.choices import fitting_algorithms
from gridarium.maze.levels import LEVELS, Difficulty
from gridarium.maze.routes import READY, SMALLEST_FOR_READY
from gridarium.maze.sketch import Sketch
from gridarium.maze.solvers import SOLVERS
from gridarium.toys.common import controls
from gridarium.toys.common.actions import Action, Set, Status
from gridarium.toys.common.controls import ARROWS, icon_button, setting_field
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
from gridarium.toys.maze.printing import title_field
from gridarium.toys.maze.toy import Masked, Sketched
from gridarium.toys.maze.view import MazeLook, MazeView

DIAGONALS = {
    ("7", "Home", "up and left"): (-1, -1),
    ("9", "PageUp", "up and right"): (1, -1),
    ("1", "End", "down and left"): (-1, 1),
    ("3", "PageDown", "down and right"): (1, 1),
}


def maze_panel(view: MazeView, status: Status) -> Panel:
    board = view.board
    if board.sketch:
        return _sketch_panel(view, board.sketch, status)
    exports = Row("exports", controls.export_buttons(view, "svg", "png", "json"), "columns")
    return Panel(
        _headline(view, status),
        status=_figures(view),
        tools=_tools(view, status),
        drawer=[
            _difficulty(board.settings, view.playout.figures),
            _mask(view),
            _route(view),
            _solvers(view),
            view.text_sheet.section(view.drawing),
            controls.share_section(
                setting_field(board.settings, "seed"), title_field(board, "picture-title"), exports
            ),
        ],
        sheet=view.text_sheet.sheet(view.drawing),
        dialog=view.printing.widgets(status),
        shortcuts=_steering(view),
        cursor="pointer" if view.playout.growth.finished else "default",
    )


def _headline(view: MazeView, status: Status) -> str:
    walk, solving = view.walker.walk, view.playout.solving
    if not view.playout.growth.finished:
        if view.playback.playing or status.busy:
            return "Watch it grow, then solve it or print it."
        return "Paused. Press Play to let the maze grow."
    if solving:
        name = SOLVERS[solving.solver].label
        if solving.path is None:
            return f"{name} is looking for the way out."
        if not solving.path:
            return f"{name} went round in a circle, and never found the way out."
        return f"{name} found the way, after visiting {solving.visited:,} cells."
    if walk and walk.won:
        return f"You got out in {_clock(walk.seconds)}, with {walk.moves:,} moves!"
    if view.showing_heat:
        return "The deeper the colour, the longer the walk from the start."
    if view.showing_close_up:
        return "Tap the maze to find your way through."
    return "Drag from the dot to the star, or use the arrow keys."


def _figures(view: MazeView) -> list[Widget]:
    walk, solving = view.walker.walk, view.playout.solving
    figures: list[Widget] = [_figure("steps", view.playout.maze.steps)]
    if walk:
        figures += [Readout("time", "Time", _clock(walk.seconds)), _figure("moves", walk.moves)]
    return [*figures, _figure("visited", solving.visited)] if solving else figures


def _tools(view: MazeView, status: Status) -> list[Widget]:
    playout, settings = view.playout, view.board.settings
    busy, circle, steps = not playout.at_rest, settings.shape == "circle", playout.maze.steps
    play = controls.play_button(view)
    if playout.at_rest:
        play.label = "Regrow"
    time_buttons = [
        play,
        icon_button(
            "back",
            "Step back",
            partial(view.rewind, steps - 1),
            ",",
            enabled=steps > 0 and not playout.solving,
        ),
        icon_button("step", "Step", view.step, ".", enabled=busy),
        icon_button("finish", "Finish", view.finish, "f", icon="end", enabled=busy),
        icon_button("reset", "Reset", partial(view.rewind, 0), "r"),
    ]
    solve = view.hide_solver if playout.solving else partial(view.solve, view.solver)
    printing = partial(view.printing.open, view.play if view.playback.playing else None)
    actions = [
        controls.new_button("New"),
        Button("solve", "Solve", solve, icon="search", keys=("s",), pressed=bool(playout.solving)),
        Button("print", "Print", printing, icon="print", keys=("p",)),
    ]
    algorithm = setting_field(
        settings, "algorithm", value=settings.algorithm_name, choices=fitting_algorithms(settings)
    )
    rows, columns = map(str, settings.size)
    size = [setting_field(settings, "rows", value=rows, label="Rings" if circle else "Rows")]
    size += [] if circle else [setting_field(settings, "columns", value=columns)]
    return [
        Row("time-buttons", time_buttons),
        Row("actions", actions, "columns"),
        Row("kind", [algorithm, setting_field(settings, "shape")], "columns"),
        Row("size", size, "columns"),
        controls.speed_slider(view, "Time between steps"),
        Row("history", [*controls.undo_buttons(status), *controls.zoom_buttons(view)]),
    ]


def _difficulty(settings: MazeSettings, figures: Difficulty | None) -> Section:
    levels = [("", "Any: I set the size"), *((name, each.label) for name, each in LEVELS.items())]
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
    reading = f"{settings.braid:.0%} of dead ends"
    children = [
        setting_field(settings, "level", choices=levels),
        setting_field(settings, "braid", style="slider", step=0.05, reading=reading),
        measured,
    ]
    return Section("difficulty", "Difficulty", children)


def _mask(view: MazeView) -> Section:
    masked, remove = bool(view.board.settings.mask), Set({"mask": ""})

    def spell(text: str) -> Action:
        return Masked(text) if text.strip() else remove if masked else None

    buttons = [
        FilePicker("picture", "A picture", view.open_file, "image/*"),
        Button("no-mask", "Remove", remove, icon="trash", enabled=masked),
    ]
    children = [
        Field("text", "Make it spell", view.board.lettering, spell, placeholder="ANNA"),
        Row("mask-buttons", buttons, "columns"),
        Note(
            "mask-note",
            "A picture’s dark parts become the maze. A line drawing is filled in.",
            "quiet",
        ),
    ]
    return Section("mask-section", "A name or a picture", children)


def _route(view: MazeView) -> Section:
    settings = view.board.settings
    rows, columns = settings.rows or 0, settings.columns or 0
    if min(rows, columns) < SMALLEST_FOR_READY:
        rows, columns = (30, 40) if view.page.screen.width > 600 else (24, 24)
    routes = [("", "None"), *((name, name.capitalize()) for name in READY)]
    chosen = settings.route.strip().lower()
    if chosen and chosen not in READY:
        routes.append((chosen, "Your drawing"))

    def choose(name: str) -> Set:
        return Set({"route": name} | ({"rows": str(rows), "columns": str(columns)} if name else {}))

    widgets: list[Widget] = [
        Field("route", "Ready answers", chosen, choose, style="select", choices=routes),
        Button("sketch", "Draw your own", Sketched(Sketch(rows, columns)), icon="pencil"),
    ]
    if settings.route:
        widgets.append(setting_field(settings, "keep-route"))
    if settings.algorithm_name == "wriggle":
        widgets += [
            setting_field(settings, name, style="slider", label=label, reading=str(weight))
            for name, label, weight in (
                ("invade", "Weight of Invade, which digs branches", settings.invade),
                ("bulge", "Weight of Bulge, which bends passages", settings.bulge),
            )
        ]
    return Section("route-section", "Draw the answer first", widgets)


def _solvers(view: MazeView) -> Section:
    look = MazeLook(solver=view.solver)
    children = [
        Button("walk", "Try it yourself", view.begin_walk, icon="flag", keys=("t",)),
        setting_field(look, "solver", act=view.solve),
        controls.switch("heat", "Distance heat map", view.showing_heat, view.show_heat),
    ]
    return Section("solvers", "Ways to solve it", children)


def _steering(view: MazeView) -> list[Shortcut]:
    shortcuts = [
        Shortcut((f"Arrow{name}",), f"Go {name.lower()}", partial(view.steer, way))
        for name, way in ARROWS.items()
    ]
    if view.board.sketch:
        return shortcuts
    shortcuts += [
        Shortcut((f"Shift+Arrow{name}",), f"Run {name.lower()}, to the next fork", run)
        for name, way in ARROWS.items()
        for run in [partial(view.steer, way, run=True)]
    ]
    if view.board.settings.shape != "square":
        shortcuts += [
            Shortcut((digit, key), f"Go {words}", partial(view.steer, way))
            for (digit, key, words), way in DIAGONALS.items()
        ]
    return shortcuts


def _sketch_panel(view: MazeView, sketch: Sketch, status: Status) -> Panel:
    buttons = [
        Button(
            "grow",
            "Grow the maze",
            lambda: Set(sketch.settings()),
            icon="play",
            keys=("Enter",),
            primary=True,
        ),
        icon_button("rub-out", "Start again", Sketched(sketch._replace(route=())), icon="eraser"),
        Button("cancel", "Cancel", Sketched(None), keys=("Escape",)),
    ]
    advice = (
        "The line cannot cross itself. Go back over it to rub it out. Its ends are carried on to "
        "the edge for you."
    )
    return Panel(
        "Draw the answer as one line, by dragging or with the arrow keys.",
        status=[Readout("drawn", "Cells", f"{len(sketch.route):,}", str(len(sketch.route)))],
        tools=[
            Row("sketch-buttons", buttons),
            Row("history", controls.undo_buttons(status)),
            Note("sketch-note", advice, "quiet"),
        ],
        shortcuts=_steering(view),
        cursor="crosshair",
    )


def _figure(name: str, number: int) -> Readout:
    return Readout(name, name.title(), f"{number:,}", str(number))


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))
