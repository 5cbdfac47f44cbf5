"""Follows the page's address to a board, and says what the address should now be."""

import re
from functools import partial
from typing import Any
from urllib.parse import parse_qsl

from gridarium.toys.common.actions import Action, afterwards
from gridarium.toys.common.code_runs import CodeRuns
from gridarium.toys.common.session import OPENING, Session
from gridarium.toys.common.shelf import Document

# The parts of an address that are no toy's own.
_COMMON = re.compile(r"(?:^|&)(?:code|code-file|coordinates)(?:=[^&]*)?(?=&|$)")


class Addresses:
    def __init__(self, session: Session, code: CodeRuns) -> None:
        self._session, self._code = session, code
        self._fallbacks: list[Action] = []  # What to open if the first board is refused or stopped.

    def follow(self, event: dict[str, Any], then: list[Action]) -> Action:
        """Open the event's `address` or, if that stands for one, its `document`.

        `last` is the visitor's last document, and `embedded` says that nothing is to be stored.
        """
        session, address = self._session, event.get("address", "")
        session.shelf.is_open = not event.get("embedded")
        link = _COMMON.sub("", address).lstrip("&")
        self._fallbacks = [partial(self._open_document, each) for each in event.get("last", [])]
        if session.toy.program is None:
            self._fallbacks.append(partial(session.open, session.toy.first_link))
        opening: Action = None
        if document := event.get("document"):
            if document["id"] != session.document.id:
                opening = self._open_document(document, link)
        elif link:
            opening = session.open(link)
        elif not session.has_board:
            opening = self._fallbacks.pop(0) if self._fallbacks else session.open("")
        if address:
            texts = dict(parse_qsl(address, keep_blank_values=True))
            session.view.showing_coordinates = texts.get("coordinates", "").startswith("true")
            code, file = texts.get("code"), texts.get("code-file", "")
            then = [partial(self._code.panel.follow_link, code, file), *then]
        return [opening, afterwards(then)] if opening else then

    def fall_back(self) -> None:
        """Open something else, for as long as the toy has no board and none is on its way."""
        session = self._session
        while self._fallbacks and not (session.has_board or session.jobs.queue):
            session.perform(self._fallbacks.pop(0))

    def frame(self) -> dict[str, Any]:
        """The frame's `link`, `whole` and `document`, unless another board is being opened."""
        session, code = self._session, self._code
        if not session.has_board or any(job.task.label == OPENING for job in session.jobs.queue):
            return {}
        link, whole = session.links.address(code.coordinates_suffix() + code.panel.link_suffix())
        handle = session.document.id if session.document.stored else ""
        return {"link": link, "whole": whole, "document": handle}

    def _open_document(self, found: dict[str, str], link: str = "") -> Action:
        document = Document(found["id"], found.get("place", ""))
        return self._session.open(found["query"], document, link)
