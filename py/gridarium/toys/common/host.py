"""The worker's one entry point: it holds the toys and speaks JSON."""

import importlib
import json
from collections.abc import Sequence
from typing import Any

from gridarium.draw.camera import Screen
from gridarium.toys.common.exchange import Exchange
from gridarium.toys.common.page import Page


class ToyHost:
    def __init__(self) -> None:
        self.page = Page()
        self.exchanges: dict[str, Exchange] = {}

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        """Apply a request's events to its toy, let time pass, and describe the result."""
        page, name = self.page, request["toy"]
        page.screen, page.address = Screen(**request["screen"]), request["address"]
        page.records.take(request["records"])
        if name not in self.exchanges:
            self.exchanges[name] = self._exchange_for(name)
        frame = self.exchanges[name].exchange(
            request["events"], request["elapsed"], request["epoch"]
        )
        effects, page.effects = page.effects, []
        return frame | {"effects": effects}

    def _exchange_for(self, name: str) -> Any:
        """Make the object that answers for a toy, a lesson or a worker's job.

        Imported only now, since Life needs NumPy, which arrives after the cat is playable.
        """
        if name == "sandbox":
            return importlib.import_module("gridarium.toys.sandbox.runs").Sandbox(self.page)
        if name == "marker":
            return importlib.import_module("gridarium.toys.sandbox.marker").Marker()
        if name == "searcher":
            return importlib.import_module("gridarium.toys.life.searchers").BatchSearcher()
        if name == "learn":
            return importlib.import_module("gridarium.toys.learn.lessons").Lessons(self.page)
        return Exchange(importlib.import_module(f"gridarium.toys.{name}").PARTS, self.page)

    def exchange(self, request: str, received: Sequence[bytes]) -> tuple[str, list[bytes]]:
        """`answer`, in JSON. Bytes travel beside the text, which has {"$bytes": n} for the nth."""
        attached: list[bytes] = []

        def fetch(value: dict[str, Any]) -> object:
            return bytes(received[value["$bytes"]]) if "$bytes" in value else value

        def attach(data: bytes) -> dict[str, int]:
            attached.append(data)
            return {"$bytes": len(attached) - 1}

        frame = self.answer(json.loads(request, object_hook=fetch))
        return json.dumps(frame, default=attach), attached
