"""The HTML that puts a board, with nothing but Play, on a forum or a blog."""

import html
from dataclasses import replace

from gridarium.core.errors import InputError
from gridarium.core.snapshot import LONGEST_LINK
from gridarium.toys.common.widgets import Button
from gridarium.toys.life.view import LifeView

WIDTH, HEIGHT = 480, 400  # Pixels.


def embed_button(view: LifeView) -> Button:
    def copy() -> None:
        view.page.copy(embed_html(view), "Copied the HTML for a frame with the board and Play.")

    return Button("copy-embed", "Copy embed", copy, icon="copy")


def embed_html(view: LifeView) -> str:
    """The HTML of a frame that starts paused, and shows the present view scaled to its own size."""
    look, screen = replace(view.look(), playing=False), view.page.screen
    if look.view:
        middle, _, cell_size = look.view.rpartition(",")
        smaller = min(WIDTH / screen.width, HEIGHT / screen.height)
        look = replace(look, view=f"{middle},{float(cell_size) * smaller:.4g}")
    board = replace(view.board, selection=None, floating=False)
    query = view.toy.write(board).query(look.unusual_texts())
    if len(query) > LONGEST_LINK:
        raise InputError(
            f"This pattern needs more than the {LONGEST_LINK:,} characters of a link, so it cannot "
            "be embedded. A GIF can show it."
        )
    address = html.escape(f"{view.page.address}#/life?{query}&embed=board")
    title = html.escape(board.timeline.start.name or "A pattern in Life")
    size = f'width="{WIDTH}" height="{HEIGHT}" style="max-width: 100%; border: 0"'
    return f'<iframe src="{address}" title="{title}" {size} loading="lazy"></iframe>'
