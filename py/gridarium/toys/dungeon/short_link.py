"""A link that asks for a dungeon by its seed. The usual link holds every word, and is too long
for a chat message.
"""

from urllib.parse import urlencode

from gridarium.core.errors import InputError
from gridarium.core.snapshot import Snapshot
from gridarium.core.work import Work
from gridarium.toys.common.actions import Task
from gridarium.toys.common.widgets import Button
from gridarium.toys.dungeon.toy import DungeonToy
from gridarium.toys.dungeon.view import DungeonView

_COPIED = (
    "Link copied. It holds only the seed, so a later Gridarium may make another dungeon of it."
)


def short_link_button(view: DungeonView) -> list[Button]:
    """The button, if the game master's map is on show and holds nothing of their own."""
    board = view.board
    is_own = view.own_code or board.by_hand or board.notes or board.templates or board.tables
    if is_own or board.unbuilt or view.options.view != "gm":
        return []

    def copying() -> Work[None]:
        toy = DungeonToy(view.page)
        texts = {**toy.start(board).settings, "seed": str(board.settings.seed)}
        if (yield from toy.read(Snapshot(texts))).original != board.original:
            raise InputError("Its seed no longer makes this dungeon, so use Copy link.")
        query = urlencode(texts | view.options.unusual_texts(), safe=",/:")
        view.page.copy(f"{view.page.address}#/dungeon?{query}", _COPIED)

    return [Button("short-link", "Short link", lambda: Task("Digging", copying()), icon="link")]
