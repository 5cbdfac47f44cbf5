"""The page computes and draws what the command does."""

import base64
import io
import json

from PIL import Image

from gridarium.draw.canvas import CanvasWriter
from gridarium.draw.palette import LIGHT
from gridarium.draw.png import to_png
from gridarium.draw.svg import to_svg
from tests.draw.sampler import SAMPLER, share_that_differs
from tests.golden import GOLDEN, NAMES


def test_golden_seeds_in_pyodide(visitor):
    visitor.open("life")["play"].click()
    for name in NAMES:
        source = (GOLDEN / f"{name}.py").read_text("utf-8")
        results = visitor.python(f"{source}\nimport json\njson.dumps(results())")
        assert json.loads(results) == json.loads((GOLDEN / f"{name}.json").read_text("utf-8"))


def test_the_canvas_and_svg_draw_what_pillow_draws(visitor):
    expected = Image.open(io.BytesIO(to_png(SAMPLER, 4)))
    effect = {"service": "png", "ticket": 0, "view": [4, 40, 40], "columns": 800, "rows": 600}
    picture = json.dumps(CanvasWriter(LIGHT).write(SAMPLER), default=list)
    painted = visitor.open("").page.evaluate(
        """async (effect) => {
          const { serve } = await import(new URL("services.js", document.scripts[1].src));
          return new Promise((done) => serve(effect, ({ value }) => done([...value])));
        }""",
        effect | {"picture": json.loads(picture)},
    )
    assert share_that_differs(Image.open(io.BytesIO(bytes(painted))), expected) < 0.015

    svg = base64.b64encode(to_svg(SAMPLER, 4).encode()).decode()
    visitor.page.goto(f"data:image/svg+xml;base64,{svg}")
    shot = visitor.page.screenshot(clip={"x": 0, "y": 0, "width": 800, "height": 600})
    assert share_that_differs(Image.open(io.BytesIO(shot)), expected) < 0.015
