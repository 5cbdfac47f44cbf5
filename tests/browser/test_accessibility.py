import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.fixtures import V2

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
HANDED_IN = json.loads((V2 / "lessons.json").read_text("utf-8"))["link"]
TOYS = ("cat", "life", "maze", "dungeon")
# The dark theme changes only the colours, so its other rules are checked in the light one alone.
RUN_AXE = """axe.run({
  resultTypes: ["violations"],
  ...(matchMedia("(prefers-color-scheme: dark)").matches && {
    runOnly: ["color-contrast", "link-in-text-block"],
  }),
})"""


def unfold(visitor):
    visitor.page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")


def serious_faults(visitor):
    results = visitor.page.evaluate(RUN_AXE)
    return [
        (violation["id"], [node["target"] for node in violation["nodes"]])
        for violation in results["violations"]
        if violation["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_serious(arrive, theme):
    visitor = arrive(color_scheme=theme).open("")
    visitor.page.evaluate(AXE.read_text("utf-8"))
    assert serious_faults(visitor) == []
    for toy in TOYS:
        for tab in visitor.open(toy).page.get_by_role("tab").all()[::-1]:
            tab.click()
            expect(tab).to_have_attribute("aria-selected", "true")
            unfold(visitor)
            assert serious_faults(visitor) == [], (toy, tab.text_content())
    for opener, shown in (("find", "found-new"), ("export", "share-preview")):
        visitor.reveal(opener).click()
        visitor[shown].wait_for()
        assert serious_faults(visitor) == [], opener
        visitor.page.keyboard.press("Escape")
        visitor[shown].wait_for(state="detached")
    visitor["open-code"].click()
    visitor.reveal("step").click()
    expect(visitor["editor"].locator(".line-step")).to_be_visible()
    assert serious_faults(visitor) == []
    visitor.reveal("keys").click()
    expect(visitor["key-table"]).to_be_visible()
    assert serious_faults(visitor) == []
    visitor.page.keyboard.press("Escape")
    visitor.open("cat?seed=1").click_at(0, 0)
    expect(visitor["moves"]).to_have_text("1")
    for route, link in (("shelf", "shelf-item"), ("", "continue")):
        expect(visitor.open(route)[link]).to_be_visible()
        assert serious_faults(visitor) == [], route
    for route in ("learn", HANDED_IN, HANDED_IN.replace("?", "?lesson=link&")):
        unfold(visitor.open(route))
        assert serious_faults(visitor) == [], route
    expect(visitor["code-warning"]).to_be_visible()


def test_everything_fits_and_answers_to_touch_at_320_pixels(arrive):
    visitor = arrive(viewport={"width": 320, "height": 568}, has_touch=True, is_mobile=True)
    visitor.open("")
    for toy in TOYS:
        visitor.page.locator(f"nav a[href='#/{toy}']").tap()
        expect(visitor.page).to_have_title(f"{toy.title()} · Gridarium")
        unfold(visitor.wait())
        assert visitor.page.evaluate("document.documentElement.scrollWidth") == 320, toy
        visitor["notice"].evaluate("node => node.replaceChildren()")
        visitor["share"].tap()
        visitor["link"].tap()
        expect(visitor["notice"]).to_have_text("Link copied.")
        assert f"#/{toy}?" in visitor.clipboard()
        visitor.page.get_by_role("button", name="Close").tap()
    for route in ("learn", "learn?lesson=tunnel"):
        unfold(visitor.open(route))
        assert visitor.page.evaluate("document.documentElement.scrollWidth") == 320, route
    expect(visitor.open("")["board"]).to_be_hidden()  # The Code panel was open.


def test_the_keyboard_reaches_a_toy_and_its_list_of_keys(visitor):
    keyboard = visitor.open("").page.keyboard
    for key in ("Tab", "Tab", "Enter"):
        keyboard.press(key)
    expect(visitor["new"]).to_be_visible()
    keyboard.press("?")
    expect(visitor["key-table"]).to_contain_text("Undo")
    keyboard.press("Escape")
    expect(visitor["key-table"]).to_have_count(0)


def test_a_bad_number_is_explained_beside_its_field(visitor):
    visitor.open("cat?seed=9").enter("seed", "nine")
    beside = visitor["seed"].locator("..").get_by_test_id("problem")
    expect(beside).to_contain_text("Seed must be a whole number")
    expect(visitor["seed"]).to_have_attribute("aria-invalid", "true")
    assert "seed=9" in visitor.page.url
