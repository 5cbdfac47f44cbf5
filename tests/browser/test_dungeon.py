import base64
import io
import json
import zipfile

from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from gridarium.dungeon import from_json, make_dungeon, read_settings
from gridarium.pictures.dungeon.symbols import middle_of
from tests.browser.visitor import PHONE
from tests.dungeon.test_template import ROOMS

SMALL = "dungeon?rows=21&columns=31&seed=3"
DUNGEON = make_dungeon(read_settings({"rows": "21", "columns": "31", "seed": "3"}))
IS_LIT = """([x, y, lit]) => {
  const canvas = document.getElementById("map");
  const [scale, left, top] = (canvas.dataset.view ?? "1,0,0").split(",").map(Number);
  const pixel = canvas.getContext("2d").getImageData(left + x * scale, top + y * scale, 1, 1);
  return pixel.data[0] > 100 === lit;
}"""


def test_a_game_master_reads_rewrites_and_exports_with_the_server_stopped(visitor, host):
    visitor.open(SMALL)
    expect(visitor["room-count"]).to_be_visible()
    host.stop()
    room = DUNGEON.rooms[1]
    visitor.click_at(*middle_of(room.rect.middle))
    expect(visitor["entry-text"]).to_contain_text(room.read_aloud)
    visitor["edit-entry"].click()
    visitor["own-text"].fill("A goose.")
    visitor.click_at(*middle_of(DUNGEON.start))
    expect(visitor["own-text"]).to_have_value(DUNGEON.rooms[0].description)
    visitor["edit-entry"].click()
    visitor["next-room"].click()
    expect(visitor["exits"]).to_contain_text("A goose.")

    visitor.enter("pixels", "20")
    visitor.reveal("legend").uncheck()
    assert from_json(visitor.download("json")[1]).tiles == DUNGEON.tiles
    assert "A goose." in PdfReader(io.BytesIO(visitor.download("pdf")[1])).pages[1].extract_text()
    assert Image.open(io.BytesIO(visitor.download("png")[1])).size == (620, 420)
    vtt = json.loads(visitor.download("dd2vtt")[1])
    assert Image.open(io.BytesIO(base64.b64decode(vtt["image"]))).size == (620, 420)
    archive = zipfile.ZipFile(io.BytesIO(visitor.download("tmj")[1]))
    assert Image.open(archive.open("gridarium-tileset.png")).size == (320, 192)


def test_the_players_map_on_a_phone_hides_the_secret_doors(arrive):
    dungeon = make_dungeon(read_settings({"seed": "3", "secrets": "2"}))
    visitor = arrive(viewport=PHONE, has_touch=True).open("dungeon?seed=3&secrets=2&style=low-ink")
    expect(visitor["room-count"]).to_be_visible()
    visitor.page.touchscreen.tap(*visitor.pixel_of(*middle_of(dungeon.start)))
    expect(visitor["entry-heading"]).to_contain_text("(entrance)")
    expect(visitor["entry-heading"]).to_be_in_viewport()
    visitor["close-entry"].tap()
    expect(visitor["close-entry"]).to_have_count(0)
    row, column = dungeon.secret_doors()[0]

    def door():
        return visitor.colours_at(*((column + tenths / 10, row + 0.5) for tenths in range(10)))

    marked = door()
    visitor.reveal("view").get_by_label("Players").tap()
    expect(visitor["entry-heading"]).to_have_count(0)
    visitor["grip"].tap()
    assert door() != marked


def test_digging_is_watched_phase_by_phase_and_a_bad_number_is_explained(visitor):
    visitor.open("dungeon?method=tinykeep&seed=1")
    expect(visitor["room-count"]).to_have_text("18")
    has_said = visitor.listen("headline")
    visitor["play"].click()
    has_said("Push them apart")
    visitor["reset"].click()
    for words in "Scatter", "Push", "large ones", "Delaunay", "spanning tree":
        visitor["next-phase"].click()
        expect(visitor["headline"]).to_contain_text(words)
    visitor.reload()
    expect(visitor["phase"]).to_have_text("5 of 13")
    expect(visitor["progress"]).to_have_count(0)
    visitor["finish"].click()
    visitor.enter("traps", "900")
    expect(visitor.page.get_by_text("of the 900 traps")).to_be_visible()
    expect(visitor["offer"]).to_be_in_viewport()
    expect(visitor["room-count"]).to_have_text("18")


def test_a_designer_types_rooms_and_gets_a_level(visitor):
    visitor.open(SMALL)
    visitor.reveal("edit-templates").click()
    visitor["templates"].fill(ROOMS.replace("#.#..", "#.?.."))
    visitor["use-templates"].click()
    expect(visitor.page.get_by_text("“Bend”, line 32")).to_be_visible()
    visitor["templates"].fill(ROOMS)
    visitor["use-templates"].click()
    expect(visitor["squares"]).to_have_text("25 × 25")
    expect(visitor.reload()["plan"]).to_contain_text("PS")
    expect(visitor["squares"]).to_have_text("25 × 25")


def test_the_players_window_follows_the_game_offline_and_through_reloads(arrive, host):
    visitor = arrive(service_workers="allow").open(SMALL + "&mode=play")
    expect(visitor["offline"]).to_have_text("Ready offline")
    visitor.page.wait_for_function("navigator.serviceWorker.controller")
    host.stop()
    with visitor.page.expect_popup() as opened:
        visitor["players"].click()
    window = opened.value

    def expect_lit(cell, *, lit=True):
        window.wait_for_function(IS_LIT, arg=[*middle_of(cell), lit])

    expect(window.get_by_test_id("waiting")).to_be_visible()
    first, second = (DUNGEON.heart(room) for room in DUNGEON.rooms[:2])
    visitor.click_at(*middle_of(first))
    expect_lit(first)
    expect_lit(second, lit=False)
    window.reload()
    expect_lit(first)
    visitor.reload().click_at(*middle_of(second))
    expect_lit(second)
    visitor["undo"].click()
    expect_lit(second, lit=False)
    window.get_by_test_id("scale").select_option("inch")
    window.get_by_test_id("diagonal").fill("20")
    across = window.evaluate("Math.hypot(screen.width, screen.height)")
    square = float(window.get_by_test_id("map").get_attribute("data-view").split(",")[0])
    assert round(across / square, 3) == 20
    assert window.workers == []
