"""What needs a browser of Life's scripts, folders and labels."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from gridarium.draw.palette import LIGHT, rgb
from tests.browser import coder

HUNT = """
def script(pattern):
    yield pattern.after(1), "One later"
    yield pattern.after(2), "Two later"
    while True:
        pass
"""


def test_a_script_changes_the_board_and_an_endless_one_is_stopped(visitor):
    visitor.open("life?pattern=block&generations=0")
    visitor.reveal("scripts").click()
    expect(coder.editor(visitor)).to_contain_text("A stream of gliders")
    visitor["run-code"].click()
    expect(visitor["population"]).to_have_attribute("data-value", "64")
    coder.run(visitor, HUNT)
    expect(visitor["find-2"]).to_contain_text("Two later")
    visitor["stop-code"].click()
    expect(visitor["stop-code"]).to_be_disabled()
    visitor["find-1"].click()
    expect(visitor["generation"]).to_have_attribute("data-value", "1")


def test_a_folder_is_a_gallery_and_its_labels_reach_a_gif(visitor, tmp_path):
    (tmp_path / "inner").mkdir()
    (tmp_path / "block.rle").write_text("2o$2o!")
    (tmp_path / "inner/row.rle").write_text('#C [[ LABEL 1 -3 8 "A BLINKER" ]]\n3o!')
    visitor.open("life?pattern=blank")
    visitor["open-folder"].set_input_files(tmp_path)
    visitor["gallery-search"].fill("p2")
    expect(visitor["gallery-tally"]).to_have_text("1 of 2 patterns.")
    visitor[f"exhibit-{tmp_path.name}/inner/row.rle"].click()
    expect(visitor["population"]).to_have_attribute("data-value", "3")
    gif = Image.open(io.BytesIO(visitor.download("save-gif")[1])).convert("RGB")
    assert {colour: count for count, colour in gif.getcolors()}[rgb("accent", LIGHT)] > 100


def test_a_label_is_typed_straight_after_the_click(visitor):
    visitor.open("life?pattern=block&generations=0")
    visitor.reveal("tool-label").click()
    expect(visitor["tool-label"]).to_have_attribute("aria-pressed", "true")
    visitor.click_at(0.5, -3.5)
    expect(visitor["label-text"]).to_be_focused()
    visitor.page.keyboard.type("A new block")
    visitor["label-done"].click()
    visitor.reveal("copy-rle").click()
    expect(visitor["notice"]).to_have_text("Copied as RLE.")
    assert '"A new block"' in visitor.clipboard()


@pytest.mark.sweep
def test_an_embed_does_not_say_that_the_site_works_offline(arrive):
    visitor = arrive(service_workers="allow").open("life?pattern=block&embed=board")
    expect(visitor["offline"]).to_have_text("Ready offline")
    assert visitor.page.get_by_text("now works offline").count() == 0
