"""The maze's tabs for making, solving and watching, and what it adds to Share."""

from dataclasses import replace
from functools import partial

from gridarium.maze import Mask, MazeSettings
from gridarium.maze.choices import fitting_algorithms
from gridarium.maze.ends import PICTURES, PLACES, read_place
from gridarium.maze.levels.bands import LEVELS, Difficulty
from gridarium.maze.play.sketch import Sketch
from gridarium.maze.routes import READY, SMALLEST_FOR_READY
from gridarium.maze.settings import WEAVING_SHAPES
from gridarium.maze.solving.solvers import SOLVERS
from gridarium.pictures.maze import thumbnails
from gridarium.toys.common import controls
from gridarium.toys.common.actions import Action, Set
from gridarium.toys.common.controls import setting_field
from gridarium.toys.common.help import how_it_works
from gridarium.toys.common.panel import Share, Tab
from gridarium.toys.common.widgets import (
    Button,
    Field,
    Figure,
    FilePicker,
    Note,
    Row,
    Section,
    Table,
    Widget,
)
from gridarium.toys.maze.printing import title_field
from gridarium.toys.maze.replay import MazeLook
from gridarium.toys.maze.toy import Masked, Sketched
from gridarium.toys.maze.view import MazeView

END_WORDS = {"entrance": "start", "exit": "finish"}


def make(view: MazeView) -> Tab:
    settings = view.board.settings
    field, circle = partial(setting_field, settings), settings.shape == "circle"
    rows, columns = map(str, settings.size)
    levels = [("", "Any"), *((name, each.label) for name, each in LEVELS.items())]
    size = [field("rows", value=rows, label="Rings" if circle else "Rows")]
    size += [] if circle else [field("columns", value=columns)]
    first = [
        Row("kind", [field("level", choices=levels), field("shape")], "columns"),
        Row("size", size, "columns"),
        _mask(view),
    ]
    return Tab("make", "Make", first, [_loops(settings), _ends(view), _route(view), field("seed")])


def solve(view: MazeView) -> Tab:
    """The Solve tab. In its list of solvers, a visitor's own has the empty name."""
    own = [("", view.own_solver.label)] if view.own_solver else []
    solver = setting_field(
        MazeLook(),
        "solver",
        lambda texts: view.solve(texts["solver"] or view.own_solver or view.solver),
        value=view.solver if isinstance(view.solver, str) else "",
        choices=[*own, *((name, each.label) for name, each in SOLVERS.items())],
    )
    ways = [
        Button("walk", "Try it yourself", view.begin_walk, icon="flag", keys=("t",)),
        Button("race-all", "Race the solvers", view.race),
    ]
    heat = controls.switch("heat", "Distance heat map", view.showing_heat, view.show_heat)
    measured = Section("difficulty", "How hard it is", [_measured(view.playout.figures)])
    return Tab("solve", "Solve", [Row("solving", ways, "columns"), solver, heat], text=[measured])


def watch(view: MazeView) -> Tab:
    """The Watch tab, which explains the algorithm in the words of its file's docstring, without the
    advice on changing the code.
    """
    settings = view.board.settings
    algorithms = fitting_algorithms(settings)
    children = [
        setting_field(settings, "algorithm", value=settings.algorithm_name, choices=algorithms),
        controls.speed_slider(view, "Time between steps"),
        Button("explain", "Watch it grow slowly", view.grow_slowly, icon="eye"),
    ]
    notes = [] if view.own_code else how_it_works(view.listing().algorithm)[:2]
    text = [replace(note, name=f"about-{note.name}") for note in notes]
    text.append(Note("dots", "The dots mark the last step. Code shows the Python.", "quiet"))
    return Tab("watch", "Watch", children, [view.text_sheet.section(view.drawing)], text)


def share(view: MazeView) -> Share:
    """The maze's options in Share. PDF leads to the Print dialog, which previews every page."""
    options = {
        "title": title_field(view.board, "picture-title"),
        "full-width": view.text_sheet.full_width_switch("export-full-width"),
    }
    return Share(options=options, elsewhere={"pdf": view.open_printing})


def _measured(figures: Difficulty | None) -> Widget:
    if not figures:
        return Note("unmeasured", "The maze is measured once it has grown.", "quiet")
    rows = [
        ("Solution", f"{figures.solution:,} cells"),
        ("Decisions on the way", f"{figures.decisions:,}"),
        ("Dead ends", f"{figures.dead_ends:,}"),
        ("Their mean depth", f"{figures.mean_depth:g} steps"),
        ("The deepest", f"{figures.deepest:,} steps"),
    ]
    return Table("figures", rows)


def _loops(settings: MazeSettings) -> Section:
    reading = f"{settings.braid:.0%} of dead ends"
    children = [setting_field(settings, "braid", style="slider", step=0.05, reading=reading)]
    if settings.braid:
        children.append(setting_field(settings, "short-cuts"))
    if settings.shape in WEAVING_SHAPES:
        reading = f"{settings.weave:.0%} of the most" if settings.weave else "None"
        children.append(setting_field(settings, "weave", style="slider", step=0.1, reading=reading))
    return Section("loops", "Loops and bridges", children)


def _ends(view: MazeView) -> Section:
    settings = view.board.settings
    places = [_place(settings.texts()[end], end) for end in END_WORDS]
    buttons = [
        Button(
            f"place-{end}",
            f"Pick the {word}",
            partial(view.place, "" if view.placing == end else end),
            pressed=view.placing == end,
        )
        for end, word in END_WORDS.items()
    ]
    pairs = [("", "None: a dot and a star"), *PICTURES.items()]
    children = [
        Row("places", places, "columns"),
        Row("place-buttons", buttons, "columns"),
        setting_field(settings, "pictures", choices=pairs),
    ]
    return Section("ends-section", "Start and finish", children)


def _place(text: str, end: str) -> Field:
    choices = {"": "As usual"} | {name: name.replace("-", " ").capitalize() for name in PLACES}
    place = read_place(text, end) if text else ""
    if isinstance(place, tuple):
        choices[text] = "Cell {}, {}".format(*place)
    return Field(
        end,
        END_WORDS[end].capitalize(),
        place if isinstance(place, str) else text,
        lambda chosen: Set({end: chosen}),
        style="select",
        choices=tuple(choices.items()),
    )


def _mask(view: MazeView) -> Section:
    code, remove = view.board.settings.mask, Set({"mask": ""})

    def spell(text: str) -> Action:
        return Masked(text) if text.strip() else remove if code else None

    def invert() -> Set:
        return Set({"mask": Mask.from_code(code).inverted().code()})

    children: list[Widget] = [
        Field("text", "Make it spell", view.board.lettering, spell, placeholder="ANNA"),
        FilePicker("picture", "Fill a picture", view.open_file, "image/*,text/plain"),
    ]
    if code:
        preview = thumbnails.mask_preview(code, view.page.screen.dark)
        buttons = [
            Button("invert", "Invert", invert, icon="reset"),
            Button("no-mask", "Remove", remove, icon="trash"),
        ]
        children += [
            Figure("mask-preview", preview, "The shape that the maze fills"),
            Row("mask-buttons", buttons, "columns"),
        ]
    else:
        advice = "A silhouette, a photograph of an outline, an SVG or a shape typed as text."
        children.append(Note("mask-note", advice, "quiet"))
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
