"""A teacher's own task, and the marking of handed-in work."""

import json
import subprocess
import sys

import pytest

from gridarium.core.snapshot import pack_json
from gridarium.learn import watched
from gridarium.learn.course import KINDS, lesson_named, lessons
from gridarium.learn.marking import UNCONFIRMED, UNTOUCHED, confirmed, marked
from gridarium.learn.task import lesson_in
from tests.learn.learner import Learner, Run

LIKE_OURS = ["comb", "breadth-first", "hall", "shortest", "conway"]


def packed_task(name, **changes):
    lesson = lesson_named(name)
    fields = {"kind": lesson.kind, "start": lesson.start, "answer": lesson.answer}
    return pack_json({"version": 1, "title": "Mine", "text": "Do it.", **fields, **changes})


@pytest.mark.parametrize("name", LIKE_OURS)
def test_a_task_is_passed_by_doing_what_its_answer_does(name):
    task = lesson_in("", packed_task(name))
    learner = Learner(f"lesson={task.name}&task={task.task}")
    assert (learner.text, learner.problem, learner.browser.records) == (task.start, "", {})
    assert "find-mistake" in learner.check().said
    learner.use("show-goal")
    goal = Run(learner.last("run"))
    assert (goal.result, goal.said, bool(goal.frame["picture"])) == (None, {}, True)
    learner.type(f"# Mine\n{task.answer}")
    assert learner.check().result
    records = learner.browser.records
    assert records[f"learn/passed/{task.name}"] == learner.text
    assert records[f"learn/task/{task.name}"] == task.task
    assert Learner(learner.link, learner.browser).text == learner.text


def test_the_pages_own_python_never_runs_a_tasks_code(capsys):
    loud = "import sys; sys.__stdout__.flush(); print('ran', file=sys.stdout)\n"
    learner = Learner(f"lesson=task&task={packed_task('comb', start=loud, answer=loud)}")
    learner.use("show-goal")
    learner.use("run-code")
    assert "ran" not in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("cell - columns", "cell - colums"),
        ("if cell", "import random\n        if random.random() < 0.5 and cell"),
    ],
)
def test_a_faulty_model_answer_is_blamed_and_not_the_pupil(old, new):
    right = lesson_named("comb").answer
    mark = marked(lesson_in("", packed_task("comb", answer=right.replace(old, new))), right)
    assert (mark.passed, mark.line) == (False, None)
    assert mark.words.startswith("The task’s model answer fails")


@pytest.mark.parametrize(
    "task",
    [
        packed_task("comb")[:-5],
        packed_task("comb", kind=[]),
        packed_task("comb", start=1),
        pack_json([]),
    ],
)
def test_a_damaged_task_says_so(task):
    assert "task’s link is damaged" in Learner(f"lesson=task&task={task}").last("tell")["message"]


def test_one_mistake_on_different_boards_is_one_group(monkeypatch):
    monkeypatch.setattr(watched, "MOST_TURNS", 5000)
    lesson = lesson_named("corridor")
    ends = "4", "2", "columns - 2", "columns", "columns + 1", "10**9 if 0 else colums"
    marks = [marked(lesson, lesson.answer.replace("columns - 1", end)) for end in ends]
    groups = [mark.group for mark in marks]
    assert [groups.index(group) for group in groups] == [0, 0, 0, 3, 3, 5]
    assert marked(lesson, lesson.start).words == UNTOUCHED
    assert not marked(lesson, "raise SystemExit").passed


@pytest.mark.parametrize(
    "lesson",
    [*lessons(), *(lesson_in("", packed_task(name)) for name in LIKE_OURS)],
    ids=lambda lesson: lesson.name,
)
def test_the_results_of_a_right_answer_pass_without_the_code(lesson):
    assert confirmed(lesson, marked(lesson, lesson.answer).results).passed


@pytest.mark.parametrize(
    ("name", "trick"),
    [
        ("link", "maze.entrance = 0; maze.link(0, 1)"),
        ("hall", "site.resize(3, 3); site[1, 1] = '.'"),
    ],
)
def test_code_that_changes_the_question_passes_only_in_its_own_python(name, trick):
    lesson = lesson_named(name)
    mark = marked(lesson, f"def {KINDS[lesson.kind]}:\n    {trick}")
    assert mark.passed
    assert confirmed(lesson, mark.results).words == UNCONFIRMED


@pytest.mark.parametrize("name", LIKE_OURS)
def test_results_that_are_missing_or_made_up_do_not_pass(name):
    lesson = lesson_named(name)
    right = json.loads(marked(lesson, lesson.answer).results)
    made_up = [None, [], [None] * 2000, right[:-1], right[:1] * len(right), right[::-1]]
    for results in ["", "[" * 9999, *map(json.dumps, made_up)]:
        assert not confirmed(lesson, results).passed


def test_marking_needs_no_numpy():
    """The class view starts a Python for every pupil, and gives it none."""
    script = """
import sys
sys.modules["numpy"] = None
from gridarium.learn.course import lessons
from gridarium.learn.marking import marked
for lesson in {it.kind: it for it in lessons()}.values():
    assert marked(lesson, lesson.answer).passed
"""
    subprocess.run([sys.executable, "-c", script], check=True)
