"""The controls for play at a table, and for exploring alone."""

from collections.abc import Iterator
from functools import partial

from gridarium.dungeon import Adventure, Dungeon
from gridarium.dungeon.play.game import Game
from gridarium.dungeon.play.news import surroundings
from gridarium.dungeon.play.squares import Squares
from gridarium.dungeon.play.walking import stairs_lead
from gridarium.toys.common import controls
from gridarium.toys.common.actions import Status
from gridarium.toys.common.widgets import (
    Button,
    Note,
    Panel,
    Readout,
    Row,
    Section,
    Shortcut,
    Table,
    Widget,
)
from gridarium.toys.dungeon.memo import Memo
from gridarium.toys.dungeon.moves import Restart, Search, StepParty, WalkTo
from gridarium.toys.dungeon.play_tools import TOOLS
from gridarium.toys.dungeon.tool import tool_buttons
from gridarium.toys.dungeon.view import DungeonView

_EXPLORING = "Walk with the arrow keys, or pick a square to walk to."


def table_panel(view: DungeonView, status: Status) -> Panel:
    adventure, game = view.board.adventure, view.game
    tools = tool_buttons(TOOLS, view.table.tool, partial(setattr, view.table, "tool"))
    window = Button("players", "Open the players’ window", view.window.open, icon="screen")
    window.primary = True
    party = [Row("party-buttons", list(_party_buttons(adventure, game)))] if game.party else []
    entry = view.key.widgets(view.board.adventure, arrow_keys=False)
    return Panel(
        view.news or TOOLS[view.table.tool].advice,
        status=list(_figures(adventure, game)),
        tools=[window, Row("play-tools", tools), *party, _history(view, status)],
        drawer=[Section("key", "Room key", entry, unfolded=True)],
        shortcuts=_arrow_keys(game),
        cursor="crosshair" if view.table.tool in ("brush", "hide") else "pointer",
    )


def exploring_panel(view: DungeonView, status: Status) -> Panel:
    adventure, game = view.board.adventure, view.game
    top, (heading, text, rows) = adventure.top, surroundings(adventure, game)
    if game.keys:
        rows = [*rows, ("Keys held", ", ".join(sorted(game.keys)))]
    here = [
        Note("entry-heading", heading, "strong"),
        Note("entry-text", text),
        Table("sights", rows),
    ]
    buttons = Row("party-buttons", list(_party_buttons(adventure, game)))
    return Panel(
        view.news or (heading if game.steps else _EXPLORING),
        status=list(_figures(adventure, game)),
        tools=[] if view.is_narrow else [buttons],
        sheet=[buttons, *here] if view.is_narrow else [],
        drawer=[
            *([] if view.is_narrow else [Section("here", "Where you are", here, unfolded=True)]),
            Section("story", top.title or "The story", [Note("hook", top.story)], not game.steps),
            _history(view, status),
            Row("another", [controls.new_button("Another dungeon")]),
        ],
        shortcuts=_arrow_keys(game),
        cursor="pointer",
    )


def _figures(adventure: Adventure, game: Game) -> Iterator[Widget]:
    floors = adventure.floors
    if len(floors) > 1:
        label = "Floor" if game.alone else "Players see floor"
        yield Readout("party-floor", label, str(game.floor + 1))
    rooms = _number_tiles(floors[game.floor])
    found = len(rooms & game.here.seen)
    yield Readout("rooms-seen", "Rooms seen", f"{found} of {len(rooms)}", str(found))
    if game.alone:
        yield Readout(
            "walked",
            "Steps, goal reached" if game.won else "Steps",
            f"{game.steps:,}",
            str(game.steps),
        )


@Memo
def _number_tiles(dungeon: Dungeon) -> Squares:
    """A room counts as seen once the tile with its number has been."""
    return Squares().plus(map(dungeon.heart, dungeon.rooms))


def _party_buttons(adventure: Adventure, game: Game) -> Iterator[Widget]:
    yield Button("search", "Search", Search(game.alone), icon="search", keys=("s",))
    if game.party and (floor := stairs_lead(adventure, game)) is not None:
        label = "Go down" if floor > game.floor else "Go up"
        yield Button("climb", label, WalkTo(game.alone, game.party), icon="stairs", keys=(">", "<"))


def _history(view: DungeonView, status: Status) -> Row:
    alone = view.mode == "explore"
    begun = view.board.begun(alone=alone) is not None
    again = controls.icon_button(
        "restart", "Start again", Restart(alone), icon="reset", enabled=begun
    )
    return Row("history", [*controls.undo_buttons(status), *controls.zoom_buttons(view), again])


def _arrow_keys(game: Game) -> list[Shortcut]:
    return [
        Shortcut((f"Arrow{name}",), "Walk", StepParty(game.alone, (down, right)))
        for name, (right, down) in controls.ARROWS.items()
    ]
