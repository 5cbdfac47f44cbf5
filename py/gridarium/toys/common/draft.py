"""A text that the visitor writes, such as an algorithm. No version that is replaced is lost."""

from collections.abc import Callable
from time import time_ns

from gridarium.toys.common.actions import Action
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import Field, Widget


class Draft:
    """The text is the record `key`, and each earlier version a record under `earlier/key/`."""

    def __init__(self, page: Page, key: str) -> None:
        self._page, self._key = page, key
        self._folder = f"earlier/{key}/"

    @property
    def text(self) -> str:
        """Empty if there is no draft."""
        return self._page.records.get(self._key, "")

    @property
    def earlier(self) -> dict[str, str]:
        """The versions that were set aside, by their keys, the newest first."""
        records = self._page.records
        keys = sorted((key for key in records if key.startswith(self._folder)), reverse=True)
        return {key: records[key] for key in keys if records[key] not in ("", self.text)}

    def type(self, text: str) -> None:
        self._page.store(self._key, text)

    def replace(self, text: str) -> None:
        """Take another text as a whole, and set the present one aside."""
        if self.text.strip() and self.text not in (text, *self.earlier.values()):
            self.set_aside(self.text)
        self.type(text)

    def set_aside(self, text: str, key: str = "") -> str:
        """Keep a version beside the draft, under a new key or in place of one. Returns the key."""
        key = key or f"{self._folder}{time_ns() // 1000}-{len(self.earlier)}"
        self._page.store(key, text)
        return key

    def chooser(self, name: str, choose: Callable[[str], Action]) -> list[Widget]:
        """A list of the earlier versions, if there are any. `choose` gets the text of one."""
        earlier = self.earlier
        choices = [("", "Bring one back…"), *((key, _glimpse(earlier[key])) for key in earlier)]

        def act(key: str) -> Action:
            return choose(earlier[key]) if key in earlier else None

        return [Field(name, "Earlier drafts", "", act, style="select", choices=choices)] * bool(
            earlier
        )


def _glimpse(text: str) -> str:
    lines = text.strip().splitlines() or [""]
    return f"{lines[0][:40]} ({len(lines):,} line{'s' * (len(lines) > 1)})"
