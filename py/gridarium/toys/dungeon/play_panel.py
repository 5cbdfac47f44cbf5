"""The controls for play at a table, and for exploring alone."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from gridarium.core.chance import Chance, fresh_seed
from gridarium.core.search import Cell
from gridarium.dungeon import Adventure, Dungeon
from gridarium.dungeon.play.dice import dice_in, rolled
from gridarium.dungeon.play.game import Game
from gridarium.dungeon.play.news import surroundings
from gridarium.dungeon.play.squares import Squares
from gridarium.dungeon.play.tokens import Token
from gridarium.dungeon.play.walking import stairs_lead
from gridarium.toys.common import controls
from gridarium.toys.common.actions import Action
from gridarium.toys.common.panel import Panel, Tab
from gridarium.toys.common.widgets import (
    Button,
    Note,
    Readout,
    Section,
    Shortcut,
    Table,
    Widget,
)
from gridarium.toys.dungeon.memo import Memo
from gridarium.toys.dungeon.moves import (
    Restart,
    Search,
    Split,
    StepParty,
    StepToken,
    WalkTo,
    Wander,
)
from gridarium.toys.dungeon.play_tools import TOOLS
from gridarium.toys.dungeon.token_panel import token_controls, token_figures, with_dice
from gridarium.toys.dungeon.view import DungeonView

_BEFORE = ". Before that, "
_WITH_KEYS = {
    "brush": " With Shift, the brush is wide.",
    "hide": " With Shift, the brush is wide.",
    "party": " The arrow keys move it too.",
}


def table_panel(view: DungeonView) -> Panel:
    adventure, game, tool = view.board.adventure, view.game, view.table.tool
    window = Button("players", "Players’ window", view.window.open, icon="screen", primary=True)
    window.compact = view.is_narrow
    selected, story = view.key.widgets(adventure, arrow_keys=False)
    advice = TOOLS[tool].advice + ("" if view.page.screen.touch else _WITH_KEYS.get(tool, ""))
    token, roll = view.table.token(view.board.original, game), partial(_roll, view)
    choose_next = partial(view.table.choose_next, view.board.original, game)
    fight = with_dice(token_controls(token, view.table.choose), roll) if token else []
    figures = token_figures(token) if token else []
    return Panel(
        view.news or advice,
        status=list(_figures(adventure, game)),
        main=[window, *(_table_buttons(view) if game.party else ()), _restart(view)],
        tools=controls.tool_buttons(TOOLS, tool, partial(setattr, view.table, "tool")),
        options=[] if view.is_narrow else fight,
        properties=[*fight * view.is_narrow, *with_dice(selected, roll)],
        tabs=[Tab("play", "Play", text=with_dice([*figures, *story], roll))],
        shortcuts=[
            *_arrow_keys(game, token),
            Shortcut(("c",), "Choose the next token", choose_next),
        ],
        cursor="crosshair" if tool in ("brush", "hide") else "pointer",
    )


def _roll(view: DungeonView, dice: str) -> None:
    """Roll some dice. The last roll stays in view, so an attack is read with its damage."""
    latest = view.news.split(_BEFORE)[0]
    was_a_roll = dice_in(latest)[:1] == [latest.split(":")[0]]
    view.news = rolled(dice, Chance(fresh_seed())) + (_BEFORE + latest) * was_a_roll


def _table_buttons(view: DungeonView) -> Iterator[Widget]:
    adventure, game = view.board.adventure, view.game
    yield from (replace(it, compact=True) for it in _party_buttons(adventure, game))
    if lines := len(adventure.floors[game.floor].encounters):

        def wander() -> Wander:
            return Wander(False, Chance(fresh_seed()).between(1, lines), fresh_seed())

        yield Button(
            "wander", "Encounter", wander, icon="dice", keys=("w",), compact=view.is_narrow
        )
    label = "Bring the party together" if game.leader else "Split the party"
    yield controls.icon_button(
        "split", label, Split(False), "x", icon="split", pressed=bool(game.leader)
    )


def exploring_panel(view: DungeonView) -> Panel:
    adventure, game = view.board.adventure, view.game
    top, (heading, text, rows) = adventure.top, surroundings(adventure, game)
    if game.keys:
        rows = [*rows, ("Keys held", ", ".join(sorted(game.keys)))]
    advice = "Walk with the arrow keys, or pick a square to walk to."
    advice = "Tap a square to walk there." if view.page.screen.touch else advice
    another = replace(controls.new_button("Another dungeon"), compact=view.is_narrow)
    story = Section("story", top.title or "The story", [Note("hook", top.story)])
    return Panel(
        view.news or (heading if game.steps else advice),
        status=list(_figures(adventure, game)),
        main=[*_party_buttons(adventure, game), _restart(view), another],
        properties=[
            Note("entry-heading", heading, "strong"),
            Note("entry-text", text),
            Table("sights", rows),
        ],
        tabs=[Tab("explore", "Explore", text=[story])],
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
    """The tiles with the rooms' numbers. A room counts as seen once that tile has been."""
    return Squares().plus(map(dungeon.heart, dungeon.rooms))


def _party_buttons(adventure: Adventure, game: Game) -> Iterator[Button]:
    yield Button("search", "Search", Search(game.alone), icon="search", keys=("s",))
    if game.party and (floor := stairs_lead(adventure, game)) is not None:
        label = "Go down" if floor > game.floor else "Go up"
        yield Button("climb", label, WalkTo(game.alone, game.party), icon="stairs", keys=(">", "<"))


def _restart(view: DungeonView) -> Button:
    alone = view.mode == "explore"
    begun = view.board.begun(alone=alone) is not None
    return controls.icon_button(
        "restart", "Start again", Restart(alone), icon="reset", enabled=begun
    )


def _arrow_keys(game: Game, token: Token | None = None) -> list[Shortcut]:
    """The arrow keys move the chosen token, or else the party."""

    def step(way: Cell) -> Action:
        return StepToken(False, token.id, way) if token else StepParty(game.alone, way)

    return [
        Shortcut((f"Arrow{name}",), "Walk", step((down, right)))
        for name, (right, down) in controls.ARROWS.items()
    ]
