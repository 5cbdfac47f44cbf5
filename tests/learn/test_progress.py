"""What a lesson keeps, and what a link that brings someone's work may and may not do."""

import json
import re

import pytest

from gridarium.core.snapshot import pack, pack_json
from gridarium.learn.course import lesson_named, lessons
from tests.fixtures import V2
from tests.learn.learner import Learner, Run
from tests.toys.player import Browser

LINK = lesson_named("link")
PASSED, DRAFT = "learn/passed/link", "draft/learn.link"
STORED = json.loads((V2 / "lessons.json").read_text("utf-8"))


def handed_in(code, version=1):
    return pack_json({"version": version, "name": "", "lessons": {"link": {"code": code}}})


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_a_lesson_opens_on_its_goal_and_stores_nothing(lesson):
    learner = Learner(f"lesson={lesson.name}")
    for name in learner.widgets().keys() & {"reset", "step"}:
        learner.act(name)
    assert (learner.text, learner.problem) == (lesson.start, "")
    assert learner.widget("showing").text == "the goal"
    assert learner.link == f"lesson={lesson.name}"
    assert (learner.browser.records, learner.browser.shelf) == ({}, {})


def test_a_pass_is_kept_when_the_draft_is_spoilt_and_can_be_brought_back():
    learner = Learner("lesson=link")
    learner.check()
    assert PASSED not in learner.browser.records
    learner.type(LINK.answer)
    learner.check()
    learner.type("spoilt")
    learner.check()
    again = Learner(learner.link, learner.browser)
    assert (again.text, again.browser.records[PASSED]) == ("spoilt", LINK.answer)
    again.use("passing-code")
    assert again.text == LINK.answer
    assert "spoilt" in again.browser.records.values()


def test_the_sandbox_cannot_claim_a_pass_for_other_code():
    learner = Learner("lesson=link")
    learner.use("run-code")
    learner.use("result", LINK.answer)
    assert PASSED not in learner.browser.records


def test_each_lesson_has_its_own_draft_and_a_second_tab_follows_it():
    first = Learner("lesson=link")
    second = Learner("lesson=link", first.browser)
    first.type("mine")
    second.send()
    assert second.text == "mine"
    first.follow("lesson=comb")
    assert first.text == lesson_named("comb").start
    first.follow("lesson=link")
    assert first.text == "mine"


@pytest.mark.parametrize("part", [f"code={pack(LINK.answer)}", f"work={handed_in(LINK.answer)}"])
def test_work_from_a_link_runs_only_when_asked_and_changes_nothing(part):
    teacher = Learner(f"lesson=link&{part}", Browser({DRAFT: "mine"}))
    assert (teacher.text, teacher.effects) == (LINK.answer, [])
    assert "Nothing runs until you press Run" in teacher.notes
    assert teacher.check().result
    assert teacher.browser.records == {DRAFT: "mine"}
    teacher.type("corrected")
    assert Learner(teacher.link, teacher.browser).text == "corrected"
    teacher.follow("lesson=link")
    assert (teacher.text, teacher.link) == ("mine", "lesson=link")


@pytest.mark.parametrize(
    ("part", "told"),
    [
        (f"code={pack('x' * 99)[:-4]}", "cut short"),
        (f"work={pack_json({'version': 1, 'lessons': {}})}", "Nothing was handed in"),
    ],
)
def test_a_link_without_usable_work_says_so_and_shows_the_own_draft(part, told):
    teacher = Learner(f"lesson=link&{part}", Browser({DRAFT: "mine"}))
    teacher.use("ended")
    assert teacher.text == "mine"
    assert told in teacher.notes


def test_a_dropped_file_is_shown_without_replacing_the_draft():
    learner = Learner("lesson=link", Browser({DRAFT: "mine"}))
    learner.send({"type": "drop", "file": {"name": "link.py", "data": b"theirs"}})
    assert (learner.text, learner.browser.records) == ("theirs", {DRAFT: "mine"})
    learner.send({"type": "drop", "file": {"name": "link.py", "data": b"%PDF-1.7"}})
    assert "not a Python file" in learner.notes


def test_an_unknown_lesson_leads_to_the_first():
    learner = Learner("lesson=nothing")
    assert learner.link == "lesson=tile"
    assert "no lesson “nothing”" in learner.last("tell")["message"]


def test_a_game_against_the_goal_sets_no_score_but_a_drawing_is_shelved():
    learner = Learner("lesson=shortest")
    while not learner.view.game.over:
        learner.drag(learner.view.centre(learner.view.game.board.exits()[0]))
    assert learner.frame["headline"].endswith(f"escaped at {learner.view.game.board.cat}.")
    assert (learner.browser.records, learner.browser.shelf) == ({}, {})
    learner.follow("lesson=conway")
    learner.drag(learner.view.centre((-4, -4)))
    assert [it["toy"] for it in learner.browser.shelf.values()] == ["life"]


@pytest.mark.parametrize("name", STORED["handed in"])
def test_stored_progress_and_links_of_version_2_still_open(name):
    records = {key.removeprefix("record/"): it for key, it in STORED["backup"]["items"].items()}
    assert Learner(f"lesson={name}", Browser(records)).text == records[f"draft/learn.{name}"]
    teacher = Learner(f"lesson={name}&{STORED['link'].partition('?')[2]}")
    assert teacher.text == STORED["handed in"][name]
    assert bool(teacher.check().result) == (f"learn/passed/{name}" in records)


def test_tries_are_the_checks_of_changed_code_up_to_the_first_pass():
    learner = Learner("lesson=link")
    for text in "one", "one", "two", LINK.answer, "afterwards":
        learner.type(text)
        learner.use("step-code")
        learner.check()
    assert learner.browser.records["learn/tries/link"] == "3"


def test_ones_own_code_in_a_link_has_no_warning_even_when_it_is_changed():
    learner = Learner(f"lesson=link&code={pack(LINK.answer)}", Browser({PASSED: LINK.answer}))
    assert "anyone may have written" not in learner.notes
    learner.type("changed")
    reloaded = Learner(learner.link, learner.browser)
    assert (reloaded.text, "anyone may have written" in reloaded.notes) == ("changed", False)
    assert "anyone may have written" in Learner(learner.link).notes


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("start, start", "start，start", "Line 3: .*full-width ，, and needs the narrow ,"),
        ("chance):", "chance）：", "Line 1: .*full-width ）"),
        ("    start =", "\u3000\u3000start =", "Line 2: .*special space"),
        ("    start =", "\xa0 \xa0 start =", "Line 2: .*special space"),
        ("    start =", "    print(“好，”)  # “as is”\n    start =", "Line 2: .*curly quote “"),
        ("start + 1", "start ＋ １", "Line 3: .*full-width ＋"),
    ],
)
def test_lookalike_characters_are_explained_and_mended_with_one_press(old, new, told):
    learner = Learner("lesson=link")
    learner.type(LINK.answer.replace(old, new) + 'name = "，"\n')
    said = learner.check().said
    assert re.search(told, said["code-error"])
    assert "mend-code" in said
    learner.use("mend-code")
    assert Run(learner.last("run")).result == learner.text == learner.browser.records[DRAFT]
    for kept in "好，", "“as is”", '"，"':
        assert (kept in learner.text) == (kept in new + '"，"')
