"""The controls round the dungeon. Its four tabs are its four modes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gridarium.core.chance import Chance, fresh_seed
from gridarium.dungeon.play.dice import rolled
from gridarium.toys.common.actions import Status
from gridarium.toys.common.controls import setting_field, zoom_buttons
from gridarium.toys.common.panel import Closed, Panel, Share, Tab
from gridarium.toys.common.widgets import Button, Field, Widget
from gridarium.toys.dungeon.editing_panel import editing_panel
from gridarium.toys.dungeon.making_panel import make_tab, making_panel
from gridarium.toys.dungeon.play_panel import exploring_panel, table_panel
from gridarium.toys.dungeon.token_panel import with_dice
from gridarium.toys.dungeon.view import DungeonView

_PANELS = {
    "read": making_panel,
    "edit": editing_panel,
    "play": table_panel,
    "explore": exploring_panel,
}


def dungeon_panel(view: DungeonView, status: Status) -> Panel:
    """The panel of the mode, which describes its own tab, with what all the modes have."""
    panel = _PANELS[view.mode](view)
    if view.mode == "read":
        panel = replace(panel, properties=with_dice(panel.properties, partial(_roll, view)))
    tabs = {name: Tab(name, label) for name, label in view.modes.items()}
    tabs |= {tab.name: tab for tab in panel.tabs}
    tabs["read"] = replace(make_tab(view), text=tabs["read"].text)
    export = Button("export", "Print and export", partial(view.share, "pdf"), keys=("p",))
    return replace(
        panel,
        corner=[*panel.corner, *_floors(view)],
        zoom=zoom_buttons(view),
        tabs=list(tabs.values()),
        dialog=view.tables.dialog() or view.designer.dialog(view.board) or panel.dialog,
        share=_share(view),
        findable=[*panel.findable, replace(export, icon="print")],
        closed=_other_tools(view),
        leave=None if view.mode == "read" else partial(view.enter, "read"),
    )


def _roll(view: DungeonView, dice: str) -> None:
    view.page.tell(rolled(dice, Chance(fresh_seed())))


def _other_tools(view: DungeonView) -> list[Closed]:
    def tools(mode: str) -> Sequence[Widget]:
        return _PANELS[mode](view).tools

    others = (mode for mode in ("edit", "play") if mode in view.modes and mode != view.mode)
    return [Closed(view.modes[it], partial(view.enter, it), partial(tools, it)) for it in others]


def _floors(view: DungeonView) -> list[Widget]:
    def go(text: str) -> None:
        view.key.go_to_floor(int(text) - 1)

    floors = [(str(n), str(n)) for n, _ in enumerate(view.board.original.floors, 1)]
    if len(floors) == 1 or view.mode == "explore" or view.digging:
        return []
    return [Field("floor", "Floor", str(view.key.floor + 1), go, style="segments", choices=floors)]


def _share(view: DungeonView) -> Share:
    """The controls for sharing. A setting that the Make tab has too needs another name here."""
    field = partial(setting_field, view.options, enter=view.change_options)
    options = {it: field(it, name=f"export-{it}") for it in ("view", "layout", "style")}
    options |= {it: field(it) for it in ("paper", "pixels", "battle-map", "legend")}
    options["furniture"] = field("furniture", name="export-furniture")
    if view.options.view != "gm":
        del options["layout"]
    players = Button("players-link", "Link for the players", view.link_for_players, icon="link")
    return Share(view.copy_link, [players], options)
