"""The controls round the dungeon."""

from functools import partial

from gridarium.core.settings import specs
from gridarium.dungeon import SETTINGS, Dungeon, DungeonSettings
from gridarium.dungeon.choices import SIZES, size_of
from gridarium.dungeon.room_key import ENCOUNTERS
from gridarium.toys.common import controls
from gridarium.toys.common.actions import Set, Status
from gridarium.toys.common.controls import icon_button, setting_field
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import (
    Button,
    Field,
    FilePicker,
    Note,
    Panel,
    Readout,
    Row,
    Section,
    Table,
    Verbatim,
    Widget,
)
from gridarium.toys.dungeon.export_dialog import export_dialog
from gridarium.toys.dungeon.toy import OpenDungeon
from gridarium.toys.dungeon.view import DungeonView

WIDEST_PHONE = 600
_METHODS = [(name, each.label) for name, each in SETTINGS.items()]
_TYPED_ROWS = (
    ("rows", "columns"),
    ("grid", "start", "end"),
    ("rooms", "locks"),
    ("secrets", "traps"),
)
_HEADLINES = {
    "player": "The players’ map: no numbers, no locks, and nothing behind a secret door.",
    "table": "To uncover bit by bit on a screen or a table. Secret doors look like wall.",
}
_FROM_A_FILE = "This dungeon came from a file, so it has no settings to change. New makes another."


def dungeon_panel(view: DungeonView, status: Status) -> Panel:
    board, readable = view.board, view.readable
    # A phone has its panel below the fold, and a board whose height the entry does not change.
    entry = view.key.widgets(readable)
    under_map = view.key.room(readable) and view.page.screen.width <= WIDEST_PHONE
    option = partial(setting_field, view.options, enter=view.change_options)
    layout = [] if board.file else _layout(board.settings)
    opener = FilePicker("open-file", "Open a dungeon’s JSON", lambda _name, data: OpenDungeon(data))
    export = partial(setattr, view, "showing_exports", True)
    actions = [
        controls.new_button("New", primary=True),
        Button("export", "Export", export, icon="print", keys=("p",)),
    ]
    return Panel(
        _headline(view),
        status=_figures(view),
        tools=[
            Row("actions", actions, "columns"),
            *(
                [Note("opened", _FROM_A_FILE, "quiet")]
                if board.file
                else [*_watching(view), *_kind(board.settings)]
            ),
            option("view", style="segments"),
        ],
        drawer=[
            *(
                [Section("key", "Room key", entry, unfolded=True)]
                if entry and not under_map
                else []
            ),
            *(_appendices(view.page, readable) if readable else []),
            Section(
                "layout",
                "Size, loops and locks" if layout else "Style",
                [*layout, option("style", style="segments"), option("furniture")],
            ),
            view.designer.section(board),
            controls.share_section(
                *([] if board.file else [setting_field(board.settings, "seed")]), opener
            ),
            Row("history", [*controls.undo_buttons(status), *controls.zoom_buttons(view)]),
        ],
        sheet=entry if under_map else [],
        dialog=[export_dialog(view, status)]
        if view.showing_exports
        else view.designer.dialog(board),
        cursor=view.key.cursor,
    )


def _headline(view: DungeonView) -> str:
    if view.digging:
        return view.digging.step.caption
    verb = "Tap" if view.page.screen.width <= WIDEST_PHONE else "Click"
    return _HEADLINES.get(view.options.view, f"{verb} a room to read what is in it.")


def _figures(view: DungeonView) -> list[Widget]:
    if digging := view.digging:
        phase = len(digging.phases)
        return [
            Readout("phase", "Phase", f"{phase} of {len(view.board.phases)}", str(phase)),
            Readout("steps", "Steps", f"{digging.steps:,}", str(digging.steps)),
        ]
    if not (dungeon := view.readable):
        return []
    return [
        Readout("room-count", "Rooms", f"{len(dungeon.rooms):,}", str(len(dungeon.rooms))),
        Readout("squares", "Squares", f"{dungeon.columns} × {dungeon.rows}"),
    ]


def _watching(view: DungeonView) -> list[Widget]:
    play, step = controls.play_button(view), icon_button("step", "Step", view.step, ".")
    play.primary = False
    if view.digging is None:
        play.label = "Watch it being dug"
        return [Row("time-buttons", [play, step])]
    back = icon_button(
        "back", "Step back", partial(view.step, -1), ",", enabled=view.digging.steps > 0
    )
    finish = icon_button("finish", "Finish", view.finish, "f", icon="end")
    reset = icon_button("reset", "Reset", partial(view.go_to, 0), "r")
    onward = Button("next-phase", "Next phase", view.next_phase, keys=(">",))
    return [
        Row("time-buttons", [play, back, step, finish, reset]),
        Row("pace", [onward, controls.speed_slider(view)], "columns"),
    ]


def _kind(settings: DungeonSettings) -> list[Widget]:
    size = size_of(settings)
    sizes = [(name, name.capitalize()) for name in SIZES] + ([] if size else [("", "Custom")])

    def choice(name: str, value: str, options: list[tuple[str, str]]) -> Field:
        return Field(
            name,
            name.capitalize(),
            value,
            lambda text: Set({name: text}),
            style="select",
            choices=options,
        )

    return [
        choice("method", settings.method, _METHODS),
        Row("kind", [choice("size", size, sizes), setting_field(settings, "theme")], "columns"),
    ]


def _layout(settings: DungeonSettings) -> list[Widget]:
    """Every setting of the method: the counts in rows, then the shares and choices."""
    known = specs(type(settings))
    widgets: list[Widget] = [
        Row(f"{row[0]}-row", [setting_field(settings, name) for name in row], "columns")
        for row in _TYPED_ROWS
        if row[0] in known
    ]
    for name, spec in known.items():
        if spec.kind is float:
            share = f"{getattr(settings, spec.attribute):.0%}"
            widgets.append(setting_field(settings, name, style="slider", step=0.01, reading=share))
        elif name not in ("seed", "theme") and not any(name in row for row in _TYPED_ROWS):
            widgets.append(setting_field(settings, name))
    return widgets


def _appendices(page: Page, dungeon: Dungeon) -> list[Widget]:
    sections: list[Widget] = []
    if rolls := [(str(roll), text) for roll, text in enumerate(dungeon.encounters, 1)]:
        sections.append(Section("encounters", ENCOUNTERS, [Table("rolls", rolls)]))
    if plan := dungeon.plan:
        about = "PS is the start, P the main path, E the end and X a side room."
        children = [
            Verbatim("plan", plan, "The plan of the rooms", 12),
            Note("plan-note", f"{about} Arrows are openings.", "quiet"),
            Button("copy-plan", "Copy", partial(page.copy, plan + "\n"), icon="copy"),
        ]
        sections.append(Section("plan-section", "The plan as text", children, unfolded=True))
    return sections
