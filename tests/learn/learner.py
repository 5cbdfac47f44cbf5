"""A learner at a lesson, with no browser: the page's Python, and the sandbox's beside it."""

import json
from urllib.parse import parse_qsl

from gridarium.core.snapshot import unpack
from gridarium.toys.common.host import ToyHost
from tests.toys.player import SCREEN, Player


def _handed_in(event):
    """What site/js/learn/page.js adds to the event that opens a link with sound work."""
    texts = dict(parse_qsl(event.get("address", "")))
    lessons = json.loads(unpack(texts["work"]))["lessons"] if "work" in texts else {}
    return {"handedIn": lessons[texts["lesson"]]["code"]} if texts.get("lesson") in lessons else {}


class Learner(Player):
    def __init__(self, query, browser=None):
        self.code = None
        super().__init__("learn", query, browser=browser)
        self.work()

    @property
    def exchange(self):
        return self.host.exchanges["learn"].goal

    def _tick(self, events, elapsed):
        events = [each | _handed_in(each) for each in events]
        super()._tick(events, elapsed)
        self.code = self.frame.get("code", self.code)

    @property
    def text(self):
        return self.code["editor"]["text"]

    @property
    def notes(self):
        return " ".join(it.get("text", "") for it in self.code["above"] + self.code["below"])

    def use(self, name, value=None):
        self.send({"type": "code", "name": name, "value": value})

    def type(self, text):
        self.use("edit", {"edition": self.code["editor"]["edition"], "text": text})

    def check(self):
        """Press Run and check, and hand any result back as the page does."""
        self.use("run-code")
        run = Run(self.last("run"))
        if run.result:
            self.use("result", run.result)
        return run


class Run:
    """What the sandbox makes of an order, once its board has come to rest."""

    def __init__(self, order):
        self.host = ToyHost()
        self.result = self.send(order | {"type": "run"}).get("result")
        while self.frame["pace"] == "now":
            self.send()

    @classmethod
    def of(cls, lesson, source, **how):
        order = {"lesson": lesson.name, "task": lesson.task, "toy": lesson.toy}
        return cls({**order, "name": "mine.py", "source": source, **how})

    def send(self, *events):
        request = {"toy": "sandbox", "events": events, "elapsed": 0, "epoch": 0, "screen": SCREEN}
        self.frame = self.host.answer(request | {"records": {}, "address": ""})
        return self.frame

    @property
    def board(self):
        return self.host.exchanges["sandbox"].running

    @property
    def said(self):
        return {widget["name"]: widget.get("text") for widget in self.frame["output"]}
