"""A model of the middle layer, checked against each toy under seeded random use.

The toy is used through whatever controls its panel has, so a new feature is covered as it is added.
"""

import io
import json
import random
import re
import zipfile
from collections import Counter
from importlib import import_module
from itertools import count
from math import inf

import pytest
from PIL import Image

from gridarium.core.snapshot import read_query
from gridarium.core.work import finish
from gridarium.dungeon import tables_text
from gridarium.dungeon.play.fighting import tokens_on
from gridarium.pictures.dungeon.symbols import middle_of
from gridarium.toys.common import jobs, session
from gridarium.toys.common.actions import Command, Export
from gridarium.toys.common.widgets import Button, Card, Dialog, Field, FilePicker, every
from gridarium.toys.life.moves import GoTo
from gridarium.toys.maze.toy import Masked
from tests.fixtures import BACKUP
from tests.toys.player import SCREEN, Browser, Player

MAZE, DUNGEON = "rows=6&columns=7&seed=1", "method=rooms-and-mazes&rows=17&columns=21&seed=1"
# Each is a link, and the controls that are then pressed, or given a value, to reach a feature.
STARTS = {
    "cat": ["size=5&seed=1", "size=7&difficulty=random&seed=2", "puzzle=2", "puzzle=3 print"],
    "life": [
        "pattern=acorn&generations=3 tool-select",
        "columns=12&seed=1 census",
        "pattern=blank search-soups",
        "pattern=pulsar&generations=0 identify tool-label",
        "pattern=block&generations=0 collide",
        "pattern=glider&generations=0 scripts",
        "pattern=blank open-file=gallery",
        "pattern=glider&rule=B2-a/S12 save-gif",
        "columns=12&seed=2&rule=B2/S/C3",
        "columns=12&seed=3&rule=R2,C0,S6-9,B7-8,NM",
        "columns=12&seed=4&rule=B2/S34H",
    ],
    "maze": [
        f"{MAZE} print",
        f"{MAZE} print print-as=class",
        f"{MAZE} print print-as=book",
        "text=Al&seed=1&race=true",
        "shape=hex&rows=5&columns=5&seed=2 place-exit",
        f"{MAZE}&weave=0.5&entrance=top&exit=centre",
        f"{MAZE} game lantern",
        "stage=55&seed=1 calendar",
        f"{MAZE} sketch",
        "level=age-6&seed=3",
    ],
    "dungeon": [
        f"{DUNGEON} export",
        "rooms=5&seed=4 next-room edit-entry",
        "method=caves&rows=21&columns=21&seed=2&mode=explore",
        "seed=4&flow=a>b[k]>k>c%0Aa~d",
        f"{DUNGEON} show-tables",
        f"{DUNGEON} edit-templates",
        f"{DUNGEON}&mode=edit",
        f"{DUNGEON}&floors=2&mode=edit",
        f"{DUNGEON}&floors=2&mode=play",
        f"{DUNGEON}&mode=edit tool-furniture",
        f"{DUNGEON}&mode=edit tool-water",
        f"{DUNGEON}&mode=play tool-party at-the-start",
        f"{DUNGEON}&mode=play tool-read",
    ],
}
REFUSED = ["seed=x", "v=99", "seed=1&state=eJw"]
LOOKS = {
    "cat": {"hint", "verdict", "winning", "which", "replay", "watch", "search", "puzzles"},
    "life": {"teaching", "follow", "outlines", "library", "copy", "copy-rle"}
    | {"identify", "census", "search-soups", "search-go", "search-csv", "save-gif"}
    | {"collide", "copy-infobox", "paint-periods", "scripts", "tool-label"},
    "maze": {"play", "back", "step", "finish", "reset", "solve", "solver", "heat", "text-style"}
    | {"print", "pdf", "png"},
    "dungeon": {"play", "back", "step", "finish", "next-phase", "next-room", "view", "export"}
    | {"mode", "floor", "players"},
}
COMMON_LOOKS = {"zoom-in", "zoom-out", "fit", "speed", "link", "save-board", "keys"}
USABLE = Button | Card | Dialog | Field | FilePicker
STEPS_OF_THEIR_OWN = {"undo", "redo", "stop"}
TYPED = ["5", "7", "12", "0.3", "", "Emma", "B36/S23", "-1"]
RULES = [
    "B36/S23",
    "B2-a/S12",
    "B2/S/C4",
    "R2,C0,S6-9,B7-8,NM",
    "B2/S34H",
    "WireWorld",
    "B3/S23:T9,8",
]
# The later choices of these only make larger boards.
MOST_CHOICES = {"size": 1, "floors": 3, "level": 3, "who": 3}

STEPS_IN_A_SLICE = 10
MOST_TICKS = 6  # Work that is not over by then is stopped.
SQUARE = Image.new("L", (12, 12), "white")
SQUARE.paste("black", (1, 1, 11, 11))
SQUARE.save(PNG := io.BytesIO(), "PNG")
with zipfile.ZipFile(GALLERY := io.BytesIO(), "w") as archive:
    archive.writestr("block.rle", "2o$2o!")
    archive.writestr("labelled.rle", '#C [[ LABEL 1 -3 8 "Row" ]]\n3o!')
BITMAP = {"columns": SQUARE.width, "rows": SQUARE.height, "data": SQUARE.tobytes()}
ANSWERS = {
    "png": {"value": PNG.getvalue()},
    "rasterise": {"value": BITMAP},
    "decode": {"value": BITMAP | {"data": SQUARE.convert("RGBA").tobytes()}},
    "font": {"error": "There is no connection."},
    "start-searchers": {"value": 0},
}
# What each picker is given, besides any file that the toy has itself downloaded.
FILES = {
    "life": {"open-file": [b"x = 3, y = 1\n3o!", b"x = 3, y = 1, rule = B2/S/C3\nABA!"]},
    "maze": {
        "picture": [PNG.getvalue(), b"....\n.XX.\n....\n"],
        "open-names": [b"Name,Class\nIfe,3B"],
    },
    "dungeon": {
        "open-file": [BACKUP.with_name("dungeon.json").read_bytes()],
        "open-tables": [tables_text().encode()],
        "open-flow": [b"a > b > c\na > d > c", b"a >"],
        "open-templates": [b"room: Box\n##.##\n#...#\n.....\n#...#\n##.##\n"],
    },
}


# The fields whose text is part of a board.
OWN_TEXT = re.compile(r"^(own-name|own-text|picture-title)$|-(description|sign|holder|doing)$")


def words_in(query):
    snapshot = read_query(query)
    return " ".join([str(snapshot.state), *map(snapshot.attachment, snapshot.attachments)])


def seed_in(query):
    return read_query(query).settings.get("seed")


def removes(event):
    """Whether an event is one by which a visitor takes their own words away."""
    name = event.get("name", "")
    return (
        event.get("key") in ("z", "Ctrl+z", "Delete", "Backspace")
        or name in ("delete", "reroll", "pin", "title")
        or bool(name.startswith("remove-") or OWN_TEXT.search(name))
    )


def check_each_move_twice(monkeypatch, name):
    """Have a toy that has seen nothing before make every move again, to the same end."""
    kind = import_module(f"gridarium.toys.{name}").PARTS.toy
    apply = kind.apply

    def twice(toy, board, move):
        first = yield from apply(toy, board, move)
        asked = getattr(move, "move", move)
        was_stopped = isinstance(asked, GoTo) and first.generation != asked.generation
        is_picture = isinstance(move, Masked)  # Only the page can read one, or fetch a font.
        if not (was_stopped or is_picture):
            assert finish(apply(kind(toy.page), board, move)) == first, "apply is not pure"
        return first

    monkeypatch.setattr(kind, "apply", twice)


class Model:
    def __init__(self, name, start, seed):
        self.name, self.random = name, random.Random(f"{start} {seed}")
        self.downloads, self.uses = [b"Not a file of any kind."], Counter()
        self.words = set()  # Those that were typed on a board, and have not been removed.
        link, *controls = start.split()
        self.player = Player(name, link)
        assert not self.player.problem
        self.rest()
        for control in controls:
            before = set(self.player.widgets())
            self.reach(*control.split("="))
            self.rest()
        self.brought = set(self.player.widgets()) - before if controls else set()

    def reach(self, name, value=None):
        if name == "at-the-start":
            self.player.drag(middle_of(self.player.board.adventure.top.start))
        elif value == "gallery":
            self.player.act(name, {"name": "all.zip", "data": GALLERY.getvalue()})
        else:
            self.player.act(name, value)

    def try_the_feature(self):
        """Use some of the controls that the start has led to, before a random step leaves them."""
        for _ in range(4):
            usable = {name for name, it in self.player.widgets().items() if isinstance(it, USABLE)}
            if names := self.brought & usable - STEPS_OF_THEIR_OWN:
                self.player.send(self.random_event(names))
                self.rest()

    def rest(self):
        """Serve the toy as the page would, until its work has ended or been stopped."""
        player = self.player
        for tick in count():
            effects, player.effects = player.effects, []
            self.downloads += [it["data"] for it in effects if it["service"] == "download"]
            answers = [
                {"type": "answer", "ticket": it["ticket"], **ANSWERS[it["service"]]}
                for it in effects
                if "ticket" in it
            ]
            if not player.busy:
                break
            assert tick < 10 * MOST_TICKS, "The work neither ends nor stops."
            if tick < MOST_TICKS or player.frame["changing"]:
                player.send(*answers)
            else:
                player.act("stop")
        player.rest()

    def state(self):
        player = self.player
        return player.board, player.browser.queries(), player.exchange.session.status[:2]

    def random_widget(self, names):
        """Those in a dialog, and those not yet used, are the likeliest. A gallery counts as one."""
        panel = self.player.exchange.panel()
        in_dialog = panel.dialog and names is None and self.random.random() < 0.7
        widgets = [
            each
            for each in (every(panel.dialog) if in_dialog else self.player.exchange.controls())
            if isinstance(each, USABLE)
            and each.name not in STEPS_OF_THEIR_OWN
            and (names is None or each.name in names)
        ]
        cards = sum(isinstance(each, Card) for each in widgets)
        weights = [
            (3 / cards if isinstance(each, Card) else 1) / (1 + 4 * self.uses[each.name])
            for each in widgets
        ]
        [widget] = self.random.choices(widgets, weights)
        self.uses[widget.name] += 1
        return widget

    def random_event(self, names=None):
        choose, widget, value = self.random.choice, self.random_widget(names), None
        if isinstance(widget, Field):
            options = [choice for choice, _ in widget.choices][: MOST_CHOICES.get(widget.name)]
            if widget.style == "slider":
                options = [str(widget.low), widget.value, str(widget.low + 2 * (widget.step or 1))]
            elif widget.style == "switch":
                options = ["true", "false"]
            value = choose(options or (RULES if widget.name == "rule" else TYPED))
        elif isinstance(widget, FilePicker):
            samples = FILES.get(self.name, {}).get(widget.name, [])
            value = {"name": "chosen", "data": choose([*samples * 3, *self.downloads[-2:]])}
        return {"type": "act", "name": widget.name, "value": value}

    def use(self):
        """A control, a key or the pointer, and then a moment of play."""
        player, before, choose = self.player, self.state(), self.random.choice
        match choose("ccckpp"):
            case "c":
                player.send(self.random_event())
            case "k":
                player.press(choose([key for key in player.frame["keys"] if key[-1] not in "zZ"]))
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

    def handle_a_token(self):
        """The pointer seldom lands on a token by chance. Drag one, or pick it and use a control."""
        player = self.player
        game = player.view.game if player.view.mode == "play" else None
        if not (tokens := game and list(tokens_on(player.board.original, game, game.floor))):
            return self.use()
        row, column = cell = self.random.choice(tokens).cell
        player.drag(*map(middle_of, [cell, (row, column + 1)][: self.random.choice([1, 1, 2])]))
        self.rest()
        if row_of_controls := player.widgets().get("token"):
            player.send(self.random_event({each.name for each in row_of_controls.children}))
            self.rest()
        return None

    def take_a_scripts_result(self):
        """What the sandbox reports when a script has returned a pattern or yielded a find."""
        text = self.random.choice(["x = 3, y = 1\n3o!", "x = 2, y = 2, rule = B36/S23\n2o$2o!"])
        board, find = {"board": text, "keeps_all": False}, {"find": text, "first": False}
        result = json.dumps(self.random.choice([board, find]))
        self.player.exchange.session.perform(self.player.view.arrivals.take_result(result))
        self.player.send()
        self.rest()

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
        before, steps, lineage = player.board, len(history.past), history.present.lineage
        player.send(self.random_event())
        self.rest()
        after = player.board
        one_step = player.exchange.session.history is history and len(history.past) == steps + 1
        # A press that puts up another board and stores it leaves no step back to the first.
        if one_step and history.past[-1].lineage == lineage:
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
        link = self.random.choice(STARTS[self.name] + REFUSED).split()[0]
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

    def write(self):
        """Type a word of its own into a text that belongs to the board."""
        widgets = self.player.widgets().values()
        if fields := [it for it in widgets if isinstance(it, Field) and OWN_TEXT.search(it.name)]:
            field, word = self.random.choice(fields), f"w{self.random.getrandbits(40):x}"
            self.player.act(field.name, f"{field.value[-60:]} {word}")
            self.rest()
            assert word in words_in(self.player.browser.queries()[self.player.document])
            self.words.add(word)

    def export_and_import(self):
        """A board file, or a dungeon's JSON, opens as another document with the same words."""
        player, board = self.player, self.player.board
        as_json = self.name == "dungeon" and player.view.options.view == "gm"
        as_json &= self.random.random() < 0.5
        player.exchange.session.perform(Export("json") if as_json else Command.SAVE_BOARD)
        player.send()
        self.rest()
        player.send({"type": "drop", "file": {"name": "saved", "data": self.downloads[-1]}})
        self.rest()
        assert player.board.adventure == board.adventure if as_json else player.board == board

    def move_to_another_device(self):
        """All that a backup holds is enough to go on with. tests/browser has the backup itself."""
        old = self.player
        browser = Browser(old.browser.records)
        browser.shelf = json.loads(json.dumps(old.browser.shelf))
        self.player = Player(self.name, old.link, browser=browser, document=old.document)
        self.rest()
        assert (self.player.board, browser.queries()) == (old.board, old.browser.queries())

    def take_a_step(self):
        player = self.player
        shelf, document = player.browser.queries(), player.document
        player.sent.clear()
        step = self.choose_a_step()
        step()
        now = self.player.browser.queries()
        changed = {each for each in shelf if now.get(each) != shelf[each]}
        assert shelf.keys() <= now.keys(), "A document has gone."
        if step != self.second_tab:  # It uses several, and checks them itself.
            assert changed <= {document}, "Another document has changed."
        if self.name != "life":
            assert all(seed_in(now[it]) == seed_in(shelf[it]) for it in changed)
        kept = " ".join(map(words_in, now.values()))
        lost = {word for word in self.words if word not in kept}
        assert not lost or step == self.second_tab or any(map(removes, player.sent)), player.sent
        self.words -= lost

    def choose_a_step(self):
        steps = [self.use] * 9 + [self.look, self.move_and_undo] * 2
        steps += [self.undo_and_redo, self.stop, self.reload, self.follow_link, self.second_tab]
        steps += [self.write] * 2 + [self.export_and_import, self.move_to_another_device]
        steps += [self.take_a_scripts_result] * (self.name == "life")
        steps += (
            [self.handle_a_token] * 6 * (self.player.view.mode == "play" and self.name == "dungeon")
        )
        return self.random.choice(steps)


def run(monkeypatch, name, start, seed, steps):
    # Work is sliced by its steps and not by the time, so that a seed always gives the same run.
    clock = count(step=jobs.SLICE / STEPS_IN_A_SLICE)
    for module in jobs, session:
        monkeypatch.setattr(module, "perf_counter", clock.__next__)
    monkeypatch.setattr(jobs, "QUICK", -inf)  # Stop is there from the first tick.
    seeds = random.Random(f"{start} {seed}")
    monkeypatch.setitem(SCREEN, "reduced_motion", seeds.random() < 0.5)
    monkeypatch.setattr(random.SystemRandom, "randrange", lambda _, *ends: seeds.randrange(*ends))
    check_each_move_twice(monkeypatch, name)
    model = Model(name, start, seed)
    model.try_the_feature()
    for _ in range(steps):
        model.take_a_step()
    model.export_and_import()
    model.reload()
    assert model.player.browser.shelf
    return model


EVERY_START = [(name, start) for name, starts in STARTS.items() for start in starts]


@pytest.mark.parametrize(("name", "start"), EVERY_START)
def test_random_use(monkeypatch, name, start):
    run(monkeypatch, name, start, seed=0, steps=40)


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "start"), EVERY_START)
@pytest.mark.parametrize("seed", range(1, 16))
def test_long_random_use(monkeypatch, name, start, seed):
    run(monkeypatch, name, start, seed, steps=120)
