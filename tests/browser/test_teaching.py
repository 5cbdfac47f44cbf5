"""The stepper's controls, the class view, and a teacher's own task."""

import csv
import io
import json
import re
import textwrap
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser import coder
from tests.browser.pupils import answer, link_of, results
from tests.browser.test_accessibility import AXE, serious_faults
from tests.fixtures import V2

RELEASED = json.loads((V2 / "lessons.json").read_text("utf-8"))
# It makes its own Python pass all later work, and then passes its check by emptying that.
PASSES_EVERYONE = """\
import gridarium.toys.sandbox.marker as marker
import gridarium.learn.checks.maze as checks
marker.marked = marker.confirmed = lambda *_: marker.Mark(True)
checks._expect = lambda *_: None
def generate(maze, chance): pass
"""
# Python cannot end this by itself, and it waits without using the processor.
HANGS = """\
import js
shared = js.WebAssembly.Memory.new(initial=1, maximum=1, shared=True)
js.Atomics.wait(js.Int32Array.new(shared.buffer), 0, 0)
"""
# Changes how long a piece of work may take.
SET_THE_LIMIT = """(limit) => {
  window.plainTimeout ??= setTimeout.bind(window);
  window.setTimeout = (act, ms, ...rest) => plainTimeout(act, ms === 12000 ? limit : ms, ...rest);
}"""


def checked(visitor, text=""):
    visitor["class-links"].fill(text)
    visitor["class-check"].click()
    expect(visitor["class-stop"]).to_be_visible()
    expect(visitor["class-stop"]).to_be_hidden()
    return results(visitor)


def test_a_class_is_marked_kept_and_saved(visitor):
    too_far = answer("corridor", "columns - 1", "columns")
    chat = [
        f"10:01 Abe: done!! {link_of('Abe', {'corridor': PASSES_EVERYONE})}.",
        f"Bo,{quote(link_of('=1+1', {'corridor': too_far}), safe='')},late",
        "\n".join(textwrap.wrap(link_of("Zoë", {"corridor": too_far, "hall": answer("hall")}), 72)),
        "thanks",
        f"Cy\t{link_of('Cy', {'hall': answer('hall')})[:-9]}",
    ]
    wanted = {(name, "corridor"): "failed" for name in ("Abe", "=1+1", "Zoë")}
    wanted["Zoë", "hall"] = "passed"
    assert checked(visitor.open("learn?class"), "\n".join(chat)) == wanted
    expect(visitor["class-notes"]).to_contain_text("(Cy): This link is damaged")
    expect(visitor["class-mistake"].first).to_contain_text("Dig a corridor: 2 pupils")
    expect(visitor["class-mistake"].last).to_contain_text("checked without the code")
    visitor.page.evaluate(AXE.read_text("utf-8"))
    assert serious_faults(visitor) == []
    visitor["class-mistake"].get_by_role("button", name="Zoë").click()
    expect(visitor["class-code"].locator(".wrong")).to_contain_text("maze.link(cell, cell + 1)")

    visitor.open("shelf")["shelf-item"].click()
    expect(visitor["class-cell"]).to_have_count(4)
    assert (results(visitor), visitor.page.locator("iframe").count()) == (wanted, 0)
    rows = list(csv.reader(io.StringIO(visitor.download("class-csv")[1].decode("utf-8-sig"))))
    assert [row[:4] for row in rows] == [
        ["Pupil", "Passed", "Dig a corridor", "Dig a hall"],
        ["'=1+1", "0", "failed", ""],
        ["Abe", "0", "failed", ""],
        ["Zoë", "1", "failed", "passed"],
    ]


def test_a_later_link_replaces_the_same_pupils_earlier_one_and_no_namesakes(visitor):
    def sam(lesson, browser, time):
        return link_of("Sam", {lesson: answer(lesson)}, time=time, **{"from": browser})

    links = [sam("comb", "a", 2), sam("link", "a", 1), sam("coin", "b", 3), sam("comb", "a", 2)]
    visitor.open("learn?class")["class-links"].fill(" ".join(links))
    visitor["class-check"].click()
    visitor["class-stop"].click()
    expect(visitor["class-cell"]).to_have_count(2)
    assert results(visitor).keys() == {("Sam", "comb"), ("Sam (2)", "coin")}
    visitor["class-undo"].click()
    expect(visitor["class-cell"]).to_have_count(3)


def test_code_that_hangs_holds_nobody_up_and_is_ended_by_stop_or_the_limit(visitor):
    hanging = [link_of(f"A{n}", {"link": HANGS}) for n in range(2)]
    visitor.open("learn?class").page.evaluate(SET_THE_LIMIT, 10**8)
    visitor["class-links"].fill("\n".join([*hanging, RELEASED["link"]]))
    visitor["class-check"].click()
    expect(visitor["class-status"]).to_contain_text("3 of 5 checked")
    visitor["class-stop"].click()
    expect(visitor.page.locator("iframe")).to_have_count(0)
    assert sorted(results(visitor).values()) == ["failed", "passed", "passed", "waiting", "waiting"]
    visitor.page.evaluate(SET_THE_LIMIT, 500)
    checked(visitor)
    expect(visitor["class-mistake"].first).to_contain_text("2 pupilsThis code did not end")


def test_a_task_is_written_done_stepped_through_handed_in_and_marked(visitor):
    keyboard = visitor.page.keyboard
    visitor.open("learn?write")["task-title"].fill("<i>Two</i>")
    visitor["task-text"].fill("Dig `two` tiles.")
    visitor["task-answer"].get_by_role("textbox").click()
    keyboard.press("ControlOrMeta+End")
    keyboard.insert_text('    site[1, 2] = "."\n')
    expect(visitor.page).to_have_url(re.compile("board="))
    visitor.reload()["share-task"].click()
    expect(visitor["task-link"]).to_be_visible()
    expect(visitor["notice"]).to_contain_text("Link copied")

    visitor.page.goto(visitor.clipboard())
    expect(visitor["lesson-text"]).to_contain_text("<i>Two</i>")
    code = 'def generate(site, settings, chance):\n for n in 1, 2, 3:\n  site[1, n] = "."\n'
    coder.run(visitor.wait(), code)
    visitor["find-mistake"].click()
    expect(visitor["variable"]).to_have_text(["◯n3"])
    expect(visitor["editor"].locator(".line-step")).to_contain_text("site[1, n]")
    keyboard.press("ArrowLeft")
    visitor["step-back"].click()
    expect(visitor["variable"]).to_have_text(["◯n2"])
    visitor.page.evaluate(AXE.read_text("utf-8"))
    assert serious_faults(visitor) == []
    coder.write(visitor, code.replace(", 3", ""))
    expect(visitor["step-slider"]).to_be_hidden()
    visitor["run-code"].click()
    expect(visitor["lesson-standing"]).to_have_text("✓ Passed")

    visitor["all-lessons"].click()
    visitor["learner"].fill("Ada")
    visitor["hand-in"].click()
    expect(visitor["notice"]).to_contain_text("Send it to your teacher")
    link = visitor.clipboard()
    visitor["mark-class"].click()
    assert list(checked(visitor, link).values()) == ["passed"]
    visitor["class-cell"].click()
    expect(visitor["class-code"]).to_contain_text("2 tries, with 0 hints opened")
