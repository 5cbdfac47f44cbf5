"""A record that leads back to a board after a reload, such as today's daily game."""

from datetime import date

from gridarium.toys.common.page import Page
from gridarium.toys.common.records import Kind


class Bookmark:
    """A stored address that leads back to a board. A `day` limits the bookmark to one date."""

    def __init__(self, page: Page, key: str) -> None:
        self._page, self._key = page, key

    def set(self, address: str, day: str = "") -> None:
        if address:
            self._page.records.put(self._key, f"{day} {address}", Kind.CHOICE)

    def follow(self, day: str = "") -> bool:
        """Go to the board, and say whether there is one.

        The bookmark is used up, so that one whose board has been deleted fails only once.
        """
        marked_day, _, address = self._page.records.get(self._key).partition(" ")
        if found := bool(address) and marked_day == day:
            self._page.records.put(self._key, "", Kind.CHOICE)
            self._page.go(address)
        return found


def today() -> str:
    """The date of the daily boards, as 2030-01-31. Pyodide has the browser's time zone."""
    return date.today().isoformat()
