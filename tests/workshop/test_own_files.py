"""A file of one's own, given to the command."""

import inspect
import json

import pytest

from gridarium.cat.cats import CATS
from gridarium.dungeon import METHODS
from gridarium.life import conway
from gridarium.maze.algorithms import ALGORITHMS, algorithm_named
from tests.workshop import examples


@pytest.fixture
def mine(tmp_path):
    def write(source):
        path = tmp_path / "mine.py"
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
        return path

    return write


def file_of(function):
    return inspect.getsource(inspect.getmodule(function))


def same(first, second):
    assert (first.status, second.status, second.error) == (0, 0, "")
    assert first.data == second.data != b""


@pytest.mark.parametrize("name", ALGORITHMS)
def test_a_copy_of_a_maze_algorithm_gives_the_same_mazes(command, mine, name):
    flags = "--rows", 9, "--columns", 12, "--seed", 3, "--count", 2, "--braid", 0.3
    flags += "--format", "json"
    copy = mine(file_of(algorithm_named(name)))
    same(command("maze", "--algorithm", name, *flags), command("maze", "--algorithm", copy, *flags))


@pytest.mark.parametrize("name", METHODS)
def test_a_copy_of_a_dungeon_method_gives_the_same_dungeon(command, mine, name):
    flags = "--seed", 3, "--format", "json"
    copy = mine(file_of(METHODS[name]))
    same(command("dungeon", "--method", name, *flags), command("dungeon", "--method", copy, *flags))


@pytest.mark.parametrize("name", CATS)
def test_a_copy_of_a_cat_scores_the_same(command, mine, name):
    flags = "--size", 7, "--count", 8, "--format", "json"
    own = command("cat", "match", "--cat", mine(file_of(CATS[name])), *flags)
    same(command("cat", "match", "--cat", name, *flags), own)
    score = json.loads(own.text)
    assert score["escapes"] <= score["possible_escapes"] <= score["boards"] == 8
    if name == "perfect":
        assert score["escapes"] == score["possible_escapes"] > 0


@pytest.mark.parametrize(
    ("source", "rule"), [(inspect.getsource(conway), "B3/S23"), (examples.HIGHLIFE, "B36/S23")]
)
def test_a_function_is_a_rule(command, mine, source, rule):
    run = "life", "run", "soup", "--seed", 1, "--generations", 30, "--rule"
    same(command(*run, rule), command(*run, mine(source)))


def test_a_file_reads_the_same_as_windows_saves_it(command, mine):
    def maze(source):
        return command("maze", "--seed", 1, "--algorithm", mine(source))

    plain = file_of(algorithm_named("backtracker"))
    same(maze(plain), maze(plain.replace("\n", "\r\n").encode("utf-8-sig")))
    assert "UTF-8" in maze(plain.encode("utf-16")).error


def test_printing_does_not_spoil_the_result(command, mine):
    result = command("maze", "--algorithm", mine(examples.COMB_MAZE), "--format", "json")
    assert json.loads(result.text)["solution"]
    assert "linked 1\n" in result.error


def test_loops_are_a_warning_and_a_split_maze_a_refusal(command, mine):
    size = "--rows", 4, "--columns", 4
    loopy = command("maze", "--algorithm", mine(examples.OPEN_MAZE), *size)
    assert (loopy.status, "It has 9 loops." in loopy.error) == (0, True)
    split = command("maze", "--algorithm", mine(examples.LOOPY_MAZE), *size)
    assert (split.status, split.data, "3 cells cannot be reached" in split.error) == (2, b"", True)


MAZE = "maze", "--rows", 3, "--columns", 3, "--algorithm"
GENERATE = "def generate(maze, chance):\n    "


@pytest.mark.parametrize(
    ("flags", "source", "complaint"),
    [
        (MAZE, "\ndef generate(:\n", "mine.py, line 2: SyntaxError"),
        (MAZE, "x = 1\n", "must define the function generate(maze, chance)"),
        (MAZE, GENERATE + "pass", "8 cells cannot be reached"),
        (MAZE, GENERATE + "maze.link(0, 1)\n    maze.link(2, 3)", "line 3: Cells 2 and 3 do not"),
        (MAZE, GENERATE + "yield mase", "line 2: NameError"),
        (MAZE, GENERATE + "yield 'up'", "line 2: Yield a list"),
        (MAZE, GENERATE + "yield maze.link(2, 3)", "line 2: Cells 2 and 3 do not share a wall"),
        (MAZE, GENERATE + "yield maze.link((0, 0), (0, 1))", "A cell is a number"),
        (MAZE, GENERATE + "yield from generate(maze, chance)", "line 2: RecursionError"),
        (MAZE, "raise SystemExit", "line 1: The code called exit()"),
        (MAZE, "WEIGHT = 'lots'\ndef plan(site): pass", "WEIGHT must be a number"),
        (MAZE, "def plan(site): yield", "A plan must not `yield`"),
        (("cat", "match", "--cat"), "def choose(board, chance): return [4, 3]", "is a tuple"),
        (("dungeon", "--method"), examples.TWO_ROOMS, "6 tiles cannot be reached"),
        (("dungeon", "--method"), "def generate(a, b, c):\n    yield 1", "line 2: Yield a caption"),
        (("cat", "match", "--cat"), examples.CARELESS_CAT, "The cat stepped on a barrier"),
        (("cat", "match", "--cat"), "def choose(board, chance): pass", "not to “None”"),
        (("life", "run", "glider", "--rule"), "def lives(*cells): return 7", "True or False"),
    ],
)
def test_a_fault_is_named(command, mine, flags, source, complaint):
    result = command(*flags, mine(source))
    assert (result.status, result.data) == (2, b"")
    assert complaint in result.error
