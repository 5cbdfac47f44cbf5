"""A flow of one's own, typed under the map and beside its graph, which both follow the typing."""

from functools import lru_cache, partial

from gridarium.core.errors import InputError
from gridarium.core.file_kinds import read_text
from gridarium.draw.svg import to_svg
from gridarium.dungeon import read_flow
from gridarium.dungeon.flow.ready import ready_flows
from gridarium.dungeon.tags import FEATURES, SHAPES, SIZES
from gridarium.pictures.dungeon.flow_graph import flow_scene
from gridarium.toys.common.actions import Action
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import (
    Button,
    Field,
    Figure,
    FilePicker,
    Note,
    Row,
    Table,
    Widget,
)
from gridarium.toys.dungeon.board import DungeonBoard
from gridarium.toys.dungeon.moves import UseFlow
from gridarium.toys.dungeon.view import DungeonView

_SIGNS = (
    ("a > b", "Two rooms with a door between. A name used again is the same room."),
    ("a ~ b", "A secret door"),
    ("a[gold]", "The gold key is here"),
    ("a >gold> b", "A door that it opens"),
    ("fight*3", "fight1 > fight2 > fight3"),
    ("a(safe, small)", "Tags, such as safe, fight, boss, treasure and entrance"),
    ("Sizes", ", ".join(SIZES)),
    ("Shapes", ", ".join((*SHAPES, *FEATURES))),
)


def open_flow(_name: str, content: bytes) -> UseFlow:
    return UseFlow(read_text(content, "a flow"))


def is_on_show(board: DungeonBoard) -> bool:
    """Whether the flow's editor is shown. Once its map is edited, a flow no longer makes it."""
    return bool(board.unbuilt) or (board.flow is not None and not board.by_hand)


def under_the_map(view: DungeonView) -> list[Widget]:
    """The flow's text and graph. The graph follows each keystroke, and the map when it can."""
    board, palette = view.board, tuple(view.page.screen.palette.items())
    if not is_on_show(board) or view.options.view != "gm":
        return []
    waiting = [move.text for move in view.waiting if isinstance(move, UseFlow)]
    text = waiting[-1] if waiting else board.flow or ""
    graph, verdict = _read(text, palette)
    graph = graph or _read(board.built_flow or "", palette)[0]
    field = Field("flow", "Flow", text, partial(UseFlow, typed=True), style="lines", live=True)
    note = Note("flow-verdict", verdict, "quiet")
    if board.unbuilt and not waiting:
        note = Note("flow-problem", board.unbuilt.reason, "strong")
    figure = [Figure("flow-graph", graph, "The flow as a graph")] if graph else []
    return [Row("flow-editor", [Row("flow-typing", [field, note], "stack"), *figure], "split")]


@lru_cache(maxsize=4)
def _read(text: str, palette: tuple[tuple[str, str], ...]) -> tuple[str, str]:
    """A flow's graph as SVG, and what is known of it. Both are empty if it cannot be read."""
    try:
        flow = read_flow(text)
    except InputError:
        return "", ""
    counts = {
        "room": len(flow.nodes),
        "loop": flow.loops,
        "key": sum(len(it.keys) for it in flow.nodes),
    }
    words = ", ".join(f"{n} {what}{'s' * (n > 1)}" for what, n in counts.items() if n)
    return to_svg(flow_scene(flow), 1, dict(palette)), f"{words}. It can be finished."


def in_the_panel(page: Page, board: DungeonBoard) -> list[Widget]:
    """The ready flows, files, and how a flow is written."""
    if not is_on_show(board):
        return []
    ready, text = ready_flows(), board.flow or ""
    chosen = next((name for name in ready if ready[name].text == text), "")
    choices = [("", "Your own")] * (not chosen) + [(name, ready[name].label) for name in ready]

    def choose(name: str) -> Action:
        return UseFlow(ready[name].text) if name in ready else None

    files = [
        FilePicker("open-flow", "Open a flow", open_flow),
        Button(
            "save-flow", "Save the flow", partial(page.download, "flow.txt", text), icon="download"
        ),
    ]
    return [
        Field("ready-flow", "Start from", chosen, choose, style="select", choices=choices),
        Table("flow-signs", _SIGNS),
        Row("flow-files", files, "columns"),
    ]
