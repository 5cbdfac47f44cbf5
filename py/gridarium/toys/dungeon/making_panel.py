"""The controls for making a dungeon, reading its key and watching it being dug."""

from dataclasses import replace
from functools import partial

from gridarium.core.chance import fresh_seed
from gridarium.core.errors import InputError
from gridarium.dungeon import choices
from gridarium.dungeon.flow.ready import first_flow
from gridarium.dungeon.key import entries
from gridarium.dungeon.key.bestiary import BESTIARY, bestiary
from gridarium.dungeon.writing.premise import seed_after
from gridarium.toys.common import controls
from gridarium.toys.common.actions import Export, Set
from gridarium.toys.common.controls import icon_button, setting_field
from gridarium.toys.common.panel import Panel, Tab
from gridarium.toys.common.widgets import (
    Button,
    FilePicker,
    Note,
    Readout,
    Row,
    Section,
    Table,
    Verbatim,
    Widget,
)
from gridarium.toys.dungeon import flow_editor
from gridarium.toys.dungeon import settings_form as form
from gridarium.toys.dungeon.memo import Memo
from gridarium.toys.dungeon.moves import AddFloor, OpenDungeon, UseFlow
from gridarium.toys.dungeon.view import DungeonView

_HEADLINES = {
    "player": "The players’ map: no numbers, no locks, and nothing behind a secret door.",
    "table": "To uncover bit by bit on a screen or a table. Secret doors look like wall.",
}
_tables, _bestiary = Memo(entries.tables), Memo(bestiary)


def making_panel(view: DungeonView) -> Panel:
    selected, story = view.key.widgets(view.board.adventure) if view.readable else ([], [])
    usual = partial(view.change_options, {"view": "gm", "layout": "booklet"})
    back = Button("usual-map", "The game master’s map", usual, icon="previous")
    return Panel(
        _headline(view),
        status=_figures(view),
        main=_main(view),
        corner=[back] if view.options.view != "gm" or view.one_page else [],
        properties=selected,
        tabs=[Tab("read", "Make", text=[*story, *_appendices(view)] if view.readable else [])],
        sheet=flow_editor.under_the_map(view),
        findable=[Button("write-flow", "Write a flow", UseFlow(first_flow()), icon="pencil")]
        * (not flow_editor.is_on_show(view.board)),
        cursor=view.key.cursor,
    )


def make_tab(view: DungeonView) -> Tab:
    """The Make tab. It is described in every mode, so that Find can reach its settings."""
    board, option = view.board, partial(setting_field, view.options, enter=view.change_options)
    first = form.for_a_file(board) if board.by_hand else form.first_choices(board.settings)
    first += flow_editor.in_the_panel(view.page, board)
    looks = [option("view", style="segments"), option("layout", style="segments")]
    looks += [option("style", style="segments"), option("furniture")]
    more = [
        form.party_section(board),
        Button("add-floor", "Add a floor below", lambda: AddFloor(fresh_seed()), icon="zoom-in"),
        *([] if board.by_hand else [form.layout_section(board)]),
        Section("looks", "The map", looks),
        view.tables.section(board),
        view.designer.section(board),
        FilePicker("open-file", "Open a dungeon", lambda _name, data: OpenDungeon(data)),
    ]
    return Tab("read", "Make", *(form.with_offer(part, view.offer) for part in (first, more)))


def _headline(view: DungeonView) -> str:
    board = view.board
    if view.digging:
        return view.digging.step.caption
    if view.options.view in _HEADLINES:
        return _HEADLINES[view.options.view]
    if isinstance(view.one_page, InputError):
        return str(view.one_page)
    if view.one_page:
        return "The floor on one page, as it will be printed."
    verb = "Tap" if view.page.screen.touch else "Click"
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


def _main(view: DungeonView) -> list[Widget]:
    """While the digging is on show, its controls take the place of New."""
    seed = view.board.settings.seed
    new = controls.new_button("New dungeon", primary=True)
    new = replace(new, act=lambda: Set({"seed": str(seed_after(seed))}))
    pdf = Button("print-pdf", "PDF", Export("pdf", then=partial(_confirm_pdf, view)), icon="print")
    play, replay = controls.play_button(view), view.replay
    step = icon_button("step", "Step", replay.step, ".")
    if view.board.by_hand:
        return [new, pdf]
    if not view.digging:
        watch = replace(play, label="Watch it being dug", primary=False, compact=view.is_narrow)
        return [new, pdf, watch, replace(step, shown=view.own_code)]
    begun = view.digging.steps > 0
    return [
        play,
        icon_button("reset", "Reset", partial(replay.go_to, 0), "r"),
        icon_button("back", "Step back", partial(replay.step, -1), ",", enabled=begun),
        step,
        Button("next-phase", "Next phase", replay.next_phase, keys=(">",)),
        icon_button("finish", "Finish", view.finish, "f", icon="end"),
        controls.speed_slider(view),
        replace(new, shown=False),
    ]


def _confirm_pdf(view: DungeonView) -> None:
    """This button asks nothing first, so it says what it made, and where the choices are."""
    view.page.tell("The PDF is in your downloads. Share has other papers, styles and layouts.")


def _appendices(view: DungeonView) -> list[Widget]:
    sections: list[Widget] = []
    for heading, lines in _tables(view.dungeon, view.board.adventure):
        name = heading.split()[-1].lower()
        sections.append(Section(name, heading, [Table(f"{name}-table", lines)]))
    if creatures := _bestiary(view.board.adventure):
        told = [Note(f"creature-{n}", ": ".join(each)) for n, each in enumerate(creatures)]
        sections.append(Section("bestiary", BESTIARY, list(told)))
    if plan := view.dungeon.plan:
        about = "PS is the start, P the main path, E the end and X a side room."
        copy = Button(
            "copy-plan", "Copy the plan", partial(view.page.copy, plan + "\n"), icon="copy"
        )
        children = [
            Verbatim("plan", plan, "The plan of the rooms", 12),
            Note("plan-note", f"{about} Arrows are openings.", "quiet"),
            Row("plan-buttons", [copy]),
        ]
        sections.insert(0, Section("plan-section", "The plan as text", children))
    return sections
