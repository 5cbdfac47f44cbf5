"""The page computes and draws what the command does."""

import base64
import io
import json
import math

import pytest
from PIL import Image

from gridarium.draw.canvas import CanvasWriter
from gridarium.draw.palette import LIGHT
from gridarium.draw.png import to_png
from gridarium.draw.svg import to_svg
from tests.draw.sampler import SAMPLER, share_that_differs
from tests.golden import GOLDEN, NAMES

SHAPES, TEXT = (0, 0, 800, 460), (0, 460, 800, 600)  # Parts of the sampler, in pixels.
AS_ON_IOS = """const { getContext } = OffscreenCanvas.prototype;
OffscreenCanvas.prototype.getContext = function (kind) {
  return this.width * this.height > 4096 ** 2 ? null : getContext.call(this, kind);
};"""


def test_golden_seeds_in_pyodide(visitor):
    visitor.open("maze").open("dungeon").open("life")["play"].click()
    for name in NAMES:
        source = (GOLDEN / f"{name}.py").read_text("utf-8")
        results = visitor.python(f"{source}\nimport json\njson.dumps(results())")
        assert json.loads(results) == json.loads((GOLDEN / f"{name}.json").read_text("utf-8"))


def painted(visitor, scale):
    columns, rows = SAMPLER.pixel_size(scale)
    effect = {"service": "png", "ticket": 0, "view": [scale, 10 * scale, 10 * scale]}
    picture = json.dumps(CanvasWriter(LIGHT).write(SAMPLER), default=list)
    png = visitor.page.evaluate(
        """async (effect) => {
          const { serve } = await import(new URL("services.js", document.scripts[1].src));
          return new Promise((done) => serve(effect, ({ value }) => done(value.toBase64())));
        }""",
        effect | {"picture": json.loads(picture), "columns": columns, "rows": rows},
    )
    return Image.open(io.BytesIO(base64.b64decode(png)))


@pytest.mark.usefixtures("without_python")
def test_the_canvas_and_svg_draw_what_the_png_writer_draws(visitor):
    expected = Image.open(io.BytesIO(to_png(SAMPLER, 4)))
    visitor.page.add_init_script(AS_ON_IOS)
    canvas, vast = painted(visitor.open(""), 4), painted(visitor, 24)
    assert vast.width * vast.height > 4096**2

    svg = base64.b64encode(to_svg(SAMPLER, 4).encode()).decode()
    visitor.page.goto(f"data:image/svg+xml;base64,{svg}")
    shot = visitor.page.screenshot(clip={"x": 0, "y": 0, "width": 800, "height": 600})

    # The browser sets the text in a font of the machine's, so only its place can match.
    for drawn in canvas, vast.convert("RGB").reduce(6), Image.open(io.BytesIO(shot)):
        assert share_that_differs(drawn.crop(SHAPES), expected.crop(SHAPES)) < 0.005
        assert math.dist(middle_of_text(drawn), middle_of_text(expected)) < 8


def middle_of_text(picture):
    ink = picture.crop(TEXT).convert("L").point(lambda grey: grey < 128)
    left, top, right, bottom = ink.getbbox()
    return (left + right) / 2, (top + bottom) / 2


def test_life_jumps_and_counts_in_the_page_without_compiling(visitor):
    code = """
from gridarium.life import LifeSettings, Universe, new_pattern, take_census
from gridarium.simd import program

program._compiling = None
pattern = new_pattern(LifeSettings("r-pentomino"))
universe = Universe(pattern.cells, engine="hashlife")
universe.advance_to(10**9)
f"{universe.population} {take_census(pattern).counts['xs4_33']}"
"""
    assert visitor.open("life?pattern=blank").python(code) == "116 8"
