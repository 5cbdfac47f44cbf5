"""Every board that a visitor changes is a document, whatever they do with the browser next."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.shelf import play_cat, queries, seeds
from tests.browser.visitor import Visitor

# Both happen in one task, so Python cannot have heard of the text before the page goes.
TYPE_AND_RELOAD = """(field, text) => {
  field.value = text;
  field.dispatchEvent(new Event("input"));
  location.reload();
}"""


def names(visitor):
    return visitor["shelf-item"].locator("b")


def test_boards_are_listed_renamed_duplicated_downloaded_deleted_and_opened(visitor):
    expect(visitor.open("shelf")["empty-shelf"]).to_be_visible()
    board = visitor.open("maze?algorithm=prim&rows=4&columns=4&seed=3")["board"]
    before = board.evaluate("canvas => canvas.toDataURL()")
    visitor.enter("columns", "5")
    # A board that is left before it has been drawn has its toy's cover for a picture.
    visitor.page.wait_for_function(
        "([canvas, before]) => canvas.toDataURL() !== before", arg=[board.element_handle(), before]
    )
    visitor.open("cat?seed=1").click_at(0, 0)
    expect(visitor["moves"]).to_have_text("1")
    visitor.open("cat?seed=2")
    expect(names(visitor.open("shelf"))).to_have_text(
        ["Classic cat, 9×9: move 1", "Prim maze, 4×5"]
    )
    expect(visitor["shelf-item"].last).to_have_attribute("data-toy", "maze")
    assert visitor["shelf-item"].last.locator("img").get_attribute("src").startswith("data:image/")

    visitor["shelf-rename"].last.click()
    visitor["shelf-name"].fill("<b>Mine</b>")
    visitor["shelf-name"].press("Enter")
    expect(visitor["shelf-name"]).to_be_hidden()
    visitor["shelf-duplicate"].last.click()
    all_three = ["<b>Mine</b> (copy)", "Classic cat, 9×9: move 1", "<b>Mine</b>"]
    expect(names(visitor)).to_have_text(all_three)
    with visitor.page.expect_download() as saved:
        visitor["shelf-download"].first.click()
    assert saved.value.path().read_text().startswith("gridarium:maze?algorithm=prim&rows=4")
    visitor["shelf-delete"].nth(1).click()
    expect(names(visitor)).to_have_count(2)
    visitor["shelf-undo"].click()
    expect(names(visitor)).to_have_text(all_three)

    visitor["shelf-item"].nth(1).click()
    expect(visitor["moves"]).to_have_text("1")
    visitor.open("")["continue"].click()
    expect(visitor["seed"]).to_have_value("3")


def test_back_shows_a_document_as_it_now_is_and_overwrites_nothing(visitor):
    visitor.open("life?pattern=blank").click_at(0.5, 0.5)
    expect(visitor["population"]).to_have_text("1")
    visitor.open("")
    visitor.open("life").click_at(2.5, 0.5)
    expect(visitor["population"]).to_have_text("2")
    for route in ("home", "life"):
        visitor.page.go_back()
        expect(visitor.page.locator("html")).to_have_attribute("data-route", route)
    expect(visitor.wait()["population"]).to_have_text("2")
    expect(visitor.reload()["population"]).to_have_text("2")
    assert len(queries(visitor)) == 1


def test_a_reload_at_once_keeps_typing_drawing_and_a_run(visitor):
    visitor.open("maze?rows=4&columns=4&seed=1")["print"].click()
    visitor["title"].fill("For Em")
    visitor.page.wait_for_url("**state=**")
    with visitor.page.expect_event("load"):
        visitor["title"].evaluate(TYPE_AND_RELOAD, "For Emma")
    expect(names(visitor.wait().open("shelf"))).to_have_text(["For Emma"])

    visitor.open("life?pattern=blank").drag((0.5, 0.5), (2.5, 0.5))
    visitor["play"].click()
    visitor.page.wait_for_function(
        "node => node.dataset.value > 5", arg=visitor["generation"].element_handle()
    )
    seen = int(visitor["generation"].get_attribute("data-value"))
    expect(visitor.reload()["population"]).to_have_text("3")
    assert int(visitor["generation"].get_attribute("data-value")) >= seen


@pytest.mark.parametrize("side", [400, pytest.param(5500, id="30 MB", marks=pytest.mark.sweep)])
def test_a_pattern_too_large_for_a_link_is_kept_beside_another_tab_s(visitor, tmp_path, side):
    cells = np.random.default_rng(1).integers(0, 2, (side, side), np.uint8)
    rows = np.frombuffer(b".O", np.uint8)[cells]
    file = tmp_path / "large.cells"
    file.write_bytes(b"\n".join(row.tobytes() for row in rows))
    population = visitor.open("life")["population"]
    visitor["open-file"].set_input_files(file)
    expect(population).to_have_attribute("data-value", str(cells.sum()))
    visitor.page.wait_for_url("**board=**")

    other = Visitor(visitor.context, visitor.address).open("life?pattern=blank")
    other.click_at(0.5, 0.5)
    expect(other["population"]).to_have_text("1")
    visitor.reload()
    expect(population).to_have_attribute("data-value", str(cells.sum()))


def test_a_double_click_deletes_one_board(visitor):
    for seed in 1, 2:
        play_cat(visitor, seed)
    visitor.open("shelf")["shelf-delete"].first.dblclick(delay=80)
    expect(visitor["shelf-undo"]).to_have_count(1)
    assert seeds(visitor) == [1]


def test_a_name_that_was_not_entered_outlasts_a_reload(visitor):
    visitor.open("maze?rows=4&columns=4&seed=1").reveal("text").press_sequentially("Emma")
    expect(visitor.reload()["text"]).to_have_value("Emma")


def test_work_that_is_left_has_a_way_back_and_an_unstored_board_stays_in_its_tab(visitor):
    visitor.open("life?pattern=blank").click_at(0.5, 0.5)
    expect(visitor["population"]).to_have_text("1")
    visitor["blank"].click()
    expect(visitor["population"]).to_have_text("0")
    visitor["way-back"].click()
    expect(visitor["population"]).to_have_text("1")
    visitor.open("life?pattern=block").open("")
    expect(visitor.open("life")["population"]).to_have_text("4")
    assert len(queries(visitor)) == 1
