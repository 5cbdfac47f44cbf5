"""The present board as an address, a link to copy and a board file."""

from collections.abc import Callable, Mapping
from typing import Any

from gridarium.core import board_file
from gridarium.core.snapshot import LONGEST_LINK, Snapshot
from gridarium.toys.common.toy import Toy
from gridarium.toys.common.view import View


class Links:
    """Writes the view's board as a link or a file. The session keeps `snapshot` up to date."""

    def __init__(self, toy: Toy[Any], view: View[Any]) -> None:
        self._toy, self._view, self._page = toy, view, toy.page
        self.snapshot = Snapshot({})

    def whole(self) -> str:
        """The query that holds the board and its look; empty if that is too long for a link."""
        if sum(map(len, self.snapshot.attachments.values())) > LONGEST_LINK:
            return ""
        query = self.snapshot.query(self._look())
        return query if len(query) <= LONGEST_LINK else ""

    def way_back(self) -> str:
        """A query that opens the board again in this browser."""
        return self._view.on_shelf or self.whole() or self._request()

    def address(self, extras: str) -> tuple[str, bool]:
        """The query for the address bar, and whether that is enough to open the board.

        A long board that is not on the shelf has had no move, so the request for it will do.
        """
        query = self.whole() or ("" if self._view.on_shelf else self._request())
        if query and len(query + extras) <= LONGEST_LINK:
            return query + extras, True
        look = Snapshot({}).query(self._look())
        return look + (extras if len(extras) <= LONGEST_LINK else "&code="), False

    def copy(self, snapshot: Snapshot, look: Mapping[str, str], notice: str) -> None:
        query, name = snapshot.query(look), self._toy.name
        self.share(query, name + board_file.SUFFIX, lambda: board_file.written(name, query), notice)

    def copy_present(self) -> None:
        self.copy(self.snapshot, self._look(), "Link copied.")

    def save_present(self) -> None:
        name, query = self._toy.name, self.snapshot.query(self._look())
        self._page.download(name + board_file.SUFFIX, board_file.written(name, query))

    def share(self, query: str, file_name: str, file: Callable[[], str], notice: str) -> None:
        """Copy a link or, if it would be too long, download a file."""
        if len(query) <= LONGEST_LINK:
            self._page.copy(f"{self._page.address}#/{self._toy.name}?{query}", notice)
        else:
            self._page.download(file_name, file())
            self._page.tell(
                f"This needs more than the {LONGEST_LINK:,} characters of a link, so here it is as "
                "a file, which this page opens."
            )

    def _request(self) -> str:
        return self._toy.start(self._view.board).query(self._look())

    def _look(self) -> dict[str, str]:
        return self._view.look().unusual_texts()
