"""The names that the editor offers are those that a visitor's code really gets."""

import re
from functools import reduce

import pytest

from gridarium.cat import CatSettings
from gridarium.core.work import finish
from gridarium.dungeon import Excavation, RoomsAndMazesSettings
from gridarium.maze import MazeSettings, make_maze, solve
from gridarium.publish.manual import manual_files
from gridarium.workshop.cat import Match, strategy_in
from gridarium.workshop.dungeon import method_in
from gridarium.workshop.life import rule_in
from gridarium.workshop.maze import algorithm_in
from gridarium.workshop.names import editor_names
from gridarium.workshop.solver import solver_in
from gridarium.workshop.user_code import UserCode

NAMES = editor_names()
SMALL = MazeSettings(rows=4, columns=4)


def grow(program):
    return make_maze(SMALL, algorithm_in(program, print))


RUNS = {
    "a-maze-algorithm": grow,
    "a-wriggle-plan": grow,
    "a-maze-solver": lambda program: solve(make_maze(SMALL), solver_in(program)),
    "a-dungeon-method": lambda it: Excavation(RoomsAndMazesSettings(), method_in(it)).finish(),
    "a-cat": lambda program: finish(Match(strategy_in(program)).playing(CatSettings(size=7))),
    "a-life-rule": rule_in,
}


class CalledError(Exception):
    pass


def check(value, kind):
    for name, member in NAMES["kinds"].get(kind, {}).items():
        assert callable(getattr(value, name)) == ("call" in member), (kind, name)
        if "call" not in member:
            check(getattr(value, name), member.get("kind"))


@pytest.mark.parametrize("entry", NAMES["entries"], ids=lambda entry: entry["anchor"])
def test_every_name_is_there_when_the_code_runs(entry):
    source = f"def {entry['signature']}: raise CalledError(locals())"
    with pytest.raises(CalledError) as called:
        RUNS[entry["anchor"]](UserCode(source, "mine.py", CalledError=CalledError))
    [handed] = called.value.args
    for name, argument in entry["arguments"].items():
        check(handed[name], argument["kind"])
    for row in entry["reference"]:
        first, *others = row["path"].split(".")
        assert callable(reduce(getattr, others, handed[first])) == ("call" in row)
        assert row["about"]


def test_each_reference_links_to_a_heading_of_the_manual():
    anchors = re.findall(r'id="(.+?)"', manual_files("app")["manual/extending.html"].decode())
    assert {entry["anchor"] for entry in NAMES["entries"]} <= set(anchors)
