"""The controls round the maze: Play, Print and Watch, and the rest folded away."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gridarium.maze.choices import fitting_algorithms, notice
from gridarium.maze.play.sketch import Sketch
from gridarium.maze.solving.solvers import Solving
from gridarium.pictures.maze import thumbnails
from gridarium.toys.common import controls
from gridarium.toys.common.actions import Set, Status, Task
from gridarium.toys.common.controls import icon_button, setting_field
from gridarium.toys.common.frames import how_it_works
from gridarium.toys.common.widgets import (
    Button,
    Card,
    Note,
    Panel,
    Readout,
    Row,
    Section,
    Shortcut,
    Widget,
)
from gridarium.toys.maze import racing, sections
from gridarium.toys.maze.play_panel import play_panel
from gridarium.toys.maze.printing import title_field
from gridarium.toys.maze.steering import steering
from gridarium.toys.maze.toy import Sketched
from gridarium.toys.maze.view import MazeView
from gridarium.toys.maze.words import clock, instruction


def maze_panel(view: MazeView, status: Status) -> Panel:
    board, settings = view.board, view.board.settings
    if board.sketch:
        return _sketch_panel(view, board.sketch, status)
    if board.round:
        return play_panel(view, board.round, status)
    exports = Row("exports", controls.export_buttons(view, "svg", "png", "json"), "columns")
    algorithm = setting_field(
        settings, "algorithm", value=settings.algorithm_name, choices=fitting_algorithms(settings)
    )
    tools: list[Widget] = [] if view.own_code else [_main_cards(view)]
    tools += [_actions(view), *racing.results(view)]
    if view.explaining:
        tools += [*_stepping(view), algorithm, *_explanation(view)]
        drawer = [sections.size(settings, [])]
    else:
        stepping = Section("stepping", "Speed and steps", _stepping(view))
        drawer = [sections.size(settings, [algorithm]), stepping]
    if warning := notice(settings):
        tools.append(Note("warning", warning))
    printing = Shortcut(("p",), "Print", view.open_printing)
    return Panel(
        _headline(view, status),
        status=_figures(view),
        tools=tools,
        drawer=[
            *drawer,
            sections.difficulty(settings, view.playout.figures),
            sections.mask(view),
            sections.ends(view),
            sections.route(view),
            sections.solvers(view),
            view.text_sheet.section(view.drawing),
            controls.share_section(
                setting_field(settings, "seed"), title_field(board, "picture-title"), exports
            ),
            Row("history", [*controls.undo_buttons(status), *controls.zoom_buttons(view)]),
        ],
        sheet=() if view.playout.race else view.text_sheet.sheet(view.drawing),
        dialog=view.printing.widgets(status),
        shortcuts=[printing, *steering(view)]
        + [Shortcut(("Escape",), "Cancel", partial(view.place, ""))] * bool(view.placing),
        cursor="pointer" if view.playout.growth.finished else "default",
    )


def _main_cards(view: MazeView) -> Row:
    dark, explain = view.page.screen.dark, partial(view.explain, not view.explaining)
    cards = [
        Card("game", "Play", view.game.stage, "Find the way", thumbnails.pair("mouse", dark)),
        Card("print", "Print", view.open_printing, "With answers", thumbnails.worksheet(dark)),
        Card(
            "explain",
            "Watch",
            explain,
            "How it works",
            thumbnails.growing(dark),
            view.explaining,
        ),
    ]
    return Row("ways-on", cards, "columns")


def _actions(view: MazeView) -> Row:
    playout, grow = view.playout, replace(controls.play_button(view), primary=False, compact=True)
    if not view.playback.playing:  # Here, "Play" is the game.
        again = "Again" if playout.race or view.own_solver else "Regrow"
        grow.label = again if playout.at_rest else "Resume"
    solve = view.hide_solver if playout.solving else partial(view.solve, view.solver)
    solving = Button("solve", "Solve", solve, keys=("s",), pressed=bool(playout.solving))
    buttons = [
        grow,
        icon_button("step", "Step", view.step, ".", enabled=not playout.at_rest),
        icon_button("finish", "Finish", view.finish, "f", icon="end", enabled=not playout.at_rest),
        replace(controls.new_button("New"), icon=""),
        racing.button(view) if view.own_solver or playout.race else solving,
    ]
    return Row("actions", buttons)


def _stepping(view: MazeView) -> list[Widget]:
    playout = view.playout
    go_to: Callable[[int], Task] = view.rewind
    steps = playout.maze.steps
    if playout.race:
        go_to, steps = view.race, playout.race.steps
    elif view.own_solver:
        go_to = partial(view.solve, view.solver)
        steps = playout.solving.steps if playout.solving else 0
    back = partial(go_to, steps - 1)
    can_go_back = steps > 0 and bool(view.own_solver or not playout.solving)
    buttons = [
        Button("reset", "Reset", partial(go_to, 0), icon="reset", keys=("r",)),
        Button("back", "Step back", back, icon="back", keys=(",",), enabled=can_go_back),
    ]
    return [
        Row("time-buttons", buttons, "columns"),
        controls.speed_slider(view, "Time between steps"),
    ]


def _explanation(view: MazeView) -> list[Widget]:
    """What the algorithm's file says of itself, but for its advice on changing the code."""
    if view.own_code:
        return []
    notes = how_it_works(view.listing().algorithm).children[:2]
    ending = "The dots mark the last step. Code shows the Python that is running."
    return [
        *(replace(note, name=f"about-{note.name}") for note in notes),
        Note("dots", ending, "quiet"),
    ]


def _headline(view: MazeView, status: Status) -> str:
    walk, solving = view.walker.walk, view.playout.solving
    if view.placing:
        return f"Click or tap the cell for the {sections.END_WORDS[view.placing]}."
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
        return f"{instruction(view.board.settings)} Drag from the start, or use the arrow keys."
    return "Drag from the dot to the star, or use the arrow keys."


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
        shortcuts=steering(view),
        cursor="crosshair",
    )


def _figure(name: str, number: int) -> Readout:
    return Readout(name, name.title(), f"{number:,}", str(number))
