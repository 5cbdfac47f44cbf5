"""A model of the middle layer, checked against each toy under seeded random use.

The toy is used through whatever controls its panel has, so a new feature is covered as it is added.
"""

import random

import pytest

from gridarium.toys.common import jobs
from gridarium.toys.common.widgets import Button, Card, Dialog, Field
from tests.toys.player import SCREEN, Player

LINKS = {
    "cat": ["size=5&seed=1", "size=7&difficulty=random&seed=2", "puzzle=2"],
    "life": ["pattern=acorn&generations=3", "columns=24&seed=1", "pattern=blank"],
    "maze": ["rows=6&columns=7&seed=1", "shape=hex&rows=5&columns=5&seed=2"],
    "dungeon": ["rows=17&columns=21&seed=1", "method=caves&rows=21&columns=21&seed=2"],
}
REFUSED = ["seed=x", "v=99", "seed=1&state=eJw"]
LOOKS = {
    "cat": {"hint", "verdict", "winning", "which", "replay", "watch", "search", "puzzles"},
    "life": {"teaching", "follow", "outlines", "library", "copy", "copy-rle"},
    "maze": {"play", "back", "step", "finish", "reset", "solve", "solver", "heat", "text-style"},
    "dungeon": {"play", "back", "step", "finish", "next-phase", "next-room", "view", "export"},
}
COMMON_LOOKS = {"zoom-in", "zoom-out", "fit", "speed", "link", "save-board", "keys"}
TYPED = ["5", "7", "12", "0.3", "", "Emma", "B36/S23", "-1"]
# These are slow, or leave the choice of a size to the toy, and have tests of their own.
LEFT_OUT = {
    "census",
    "search-soups",
    "save-gif",
    "undo",
    "redo",
    "stop",
    "pdf",
    "identify",
    "size",
    "method",
    "level",
    "who",
}


class Model:
    def __init__(self, name, seed):
        self.name, self.random = name, random.Random(f"{name} {seed}")
        self.player = Player(name, self.random.choice(LINKS[name]))
        self.rest()

    def rest(self):
        player = self.player
        while player.busy:
            asked, player.effects = [each for each in player.effects if "ticket" in each], []
            player.send(
                *({"type": "answer", "ticket": it["ticket"], "error": "No canvas."} for it in asked)
            )
        player.rest()

    def state(self):
        player = self.player
        return player.board, player.browser.queries(), player.exchange.session.status[:2]

    def random_event(self, names=None):
        choose, player = self.random.choice, self.player
        widgets = [
            each
            for name, each in player.widgets().items()
            if isinstance(each, Button | Card | Dialog | Field)
            and name not in LEFT_OUT
            and (names is None or name in names)
        ]
        widget, value = choose(widgets), None
        if isinstance(widget, Field):
            options = [choice for choice, _ in widget.choices] or TYPED
            if widget.style == "slider":
                options = [str(widget.low), widget.value]
            value = choose(["true", "false"] if widget.style == "switch" else options)
        return {"type": "act", "name": widget.name, "value": value}

    def use(self):
        """A control, a key or the pointer, and then a moment of play."""
        player, before, choose = self.player, self.state(), self.random.choice
        match choose("ccckpp"):
            case "c":
                player.send(self.random_event())
            case "k":
                keys = [
                    key for key in player.frame["keys"] if key.lower()[-1] != "z" and key != "I"
                ]
                player.press(choose(keys))
            case "p":
                x, y, width, height = player.frame["box"]
                points = [
                    (x + width * self.random.random(), y + height * self.random.random())
                    for _ in "abc"
                ]
                player.drag(*points[: choose([1, 3])])
        refused = player.problem
        player.send(elapsed=0.02)
        self.rest()
        if refused:
            assert self.state() == before, refused

    def look(self):
        before = self.state()
        self.player.send(self.random_event(LOOKS[self.name] | COMMON_LOOKS))
        self.player.send(
            {"type": "pan", "by": [9, 5]},
            {"type": "zoom", "pixel": [5, 5], "factor": 1.2},
            elapsed=0.02,
        )
        self.rest()
        assert self.state() == before

    def undo_and_redo(self):
        player, boards = self.player, []
        for _ in range(self.random.randint(1, 4)):
            if player.exchange.session.status.can_undo:
                boards.append(player.board)
                player.press("z")
                self.rest()
        for board in boards[::-1][: self.random.randint(0, 4)]:
            player.press("Z")
            self.rest()
            assert player.board == board

    def move_and_undo(self):
        """Undo straight after a move that begins a step gives back the exact board."""
        player = self.player
        if player.exchange.session.status.can_undo:
            for key in "zZ":  # This ends any group of moves, such as typing.
                player.press(key)
                self.rest()
        history = player.exchange.session.history
        before, steps = player.board, len(history.past)
        player.send(self.random_event())
        self.rest()
        after = player.board
        if len(history.past) == steps + 1:
            for key, board in (("z", before), ("Z", after)):
                player.press(key)
                self.rest()
                assert player.board == board

    def stop(self):
        """Only a run of Life keeps what it has done."""
        player, before = self.player, self.state()
        event = self.random_event()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(jobs, "SLICE", 0)
            patch.setattr(jobs, "QUICK", 0)
            player.send(event)
            under_way = player.busy and self.state() == before
            if player.busy:
                player.act("stop")
        self.rest()
        if under_way and event["name"] not in ("go-to", "step", "back"):
            assert self.state() == before

    def reload(self):
        board, shelf, _ = self.state()
        self.player = self.player.reloaded()
        self.rest()
        assert self.state()[:2] == (board, shelf)

    def follow_link(self):
        player, before = self.player, self.state()
        link = self.random.choice(LINKS[self.name] + REFUSED)
        player.follow(link)
        self.rest()
        assert self.state() == before if link in REFUSED else player.browser.queries() == before[1]

    def second_tab(self):
        """It opens this tab's document. Whatever either tab then makes of it is on the shelf."""
        first = self.player
        if not first.document:
            return
        shelf, opened = first.browser.queries(), first.board
        self.player = second = Player(self.name, browser=first.browser, document=first.document)
        self.rest()
        assert (second.board, first.browser.queries()) == (opened, shelf)
        for self.player in second, first:
            for _ in range(3):
                self.use()
        for tab in second, first:
            if tab.document and tab.board != opened:
                stored = Player(self.name, browser=tab.browser, document=tab.document)
                assert stored.board == tab.board
        if first.board == opened:  # Its document may have moved on in the other tab.
            self.player = first.reloaded()
            self.rest()

    def take_a_step(self):
        steps = [self.use] * 9 + [self.look, self.move_and_undo] * 2
        steps += [self.undo_and_redo, self.stop, self.reload, self.follow_link, self.second_tab]
        self.random.choice(steps)()


def run(monkeypatch, name, seed, steps):
    monkeypatch.setitem(SCREEN, "reduced_motion", seed % 2 == 0)
    seeds = random.Random(seed)
    monkeypatch.setattr(random.SystemRandom, "randrange", lambda _, *ends: seeds.randrange(*ends))
    model = Model(name, seed)
    for _ in range(steps):
        model.take_a_step()
    assert model.player.browser.shelf


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", LINKS)
def test_random_use(monkeypatch, name, seed):
    run(monkeypatch, name, seed, steps=80)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(4, 60))
@pytest.mark.parametrize("name", LINKS)
def test_long_random_use(monkeypatch, name, seed):
    run(monkeypatch, name, seed, steps=200)
