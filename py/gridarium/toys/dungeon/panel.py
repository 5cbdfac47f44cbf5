"""The controls round the dungeon."""

from functools import partial
from typing import TYPE_CHECKING

from gridarium.core.settings import specs
from gridarium.dungeon import SETTINGS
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
    Widget,
)
from gridarium.toys.dungeon.choices import SIZES, size_of

if TYPE_CHECKING:
    from gridarium.toys.dungeon.toy import DungeonToy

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


def dungeon_panel(toy: "DungeonToy") -> Panel:
    # A phone has its panel below the fold, and a board whose height the entry does not change.
    entry = toy.reader.widgets()
    under_map = toy.reader.room and toy.page.screen.width <= WIDEST_PHONE
    key = Section("key", "Room key", entry, unfolded=True)
    opener = FilePicker("open-file", "Open a dungeon’s JSON", toy.open_dungeon, ".json")
    return Panel(
        _headline(toy),
        status=_status(toy),
        tools=_tools(toy),
        drawer=[
            *([key] if entry and not under_map else []),
            *toy.reader.encounters(),
            _layout(toy),
            *toy.designer.sections(),
            controls.share_section(toy, controls.setting_field(toy, "seed"), opener),
            Row("history", [*controls.undo_buttons(toy), *_zoom_buttons(toy)]),
        ],
        sheet=entry if under_map else [],
        dialog=toy.exports.dialog() or toy.designer.dialog(),
        cursor=toy.reader.cursor,
    )


def _headline(toy: "DungeonToy") -> str:
    if digging := toy.board.digging:
        return digging.step.caption
    verb = "Tap" if toy.page.screen.width <= WIDEST_PHONE else "Click"
    return _HEADLINES.get(toy.options.view, f"{verb} a room to read what is in it.")


def _status(toy: "DungeonToy") -> list[Widget]:
    board, dungeon = toy.board, toy.reader.dungeon
    if board.digging:
        captions, caption = list(board.phases), board.digging.step.caption
        phase = captions.index(caption) + 1 if caption in captions else 0
        steps = Readout("steps", "Steps", f"{board.digging.steps:,}", str(board.digging.steps))
        text = f"{phase} of {len(captions)}" if board.dungeon else str(phase)
        return [Readout("phase", "Phase", text, str(phase)), steps]
    if dungeon is None:
        return []
    return [
        Readout("room-count", "Rooms", f"{len(dungeon.rooms):,}", str(len(dungeon.rooms))),
        Readout("squares", "Squares", f"{dungeon.columns} × {dungeon.rows}"),
    ]


def _tools(toy: "DungeonToy") -> list[Widget]:
    size = size_of(toy.settings)
    sizes = [(name, name.capitalize()) for name in SIZES] + ([] if size else [("", "Custom")])

    def choice(name: str, value: str, options: list[tuple[str, str]]) -> Field:
        act = partial(toy.change_setting, name)
        return Field(name, name.capitalize(), value, act, style="select", choices=options)

    kind = [choice("size", size, sizes), controls.setting_field(toy, "theme")]
    actions = [
        controls.new_button(toy, "New", primary=True),
        Button("export", "Export", toy.exports.open, icon="print", keys=("p",)),
    ]
    return [
        Row("actions", actions, "columns"),
        *_watching(toy),
        choice("method", toy.settings.method, _METHODS),
        Row("kind", kind, "columns"),
        toy.exports.field("view", style="segments"),
    ]


def _watching(toy: "DungeonToy") -> list[Widget]:
    board = toy.board
    if board.opened:
        return [Note("opened", "This dungeon came from a file.", "quiet")]
    play, step = controls.play_button(toy), controls.step_button(toy)
    play.primary = False
    if board.digging is None:
        play.label = "Watch it being dug"
        return [Row("time-buttons", [play, step])]
    back = Button("back", "Step back", partial(toy.step, -1), icon="back", keys=(",",))
    finish = Button("finish", "Finish", toy.finish, icon="end", keys=("f",))
    back.compact = finish.compact = True
    back.enabled = board.digging.steps > 0
    onward = Button("next-phase", "Next phase", lambda: toy.go_to(board.next_phase()), keys=(">",))
    return [
        Row("time-buttons", [play, back, step, finish, controls.reset_button(toy)]),
        Row("pace", [onward, controls.speed_slider(toy)], "columns"),
    ]


def _layout(toy: "DungeonToy") -> Section:
    """Every setting of the method: the counts in rows, then the shares and choices."""
    known = specs(type(toy.settings))
    widgets: list[Widget] = [
        Row(f"{row[0]}-row", [controls.setting_field(toy, name) for name in row], "columns")
        for row in _TYPED_ROWS
        if row[0] in known
    ]
    for name, spec in known.items():
        if spec.kind is float:
            share = f"{getattr(toy.settings, spec.attribute):.0%}"
            widgets += [controls.setting_field(toy, name, style="slider", step=0.01, reading=share)]
        elif name not in ("seed", "theme") and not any(name in row for row in _TYPED_ROWS):
            widgets.append(controls.setting_field(toy, name))
    widgets.append(toy.exports.field("style", style="segments"))
    widgets.append(toy.exports.field("furniture", style="switch"))
    return Section("layout", "Size, loops and locks", widgets)


def _zoom_buttons(toy: "DungeonToy") -> list[Button]:
    middle = toy.page.screen.width / 2, toy.page.screen.height / 2
    return [
        Button(name, label, act, icon=name, keys=keys, compact=True)
        for name, label, act, keys in (
            ("zoom-in", "Zoom in", partial(toy.zoom, middle, 1.5), ("+", "=")),
            ("zoom-out", "Zoom out", partial(toy.zoom, middle, 1 / 1.5), ("-",)),
            ("fit", "Show it all", toy.camera.fit, ("0",)),
        )
    ]
