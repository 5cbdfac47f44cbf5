"""Tokens, dice and furniture under a finger, and the painter's kept tiles."""

from dataclasses import replace

from PIL import ImageChops
from playwright.sync_api import expect

from gridarium.core.snapshot import Snapshot, pack
from gridarium.dungeon import adventure_to_json, from_json
from gridarium.pictures.dungeon.symbols import middle_of
from tests.browser.test_touch_and_keys import touch
from tests.browser.visitor import PHONE
from tests.dungeon.test_tokens import LAIR


def test_a_finger_drags_tokens_furniture_water_pillars_and_labels_and_rolls_dice(arrive):
    rooms = [replace(room, description="Acid does 2d6+1.") for room in LAIR.top.rooms]
    stored = {
        "dungeon": pack(adventure_to_json(LAIR.with_floor(0, LAIR.top.but(rooms=tuple(rooms)))))
    }
    link = Snapshot({"seed": "1", "mode": "play"}, {"by-hand": True}, stored).query()
    visitor = arrive(viewport=PHONE, has_touch=True, is_mobile=True).open(f"dungeon?{link}")

    def finger(*cells):
        touch(visitor, *([visitor.pixel_of(*middle_of(cell))] for cell in cells))

    visitor["tool-read"].tap()
    finger((1, 9), (2, 9), (2, 7))
    finger((2, 7))
    expect(visitor["token-name"]).to_have_text("Rat 1")
    visitor["wound"].tap()
    expect(visitor["hit-points"]).to_have_value("6")
    visitor["close-token"].tap()
    visitor.page.get_by_role("button", name="2d6+1").tap()
    expect(visitor["headline"]).to_contain_text("2d6+1: ")

    visitor["tab-edit"].tap()
    visitor["tool-furniture"].tap()
    expect(visitor["new-furniture"]).to_be_visible()
    finger((3, 2))
    expect(visitor["picked"]).to_have_text("Table")
    visitor["tool-select"].tap()
    expect(visitor["new-furniture"]).to_be_hidden()
    finger((3, 2), (3, 5), (3, 5))
    expect(visitor["problem"]).to_contain_text("no room for the table")

    def tool(name):
        visitor[f"tool-{name}"].tap()
        expect(visitor[f"tool-{name}"]).to_have_attribute("aria-pressed", "true")

    def tap(cell, picked):
        finger(cell)
        expect(visitor["picked"]).to_have_text(picked)

    visitor["turn"].tap()
    tool("pillar")
    tap((2, 8), "Pillar")
    finger((2, 8), (2, 11), (2, 14))
    tool("water")
    finger((3, 7), (3, 8), (3, 8))
    tool("select")
    finger((3, 7))
    expect(visitor["own-name"]).to_have_value("Vault")
    tap((3, 7), "Water")
    finger((3, 7), (2, 7), (2, 8))
    tool("label")
    finger((0, 5))
    visitor["label-0"].fill("Mines")
    finger((0, 5), (2, 8), (4, 11))
    expect(visitor["label-0"]).to_have_value("Mines")
    made = from_json(visitor.download("json")[1])
    assert (made.pillars, made.water) == (((2.5, 14.5),), ((2, 8), (2, 9)))
    assert [(it.cell, it.label) for it in made.notes] == [((4, 11), "Mines")]
    assert [it.back for it in made.furniture] == ["west"]


def test_kept_tiles_show_an_edit_as_a_fresh_page_does(visitor):
    def board():
        return visitor.screenshot(clip=visitor["board"].bounding_box()).convert("L")

    def differing(a, b):
        return sum(ImageChops.difference(a, b).histogram()[120:])

    visitor.open(
        "dungeon?method=rooms-and-mazes&rows=71&columns=71&party-level=none&seed=1&mode=edit"
    )
    visitor["tool-fill"].click()
    before = board()
    visitor.drag((10.5, 33.5), (60.5, 33.5))
    expect(visitor["check"]).not_to_have_attribute("data-value", "0")
    edited = board()
    visitor.reload()["tool-fill"].click()
    assert differing(edited, board()) < 50 < 1000 < differing(edited, before)
