"""The controls round the dungeon."""

from dataclasses import replace
from functools import partial

from gridarium.core.errors import InputError
from gridarium.dungeon import choices
from gridarium.dungeon.key import entries
from gridarium.toys.common import controls
from gridarium.toys.common.actions import Status
from gridarium.toys.common.controls import icon_button, setting_field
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
from gridarium.toys.dungeon import settings_form as form
from gridarium.toys.dungeon.editing_panel import editing_panel
from gridarium.toys.dungeon.export_dialog import export_dialog
from gridarium.toys.dungeon.memo import Memo
from gridarium.toys.dungeon.moves import OpenDungeon
from gridarium.toys.dungeon.own_tables import tables_section
from gridarium.toys.dungeon.play_panel import exploring_panel, table_panel
from gridarium.toys.dungeon.view import DungeonView

_HEADLINES = {
    "player": "The players’ map: no numbers, no locks, and nothing behind a secret door.",
    "table": "To uncover bit by bit on a screen or a table. Secret doors look like wall.",
}
_tables = Memo(entries.tables)


def dungeon_panel(view: DungeonView, status: Status) -> Panel:
    """The panel of the mode, with what all the modes have."""
    panels = {"edit": editing_panel, "play": table_panel, "explore": exploring_panel}
    panel, board = panels.get(view.mode, _reading_panel)(view, status), view.board
    modes = list(view.modes.items())
    switches = [Field("mode", "Mode", view.mode, view.enter, style="segments", choices=modes)]
    if (count := len(board.original.floors)) > 1 and view.mode != "explore" and not view.digging:
        floors = [(str(number), str(number)) for number in range(1, count + 1)]
        switches.append(
            Field(
                "floor",
                "Floor",
                str(view.key.floor + 1),
                lambda text: view.key.go_to_floor(int(text) - 1),
                style="segments",
                choices=floors,
            )
        )
    opener = FilePicker("open-file", "Open a dungeon", lambda _name, data: OpenDungeon(data))
    seed = [] if board.by_hand else [setting_field(board.settings, "seed")]
    players = Button("players-link", "Link for the players", view.link_for_players, icon="link")
    sharing = controls.share_section(*seed, opener, players, link=view.copy_link)
    return replace(
        panel,
        tools=form.with_offer([*switches, *panel.tools], view.offer),
        drawer=form.with_offer([*panel.drawer, sharing], view.offer),
        dialog=[export_dialog(view, status)] if view.showing_exports else panel.dialog,
    )


def _reading_panel(view: DungeonView, status: Status) -> Panel:
    board = view.board
    entry = view.key.widgets(board.adventure) if view.readable else []
    under_map = view.key.room(view.dungeon) and view.is_narrow
    option = partial(setting_field, view.options, enter=view.change_options)
    actions = [
        controls.new_button("New", primary=True),
        Button("export", "Export", view.show_exports, icon="print", keys=("p",)),
    ]
    looks = [option(name, style="segments") for name in ("view", "layout", "style")]
    return Panel(
        _headline(view),
        status=_figures(view),
        tools=[
            Row("actions", actions, "columns"),
            *(
                form.for_a_file(board)
                if board.by_hand
                else [form.method_field(board.settings), *_watching(view)]
            ),
        ],
        drawer=[
            *([] if board.by_hand else [form.adventure_section(board.settings)]),
            *([Section("key", "Room key", entry, True)] if entry and not under_map else []),
            *(_appendices(view) if view.readable else []),
            *([] if board.by_hand else [form.layout_section(board)]),
            Section(
                "looks",
                "Players’ map, one page and style",
                [*looks, option("furniture")],
                unfolded=view.options.view != "gm" or view.options.layout == "one-page",
            ),
            tables_section(view.page, board),
            view.designer.section(board),
            Row("history", [*controls.undo_buttons(status), *controls.zoom_buttons(view)]),
        ],
        sheet=entry if under_map else [],
        dialog=view.designer.dialog(board),
        cursor=view.key.cursor,
    )


def _headline(view: DungeonView) -> str:
    board = view.board
    if view.digging:
        return view.digging.step.caption
    if view.options.view in _HEADLINES:
        return _HEADLINES[view.options.view]
    if isinstance(view.one_page, InputError):
        return str(view.one_page)
    if view.one_page:
        return "The floor on one page, as Export will print it."
    verb = "Tap" if view.is_narrow else "Click"
    remark = "" if board.by_hand else choices.why_no_rooms(board.settings, board.original)
    return remark or f"{verb} a room to read what is in it."


def _figures(view: DungeonView) -> list[Widget]:
    if digging := view.digging:
        phase = len(digging.phases)
        return [
            Readout("phase", "Phase", f"{phase} of {len(view.replay.phases)}", str(phase)),
            Readout("steps", "Steps", f"{digging.steps:,}", str(digging.steps)),
        ]
    if not view.readable:
        return []
    dungeon = view.dungeon
    return [
        Readout("room-count", "Rooms", f"{len(dungeon.rooms):,}", str(len(dungeon.rooms))),
        Readout("squares", "Squares", f"{dungeon.columns} × {dungeon.rows}"),
    ]


def _watching(view: DungeonView) -> list[Widget]:
    play, step = controls.play_button(view), icon_button("step", "Step", view.replay.step, ".")
    play.primary = False
    if view.digging is None:
        play.label = "Watch it being dug"
        return [Row("time-buttons", [play, step])]
    back = icon_button(
        "back", "Step back", partial(view.replay.step, -1), ",", enabled=view.digging.steps > 0
    )
    finish = icon_button("finish", "Finish", view.finish, "f", icon="end")
    reset = icon_button("reset", "Reset", partial(view.replay.go_to, 0), "r")
    onward = Button("next-phase", "Next phase", view.replay.next_phase, keys=(">",))
    return [
        Row("time-buttons", [play, back, step, finish, reset]),
        Row("pace", [onward, controls.speed_slider(view)], "columns"),
    ]


def _appendices(view: DungeonView) -> list[Widget]:
    sections: list[Widget] = []
    for heading, lines in _tables(view.dungeon, view.board.adventure):
        name = heading.split()[-1].lower()
        sections.append(Section(name, heading, [Table(f"{name}-table", lines)]))
    if plan := view.dungeon.plan:
        about = "PS is the start, P the main path, E the end and X a side room."
        children = [
            Verbatim("plan", plan, "The plan of the rooms", 12),
            Note("plan-note", f"{about} Arrows are openings.", "quiet"),
            Button("copy-plan", "Copy", partial(view.page.copy, plan + "\n"), icon="copy"),
        ]
        sections.append(Section("plan-section", "The plan as text", children, unfolded=True))
    return sections
