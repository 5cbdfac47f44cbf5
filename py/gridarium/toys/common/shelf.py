"""Python's side of the shelf. The page keeps the documents: see site/js/shelf."""

from collections.abc import Mapping
from random import SystemRandom

from gridarium.core.snapshot import Snapshot
from gridarium.toys.common.page import Page
from gridarium.toys.common.toy import Summary


class Document:
    """A board's place on the shelf. It is not `stored` until the visitor has made a move on it.

    `id` names this opening of it to the page, and `place` is what the shelf calls it.
    """

    def __init__(self, opened_as: str = "", place: str = "") -> None:
        self.id = opened_as or f"{SystemRandom().getrandbits(48):012x}"
        self.place = place or self.id
        self.stored = bool(opened_as)

    @property
    def address(self) -> str:
        """The query that opens it; empty until it is stored."""
        return f"board={self.place}" * self.stored


class Shelf:
    """Saves a toy's documents. `is_open` is false in another site's frame, which stores nothing."""

    def __init__(self, page: Page, toy: str) -> None:
        self._page, self._toy, self.is_open = page, toy, True
        self._last: tuple[Document | None, Mapping[str, str]] = None, {}

    def save(self, document: Document, snapshot: Snapshot, summary: Summary) -> None:
        """Ask the page to store a document.

        An attachment can be large, so one that the page already has is sent as None.
        """
        if not self.is_open:
            return
        sent = self._last[1] if self._last[0] is document else {}
        self._last, document.stored = (document, snapshot.attachments), True
        self._page.request(
            "save",
            id=document.id,
            toy=self._toy,
            name=summary.name,
            made=summary.made,
            query=snapshot._replace(attachments={}).query(),
            attachments={
                name: None if sent.get(name) == packed else packed
                for name, packed in snapshot.attachments.items()
            },
        )
