"""The versions of one algorithm's file: the original, a stored draft, and code from elsewhere."""

from gridarium.core.errors import InputError
from gridarium.toys.common.listing import source_of
from gridarium.toys.common.page import Page
from gridarium.workshop.program import checked_length


class Manuscript:
    """`text` is what the editor holds. While it is `borrowed`, the draft is left alone.

    The editor takes `text` only when `edition` changes, so that a frame never undoes a keystroke.
    """

    def __init__(self, page: Page, module: str) -> None:
        self._page, self.module = page, module
        self._key = f"draft/{module.removeprefix('gridarium.')}"
        self._editions = 0
        self.draft = ""
        self.discarded = ""  # The draft that Restore took away.
        self.discard()

    @property
    def edition(self) -> str:
        return f"{self.module}/{self._editions}"

    @property
    def standing(self) -> str:
        return " (not saved)" if self.borrowed else " (your draft)" if self.draft else ""

    def refresh(self) -> None:
        """Follow another tab's changes to the draft, instead of writing over them."""
        stored = self._page.records.get(self._key, "")
        if stored != self.draft:
            self.draft = stored
            if not self.borrowed:
                self.discard()

    def edit(self, edition: str, text: str) -> None:
        self.refresh()
        if edition != self.edition:
            return
        self.text = text
        try:
            checked_length(text)
        except InputError as error:
            raise InputError(f"{error} This version is not saved.") from None
        if not self.borrowed:
            self.keep()

    def borrow(self, text: str, *, warn: bool) -> None:
        self._show(text.replace("\r\n", "\n").replace("\r", "\n"))
        self.borrowed, self.warn = True, warn

    def keep(self) -> None:
        """Make the text the draft. An empty record means none, so empty text is kept as a space."""
        self.borrowed = self.warn = False
        self.draft = "" if self.text == source_of(self.module) else self.text or " "
        self._page.store(self._key, self.draft)

    def discard(self) -> None:
        """Go back to the draft, or to the original if there is none."""
        self.borrowed = self.warn = False
        self.draft = self._page.records.get(self._key, "")
        self._show(self.draft or source_of(self.module))

    def restore(self) -> None:
        self.discarded = self.draft
        self._show(source_of(self.module))
        self.keep()

    def unrestore(self) -> None:
        self._show(self.discarded)
        self.keep()

    def _show(self, text: str) -> None:
        self.text = text
        self._editions += 1
