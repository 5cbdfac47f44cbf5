"""A text that the visitor writes, such as an algorithm. No version that is replaced is lost."""

from collections.abc import Callable
from time import time_ns

from gridarium.toys.common.actions import Action
from gridarium.toys.common.page import Page
from gridarium.toys.common.records import Kind
from gridarium.toys.common.widgets import Field, Widget


class Draft:
    """A text that the visitor writes, with its earlier versions.

    The text is the record `key`, and each earlier version a record under `earlier/key/`.
    """

    def __init__(self, page: Page, key: str) -> None:
        self._records, self._key = page.records, key
        self._folder = f"earlier/{key}/"

    @property
    def text(self) -> str:
        """The draft's text, which is empty if there is no draft."""
        return self._records.get(self._key)

    @property
    def earlier(self) -> dict[str, str]:
        """The versions that were set aside, by their names, the newest first."""
        versions = sorted(self._records.within(self._folder).items(), reverse=True)
        return {name: text for name, text in versions if text != self.text}

    def changed_elsewhere(self) -> bool:
        """Whether another tab has changed the draft. Asking counts as having seen the change."""
        return self._records.has_news(self._key)

    def type(self, text: str) -> None:
        """Take a keystroke. What another tab wrote meanwhile is set aside, not written over."""
        if self.changed_elsewhere():
            self.replace(text)
        self._records.put(self._key, text, Kind.WRITING)

    def replace(self, text: str) -> None:
        """Take another text as a whole, and set the present one aside."""
        if self.text.strip() and self.text != text:
            self.set_aside(self.text)
        self._records.put(self._key, text, Kind.WRITING)

    def set_aside(self, text: str, name: str = "") -> str:
        """Keep a version beside the draft, as a new one or in place of one. Returns its name."""
        versions = self._records.within(self._folder)
        if name or text not in versions.values():
            name = name or f"{time_ns() // 1000}-{len(versions)}"
            self._records.put(self._folder + name, text, Kind.WRITING)
        return name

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
