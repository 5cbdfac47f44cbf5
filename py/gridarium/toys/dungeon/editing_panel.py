"""The controls for editing: the tools, what is selected, and the live check."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast

from gridarium.core.search import Cell
from gridarium.dungeon import Rect, Room, editing
from gridarium.dungeon.contents import DoorKind
from gridarium.dungeon.editing.things import key_names
from gridarium.dungeon.finishing.furniture import KINDS
from gridarium.pictures.dungeon.symbols import DOOR_NAMES
from gridarium.toys.common import controls
from gridarium.toys.common.actions import Action
from gridarium.toys.common.panel import Panel, Tab
from gridarium.toys.common.widgets import (
    Button,
    Field,
    Note,
    Readout,
    Row,
    Section,
    Shortcut,
    Widget,
)
from gridarium.toys.dungeon.editor import TOOLS, Editor
from gridarium.toys.dungeon.forms import things_form
from gridarium.toys.dungeon.moves import Build, Reword
from gridarium.toys.dungeon.picked import Picked
from gridarium.toys.dungeon.view import DungeonView

MOST_PROBLEMS_SHOWN = 5


def editing_panel(view: DungeonView) -> Panel:
    editor, dungeon, problems = view.editor, view.dungeon, view.problems or []
    verdict = f"{len(problems)} problem{'s' * (len(problems) > 1)}" if problems else "No problems"
    verdict = "Checking" if view.problems is None else verdict
    warnings = [_in_words(view, problem) for problem in problems[:MOST_PROBLEMS_SHOWN]]
    check = [Section("problems", "The check", [Note("warnings", "\n".join(warnings))])]
    selected = _selection(view)
    return Panel(
        warnings[0] if warnings else TOOLS[editor.tool].advice,
        status=[
            Readout("room-count", "Rooms", f"{len(dungeon.rooms):,}", str(len(dungeon.rooms))),
            Readout("check", "Check", verdict, str(len(problems))),
        ],
        main=[Button("done", "Done", partial(view.enter, "read"), primary=True)],
        tools=controls.tool_buttons(TOOLS, editor.tool, partial(setattr, editor, "tool")),
        options=_tool_options(editor),
        properties=selected,
        tabs=[
            Tab("edit", "Edit", [*check * (len(warnings) > 1), *([] if selected else _words(view))])
        ],
        shortcuts=[*_nudges(view), Shortcut(("Escape",), "Select nothing", editor.select)],
        cursor=editor.cursor,
    )


def _in_words(view: DungeonView, problem: editing.Problem) -> str:
    elsewhere = problem.floor != view.key.floor
    return f"Floor {problem.floor + 1}: {problem.message}" if elsewhere else problem.message


def _tool_options(editor: Editor) -> list[Widget]:
    if editor.tool == "door":
        return [_door_kinds("new-door", editor.door, partial(setattr, editor, "door"))]
    if editor.tool == "furniture":
        kinds, take = (
            [(it, it.capitalize()) for it in sorted(KINDS)],
            partial(setattr, editor, "furniture"),
        )
        return [
            Field(
                "new-furniture",
                "Kind of furniture",
                editor.furniture,
                take,
                style="select",
                choices=kinds,
            )
        ]
    if editor.tool == "stairs":
        ends = [("in", "Stairs in"), ("out", "Stairs out")]

        def choose(text: str) -> None:
            editor.stairs_down = text == "out"

        chosen = ends[editor.stairs_down][0]
        return [Field("which-stairs", "Move the", chosen, choose, style="segments", choices=ends)]
    return []


def _door_kinds(name: str, kind: str, act: Callable[[str], Action]) -> Field:
    return Field(name, "Kind of door", kind, act, style="select", choices=list(DOOR_NAMES.items()))


def _selection(view: DungeonView) -> list[Widget]:
    if cell := view.editor.thing(view.dungeon):
        return _thing_controls(view, cell)
    if picked := view.editor.picked(view.dungeon):
        return _picked_controls(view, picked)
    room = view.key.room(view.dungeon)
    return [*_room_controls(view.key.floor, room), *_words(view)] if room else []


def _picked_controls(view: DungeonView, picked: Picked) -> list[Widget]:
    floor, dungeon = view.key.floor, view.dungeon
    turning = Build(floor, editing.TurnFurniture(picked.cell))
    turn = [Button("turn", "Turn", turning, icon="rotate", keys=("r",))] * (
        picked.kind == "furniture"
    )
    buttons = [*turn, _delete_button(Build(floor, picked.removal(dungeon)))]
    return [Note("picked", picked.name(dungeon), "strong"), Row("picked-buttons", buttons)]


def _words(view: DungeonView) -> list[Widget]:
    """The form of the chosen room, or else of the whole dungeon."""
    adventure = view.board.adventure
    return [*view.key.reroll_controls(adventure), *view.key.form(adventure)]


def _room_controls(floor: int, room: Room) -> list[Widget]:
    def side(name: str, label: str) -> Field:
        def resize(text: str) -> Action:
            length = int(text) if text.strip().isdecimal() and len(text) < 9 else 0
            sides = ("rows", "columns") if room.shape == "round" else (name,)
            rect = room.rect._replace(**dict.fromkeys(sides, length))
            return Build(floor, editing.ResizeRoom(room.id, rect, room.shape))

        return Field(f"room-{name}", label, str(getattr(room.rect, name)), resize, style="number")

    def reshape(is_round: bool) -> Action:
        across = min(room.rect[2:]) - 1 | 1  # An odd width leaves a door a middle to stand in.
        square = Rect(*room.rect.middle, 1, 1).grown(across // 2)
        edit = editing.ResizeRoom(room.id, room.rect)
        return Build(floor, replace(edit, rect=square, shape="round") if is_round else edit)

    delete = _delete_button(Build(floor, editing.DeleteRoom(room.id)))
    return [
        Row("room-size", [side("columns", "Wide"), side("rows", "Long"), delete]),
        controls.switch("round", "Round", room.shape == "round", reshape),
    ]


def _thing_controls(view: DungeonView, cell: Cell) -> list[Widget]:
    dungeon, floor = view.dungeon, view.key.floor
    if cell == dungeon.start or (cell == dungeon.goal and dungeon.has_stairs_out):
        way = "in" if cell == dungeon.start else "out"
        return [Note("stairs-note", f"The stairs {way}. Drag them to move them.")]
    widgets = things_form(dungeon, floor, Rect(*cell, 1, 1).holds)
    for place, note in enumerate(dungeon.notes):
        if note.cell == cell:
            relabel = partial(Reword, floor, ("notes", place, "label"))
            widgets.insert(0, Field(f"label-{place}", "Label", note.label, relabel, live=True))
    if door := dungeon.door_at.get(cell):

        def change(kind: str, key: str = "") -> Action:
            return Build(floor, editing.PlaceDoor(cell, cast(DoorKind, kind), key))

        widgets.append(_door_kinds("door-kind", door.kind, change))
        if door.kind == "locked":
            names = dict.fromkeys([*key_names(view.board.adventure), door.key])
            keys = [(name, name.capitalize() or "None") for name in names]
            lock = partial(change, "locked")
            widgets.append(
                Field("door-key", "Its key", door.key, lock, style="select", choices=keys)
            )
    return [*widgets, _delete_button(Build(floor, editing.Remove(cell)))]


def _delete_button(move: Build) -> Button:
    return Button("delete", "Delete", move, icon="trash", keys=("Delete", "Backspace"))


def _nudges(view: DungeonView) -> list[Shortcut]:
    """The arrow keys move the selection by one tile."""
    return [
        Shortcut((f"Arrow{name}",), "Move the selection", partial(_nudge, view, (down, right)))
        for name, (right, down) in controls.ARROWS.items()
    ]


def _nudge(view: DungeonView, by: Cell) -> Action:
    edit = view.editor.nudge(view.dungeon, by)
    return Build(view.key.floor, edit) if edit else None
