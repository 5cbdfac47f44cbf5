import gzip
import io
from itertools import product
from urllib.parse import quote

from PIL import Image
from playwright.sync_api import expect

from gridarium.draw.palette import LIGHT, rgb
from gridarium.life import LifeSettings, new_pattern, read_pattern
from tests.browser.visitor import PHONE
from tests.life.families.test_rule_files import FALL, GRAIN

INK = rgb("ink", LIGHT)
GLIDER = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}
# A tick for a wheel starts at the next frame, so Python cannot have answered within that frame.
ZOOM_UNANSWERED = """async (board) => {
  const before = board.dataset.view;
  board.dispatchEvent(new WheelEvent("wheel", { deltaY: -240, clientX: 500, clientY: 500 }));
  await new Promise(requestAnimationFrame);
  return [before, board.dataset.view];
}"""


def expect_figures(visitor, generation, population):
    expect(visitor["generation"]).to_have_attribute("data-value", str(generation))
    expect(visitor["population"]).to_have_attribute("data-value", str(population))


def drawn(visitor, left, top, side):
    """The cells of a square that are inked on screen."""
    shot = visitor.screenshot()
    corners = (*visitor.pixel_of(left, top), *visitor.pixel_of(left + side, top + side))
    cells = shot.resize((side, side), Image.Resampling.NEAREST, corners)
    inked = (place for place in product(range(side), repeat=2) if cells.getpixel(place) == INK)
    return {(left + x, top + y) for x, y in inked}


def open_file(visitor, content):
    visitor["open-file"].set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": content}
    )


def test_the_classic_dish_runs_and_goes_back_and_survives_a_reload(visitor):
    visitor.open("life")
    expect(visitor["generation"]).not_to_have_attribute("data-value", "0")
    expect(visitor["classic"]).to_be_in_viewport()
    visitor["classic"].click()
    expect(visitor["kernel"]).to_contain_text("P32,32")
    expect(visitor["kernel"]).to_contain_text("SIMD")
    visitor.enter("go-to", "1,000")
    expect_figures(visitor, 1000, 34)
    visitor.enter("go-to", "10")
    expect_figures(visitor, 10, 315)
    visitor.reload()
    expect_figures(visitor, 10, 315)
    assert drawn(visitor, -16, -16, 32) == set(new_pattern(LifeSettings()).after(10).cells.points())


def test_files_far_jumps_and_stop(visitor):
    visitor.open("life")
    open_file(visitor, gzip.compress(b"#C <img src=x>\nx = 3, y = 3\nb2o$2o$bo!"))
    expect_figures(visitor, 0, 5)
    expect(visitor["comments"]).to_have_text("<img src=x>")
    open_file(visitor, b"Dear diary")
    expect(visitor["problem"]).to_contain_text("Line 1")
    visitor.enter("go-to", "10^12")
    expect_figures(visitor, 10**12, 116)
    name, saved = visitor.download("save-mc")
    assert (name, read_pattern(saved).generation) == ("a.mc", 10**12)

    visitor.open("life?columns=1024&rule=B34/S34&seed=1&generations=0")
    expect(visitor["columns"]).to_have_value("1024")
    visitor.enter("go-to", "1e9")
    visitor["stop"].click()
    expect(visitor["stop"]).to_be_hidden()


def test_drawing_copying_and_pasting_with_a_preview(visitor):
    visitor.open("life?pattern=blank")
    visitor.drag((1.5, 0.5), (2.5, 1.5), (2.5, 2.5), (0.5, 2.5))
    expect_figures(visitor, 0, 5)
    assert drawn(visitor, -1, -1, 5) == GLIDER

    visitor["tool-select"].click()
    visitor.drag((0.5, 0.5), (2.5, 2.5))
    visitor["copy"].click()
    expect(visitor["notice"]).to_contain_text("Copied")
    assert visitor.clipboard().endswith("bo$2bo$3o!\n")
    visitor.page.keyboard.press("Control+v")
    visitor["put-down"].wait_for()
    visitor["flip-x"].click()
    visitor.click_at(8.5, 1.5)
    expect_figures(visitor, 0, 10)
    visitor["tool-draw"].click()
    expect(visitor["copy"]).to_be_hidden()
    assert drawn(visitor, 6, -1, 5) == {(9 - x, y) for x, y in GLIDER}
    visitor["undo"].click()
    expect_figures(visitor, 0, 5)

    _, picture = visitor.download("save-png")
    assert Image.open(io.BytesIO(picture)).convert("RGB").getpixel((50, 30)) == INK


def test_the_view_moves_while_python_is_busy_and_stays_there(visitor):
    visitor.open("life?pattern=glider&generations=0")
    views = visitor["board"].evaluate(ZOOM_UNANSWERED)
    before, ahead = ([float(part) for part in view.split(",")] for view in views)
    assert ahead[0] == 2 * before[0]
    expect(visitor["whereabouts"]).to_have_text("40 pixels to a cell")
    assert visitor["board"].get_attribute("data-view") == views[1]
    assert drawn(visitor, -1, -1, 5) == GLIDER


def test_the_library_and_the_teaching_view_by_touch(arrive):
    visitor = arrive(viewport=PHONE, has_touch=True, reduced_motion="reduce").open("life")
    expect(visitor["classic"]).to_be_in_viewport(ratio=1)
    visitor["library"].tap()
    visitor["search"].fill("blinker osc")
    visitor["pattern-blinker"].tap()
    expect_figures(visitor, 0, 3)
    visitor.reveal("identify").tap()
    expect(visitor["identity-facts"]).to_contain_text("xp2_7")
    visitor["teaching"].tap()
    visitor["legend"].wait_for()
    dying, surviving = visitor.colours_at((0.15, 0.15), (1.15, 0.15))
    assert (dying, surviving) == (LIGHT["accent"], LIGHT["ink"])


def test_a_pattern_and_its_rule_file_open_together_and_each_engine_runs(visitor):
    visitor.open("life?pattern=glider&rule=LifeHistory:P20,20&generations=8")
    expect_figures(visitor, 8, 5)
    files = {"grain.rle": GRAIN, "Fall.rule": FALL}
    visitor["open-file"].set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": files[name].encode()} for name in files]
    )
    expect(visitor["kernel"]).to_contain_text("Fall · HashLife")
    visitor.enter("go-to", "10^9")
    expect_figures(visitor, 10**9, 1)
    for rule in ("Bosco:T70,60", "R2,C3,S1-10,B9-13,NL:T30,30", "B34/S34:K30*+1,20"):
        visitor.open(f"life?pattern=soup&seed=1&generations=9&rule={quote(rule)}")
        expected = new_pattern(LifeSettings("soup", rule)).after(9).cells.population
        expect_figures(visitor, 9, expected)
