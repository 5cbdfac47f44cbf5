"""Plays a toy through the page's protocol, without a browser."""

from gridarium.toys.common.cabinet import Cabinet
from gridarium.toys.common.frames import full_panel

SCREEN = {"width": 1000, "height": 800, "density": 1, "dark": False, "reduced_motion": True}


class Player:
    def __init__(self, name, query="", saved="", records=None):
        self.name, self.cabinet = name, Cabinet()
        self.effects, self.snapshot = [], ""
        self.cabinet.page.records |= records or {}
        self.send({"type": "open", "query": query, "saved": saved})

    @property
    def toy(self):
        return self.cabinet.sessions[self.name].toy

    @property
    def problem(self):
        return (self.frame["problem"] or {}).get("message", "")

    def send(self, *events, elapsed=0):
        self.frame = self.cabinet.answer(
            {"toy": self.name, "events": events, "elapsed": elapsed, "epoch": 0}
            | {"screen": SCREEN, "records": {}, "address": "https://example.org/toys/"}
        )
        self.effects += self.frame["effects"]
        self.snapshot = self.frame.get("snapshot", self.snapshot)
        assert "fault in Gridarium" not in self.problem

    def settle(self, most_ticks=5000):
        """Tick until jobs, play and animations have ended."""
        for _ in range(most_ticks):
            if self.frame["pace"] == "idle":
                return
            self.send(elapsed=0.1)
        raise AssertionError("The toy never came to rest.")

    def rest(self):
        """Let any job finish, then pause."""
        while self.toy.job:
            self.send()
        self.toy.stop()
        self.send()

    def widget(self, name):
        return next(each for each in full_panel(self.toy).widgets() if each.name == name)

    def act(self, name, value=None):
        """Press a button, or enter text in a field, or give a picker {"name":, "data":}."""
        self.widget(name)
        self.send({"type": "act", "name": name, "value": value})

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
