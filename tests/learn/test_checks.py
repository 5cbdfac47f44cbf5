"""Each lesson's check, through the sandbox: what passes, and what a learner is told otherwise."""

import re
from pathlib import Path

import pytest

from gridarium.cat import CatSettings
from gridarium.cat.deals import new_game
from gridarium.cat.novice import novice_move
from gridarium.learn import watched
from gridarium.learn.checking import check_of, checked
from gridarium.learn.course import lesson_named, lessons
from gridarium.workshop.cat import strategy_in
from gridarium.workshop.listing import source_of
from gridarium.workshop.user_code import UserCode
from tests.learn.learner import Run

each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)


def changed(name, old, new):
    lesson = lesson_named(name)
    assert old in lesson.answer
    return Run.of(lesson, lesson.answer.replace(old, new))


def rings(run):
    """How many cells are marked, and how many dashed."""
    *_, marked, wanted = run.board._frames.scene().shapes
    return marked.outline.count("M"), wanted.outline.count("M")


@each_lesson
def test_the_model_answer_passes_with_turns_to_spare(lesson, monkeypatch):
    monkeypatch.setattr(watched, "MOST_TURNS", watched.MOST_TURNS // 5)
    run = Run.of(lesson, lesson.answer)
    assert (run.result, list(run.said)) == (lesson.answer, ["code-verdict"])
    assert run.frame["picture"]
    assert len(check_of(lesson).boards) >= 4


@each_lesson
def test_the_starting_text_runs_but_fails_and_is_shown_on_the_board(lesson):
    run = Run.of(lesson, lesson.start)
    assert run.result is None
    assert not re.search("Error|Line", run.said["code-error"])
    assert "is not right yet" in run.frame["headline"]
    assert any(rings(run)) or lesson.name == "cave"  # Too little floor is no one tile's fault.
    assert len(lesson.hints) >= 2


def test_the_manual_lists_the_lessons():
    manual = (Path(__file__).parents[2] / "docs/teaching.md").read_text("utf-8")
    listed = re.findall(r"^\| \d+ \| `([\w-]+)` \| (.*?) \|", manual, re.MULTILINE)
    assert listed == [(it.name, it.title.replace("’", "'")) for it in lessons()]


WRONG = [
    ("tile", "[1, 4]", "[4, 1]", r"marked tile \(4, 1\) should be rock.*row comes first"),
    ("tile", '4] = "."', "4] = .", "Line 4: SyntaxError.*quotes"),
    ("middle", "site.columns // 2", "4", "has 7 rows and 12 columns"),
    ("middle", "site.columns // 2", "site.columns / 2", "use //"),
    ("passage", "site.columns - 1", "site.columns", "on the edge"),
    ("staircase", "        site[step, step + 1]", "    site[step, step + 1]", "Each turn digs two"),
    ("alcoves", "== 0", "== 1", "Only the even columns"),
    ("cupboards", "in chosen", "in [chosen]", "a single value belongs"),
    ("shaft", "        row = row + 1", "    row = row + 1", r"dashed tile \(2, 2\)"),
    ("stamp", "top + 1, left + 1", "top + 1, left + 2", "two tiles each way"),
    ("flood", " and tile not in wet", "", "Line 10: This loop does not end"),
    ("flood", "                waiting.append(tile)\n", "", "dashed tile .* should be floor"),
    ("downhill", "path.append(onward)", "cell = onward", "This loop does not end|10,000 times"),
    ("a-star", "len(way) + guess", "guess", "never look at|must count the way so far"),
    ("a-star", "guess(maze, onward)", "guess(maze, cell)", "never look at"),
    ("prim", "growing.remove(cell)", "growing.pop()", "never reached.*that very cell"),
    ("prim", "chance.choice(growing)", "growing[0]", "oldest cell"),
    ("kruskal", "== old", "== group[other]", "form a loop"),
    ("kruskal", "chance.shuffled(walls)", "walls", "same maze every time"),
    ("look-ahead", "max(worst", "min(worst", "If the player now blocks"),
    ("link", "start, start + 1", "15, 16", "Cells 14 and 15 still need a link. Here the entrance"),
    ("link", "start + 1", "start - 1", "Line 3: Cells 15 and 14 do not share a wall"),
    ("link", "start + 1", "start + 5", "Line 3: .* not “20”. .*not on this board"),
    ("link", "maze.link(start, start + 1)", "maze.link(start + 1)", "Line 3: .*in the brackets"),
    ("link", "maze.link(start, start + 1)", "maze.link[start, 1]", "Line 3: .*round brackets"),
    ("link", "start + 1", "Start + 1", "Line 3: NameError.*capitals"),
    ("link", "maze.entrance", "maze.entrance()", "Line 2: .*no round brackets"),
    ("link", "maze.link", "maze.lnk", "Line 3: .*after the dot"),
    ("link", "    maze.link", "  maze.link", "Line 3: Indentation.*four spaces"),
    ("link", "    maze.link", "maze.link", "Line 3: NameError.*four spaces"),
    ("link", "start + 1)", "start + 1", "Line 3: .*Brackets must go in pairs"),
    ("link", "def generate", "def make", "Keep the line with def"),
    ("corridor", "columns - 1", "columns", "Line 4: Cells 4 and 5 do not share a wall.*one turn"),
    ("corridor", "columns - 1", "4", "Cells 4 and 5 still need a link.* has 7 columns"),
    ("corridor", "range(columns - 1)", "columns", r"Line 3: .*range\(…\)"),
    ("corridor", "- 1):", "- 1)", "Line 3: .*ends with a colon"),
    ("comb", ">= columns", "> columns", "Cells 0 and 5 still need a link"),
    ("comb", "if cell >= columns", "if True", "Line 7: .*“-5”.*not on this board"),
    ("coin", "chance.choice(options)", "options[0]", "same maze every time.*chance.choice"),
    ("coin", "column < columns - 1", "column < columns", "do not share a wall"),
    ("coin", "if options:", "if True:", "Line 11: .*list is empty"),
    ("coin", "append(cell + 1)", "append(cell + 1); maze.link(cell, cell + 1)", "both up and"),
    ("coin", "if row > 0", "if row = 0", "Line 6: .*Two, ==, compare"),
    ("wander", "        cell = onward\n", "", "forks at cell 35.*move on to the new cell"),
    (
        "wander",
        "onward\n        fresh = maze.unused_neighbours(cell)",
        "cell",
        "Line 4: .*neighbours of cell 35",
    ),
    (
        "wander",
        "\n        fresh = maze.unused_neighbours(cell)",
        "",
        "Line 6: Your list still holds",
    ),
    (
        "wander",
        "        cell = onward\n",
        "        fresh = maze.unused_neighbours(cell)\n        cell = onward\n        continue\n",
        "still holds",
    ),
    ("wander", "maze.link(cell, onward)", "maze.link(cell, cell)", "links a cell to itself"),
    ("wander", "maze.entrance", "0", "not joined to the entrance|Start at maze.entrance"),
    ("backtracker", "trail.pop()", "pass", "Line 3: This loop does not end"),
    ("backtracker", "trail.pop()", "trail.pop", "Line 3: This loop does not end"),
    ("backtracker", "trail.pop()", "trail.pop(0)", "never reached.*back up one cell"),
    ("backtracker", "trail.append(onward)", "trail.insert(0, onward)", "not a backtracker’s"),
    ("backtracker", "trail.append(onward)", "trail.append([onward])", "a single value belongs"),
    ("breadth-first", "pop(0)", "pop()", r"shortest has \d+.*front of the queue"),
    ("breadth-first", "                seen.append(onward)\n", "", "again and again.*seen"),
    ("breadth-first", "path + [onward]", "[onward]", "only the exit. Queue the whole way"),
    ("breadth-first", "path + [onward]", "path + onward", "Line 12: .*square brackets"),
    ("breadth-first", "path + [onward]", "path.append(onward)", "Line 6: .*gives None"),
    ("breadth-first", "maze.passages(cell)", "maze.grid.neighbours[cell]", "through the wall"),
    ("slide", "return w", "return e", "dead cell on its left, so it should be dead"),
    ("slide", "return w", "print(w)", "without reaching a return"),
    ("births", "w + e + sw", "w + sw", "dead and has [234] live neighbours"),
    ("births", "== 3", ">= 3", "dead and has [45] live neighbours, so it should be dead"),
    ("births", "count == 3", "count", "must give True or False"),
    ("conway", "or count == 3", "or 3", "both sides"),
    ("conway", "w + e", "w + alive + e", "alive and has [13] live neighbour"),
    ("conway", "    return count == 3", "    return count in (3, 7)", "dead and has 7 live"),
    ("escape", "    return chance.choice(options)", "", "returned “None”.*reaching a return"),
    ("escape", "    return chance", "        return chance", "Look at every option"),
    ("escape", "return cell", "return True", "returned “True”.*dashed cells"),
    ("shortest", "steps[cell] < steps[best]", "cell < best", r"Compare steps\[cell\]"),
    ("shortest", "best = cell", "best = steps[cell]", "KeyError.*print|dashed cells"),
    ("outwit", "if steps[onward] < steps[cell]", "if True", "trapped after.*just as near"),
    ("outwit", "- 10 *", "+ 10 *", "trapped after.*nearer the border"),
    ("hall", "1, site.rows - 1", "site.rows", "on the edge.*rows 1 to 5"),
    ("hall", "site.columns - 1", "site.columns - 2", r"\(1, 7\) is still rock"),
    ("hall", "site[row, column]", "site[column, row]", "on the edge"),
    ("hall", "site[row, column]", "site[row][column]", r"Line 4: .*site\[row, column\]"),
    ("hall", '= "."', '== "."', "still rock"),
    ("hall", '"."', "1", "was set to “1”"),
    ("tunnel", "range(left, right)", "range(left, right - 1)", "is its corner dug"),
    ("tunnel", "site[row, right] =", "site[row, right - 1] = site[row, right] =", "too wide"),
    ("tunnel", "    dig_room(site, top, left)\n", "", "Keep the lines"),
    ("cave", "if 0 < row + down < site.rows - 1", "if True", "on the edge"),
    ("cave", "            dug += 1", "        dug += 1", "needs 105. Count a tile only if"),
    ("cave", "dug += 1", "pass", "Line 7: This loop does not end"),
    (
        "cave",
        "(-1, 0), (1, 0), (0, -1), (0, 1)",
        "(-1, -1), (1, 1), (1, -1), (-1, 1)",
        "never across a corner",
    ),
]


@pytest.mark.parametrize(("name", "old", "new", "told"), WRONG)
def test_a_likely_mistake_is_told_what_to_do(name, old, new, told, monkeypatch):
    monkeypatch.setattr(watched, "MOST_TURNS", 10_000)
    run = changed(name, old, new)
    assert run.result is None
    assert re.search(told, run.said["code-error"])


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("link", "start, start + 1)", "start + 1, start)\n    yield [start]"),
        ("coin", "in maze.grid.cells", "in chance.shuffled(maze.grid.cells)"),
        ("backtracker", "chance.choice(fresh)", "chance.shuffled(fresh)[0]"),
        ("breadth-first", "maze.passages(cell)", "reversed(maze.passages(cell))"),
        ("conway", "count == 2 or count == 3", "1 < count < 4"),
        ("shortest", "<", "<="),
        ("a-star", "min(scores, key", "min(reversed(scores), key"),
        ("flood", "waiting.pop()", "waiting.pop(0)"),
        ("outwit", "score > best", "score >= best"),
        ("tunnel", "site[top, column]", "site[top + 1, column]"),
    ],
)
def test_another_right_answer_passes(name, old, new):
    assert changed(name, old, new).result


@pytest.mark.parametrize(
    ("name", "module", "passes"),
    [
        ("conway", "life.conway", True),
        ("coin", "maze.algorithms.sidewinder", False),
        ("backtracker", "maze.algorithms.prim", False),
        ("breadth-first", "maze.searches.breadth_first", True),
        ("breadth-first", "maze.searches.depth_first", False),
        ("a-star", "maze.searches.breadth_first", False),
        ("prim", "maze.algorithms.prim", True),
        ("prim", "maze.algorithms.kruskal", False),
        ("kruskal", "maze.algorithms.kruskal", True),
        ("kruskal", "maze.algorithms.prim", False),
        ("kruskal", "maze.algorithms.binary_tree", False),
        ("shortest", "cat.cats.classic", True),
        ("outwit", "cat.cats.classic", False),
        ("outwit", "cat.cats.sly", True),
    ],
)
def test_the_built_in_algorithms_are_judged_for_what_they_are(name, module, passes):
    source = source_of(f"gridarium.{module}")
    assert checked(lesson_named(name), lambda: UserCode(source, "mine.py")).good == passes


def test_the_model_cat_beats_the_classic_one_on_other_boards_too():
    def escapes(strategy, boards):
        return sum(new_game(it, strategy).played_out(novice_move).board.escaped for it in boards)

    lesson = lesson_named("outwit")
    seeds = [board.rpartition("=")[2] for board in check_of(lesson).boards]
    own, others = (
        [CatSettings(difficulty="random", size=7, barriers=12, seed=int(seed)) for seed in each]
        for each in (seeds, range(300, 360))
    )
    assert escapes(None, own) == 0
    assert escapes(strategy_in(UserCode(lesson.answer, "")), others) > escapes(None, others)


def test_a_first_link_that_fails_is_marked_on_the_board():
    assert rings(changed("link", "start + 1", "start - 1")) == (2, 0)


def test_an_endless_loop_is_blamed_and_not_the_loop_inside_it(monkeypatch):
    monkeypatch.setattr(watched, "MOST_TURNS", 4000)
    source = "def generate(maze, chance):\n  while True:\n    for n in range(99):\n      pass\n"
    assert Run.of(lesson_named("link"), source).said["code-error"].startswith("Line 2: This loop")
    source = "def generate(maze, chance):\n  cells = [0]\n  for n in cells:\n    cells.append(n)\n"
    assert Run.of(lesson_named("link"), source).said["code-error"].startswith("Line 3: This loop")


def test_only_the_board_on_show_prints():
    run = changed("link", "maze.link(start, start + 1)", "print(start); maze.link(15, 16)")
    assert run.said["printed"].split() == ["3│", "14"]
    run = changed("shortest", "return best", "print(board.cat); return options[0]")
    assert run.said["printed"].endswith(f"8│ {run.board.view.game.board.cat}")
