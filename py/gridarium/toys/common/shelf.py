"""Python's side of the shelf. The page keeps the documents: see site/js/shelf."""

from collections.abc import Mapping
from random import SystemRandom

from gridarium.core.snapshot import Snapshot
from gridarium.toys.common.page import Page
from gridarium.toys.common.toy import Summary


class Document:
    """A board's place on the shelf. It is not `stored` until the visitor has changed the board."""

    def __init__(self, stored_as: str = "") -> None:
        self.id = stored_as or f"{SystemRandom().getrandbits(48):012x}"
        self.stored = bool(stored_as)


class Shelf:
    def __init__(self, page: Page, toy: str) -> None:
        self._page, self._toy = page, toy
        self._last: tuple[Document | None, Mapping[str, str]] = None, {}

    def save(self, document: Document, snapshot: Snapshot, summary: Summary) -> None:
        """An attachment can be large, so one that the page already has is sent as None."""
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
