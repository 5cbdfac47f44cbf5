"""The line stepper: what it records, what it draws, and where it says that things went wrong."""

import copy
import sys
from itertools import pairwise

import pytest

from gridarium.core.chance import Chance
from gridarium.learn import watched
from gridarium.learn.course import lesson_named, lessons
from gridarium.maze import Growth, MazeSettings
from gridarium.workshop.listing import source_of
from gridarium.workshop.stepping import trace
from gridarium.workshop.stepping.values import in_words
from tests.learn.learner import Run


class Stepping(Run):
    @classmethod
    def in_toy(cls, toy, query, source):
        return cls({"toy": toy, "query": query, "name": "a.py", "source": source, "steps": "start"})

    @property
    def stepper(self):
        return self.host.exchanges["sandbox"]._stepper

    @property
    def line(self):
        return self.frame["marks"][0]["text"].strip()

    def go(self, step):
        return self.send({"type": "step", "to": step})["steps"]

    def values(self, step):
        return {it["name"]: it["value"] for it in self.go(step)["variables"]}

    def forms(self):
        """The shapes that each variable takes, in a sample of the steps."""
        count, forms = self.frame["steps"]["count"], {}
        for step in [*range(0, count, 1 + count // 25), count - 1]:
            for it in self.go(step)["variables"]:
                forms.setdefault(it["name"], set()).update(filter(None, [it["form"]]))
        return {name: "/".join(sorted(each)) for name, each in forms.items()}


def answer(name):
    lesson = lesson_named(name)
    return Stepping.of(lesson, lesson.answer, steps="start")


def test_every_step_holds_what_a_plain_deep_copy_sees():
    source, seen = lesson_named("backtracker").answer, []
    names = {}
    exec(source, names)

    def listen(frame, event, _):
        if frame.f_code is not names["generate"].__code__:
            return None
        found = {key: it for key, it in frame.f_locals.items() if key not in ("maze", "chance")}
        seen.append((frame.f_lineno, copy.deepcopy(found)))
        return listen

    maze = Growth(MazeSettings(rows=6, columns=7), lambda *_: iter(())).maze
    other = sys.gettrace()
    sys.settrace(listen)
    names["generate"](maze, Chance(1))
    sys.settrace(other)
    # A step is a line, with the variables that the next event finds.
    wanted = [(line, after) for (line, _), (_, after) in pairwise(seen)]
    assert [(it.line, it.variables) for it in answer("backtracker").stepper.trace.steps] == wanted


def test_pop_is_a_step_and_going_back_brings_the_cell_back():
    run = answer("backtracker")
    pop = next(n for n, step in enumerate(run.stepper.trace.steps) if step.line == 11)
    after = run.values(pop)["trail"]
    assert (run.line, run.frame["marks"][0]["note"][:9]) == ("trail.pop()", "trail = [")
    before = run.values(pop - 1)
    assert before["trail"] == f"{after[:-1]}, {before['cell']}]"


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("coin", {"columns": "", "row": "", "column": "", "cell": "ring", "options": "rope"}),
        ("backtracker", {"trail": "rope", "cell": "ring", "fresh": "rope", "onward": "ring"}),
        ("breadth-first", {"queue": "ropes", "path": "rope", "return": "rope"}),
        ("downhill", {"steps": "numbers", "queue": "rope"}),
        ("kruskal", {"group": "numbers"}),
        ("a-star", {"scores": "numbers", "ways": "tint", "exit_row": ""}),
        ("flood", {"wet": "tint", "waiting": "rope", "spring": "ring"}),
        ("cave", {"row": "ring", "column": "ring", "ways": "", "dug": ""}),
        ("passage", {"column": "ring"}),
        ("shortest", {"steps": "numbers", "options": "rope", "best": "ring"}),
    ],
)
def test_a_variable_is_drawn_as_what_it_is(name, forms):
    found = answer(name).forms()
    assert {name: found[name] for name in forms} == forms


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_each_starting_text_can_be_stepped_to_its_mistake(lesson):
    run = Stepping.of(lesson, lesson.start, steps="mistake")
    assert run.frame["steps"]["at"] == run.frame["steps"]["wrong"]
    assert run.frame["marks"][1]["note"] == Run.of(lesson, lesson.start).said["code-error"]
    assert run.result is None


@pytest.mark.parametrize(
    ("name", "old", "new", "line", "values"),
    [
        (
            "corridor",
            "cell + 1)",
            "cell + 1)\n        if cell == 2:\n            maze.link(2, 7)",
            6,
            {"cell": "2"},
        ),
        ("corridor", "columns - 1", "columns", 4, {"cell": "4"}),
        ("wander", "        cell = onward\n", "", 6, {"cell": "35"}),
        ("backtracker", "trail.pop()", "break", 11, {"fresh": "[]"}),
        ("backtracker", "trail.pop()", "pass", 3, {"fresh": "[]"}),
        ("hall", "1, site.columns - 1", "1, site.columns", 4, {"row": "1", "column": "8"}),
        ("alcoves", "% 2 == 0", "% 2 == 0 or column == 5", 5, {"column": "5"}),
        ("conway", "count == 2 or", "count <= 2 or", 4, {"count": "1", "return": "True"}),
        ("shortest", "return best", "return options[0]", 8, {}),
    ],
)
def test_one_press_goes_to_where_it_first_went_wrong(name, old, new, line, values, monkeypatch):
    monkeypatch.setattr(watched, "MOST_TURNS", 5000)
    monkeypatch.setattr(trace, "MOST_STEPS", 2000)
    lesson = lesson_named(name)
    source = lesson.answer.replace(old, new)
    assert "find-mistake" in Run.of(lesson, source).said
    run = Stepping.of(lesson, source, steps="mistake")
    at = run.frame["steps"]["at"]
    assert (run.frame["marks"][0]["line"], at < 1000) == (line, True)
    assert run.values(at).items() >= values.items()


@pytest.mark.parametrize(
    ("toy", "query", "module", "forms"),
    [
        ("maze", "rows=4&columns=5&seed=1", "maze.algorithms.wriggle", {}),
        ("maze", "rows=3&shape=circle&seed=1", "maze.algorithms.prim", {"cell": "ring"}),
        ("maze", "rows=4&columns=5&seed=1", "maze.searches.a_star", {"came_from": "arrows"}),
        ("maze", "rows=2&columns=90&seed=1", "maze.algorithms.backtracker", {"trail": "rope"}),
        ("dungeon", "method=caves&rows=9&columns=9&seed=1", "dungeon.methods.caves", {}),
        ("cat", "seed=1&size=5", "cat.cats.classic", {"return": "ring"}),
        ("life", "", "life.conway", {}),
    ],
)
def test_the_code_panel_steps_through_the_built_in_files(toy, query, module, forms):
    run = Stepping.in_toy(toy, query, source_of(f"gridarium.{module}"))
    assert (run.frame["steps"]["wrong"], run.frame["steps"]["count"] > 5) == (None, True)
    assert run.forms().items() >= forms.items()


def test_pointing_at_a_variable_changes_the_picture_and_leaving_it_changes_it_back():
    run = answer("backtracker")
    run.go(30)
    shapes = [
        len(run.send({"type": "light", "name": name})["picture"]["order"])
        for name in ("", "trail", "")
    ]
    assert shapes[0] == shapes[2] != shapes[1]


def test_odd_values_prints_and_endless_runs_are_taken(monkeypatch):
    monkeypatch.setattr(trace, "MOST_STEPS", 50)
    source = """class Mole:
    pass
def generate(maze, chance):
    mole, ring = Mole(), []
    mole.seen = {3, 1}
    ring.append(ring)
    squares = [n * n
               for n in range(40)]
    print("hello")
    while True:
        pass
"""
    run = Stepping.in_toy("maze", "rows=3&columns=3", source)
    assert [step.line for step in run.stepper.trace.steps[:6]] == [3, 4, 5, 6, 7, 9]
    assert (run.go(4)["printed"], run.go(5)["printed"]) == ("", "hello\n")
    assert (run.values(1)["ring"], run.values(5)["mole.seen"]) == ("[]", "{1, 3}")
    assert run.go(99)["at"] == 49
    assert "Only the first 50 steps" in run.frame["headline"]


def test_a_life_script_shows_the_pattern_that_it_has_just_made():
    source = "def script(pattern):\n    two = pattern | pattern.moved(5, 0)\n    return two\n"
    order = {"toy": "life", "query": "", "name": "a.py", "source": source, "steps": "start"}
    run = Stepping(order | {"board": "x = 3, y = 1\n3o!", "selection": None})
    assert run.values(1) == {"pattern": "a pattern of 3 cells", "two": "a pattern of 6 cells"}
    assert [step.board.population for step in run.stepper.trace.steps] == [3, 6, 6]


def test_lines_outside_any_function_are_steps_too():
    source = "import math\ntotal = 0\nfor n in 1, 2:\n    total += n\n"
    run = Stepping.in_toy("maze", "rows=3&columns=3", source)
    assert [step.line for step in run.stepper.trace.steps] == [2, 3, 4, 3, 4, 3]
    assert run.values(5) == {"total": "3", "n": "2"}
    assert "must define" in run.frame["marks"][1]["note"]
    source += "def generate(maze, chance):\n    maze.link(0, total)\n"
    assert Stepping.in_toy("maze", "rows=3&columns=3", source).values(7) == {"total": "3"}


@pytest.mark.parametrize("value", [[1, (2,), "a"], {(1, 2): [None, 0.5]}, set(), {1, 2}, True])
def test_a_short_value_is_written_as_python_writes_it(value):
    assert in_words(value) == repr(value)
