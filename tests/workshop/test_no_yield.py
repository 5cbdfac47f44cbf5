"""Code with no `yield` gives the same board as with it, and is still shown a step at a time."""

import pytest

from gridarium.dungeon import METHODS, make_adventure, read_settings
from gridarium.maze import MazeSettings, make_maze
from gridarium.maze.algorithms import ALGORITHMS, algorithm_named
from gridarium.workshop import recording
from gridarium.workshop.dungeon import method_in
from gridarium.workshop.listing import source_of
from gridarium.workshop.maze import algorithm_in
from gridarium.workshop.user_code import UserCode
from tests.workshop import examples
from tests.workshop.test_sandbox import Sandbox

DRAINED = """
stepwise = generate
def generate(*arguments):
    for _ in stepwise(*arguments):
        pass
"""


def drained(function):
    return UserCode(source_of(function.__module__) + DRAINED, "mine.py")


def without_yield(source):
    kept = [line for line in source.split("\n") if not line.strip().startswith("yield")]
    return "\n".join(kept)


@pytest.mark.parametrize("name", ALGORITHMS)
@pytest.mark.parametrize("most_steps", [10, 10_000])
def test_a_maze_is_the_same(monkeypatch, name, most_steps):
    monkeypatch.setattr(recording, "MOST_STEPS", most_steps)
    settings = MazeSettings(rows=8, columns=9, algorithm=name, seed=2, weave=0.5, exit="centre")
    algorithm = algorithm_in(drained(algorithm_named(name)), lambda _: None)
    own, built_in = make_maze(settings, algorithm), make_maze(settings)
    assert (own.openings, own.tunnels) == (built_in.openings, built_in.tunnels)


@pytest.mark.parametrize("name", METHODS)
def test_a_dungeon_is_the_same_on_every_floor(name):
    settings = read_settings({"method": name, "seed": "3", "floors": "2"})
    assert make_adventure(settings, method_in(drained(METHODS[name]))) == make_adventure(settings)


def test_each_link_is_a_step_at_its_line():
    sandbox = Sandbox("maze", "rows=4&columns=4", without_yield(examples.LOOPY_MAZE))
    sandbox.rest()
    sandbox.act("reset")
    seen = []
    for _ in range(10):
        sandbox.act("step")
        seen.append((sandbox.marked("step")[0][0], sum(sandbox.view.playout.maze.used)))
    assert [line for line, _ in seen] == [3] * 9 + [5]
    assert [used for _, used in seen] == [2, 3, 4, 6, 7, 8, 10, 11, 12, 12]


def test_a_dungeon_is_dug_a_step_at_a_time():
    sandbox = Sandbox("dungeon", "method=caves&seed=1", without_yield(examples.TWO_ROOMS))
    sandbox.settle()
    sandbox.act("reset")
    floor = []
    for _ in range(3):
        sandbox.act("step")
        floor.append(str(sandbox.view.digging.excavation.site.tiles).count("."))
    assert (floor, sandbox.marked("step")) == ([16, 16, 22], [(5, "")])


def test_what_was_dug_before_an_error_is_on_show():
    sandbox = Sandbox("maze", "rows=3&columns=3", "def generate(m, c):\n    m.link(0, 1)\n    1/0")
    sandbox.settle()
    assert sandbox.said("code-error").startswith("Line 3: ZeroDivisionError")
    assert sandbox.view.playout.maze.linked(0, 1)


@pytest.mark.parametrize("before", ["pass", "site[1, 1] = '.'"])
def test_a_dungeons_error_is_at_its_line(before):
    sandbox = Sandbox("dungeon", "seed=1", f"def generate(site, s, c):\n    {before}\n    1/0")
    sandbox.settle()
    assert sandbox.said("code-error").startswith("Line 3: ZeroDivisionError")
