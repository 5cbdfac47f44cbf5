"""The controls round Life's board."""

from functools import partial

from gridarium.core.errors import quoted
from gridarium.life import library
from gridarium.life.numbers import abbreviated, read_count
from gridarium.life.pattern import Pattern
from gridarium.life.settings import LifeSettings
from gridarium.life.universe import FURTHEST
from gridarium.pictures.life.camera import PlaneCamera
from gridarium.toys.common import controls
from gridarium.toys.common.actions import Export, Status
from gridarium.toys.common.controls import icon_button, switch
from gridarium.toys.common.draft import Draft
from gridarium.toys.common.widgets import (
    Button,
    Field,
    FilePicker,
    Note,
    Panel,
    Readout,
    Row,
    Section,
    Widget,
)
from gridarium.toys.life.embed import embed_button
from gridarium.toys.life.gestures import DRAWABLE_FROM
from gridarium.toys.life.keys import shortcuts
from gridarium.toys.life.moves import GoTo, OpenPattern, Reset, Start
from gridarium.toys.life.palette import state_title
from gridarium.toys.life.toolbox import toolbox
from gridarium.toys.life.view import LifeView

MOST_COMMENT_SHOWN = 20_000  # Characters.
_HEADLINES = {
    "draw": "Drag to draw cells, then play and watch them live and die.",
    "erase": "Drag over cells to erase them.",
    "select": "Drag to select cells. Drag a selection to move it.",
    "move": "Drag to look around. Scroll or pinch to zoom.",
}
_CURSORS = {"draw": "crosshair", "erase": "crosshair", "select": "cell", "move": "grab"}


def life_panel(view: LifeView, status: Status) -> Panel:
    (headline, cursor), universe = _headline_and_cursor(view, status), view.replayer.universe
    copy = Button("copy-rle", "Copy RLE", view.clipboard.copy, icon="copy", keys=("Ctrl+c",))
    exports = controls.export_buttons(view, "rle", "cells", "mc", "png", prefix="save-")
    gif = "GIF of the selection" if view.board.selection else "Animated GIF"
    showing = [Button("save-gif", gif, Export("gif"), icon="download"), embed_button(view)]
    return Panel(
        headline,
        status=_figures(view),
        tools=[
            *_transport(view),
            *toolbox(view, status),
            _starts(view),
            view.graph.figure(busy=view.playback.playing or status.busy),
            Note("kernel", f"{universe.rule.name[:80]} · {universe.description}", "quiet"),
            _whereabouts(view),
        ],
        drawer=[
            _opening_section(view),
            view.dish.section(view.board),
            view.analysis.section(),
            _camera_section(view.camera),
            *_about_section(view.board.timeline.start),
            controls.share_section(Row("exports", [copy, *exports]), Row("showing", showing)),
        ],
        sheet=view.analysis.sheet(),
        dialog=view.library.widgets(view.board.settings.engine) or view.analysis.dialog(),
        shortcuts=shortcuts(view),
        cursor=cursor,
    )


def _headline_and_cursor(view: LifeView, status: Status) -> tuple[str, str]:
    editor, board = view.editor, view.board
    if editor.piece:
        return "Click where the piece should go. You can turn or flip it first.", "copy"
    if view.replayer.generation < board.generation and not status.busy:
        goal = abbreviated(board.generation)
        return (
            f"Stopped on the way to generation {goal}. Your edits come back as it runs.",
            _CURSORS[editor.tool],
        )
    if editor.tool in ("draw", "erase") and view.camera.cell_size < DRAWABLE_FROM:
        return "Drag to look around. Zoom in to draw.", "grab"
    introduction = _introduction(view) if editor.tool == "draw" else ""
    return introduction or _HEADLINES[editor.tool], _CURSORS[editor.tool]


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
        return f"An empty {rule.grid.surface}, {size}. Drag to draw, or change it in Rule and dish."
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
    buttons = [
        controls.play_button(view, () if view.editor.piece else ("Enter",)),
        icon_button("back", "Step back", partial(view.step, -1), "b", enabled=has_past),
        icon_button("step", "Step", view.step, "Space"),
        icon_button("reset", "Reset", Reset(), "r"),
        icon_button("fit", "Fit the pattern", view.camera.fit, "f"),
    ]
    goal = Field("go-to", "Go to generation", "", go_to, style="command", placeholder="500, 10^12…")
    return [Row("transport", buttons), Row("pace", [goal, controls.speed_slider(view)], "columns")]


def _starts(view: LifeView) -> Row:
    board = view.board
    buttons = [
        Button("library", "Library", view.library.show, icon="book", keys=("p",)),
        Button("classic", "Classic", lambda: Start(LifeSettings(engine=board.settings.engine))),
        Button("blank", "Blank", partial(view.dish.blank, board)),
    ]
    return Row("starts", buttons, "columns")


def _scale(camera: PlaneCamera) -> str:
    size = camera.cell_size
    if size > 2 / 3:
        return f"{size:.2g} pixel{'s' * (size != 1)} to a cell"
    return f"{abbreviated(round(1 / size))} cells to a pixel"


def _camera_section(camera: PlaneCamera) -> Section:
    zooming = [
        icon_button("zoom-out", "Zoom out", partial(camera.magnify, 0.5), "[", "/"),
        icon_button("zoom-in", "Zoom in", partial(camera.magnify, 2), "]", "*"),
        Note("scale", _scale(camera), "quiet"),
    ]
    switches = [
        switch(
            "follow", "Follow the pattern", camera.following, partial(setattr, camera, "following")
        ),
        switch(
            "outlines", "Outline the cells", camera.outlined, partial(setattr, camera, "outlined")
        ),
    ]
    return Section("looking", "View", [Row("zooming", zooming), *switches])


def _about_section(pattern: Pattern) -> list[Widget]:
    notes = [
        Note("pattern-name", pattern.name, "strong"),
        Note("pattern-author", pattern.author and f"By {pattern.author}", "quiet"),
        Note("comments", "\n".join(pattern.comments[:1000]).strip()[:MOST_COMMENT_SHOWN]),
    ]
    said: list[Widget] = [note for note in notes if note.text]
    return [Section("about", "About this pattern", said)] if said else []


def _opening_section(view: LifeView) -> Section:
    """On a phone, text can be pasted only into a field."""
    draft, label = Draft(view.page, "life/typed"), "RLE, plaintext, an apgcode or a rule file"
    field = Field(
        "text", label, draft.text, draft.type, style="lines", placeholder="bo$2bo$3o!", live=True
    )
    buttons = [
        FilePicker("open-file", "Open file", view.open_file, several=True),
        Button("open-text", "Open the text", OpenPattern(draft.text)),
    ]
    return Section(
        "from-text", "Open a file or text", [field, Row("text-buttons", buttons, "columns")]
    )
