"""The Code panel: what it shows, what it keeps, and that it runs nothing unasked."""

import inspect

import pytest

from gridarium.cat.cats import CATS
from gridarium.core.snapshot import pack
from gridarium.dungeon import METHODS
from gridarium.life import conway
from gridarium.maze.algorithms import ALGORITHMS, algorithm_named, prim
from gridarium.maze.searches import a_star
from gridarium.toys.common.help import how_it_works
from tests.toys.player import Player

DRAFT_KEY = "draft/maze.algorithms.prim"
PRIM = "algorithm=prim&rows=5&columns=5&seed=1"


class Reader(Player):
    def _tick(self, events, elapsed):
        super()._tick(events, elapsed)
        self.code = self.frame.get("code", getattr(self, "code", None))

    def use(self, name, value=None):
        self.send({"type": "code", "name": name, "value": value})

    def type(self, text):
        self.use("edit", {"edition": self.code["editor"]["edition"], "text": text})

    @property
    def text(self):
        return self.code["editor"]["text"]

    @property
    def draft(self):
        return self.browser.records.get(DRAFT_KEY, "")

    def has_run(self):
        return any(effect["service"] == "run" for effect in self.effects)


@pytest.mark.parametrize(
    "function", [*CATS.values(), *map(algorithm_named, ALGORITHMS), *METHODS.values(), conway.lives]
)
def test_every_algorithm_explains_itself(function):
    paragraphs = [note.text for note in how_it_works(function.__module__)]
    assert len(paragraphs) >= 3
    assert paragraphs[-1].startswith("Try: ")


@pytest.mark.parametrize("toy", ["cat", "life", "maze", "dungeon"])
def test_every_listed_file_can_be_read(toy):
    reader = Reader(toy)
    assert reader.code is None
    reader.use("open-code")
    for module in reader.view.listing().others:
        reader.use("code-file", module)
        assert reader.text.startswith('"""')
        assert reader.code["editor"]["fixed"]


@pytest.mark.parametrize(("toy", "query"), [("maze", PRIM), ("dungeon", "seed=1")])
def test_stepping_marks_a_yield(toy, query):
    reader = Reader(toy, f"{query}&code=")
    reader.rest()
    reader.press("r" if toy == "maze" else ".")
    reader.act("step")
    [mark] = reader.frame["marks"]
    assert "yield" in mark["text"]
    assert reader.text.splitlines()[mark["line"] - 1] == mark["text"]


def test_a_draft_is_kept_restored_and_brought_back():
    reader = Reader("maze", f"{PRIM}&code=")
    assert reader.text == inspect.getsource(prim)
    reader.type("# mine")
    later = Reader("maze", reader.link, records=reader.browser.records)
    assert (later.text, later.has_run()) == ("# mine", False)
    later.use("restore-code")
    assert (later.text, later.draft) == (inspect.getsource(prim), "")
    later.use("unrestore")
    assert (later.text, later.draft) == ("# mine", "# mine")


def test_code_in_a_link_is_shown_with_a_warning_and_leaves_the_draft_alone():
    reader = Reader("maze", f"{PRIM}&code={pack('# theirs')}", records={DRAFT_KEY: "# mine"})
    reader.type("# theirs, changed")
    reloaded = Reader("maze", reader.link, records=reader.browser.records)
    assert reloaded.text == "# theirs, changed"
    assert "code-warning" in [widget["name"] for widget in reloaded.code["above"]]
    assert (
        reloaded.draft,
        reloaded.has_run(),
        "code=" in reloaded.exchange.session.links.snapshot.query(),
    ) == ("# mine", 0, 0)
    reloaded.use("run-code")
    assert (reloaded.last("run")["source"], reloaded.draft) == ("# theirs, changed", "# mine")
    reloaded.use("discard-code")
    assert reloaded.text == "# mine"


def test_a_link_carries_the_code_and_the_settings():
    reader = Reader("maze", f"{PRIM}&code=")
    reader.type("# héllo 🐈")
    reader.use("link-code")
    guest = Reader("maze", reader.last("copy")["text"].partition("?")[2])
    assert (guest.text, guest.board.settings) == ("# héllo 🐈", reader.board.settings)


@pytest.mark.parametrize("packed", ["AAAA", pack("x" * 900_000), pack("pass")[:-3]])
def test_damaged_or_huge_code_is_refused(packed):
    reader = Reader("maze", f"{PRIM}&code={packed}", records={DRAFT_KEY: "# mine"})
    assert reader.text == "# mine"
    assert "damaged" in reader.last("tell")["message"]
    reader.use("ended")
    assert reader.code["above"][-1]["name"] == "code-link-problem"


def test_a_draft_from_another_tab_is_not_overwritten():
    reader = Reader("maze", f"{PRIM}&code=")
    reader.browser.records[DRAFT_KEY] = "# from the other tab"
    reader.type("# typed on the old text")
    assert reader.draft == reader.text == "# typed on the old text"
    assert "# from the other tab" in reader.browser.records.values()


def test_a_result_from_the_sandbox_is_checked_like_typed_text():
    reader = Reader("life", "code=")
    reader.use("result", "B36/S23")
    assert reader.view.replayer.universe.rule.name.startswith("B36/S23")
    reader.use("result", "nonsense")
    assert reader.view.replayer.universe.rule.name.startswith("B36/S23")
    assert "nonsense" in reader.code["below"][0]["text"]


def test_settings_changed_in_a_run_last_until_the_toy_is_set_up_anew():
    reader = Reader("maze", f"{PRIM}&code=")
    reader.use("run-code")
    reader.use("start", "algorithm=prim&rows=7&columns=5&seed=1")
    reader.use("run-code")
    assert "rows=7" in reader.last("run")["query"]

    reader.use("stop-code")
    reader.act("algorithm", "kruskal")
    reader.rest()
    reader.use("run-code")
    assert "algorithm=kruskal" in reader.last("run")["query"]
    reader.use("link-code")
    assert "algorithm=kruskal" in reader.last("copy")["text"]


def test_a_solver_has_a_draft_of_its_own_which_a_reload_and_a_link_find():
    reader = Reader("maze", f"{PRIM}&code=")
    reader.use("code-file", a_star.__name__)
    assert reader.text == inspect.getsource(a_star)
    reader.type("def solve(maze): return []")
    assert (reader.draft, reader.reloaded().text) == ("", "def solve(maze): return []")
    reader.use("link-code")
    other = Reader("maze", reader.last("copy")["text"].partition("?")[2])
    other.use("keep-code")
    assert other.browser.records == {"draft/maze.searches.a_star": "def solve(maze): return []"}
    other.use("code-file", prim.__name__)
    assert other.text == inspect.getsource(prim)


def test_stepping_a_built_in_solver_marks_its_line():
    reader = Reader("maze", f"{PRIM}&solver=a-star&solver-steps=3&code-file=a_star.py&code=")
    reader.settle()
    assert [mark["text"].strip() for mark in reader.frame["marks"]] == ["yield cell"]
