"""The frame that all four toys share: few controls, short ways to the usual jobs, Find and Back."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from gridarium.dungeon import make_dungeon, read_settings
from gridarium.pictures.dungeon.symbols import middle_of
from tests.browser.visitor import DESKTOP, PHONE

LAPTOP = {"width": 1366, "height": 700}
FINGERS = {"viewport": PHONE, "has_touch": True, "is_mobile": True}
MOST_CONTROLS = {"cat": 10, "life": 16, "maze": 14, "dungeon": 14}
CONTROLS_IN_VIEW = """[...document.querySelectorAll(
  "main :is(a, button, input, select, textarea, summary)")]
  .filter((node) => node.checkVisibility() && node.getBoundingClientRect().top < innerHeight)
  .map((node) => node.dataset.testid)"""
FOCUSED = "document.activeElement.dataset.testid"


def click_in_view(*controls):
    for control in controls:
        expect(control).to_be_in_viewport(ratio=0.99)
        control.click()


def saved_pdf(visitor, button):
    with visitor.page.expect_download() as saved:
        click_in_view(button)
    return PdfReader(io.BytesIO(saved.value.path().read_bytes())).pages


@pytest.mark.parametrize("device", [{"viewport": DESKTOP}, FINGERS], ids=["desktop", "phone"])
def test_few_controls_and_six_jobs_in_three_clicks_without_scrolling(arrive, device):
    visitor = arrive(**device)

    def opened(toy):
        controls = visitor.open(toy).page.evaluate(CONTROLS_IN_VIEW)
        if device["viewport"] == DESKTOP:
            assert 5 < len(controls) <= MOST_CONTROLS[toy], controls
        return visitor

    opened("cat")
    click_in_view(visitor["share"], visitor["link"])
    expect(visitor["notice"]).to_have_text("Link copied.")
    assert "#/cat?" in visitor.clipboard()

    opened("life")
    click_in_view(visitor["tab-study"], visitor["identify"])
    expect(visitor["identity"].or_(visitor["progress"]).first).to_be_in_viewport()

    opened("maze")
    click_in_view(visitor["print"], visitor["who"].get_by_label("Age 4"))
    expect(visitor["pdf"]).to_contain_text("30 mazes")
    assert len(saved_pdf(visitor, visitor["pdf"])) > 30
    click_in_view(visitor["game"])
    expect(visitor["headline"]).to_contain_text("Stage 1")

    expect(opened("dungeon")["party-level"]).to_be_in_viewport(ratio=0.99)
    visitor["party-level"].select_option("5")  # Two clicks.
    text = " ".join(page.extract_text() for page in saved_pdf(visitor, visitor["print-pdf"]))
    assert "level 5" in " ".join(text.split())
    click_in_view(visitor["open-code"])
    expect(visitor["run-code"]).to_be_in_viewport()


def test_find_takes_what_is_typed_at_once_and_goes_to_a_setting(visitor):
    keyboard = visitor.open("maze?rows=5&columns=5&seed=7&grown=true").page.keyboard
    keyboard.press("Control+k")
    keyboard.type("triangle\n")  # The n in it would also ask for a new maze.
    expect(visitor["shape"]).to_have_value("triangle")
    expect(visitor["seed"]).to_have_value("7")
    assert visitor.page.evaluate(FOCUSED) == "board"

    keyboard.press("/")
    keyboard.type("seed\n")
    expect(visitor["seed"]).to_be_focused()
    keyboard.type("8\n")
    visitor.page.wait_for_url("**seed=8**")

    visitor["find"].click()
    keyboard.type("new")
    expect(visitor["found-new"].locator("kbd")).to_have_text("n")


def test_back_closes_a_dialog_then_leaves_a_mode_and_then_the_toy(arrive):
    visitor = arrive(**FINGERS).open("").open("dungeon?rows=17&columns=17&seed=1")
    page = visitor.page
    visitor["tab-explore"].tap()
    expect(visitor["headline"]).to_have_text("Tap a square to walk there.")
    visitor["new"].tap()
    page.wait_for_url(lambda url: "seed=1&" not in url and "mode=explore" in url)
    expect(visitor["board"]).to_be_in_viewport(ratio=1)
    seed = visitor["seed"].input_value()
    visitor["share"].tap()
    visitor["share-dialog"].wait_for()

    page.go_back()
    expect(visitor["share-dialog"]).to_have_count(0)
    expect(visitor["tab-explore"]).to_have_attribute("aria-selected", "true")
    assert page.evaluate("document.activeElement !== document.body")
    page.go_back()
    expect(visitor["tab-read"]).to_have_attribute("aria-selected", "true")
    expect(visitor["seed"]).to_have_value(seed)

    visitor["share"].tap()  # A dialog that is closed by hand leaves no step for Back.
    page.get_by_role("button", name="Close").tap()
    expect(visitor["share-dialog"]).to_have_count(0)
    page.go_back()
    expect(page.locator("html")).to_have_attribute("data-route", "home")


def test_back_leaves_a_maze_game_for_the_maze_before_it(visitor):
    page = visitor.open("").page
    page.locator("#cards a[href='#/maze']").press("Enter")
    expect(visitor["board"]).to_be_focused()
    seed = visitor["seed"].input_value()
    visitor["game"].click()
    expect(visitor["headline"]).to_contain_text("Stage 1")
    page.go_back()
    expect(visitor["seed"]).to_have_value(seed)
    page.go_back()
    expect(page.locator("html")).to_have_attribute("data-route", "home")


def test_the_keyboard_alone_opens_a_tab_its_more_and_the_zoom(visitor):
    keyboard = visitor.open("life?pattern=glider&generations=0").page.keyboard
    visitor["board"].focus()
    reached = []
    while "tab-patterns" not in reached:
        keyboard.press("Tab")
        reached.append(visitor.page.evaluate(FOCUSED))
        assert len(reached) < 20, reached
    assert {"tool-select", "play", "go-to", "fit", "zoom-in"} <= set(reached)
    keyboard.press("ArrowRight")
    expect(visitor["rule"]).to_be_visible()
    visitor["more-rules"].press("Enter")
    keyboard.press("Tab")
    expect(visitor["follow"]).to_be_focused()


def test_a_game_master_sees_the_whole_entry_of_every_room(arrive):
    dungeon = make_dungeon(read_settings({"seed": "12", "party-level": "5"}))
    visitor = arrive(viewport=LAPTOP).open("dungeon?seed=12&party-level=5&mode=play")
    visitor["tool-party"].click()
    for room in dungeon.rooms:
        visitor.click_at(*middle_of(dungeon.heart(room)))
        expect(visitor["entry-heading"]).to_contain_text(f"{room.id}.")
        expect(visitor.page.locator("#properties")).to_be_in_viewport(ratio=0.999)


def test_messages_cover_nothing_and_stay_on_a_small_screen(arrive):
    visitor = arrive(**FINGERS | {"viewport": {"width": 360, "height": 640}}).open("cat?seed=1")
    visitor.page.evaluate("for (const id of ['unsaved', 'update']) window[id].hidden = false")
    for name in ("update", "rescue", "moves", "new", "share"):
        visitor[name].tap(trial=True)  # It fails if something else would get the tap.
        expect(visitor[name]).to_be_in_viewport(ratio=1)
    visitor["dismiss-unsaved"].press("Enter")
    expect(visitor["unsaved"]).to_be_hidden()
    assert visitor.page.evaluate(FOCUSED) == "board"

    visitor.click_at(0, 0)
    expect(visitor["moves"]).to_have_text("1")
    visitor.open("shelf")["shelf-delete"].tap()
    expect(visitor["shelf-undo"]).to_be_in_viewport(ratio=1)

    visitor.open("maze?rows=4&columns=4&seed=1")["print"].tap()
    visitor["print-as"].get_by_label("Class list").tap()
    visitor["names"].wait_for()
    visitor["pdf"].press("Enter")
    expect(visitor["problem"]).to_contain_text("Type or paste the names")
    visitor["problem"].tap(trial=True)
