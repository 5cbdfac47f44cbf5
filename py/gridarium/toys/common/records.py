"""Records: stored texts that belong to no board. The page keeps them: see site/js/records.js."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto


class Kind(StrEnum):
    """What a record is, which decides how a backup's version of it is merged with this device's."""

    LOWEST = auto()  # A best score. The lower number stays.
    HIGHEST = auto()  # A count. The text that begins with the higher number stays.
    MARKS = auto()  # Words with spaces between. The words of both versions stay.
    WRITING = auto()  # What the visitor wrote or brought. The backup's is set aside beside it.
    CHOICE = auto()  # A preference. This device's stays.


class Records:
    """The stored records. Each has a key of its own, so two tabs seldom change the same one."""

    def __init__(self, request: Callable[..., None]) -> None:
        self._request = request
        self._texts: dict[str, str] = {}
        self._changed_elsewhere: set[str] = set()
        self._loaded = False

    def take(self, texts: Mapping[str, str]) -> None:
        """Learn what the page has: every record the first time, and then those that changed."""
        if self._loaded:
            self._changed_elsewhere.update(key for key in texts if texts[key] != self.get(key))
        self._texts |= texts
        self._loaded = True

    def get(self, key: str) -> str:
        """A record's text. An empty record is the same as none."""
        return self._texts.get(key, "")

    def within(self, folder: str) -> dict[str, str]:
        """The records whose keys begin with `folder`, by the rest of their keys."""
        inside = (key for key, text in self._texts.items() if text and key.startswith(folder))
        return {key.removeprefix(folder): self._texts[key] for key in inside}

    def put(self, key: str, text: str, kind: Kind) -> None:
        if self.get(key) != text:
            self._texts[key] = text
            self._request("store", key=key, text=text, merge=kind)

    def has_news(self, key: str) -> bool:
        """Whether another tab has changed a record since this was last asked."""
        changed = key in self._changed_elsewhere
        self._changed_elsewhere.discard(key)
        return changed
