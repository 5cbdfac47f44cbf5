"""The controls round the maze: those on its board, and the tab that it opens on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gridarium.maze.choices import notice
from gridarium.maze.play.sketch import Sketch
from gridarium.maze.solving.solvers import Solving
from gridarium.pictures.maze import thumbnails
from gridarium.toys.common import controls
from gridarium.toys.common.actions import Set, Status, Task
from gridarium.toys.common.controls import icon_button
from gridarium.toys.common.panel import Closed, Panel, Tab
from gridarium.toys.common.widgets import (
    Button,
    Card,
    Note,
    Readout,
    Row,
    Shortcut,
    Widget,
)
from gridarium.toys.maze import racing, tabs
from gridarium.toys.maze.play_panel import play_panel
from gridarium.toys.maze.steering import steering
from gridarium.toys.maze.toy import Sketched
from gridarium.toys.maze.view import MazeView
from gridarium.toys.maze.words import clock, instruction


def maze_panel(view: MazeView, status: Status) -> Panel:
    """The panel for sketching, playing or ordinary use, with the zoom, Share and Print of all."""
    if sketch := view.board.sketch:
        panel = _sketch_panel(view, sketch)
    else:
        played = view.board.round
        panel = play_panel(view, played) if played else _usual_panel(view, status)
    dialog = view.printing.widgets(status) or panel.dialog
    closed = [] if dialog else [Closed("Print", view.open_printing, view.printing.form)]
    zoom, share = controls.zoom_buttons(view), tabs.share(view)
    return replace(panel, zoom=zoom, dialog=dialog, share=share, closed=closed)


def _usual_panel(view: MazeView, status: Status) -> Panel:
    cancel = partial(view.place, "") if view.placing else None
    return Panel(
        _headline(view, status),
        status=_figures(view),
        main=_actions(view),
        properties=[*racing.results(view), *_warning(view)],
        tabs=[_start(view), tabs.make(view), tabs.solve(view), tabs.watch(view)],
        sheet=() if view.playout.race else view.text_sheet.sheet(view.drawing),
        shortcuts=[Shortcut(("p",), "Print", view.open_printing), *steering(view)]
        + [Shortcut(("Escape",), "Cancel", cancel)] * bool(view.placing),
        leave=cancel,
        cursor="pointer" if view.playout.growth.finished else "default",
    )


def _warning(view: MazeView) -> list[Widget]:
    return [Note("warning", warning)] if (warning := notice(view.board.settings)) else []


def _start(view: MazeView) -> Tab:
    dark = view.page.screen.dark
    ways = [
        Card(
            "game",
            "Play",
            view.game.stage,
            "Find the way, stage by stage",
            thumbnails.pair("mouse", dark),
        ),
        Card(
            "print",
            "Print",
            view.open_printing,
            "A sheet, a class set or a book",
            thumbnails.worksheet(dark),
        ),
    ]
    about, showing = "The wriggling maze, drawn and as text", view.text_sheet.is_showing
    classic = Card(
        "classic", "Classic", view.toggle_classic, about, thumbnails.growing(dark), showing
    )
    return Tab("start", "Start", [Row("ways-on", [*ways * (not view.own_code), classic], "stack")])


def _actions(view: MazeView) -> list[Widget]:
    """The buttons on the board.

    Those for single steps show only in the Watch tab, or with a visitor's own code.
    """
    playout, grow = view.playout, replace(controls.play_button(view), primary=False, compact=True)
    if not view.playback.playing:  # The button avoids the word "Play", which here means the game.
        again = "Again" if playout.race or view.own_solver else "Regrow"
        grow.label = again if playout.at_rest else "Resume"
    solve = view.hide_solver if playout.solving else partial(view.solve, view.solver)
    solving = Button("solve", "Solve", solve, keys=("s",), pressed=bool(playout.solving))
    go_to, steps = _place_in_time(view)
    can_go_back = steps > 0 and bool(view.own_solver or not playout.solving)
    closely, going = view.mode == "watch" or view.own_code, not playout.at_rest
    return [
        controls.new_button("New maze", primary=True),
        icon_button("reset", "Reset", partial(go_to, 0), "r", shown=closely),
        icon_button(
            "back", "Step back", partial(go_to, steps - 1), ",", enabled=can_go_back, shown=closely
        ),
        grow,
        icon_button("step", "Step", view.step, ".", enabled=going, shown=closely),
        icon_button("finish", "Finish", view.finish, "f", icon="end", enabled=going),
        racing.button(view) if view.own_solver or playout.race else solving,
    ]


def _place_in_time(view: MazeView) -> tuple[Callable[[int], Task], int]:
    """How to go to a step of whatever is being watched, and the step that it is at."""
    playout = view.playout
    if playout.race:
        return view.race, playout.race.steps
    if view.own_solver:
        return partial(view.solve, view.solver), playout.solving.steps if playout.solving else 0
    return view.rewind, playout.maze.steps


def _headline(view: MazeView, status: Status) -> str:
    walk, solving = view.walker.walk, view.playout.solving
    if view.placing:
        return f"Click or tap the cell for the {tabs.END_WORDS[view.placing]}."
    if not view.playout.growth.finished:
        if view.playback.playing or status.busy:
            return "Watch the maze grow."
        return "Paused. Resume to let the maze grow."
    if view.playout.race:
        return racing.headline(view.playout.race)
    if solving:
        return _progress_of(solving)
    if walk and walk.won:
        return f"You got out in {clock(walk.seconds)}, with {walk.moves:,} moves!"
    if view.showing_heat:
        return "The deeper the colour, the longer the walk from the start."
    if view.showing_close_up:
        return "Tap the maze to find your way through."
    if view.board.settings.pictures:
        return f"{instruction(view.board.settings)} Drag from the start{_or_keys(view)}."
    return f"Drag from the dot to the star{_or_keys(view)}."


def _or_keys(view: MazeView) -> str:
    return "" if view.page.screen.touch else ", or use the arrow keys"


def _progress_of(solving: Solving) -> str:
    name = solving.label
    if solving.path is None:
        return f"{name} is looking for the way out."
    if solving.path:
        return f"{name} found the way, after visiting {solving.visited:,} cells."
    if solving.solver == "wall-follower":
        return f"{name} went round in a circle, and never found the way out."
    return f"{name} stopped before it found the way out."


def _figures(view: MazeView) -> list[Widget]:
    walk, solving = view.walker.walk, view.playout.solving
    search = view.playout.race or (solving if view.own_solver else None)
    figures: list[Widget] = [_figure("steps", (search or view.playout.maze).steps)]
    if walk:
        figures += [Readout("time", "Time", clock(walk.seconds)), _figure("moves", walk.moves)]
    return [*figures, _figure("visited", solving.visited)] if solving else figures


def _sketch_panel(view: MazeView, sketch: Sketch) -> Panel:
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
        f"Drag to draw the answer as one line{_or_keys(view)}.",
        status=[Readout("drawn", "Cells", f"{len(sketch.route):,}", str(len(sketch.route)))],
        main=buttons,
        tabs=[Tab("sketch", "Draw", [Note("sketch-note", advice, "quiet")])],
        shortcuts=steering(view),
        leave=Sketched(None),
        cursor="crosshair",
    )


def _figure(name: str, number: int) -> Readout:
    return Readout(name, name.title(), f"{number:,}", str(number))
