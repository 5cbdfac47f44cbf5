"""The controls round Life's board."""

from functools import cache, partial

from gridarium.core.errors import quoted
from gridarium.draw.palette import DARK, LIGHT
from gridarium.draw.svg import to_svg
from gridarium.life import library
from gridarium.life.numbers import abbreviated, read_count
from gridarium.life.pattern import Pattern
from gridarium.life.settings import LifeSettings
from gridarium.life.start import new_pattern
from gridarium.life.universe import FURTHEST
from gridarium.pictures.life.camera import PlaneCamera
from gridarium.pictures.life.dish import thumbnail
from gridarium.toys.common import controls
from gridarium.toys.common.actions import Action, Status
from gridarium.toys.common.controls import icon_button, switch
from gridarium.toys.common.draft import Draft
from gridarium.toys.common.panel import Panel, Share, Tab
from gridarium.toys.common.widgets import (
    Button,
    Card,
    Field,
    FilePicker,
    Note,
    Readout,
    Row,
    Section,
    Widget,
)
from gridarium.toys.life import toolbox
from gridarium.toys.life.embed import embed_button
from gridarium.toys.life.gestures import DRAWABLE_FROM
from gridarium.toys.life.keys import shortcuts
from gridarium.toys.life.moves import GoTo, OpenPattern, Reset, Start
from gridarium.toys.life.palette import state_title
from gridarium.toys.life.view import SCRIPTS, LifeView

MOST_COMMENT_SHOWN = 20_000  # Characters.
_CURSORS = {
    "draw": "crosshair",
    "erase": "crosshair",
    "select": "cell",
    "move": "grab",
    "label": "text",
}


def life_panel(view: LifeView, status: Status) -> Panel:
    headline, cursor = _headline_and_cursor(view, status)
    copy = Button("copy-rle", "Copy RLE", view.clipboard.copy, icon="copy", keys=("Ctrl+c",))
    return Panel(
        headline,
        status=_figures(view),
        main=_transport(view),
        tools=toolbox.tools(view),
        options=toolbox.tool_options(view),
        corner=[_whereabouts(view)],
        zoom=_zoom(view.camera),
        tabs=[
            _patterns(view, status),
            _rules(view),
            _study(view),
        ],
        properties=view.arrivals.finds(),
        sheet=view.analysis.sheet(),
        dialog=view.library.widgets(view.board.settings.engine)
        or view.analysis.dialog()
        or view.arrivals.dialog()
        or (view.labelling.dialog() if view.labelling else []),
        share=Share(copies=[copy, embed_button(view)], prefix="save-"),
        shortcuts=shortcuts(view),
        cursor=cursor,
    )


def _headline_and_cursor(view: LifeView, status: Status) -> tuple[str, str]:
    editor, board = view.editor, view.board
    if editor.piece and view.analysis.preview:
        return f"Put down here, it leads to this: {view.analysis.preview}.", "copy"
    if editor.piece:
        return "Choose where the piece should go. You can turn or flip it first.", "copy"
    if view.replayer.generation < board.generation and not status.busy:
        goal = abbreviated(board.generation)
        return (
            f"Stopped on the way to generation {goal}. Your edits come back as it runs.",
            _CURSORS[editor.tool],
        )
    if editor.tool in ("draw", "erase") and view.camera.cell_size < DRAWABLE_FROM:
        return "Drag to look around. Zoom in to draw.", "grab"
    introduction = _introduction(view) if editor.tool == "draw" else ""
    return introduction or toolbox.TOOLS[editor.tool].advice, _CURSORS[editor.tool]


def _introduction(view: LifeView) -> str:
    """What a pattern from a file or the library is, until it has been edited."""
    timeline = view.board.timeline
    if timeline.edits:
        return ""
    rule = timeline.start.rule
    if not timeline.start.cells and rule.grid.bounded:
        size = " × ".join(
            f"{it:,}" if it else "endless" for it in (rule.grid.width, rule.grid.height)
        )
        return f"An empty {rule.grid.surface}, {size}. Drag to draw, or change it in Rules."
    if not timeline.start.cells and rule.file:
        return f"The rule {quoted(rule.name, 60)} is ready. Drag to draw, or open a pattern for it."
    if timeline.source and (name := timeline.start.name):
        return f"{quoted(name, 60)} is open. Play it, or drag to draw."
    entry = library.find(view.board.settings.pattern)
    return f"{entry.title}. {entry.about}" if entry else ""


def _whereabouts(view: LifeView) -> Note:
    """The cell under the pointer, and the size of what is selected."""
    pointed_at, marked = view.analysis.pointed_at, view.editor.marked
    facts = ["x {}, y {}".format(*map(abbreviated, pointed_at))] if pointed_at else []
    if pointed_at and (universe := view.replayer.universe).rule.states > 2:
        facts.append(state_title(universe.rule, int(universe.render(*pointed_at, 1, 1)[0, 0])))
    facts += ["{} × {} selected".format(*map(abbreviated, marked[2:]))] if marked else []
    return Note("whereabouts", " · ".join(facts) or _scale(view.camera), "quiet")


def _figures(view: LifeView) -> list[Widget]:
    figures = {"generation": view.replayer.generation, "population": view.replayer.population}
    digits = 16 if view.page.screen.width > 700 else 9
    return [
        Readout(name, name.title(), abbreviated(figure, digits), str(figure))
        for name, figure in figures.items()
    ]


def _transport(view: LifeView) -> list[Widget]:
    def go_to(text: str) -> GoTo:
        return GoTo(read_count(text, FURTHEST), refit=True)

    has_past = view.replayer.generation > view.board.timeline.start.generation
    paused = has_past and not view.playback.playing
    return [
        controls.play_button(view, () if view.editor.piece else ("Enter",)),
        icon_button("step", "Step", view.step, "Space"),
        controls.speed_slider(view),
        Field("go-to", "Go to generation", "", go_to, style="command", placeholder="500 or 10^9"),
        Row(
            "rewinding",
            [
                icon_button(
                    "back", "Step back", partial(view.step, -1), "b", enabled=has_past, shown=paused
                ),
                icon_button("reset", "Reset", Reset(), "r", shown=paused),
            ],
        ),
    ]


def _patterns(view: LifeView, status: Status) -> Tab:
    board, dark = view.board, view.page.screen.dark
    starts: dict[str, tuple[str, str, Action]] = {
        "library": ("Library", "Guns, ships and oscillators", view.library.show),
        "classic": (
            "Classic",
            "The 32 × 32 dish",
            lambda: Start(LifeSettings(engine=board.settings.engine)),
        ),
        "blank": ("Blank", "Draw your own", partial(view.dish.blank, board)),
    }
    cards = [
        Card(name, label, act, text, _picture(name, dark))
        for name, (label, text, act) in starts.items()
    ]
    graph = view.graph.figure(busy=view.playback.playing or status.busy)
    text = [graph, *_about_section(board.timeline.start)]
    return Tab(
        "patterns",
        "Patterns",
        [Row("starts", cards, "stack"), *view.arrivals.gallery_buttons()],
        _opening(view),
        text,
    )


@cache
def _picture(start: str, dark: bool) -> str:
    name = {"library": "pulsar", "blank": "glider"}.get(start, start)
    return to_svg(thumbnail(new_pattern(LifeSettings(name))), 8, DARK if dark else LIGHT)


def _study(view: LifeView) -> Tab:
    script = Button("scripts", "Scripts", lambda: view.open_code(SCRIPTS[0]), icon="code")
    return Tab("study", "Study", [*view.analysis.widgets(script), *view.arrivals.finds_buttons()])


def _rules(view: LifeView) -> Tab:
    camera, universe = view.camera, view.replayer.universe
    *fields, engine = view.dish.widgets(view.board)
    more = [
        switch(
            "follow", "Follow the pattern", camera.following, partial(setattr, camera, "following")
        ),
        switch(
            "outlines", "Outline the cells", camera.outlined, partial(setattr, camera, "outlined")
        ),
        engine,
        Note("kernel", f"{universe.rule.name[:80]} · {universe.description}", "quiet"),
    ]
    return Tab("rules", "Rules", fields, more)


def _scale(camera: PlaneCamera) -> str:
    size = camera.cell_size
    if size > 2 / 3:
        return f"{size:.2g} pixel{'s' * (size != 1)} to a cell"
    return f"{abbreviated(round(1 / size))} cells to a pixel"


def _zoom(camera: PlaneCamera) -> list[Widget]:
    return [
        icon_button("fit", "Zoom to fit", camera.fit, "f"),
        icon_button("zoom-out", "Zoom out", partial(camera.magnify, 0.5), "[", "/"),
        icon_button("zoom-in", "Zoom in", partial(camera.magnify, 2), "]", "*"),
    ]


def _about_section(pattern: Pattern) -> list[Widget]:
    notes = [
        Note("pattern-name", pattern.name, "strong"),
        Note("pattern-author", pattern.author and f"By {pattern.author}", "quiet"),
        Note("comments", "\n".join(pattern.comments[:1000]).strip()[:MOST_COMMENT_SHOWN]),
    ]
    said: list[Widget] = [note for note in notes if note.text]
    return [Section("about", "About this pattern", said)] if said else []


def _opening(view: LifeView) -> list[Widget]:
    """The controls that open files and text. The field is for phones, which paste only into one."""
    draft, label = Draft(view.page, "life/typed"), "RLE, plaintext, an apgcode or a rule file"
    field = Field(
        "text", label, draft.text, draft.type, style="lines", placeholder="bo$2bo$3o!", live=True
    )
    return [
        FilePicker("open-file", "Open a file, or a zip of many", view.open_file, several=True),
        FilePicker("open-folder", "Open a folder of patterns", view.open_file, folder=True),
        field,
        Button("open-text", "Open the text", OpenPattern(draft.text)),
    ]
