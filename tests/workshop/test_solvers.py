"""A solver of one's own, in the page and the command, alone and in a race."""

import json

import pytest

from gridarium.maze import MazeSettings, make_maze, solve
from gridarium.maze.solving.race import Race
from gridarium.maze.solving.solvers import SOLVERS
from gridarium.workshop import recording
from gridarium.workshop.listing import source_of
from gridarium.workshop.solver import solver_in
from gridarium.workshop.user_code import UserCode
from tests.toys.player import Player
from tests.workshop import examples
from tests.workshop.test_no_yield import without_yield
from tests.workshop.test_sandbox import Sandbox

BREADTH_FIRST = source_of("gridarium.maze.searches.breadth_first")
SOLVE = "def solve(maze):\n    "
KINDS = [{"shape": shape} for shape in ("square", "hex", "triangle", "circle")]
KINDS += [{"weave": 1.0}, {"shape": "hex", "weave": 1.0}]


def own(source):
    return solver_in(UserCode(source, "mine.py"))


def settled(source, query="rows=4&columns=4&seed=1"):
    sandbox = Sandbox("maze", query, source)
    sandbox.settle()
    return sandbox


@pytest.mark.parametrize("kind", KINDS, ids=str)
@pytest.mark.parametrize("name", SOLVERS)
def test_a_copy_does_as_the_original_with_its_yields_or_without(name, kind):
    maze = make_maze(MazeSettings(rows=8, columns=9, algorithm="prim", braid=0.3, **kind))
    source, original = source_of(SOLVERS[name].search.__module__), solve(maze, name)
    for copy in solve(maze, own(source)), solve(maze, own(without_yield(source))):
        assert (copy.path, copy.seen, copy.steps) == (original.path, original.seen, original.steps)


def test_visits_count_when_there_are_too_many_to_record(monkeypatch):
    monkeypatch.setattr(recording, "MOST_STEPS", 5)
    maze = make_maze(MazeSettings(rows=6, columns=6))
    assert solve(maze, own(without_yield(BREADTH_FIRST))).steps == solve(maze).steps


def test_a_race_is_not_won_by_yielding_nothing():
    maze = make_maze(MazeSettings(rows=6, columns=6))
    quiet = solve(maze, own(SOLVE + "return maze.solution()\n    yield"))
    assert quiet.steps == len(maze.solution())


def test_a_solver_may_take_chance_and_cannot_spoil_the_maze():
    source = """
def solve(maze, chance):
    maze.used[0] = False
    path = [maze.entrance]
    while path[-1] != maze.exit:
        path.append(chance.choice(maze.passages(path[-1])))
    return path
"""
    sandbox = settled(source)
    assert "The shortest has" in sandbox.said("code-verdict")
    assert all(sandbox.view.playout.maze.used)
    assert settled(source).view.playout.solving.path == sandbox.view.playout.solving.path


@pytest.mark.parametrize(
    ("body", "words", "marked"),
    [
        ("return maze.solution()[::-1]", "The path is backwards", 1),
        ("return maze.solution()[1:]", "and not at the entrance, cell 12.", 1),
        ("return maze.solution()[:-1]", "and not at the exit, cell 3.", 1),
        ("return [12, 3]", "jumps from cell 12 to cell 3", 2),
        ("return [12, 12]", "cell 12 twice in a row", 2),
        ("return [12, 13, 14, 15, 11, 7, 3]", "goes through the wall between", 2),
    ],
)
def test_a_wrong_path_is_explained_and_drawn(body, words, marked):
    sandbox = settled(SOLVE + body)
    assert words in sandbox.said("code-error")
    assert sandbox.rings() == [1, 1, marked]


def test_turning_at_a_bridge_is_explained():
    source = """
def solve(maze):
    from gridarium.core.search import shortest_path
    bridge, side = next(iter(maze.tunnels.items()))
    return [*shortest_path(maze.entrance, bridge, maze.passages), maze.grid.sides[bridge][side]]
"""
    assert "turns at a bridge" in settled(source, "rows=8&columns=8&weave=1&seed=1").said(
        "code-error"
    )


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("pass", "solve returned nothing."),
        ("return [(3, 0)]", "The path holds “(3, 0)”"),
        ("yield 'up'", "Line 2: Yield the cell"),
        ("maze.passages(99)", "Line 2: A cell is a number"),
        ("maze.link(0, 1)", "Line 2: A solver cannot change the walls."),
        (
            "todo = [12]\n    for cell in todo: todo += maze.passages(cell)",
            "Line 3: The solver came",
        ),
        ("while True: yield 12", "Line 2: The solver came to cell 12"),
    ],
)
def test_a_slip_is_named_and_the_board_still_works(body, words):
    sandbox = settled(SOLVE + body)
    assert sandbox.said("code-error").startswith(words)
    sandbox.do("race")
    assert sandbox.said("code-error").startswith(words)
    assert sandbox.view.playout.race is None


def test_a_solver_with_no_yield_is_stepped_at_its_line():
    source = without_yield(BREADTH_FIRST)
    sandbox = settled(source)
    assert sandbox.said("code-verdict").endswith("There is none shorter.")
    sandbox.do("reset")
    for name in "step", "step", "step", "back":
        sandbox.do(name)
    [(line, _)] = sandbox.marked("step")
    assert "maze.passages" in source.split("\n")[line - 1]
    assert (sandbox.view.playout.solving.visited, sandbox.said("code-verdict")) == (2, "")


def test_an_algorithm_may_have_a_helper_called_solve():
    sandbox = settled(examples.COMB_MAZE + "def solve(a, b): pass")
    assert sandbox.said("code-verdict").startswith("A perfect maze")


def test_a_visitors_solver_races_and_goes_on_racing_in_a_new_maze():
    sandbox = settled(BREADTH_FIRST, "rows=7&columns=7&seed=1")
    sandbox.do("race")
    sandbox.do("shape", "circle")
    results = [(name.split(", "), result) for name, result in sandbox.widget("race-results").rows]
    by_name = {name: (place, result) for (name, place), result in results}
    assert by_name["Your solver"] == by_name["Breadth-first"]
    assert len(by_name) == 5


def test_a_race_is_a_look_that_a_reload_keeps():
    player = Player("maze", "rows=6&columns=6&seed=1")
    player.settle()
    player.do("race-all")
    maze = player.view.playout.maze
    assert player.frame["headline"].endswith(
        f"in {min(solve(maze, n).steps for n in SOLVERS)} steps."
    )
    assert player.browser.shelf == {}
    assert player.reloaded().widget("race-results") == player.widget("race-results")
    player.do("race")
    assert "race" not in player.link


def test_a_solver_that_is_lost_has_no_place():
    race = Race(make_maze(MazeSettings(rows=5, columns=5)), [own(SOLVE + "return []")])
    race.advance(1000)
    places = [race.place(runner) for runner in race.runners]
    assert (places[0], min(places[1:])) == (None, 1)


@pytest.fixture
def maze_command(command, tmp_path):
    def run(source, *flags):
        (path := tmp_path / "Mine.py").write_text(source)
        return command("maze", "--rows", 6, "--columns", 6, "--seed", 1, "--solve", path, *flags)

    return run


def test_the_command_draws_and_reports_the_path(command, maze_command):
    built_in = command(
        "maze", "--rows", 6, "--columns", 6, "--seed", 1, "--solve", "--format", "svg"
    )
    assert maze_command(BREADTH_FIRST, "--format", "svg").data == built_in.data != b""
    data = json.loads(maze_command(BREADTH_FIRST, "--format", "json").text)
    assert data["solver"]["path"] == data["solution"]


def test_the_command_races(maze_command):
    lines = maze_command(
        BREADTH_FIRST, "--race", "--count", 3, "--format", "json"
    ).text.splitlines()
    races = [json.loads(line)["race"] for line in lines]
    assert all(mine | {"name": "breadth-first"} == theirs for mine, theirs, *_ in races)
    rows = [row.split() for row in maze_command(BREADTH_FIRST, "--count", 3).text.splitlines()]
    [mine] = (row for row in rows if row[0].endswith("Mine.py"))
    wins, steps = (sum(race[0]["place"] == 1 for race in races), sum(r[0]["steps"] for r in races))
    assert mine[1:4] == [str(wins), "3", str(round(steps / 3))]


def test_the_command_names_the_file_at_fault(maze_command, tmp_path):
    wrong = maze_command(SOLVE + "return maze.solution()[::-1]")
    assert (wrong.status, wrong.data) == (2, b"")
    assert "Mine.py, with seed 1: The path is backwards" in wrong.error
    (maker := tmp_path / "maker.py").write_text("def generate(maze, chance):\n    1 / 0")
    assert "maker.py, line 2" in maze_command(BREADTH_FIRST, "--algorithm", maker).error
    maker.write_text(examples.OPEN_MAZE)
    assert "Mine.py, line 2" in maze_command(SOLVE + "1 / 0", "--algorithm", maker).error


def test_a_race_is_not_covered_by_the_marks_of_a_maze_that_was_still_growing():
    sandbox = settled(examples.LOOPY_MAZE)
    sandbox.do("reset")
    sandbox.do("race-all")
    assert (sandbox.view.verdict, len(sandbox.widget("race-results").rows)) == (None, 4)
    sandbox.do("sketch")
    assert sandbox.view.playout.race is None
