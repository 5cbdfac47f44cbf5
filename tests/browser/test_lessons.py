import json

import pytest
from playwright.sync_api import expect

from gridarium.core.snapshot import pack_json, unpack
from gridarium.learn.course import lesson_named, lessons
from tests.browser import coder
from tests.browser.visitor import Visitor
from tests.fixtures import V2
from tests.learn.test_progress import handed_in

LINK = lesson_named("link")
STORED = json.loads((V2 / "lessons.json").read_text("utf-8"))
# Both happen in one task, so the board is left before it has been drawn with its change.
CHANGE_AND_LEAVE = """(field) => {
  field.value = 5;
  field.dispatchEvent(new Event("change"));
  location.hash = "#/shelf";
}"""


def progress(visitor):
    marks = visitor["lesson"].evaluate_all("all => all.map(each => each.dataset.progress)")
    return {it.name: mark for it, mark in zip(lessons(), marks, strict=True) if mark != "new"}


def test_a_learner_passes_a_lesson_and_hands_it_in(visitor):
    visitor.open("maze?rows=4&columns=4&seed=1")["columns"].evaluate(CHANGE_AND_LEAVE)
    on_the_shelf = visitor["shelf-item"].locator("img")
    picture = on_the_shelf.get_attribute("src")
    visitor.open("")["to-lessons"].click()
    visitor["lesson"].nth(lessons().index(LINK)).click()
    other_tab = Visitor(visitor.context, visitor.address)
    other_tab.page.goto(f"{visitor.address}#/learn")
    visitor.wait()["run-code"].click()
    expect(visitor["code-error"]).to_contain_text("15 and 16 still need a link")
    expect(visitor["next-lesson"]).to_be_hidden()
    visitor["hint-1"].click()
    coder.run(visitor, LINK.answer)
    expect(other_tab["lessons-passed"]).to_have_text(f"1 of {len(lessons())} passed")
    other_tab.page.close()
    visitor["next-lesson"].click()
    expect(coder.editor(visitor)).to_contain_text("Use a loop")
    expect(visitor["learner"]).to_have_count(0)  # No old form is left to type in.
    visitor.open("shelf")
    expect(on_the_shelf).to_have_attribute("src", picture)  # The lesson's board is not its picture.
    visitor.open("learn?lesson=corridor")["all-lessons"].click()
    visitor["learner"].fill("<b>Zoë</b>")
    visitor["hand-in"].click()
    expect(visitor["notice"]).to_contain_text("Link copied")
    link = visitor.clipboard()
    work = json.loads(unpack(link.partition("work=")[2]))["lessons"]["link"]
    assert (work["tries"], work["hints"], work["answer"]) == (2, 1, False)

    # The same browser now stands for a teacher with a draft of their own.
    coder.write(visitor.open("learn?lesson=link"), "mine")
    expect(visitor["passing-code"]).to_be_visible()
    own = coder.stored(visitor)
    visitor.page.goto(link)
    visitor.reload()
    expect(visitor.page.locator("#learn h1")).to_have_text("<b>Zoë</b>’s work")
    assert progress(visitor) == {"link": "passed"}
    visitor["lesson"].nth(lessons().index(LINK)).click()
    expect(coder.editor(visitor)).to_contain_text("start + 1")
    expect(visitor["showing"]).to_have_text("the goal")
    assert (visitor.page.locator("iframe").count(), coder.stored(visitor)) == (0, own)


@pytest.mark.usefixtures("without_python")
def test_a_backup_and_a_link_of_version_2_show_their_progress(visitor):
    backup = json.dumps(STORED["backup"]).encode()
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": backup}
    assert progress(visitor.open(STORED["link"])) == STORED["progress"]
    assert progress(visitor.open("learn")) == {}
    visitor.open("")["import-all"].set_input_files(file)
    expect(visitor["notice"]).to_contain_text("The backup is restored")
    kept = {f"record/{key}": text for key, text in coder.stored(visitor).items()}
    assert kept == STORED["backup"]["items"]
    assert progress(visitor.open("learn")) == STORED["progress"]
    visitor.open(STORED["link"][:-20])
    expect(visitor["notice"]).to_contain_text("cut short")


def test_damaged_work_says_so_and_shows_the_own_draft(visitor):
    for work, told in [
        (handed_in("x")[:-9], "cut short"),
        (handed_in(7), "damaged"),
        (handed_in(chr(0xD800)), "damaged"),
        (pack_json([]), "damaged"),
        (handed_in("x", version=2), "newer Gridarium"),
    ]:
        visitor.open("")["notice"].evaluate("node => node.replaceChildren()")
        expect(visitor.open(f"learn?lesson=link&work={work}")["notice"]).to_contain_text(told)
        expect(coder.editor(visitor)).to_contain_text("Change the two numbers")
