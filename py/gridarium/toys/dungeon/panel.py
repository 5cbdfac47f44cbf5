"""The controls round the dungeon."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from gridarium.core.settings import specs
from gridarium.dungeon import SETTINGS, DungeonSettings, capacity, choices, room_key
from gridarium.dungeon.template_sets import own_templates
from gridarium.toys.common import controls
from gridarium.toys.common.actions import Set, Status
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
    every,
)
from gridarium.toys.dungeon.board import DungeonBoard
from gridarium.toys.dungeon.editing_panel import editing_panel
from gridarium.toys.dungeon.export_dialog import export_dialog
from gridarium.toys.dungeon.memo import Memo
from gridarium.toys.dungeon.moves import OpenDungeon
from gridarium.toys.dungeon.own_tables import tables_section
from gridarium.toys.dungeon.play_panel import exploring_panel, table_panel
from gridarium.toys.dungeon.toy import OfferError
from gridarium.toys.dungeon.view import DungeonView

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
_NO_SETTINGS = {
    False: "This dungeon came from a file, so it has no settings to change. New makes another.",
    True: "This dungeon has been edited, so it has no settings to change. New makes another.",
}
_tables = Memo(room_key.tables)
_IN_VIEW = ("theme", "party-level", "floors")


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
    seed = [] if board.file else [setting_field(board.settings, "seed")]
    return replace(
        panel,
        tools=_with_offer([*switches, *panel.tools], view.offer),
        drawer=_with_offer([*panel.drawer, controls.share_section(*seed, opener)], view.offer),
        dialog=[export_dialog(view, status)] if view.showing_exports else panel.dialog,
    )


def _reading_panel(view: DungeonView, status: Status) -> Panel:
    board = view.board
    entry = view.key.widgets(board.editable) if view.readable else []
    under_map = view.key.room(view.dungeon) and view.is_narrow
    option = partial(setting_field, view.options, enter=view.change_options)
    layout = [] if board.file else _layout(board)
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
                [Note("opened", _NO_SETTINGS[view.dungeon.edited], "quiet")]
                if board.file
                else [*_kind(board.settings), *_watching(view)]
            ),
        ],
        drawer=[
            *([Section("key", "Room key", entry, True)] if entry and not under_map else []),
            *(_appendices(view) if view.readable else []),
            *([Section("shape", "Size, loops and locks", layout)] if layout else []),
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
    if view.options.layout == "one-page":
        return "The floor on one page, as Export will print it."
    verb = "Tap" if view.is_narrow else "Click"
    remark = "" if board.file else choices.why_no_rooms(board.settings, board.original)
    return remark or f"{verb} a room to read what is in it."


def _figures(view: DungeonView) -> list[Widget]:
    if digging := view.digging:
        phase = len(digging.phases)
        return [
            Readout("phase", "Phase", f"{phase} of {len(view.board.phases)}", str(phase)),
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
    size = choices.size_of(settings)
    sizes = [(it, it.capitalize()) for it in choices.SIZES] + ([] if size else [("", "Custom")])

    def choice(name: str, value: str, options: list[tuple[str, str]]) -> Field:
        return Field(
            name,
            name.capitalize(),
            value,
            lambda text: Set({name: text}),
            style="select",
            choices=options,
        )

    def count(name: str, unset: str) -> Field:
        """As a list, which offers nothing that would be refused."""
        field = setting_field(settings, name, style="select")
        numbers = map(str, range(int(field.low or 1), int(field.high or 1) + 1))
        return replace(
            field,
            choices=[
                ("", unset),
                *((it, it) for it in numbers if it != unset or it == field.value),
            ],
        )

    shape = [choice("method", settings.method, _METHODS), choice("size", size, sizes)]
    story = [setting_field(settings, "theme"), count("party-level", "None"), count("floors", "1")]
    return [Row("kind", shape, "columns"), Row("story", story, "columns")]


def _with_offer(widgets: Sequence[Widget], offer: OfferError | None) -> list[Widget]:
    """With a button for the nearest request that works, just above the setting that is blamed."""
    if offer is None:
        return list(widgets)
    changes = ", ".join(f"{name}: {text or 'auto'}" for name, text in offer.move.texts.items())
    button = Button("offer", f"Make it with {changes}", offer.move, icon="hint")
    shown: list[Widget] = []
    for widget in widgets:
        if isinstance(widget, Section):
            shown.append(replace(widget, children=_with_offer(widget.children, offer)))
        else:
            used = any(each.name == offer.field for each in every([widget]))
            shown += [button, widget] if used else [widget]
    return shown


def _layout(board: DungeonBoard) -> list[Widget]:
    """Every setting of the method: the counts in rows, then the shares and choices."""
    settings = board.settings
    known, ranges = specs(type(settings)), _ranges(settings, board.templates)

    def typed(name: str) -> Field:
        field = setting_field(settings, name)
        if name not in ranges:
            return field
        low, high = ranges[name]
        span = f"{low} to {high:,}" if high > low else field.placeholder
        return replace(field, placeholder=span, low=low, high=high)

    widgets: list[Widget] = [
        Row(f"{row[0]}-row", [typed(name) for name in row if name in known], "columns")
        for row in _TYPED_ROWS
        if row[0] in known
    ]
    for name, spec in known.items():
        if spec.kind is float:
            share = f"{getattr(settings, spec.attribute):.0%}"
            widgets.append(setting_field(settings, name, style="slider", step=0.01, reading=share))
        elif name not in ("seed", *_IN_VIEW) and not any(name in row for row in _TYPED_ROWS):
            widgets.append(setting_field(settings, name))
    return widgets


@lru_cache(maxsize=1)
def _ranges(settings: DungeonSettings, own_rooms: str) -> dict[str, tuple[int, int]]:
    """The counts that suit the other settings. More can be asked for, and may be refused."""
    templates = own_templates(settings, own_rooms)
    fewest = {"rooms": capacity.fewest_rooms(settings, templates)}
    most = capacity.most(settings, templates)
    return {name: (min(fewest.get(name, 0), high), high) for name, high in most.items()}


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
