"""Plays a toy through the page's protocol, without a browser."""

from itertools import count

from gridarium.toys.common import jobs
from gridarium.toys.common.host import ToyHost

SCREEN = {"width": 1000, "height": 800, "density": 1, "dark": False, "reduced_motion": True}
_NUMBERS = count()


class Browser:
    """What the page keeps for all its tabs: the records, and the shelf's documents by their ids."""

    def __init__(self, records=None):
        self.records, self.shelf = dict(records or {}), {}

    def queries(self):
        return {id_: whole_query(document) for id_, document in self.shelf.items()}


def whole_query(document):
    attached = (f"with-{name}={packed}" for name, packed in document["attachments"].items())
    return "&".join([document["query"], *attached])


class Player:
    """One tab. `saved` is the query of the visitor's last document."""

    def __init__(self, name, query="", saved="", records=None, browser=None, document=""):
        self.name, self.host = name, ToyHost()
        self.browser = browser or Browser(records)
        self.sent = []
        self.effects, self.link, self.handle = [], "", ""
        self._opened = {}  # For each handle, its document's id and that document as last seen here.
        self.follow(query, document, [{"id": "last", "query": saved}] if saved else [])

    @property
    def exchange(self):
        return self.host.exchanges[self.name]

    @property
    def view(self):
        return self.exchange.view

    @property
    def board(self):
        return self.view.board

    @property
    def busy(self):
        return self.frame["busy"]

    @property
    def document(self):
        """The id of the board's document, if it is on the shelf."""
        return self._opened.get(self.handle, ("",))[0]

    @property
    def problem(self):
        return (self.frame.get("problem") or {}).get("message", "")

    def follow(self, address, document="", last=()):
        """Go to an address, which may stand for a document."""
        event = {"type": "open", "address": address, "last": last}
        if document:
            handle = f"opening {next(_NUMBERS)}"
            self._opened[handle] = document, self.browser.shelf[document]
            event["document"] = {
                "id": handle,
                "place": document,
                "query": self.browser.queries()[document],
            }
        self.send(event)

    def reloaded(self):
        """This tab after a reload."""
        again = object.__new__(type(self))
        Player.__init__(again, self.name, self.link, browser=self.browser, document=self.document)
        again.work()
        return again

    def send(self, *events, elapsed=0):
        """Any moves are also seen to their end, unless the test has asked for a slow device."""
        self._tick(events, elapsed)
        while jobs.SLICE and self.frame.get("changing") and self.frame["pace"] == "now":
            self._tick((), 0)

    def _tick(self, events, elapsed):
        self.sent += events
        self.frame = self.host.answer(
            {"toy": self.name, "events": events, "elapsed": elapsed, "epoch": 0, "screen": SCREEN}
            | {"records": self.browser.records, "address": "https://example.org/toys/"}
        )
        for effect in self.frame["effects"]:
            self.effects.append(effect)
            if effect["service"] == "store":
                self.browser.records[effect["key"]] = effect["text"]
            elif effect["service"] == "save":
                self._save(effect)
        self.link = self.frame.get("link", self.link)
        self.handle = self.frame.get("document", self.handle)
        assert "fault in Gridarium" not in self.problem
        for effect in self.frame["effects"]:
            if effect["service"] == "go":
                self.go(effect["address"])

    def go(self, address):
        """Follow an address that Python gave, which may name a document."""
        document = address.removeprefix("board=")
        self.follow(*(("", document) if document != address else (address,)))

    def _save(self, effect):
        """As in site/js/shelf/saves.js, a document that another tab has changed is left alone."""
        id_, seen = self._opened.get(effect["id"], (effect["id"], None))
        if self.browser.shelf.get(id_) is not seen:
            id_ = f"copy {next(_NUMBERS)}"
        kept = {name: it or seen["attachments"][name] for name, it in effect["attachments"].items()}
        self.browser.shelf[id_] = effect | {"attachments": kept}
        self._opened[effect["id"]] = id_, self.browser.shelf[id_]

    def settle(self, most_ticks=5000):
        """Tick until jobs, play and animations have ended."""
        for _ in range(most_ticks):
            if self.frame["pace"] == "idle":
                return
            self.send(elapsed=0.1)
        raise AssertionError("The toy never came to rest.")

    def work(self):
        """Let the jobs finish, or get as far as waiting for the page."""
        while self.frame["pace"] == "now":
            self.send()

    def rest(self):
        """Let any job finish, then pause."""
        self.work()
        self.view.playback.playing = False
        self.send()

    def widgets(self):
        return {widget.name: widget for widget in self.exchange.controls()}

    def widget(self, name):
        return self.widgets()[name]

    def act(self, name, value=None):
        """Press a button, or enter text in a field, or give a picker {"name":, "data":}."""
        self.widget(name)
        self.send({"type": "act", "name": name, "value": value})

    def do(self, name, value=None):
        self.act(name, value)
        self.settle()

    def press(self, key):
        self.send({"type": "key", "key": key})

    def drag(self, *points):
        """Press at the first point, in the scene's units, and let go at the last."""
        scale, left, top = self.frame["view"]
        phases = ["down", *["move"] * (len(points) - 1), "up"]
        for phase, (x, y) in zip(phases, [*points, points[-1]], strict=True):
            pixel = [x * scale + left, y * scale + top]
            self.send(
                {"type": "pointer", "phase": phase, "pixel": pixel, "shift": False, "touch": False}
            )

    def last(self, service):
        return next(each for each in reversed(self.effects) if each["service"] == service)
