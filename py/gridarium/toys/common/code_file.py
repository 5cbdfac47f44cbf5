"""One algorithm's file in the Code panel: the original, the draft, or code from elsewhere."""

from gridarium.core.errors import InputError
from gridarium.toys.common.draft import Draft
from gridarium.toys.common.page import Page
from gridarium.toys.common.records import Kind
from gridarium.workshop.user_code import checked_length

_OWN = "code/own"  # The record of the latest code that the visitor typed outside a draft.


class CodeFile:
    """One algorithm's file in the Code panel.

    `text` is what the editor holds. While it is `borrowed`, the draft is left alone. The editor
    takes `text` only when `edition` changes, so that a frame never undoes a keystroke.
    """

    def __init__(self, page: Page, module: str, original: str) -> None:
        self._records = page.records
        self.module, self.original = module, original
        self.draft = Draft(page, f"draft/{module.removeprefix('gridarium.')}")
        self._editions = 0
        self._aside = ""  # The name of the earlier version that takes typing which is set aside.
        self.show_draft()

    @property
    def edition(self) -> str:
        return f"{self.module}/{self._editions}"

    @property
    def standing(self) -> str:
        return " (not your draft)" if self.borrowed else " (your draft)" if self.draft.text else ""

    def refresh(self) -> None:
        """Follow another tab's changes to the draft, instead of writing over them."""
        if not self.borrowed and self.draft.changed_elsewhere():
            self.show_draft()

    def edit(self, edition: str, text: str) -> None:
        """Take the editor's text after some typing, and save it.

        Typing on borrowed code, or on a text that has since been replaced, is set aside.
        """
        if current := edition in (self.edition, ""):
            self.text = text
            # Typing from before a reload has no edition, and the new editor has yet to see it.
            self._editions += not edition
        try:
            checked_length(text)
        except InputError as error:
            raise InputError(f"{error} This version is not saved.") from None
        if current and not self.borrowed:
            self.draft.type(self._as_draft(text))
        else:
            self._aside = self.draft.set_aside(text, self._aside)
            if current and not self.warn:
                self._records.put(_OWN, text, Kind.CHOICE)

    def rewrite(self, text: str) -> None:
        """Change the text as typing would, and have the editor show that."""
        self.edit("", text)

    def bring(self, text: str) -> None:
        """Show code from a link. It needs a warning unless the visitor wrote it in this browser."""
        records = self._records
        own = *records.within("draft/").values(), *records.within("learn/passed/").values()
        self.borrow(text, warn=text not in (*own, records.get(_OWN), self.original))

    def borrow(self, text: str, *, warn: bool) -> None:
        self._show(text.replace("\r\n", "\n").replace("\r", "\n"))
        self.borrowed, self.warn = True, warn

    def replace_draft(self, text: str) -> None:
        self.draft.replace(self._as_draft(text))
        self.show_draft()

    def show_draft(self) -> None:
        """Go back to the draft, or to the original if there is none."""
        self.borrowed = self.warn = False
        self.draft.changed_elsewhere()
        self._show(self.draft.text or self.original)

    def _as_draft(self, text: str) -> str:
        """The text to store as the draft, which is empty if it is the original.

        An empty record means that there is no draft, so empty text is kept as a space.
        """
        return "" if text == self.original else text or " "

    def _show(self, text: str) -> None:
        self.text, self._aside = text, ""
        self._editions += 1
