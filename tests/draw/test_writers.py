import io
import subprocess
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader
from resvg_py import svg_to_bytes

from gridarium import InputError
from gridarium.draw.canvas import CanvasWriter
from gridarium.draw.outline import line, polygon
from gridarium.draw.palette import LIGHT
from gridarium.draw.pdf import to_pdf
from gridarium.draw.png import to_png
from gridarium.draw.scene import Box, Path, Scene, Text
from gridarium.draw.svg import to_svg
from gridarium.draw.text import text_width, wrapped
from tests.draw.sampler import SAMPLER, share_that_differs
from tests.oracles import program


def with_text(text):
    return replace(SAMPLER, shapes=(Text(text, 0, 0, 10),))


@pytest.mark.parametrize("shape", SAMPLER.shapes[:-1], ids=range(len(SAMPLER.shapes) - 1))
def test_png_matches_popplers_rendering_of_the_pdf(shape):
    scene = replace(SAMPLER, shapes=(shape,))
    rendered = subprocess.check_output(
        [program("pdftoppm"), "-r", "288", "-png"], input=to_pdf([scene], palette=LIGHT)
    )
    ours, theirs = (Image.open(io.BytesIO(png)) for png in (to_png(scene, 4), rendered))
    assert share_that_differs(ours, theirs) < 0.003 < share_that_differs(ours, ours.rotate(180))


@pytest.mark.parametrize("shape", SAMPLER.shapes[:-1], ids=range(len(SAMPLER.shapes) - 1))
def test_png_matches_resvgs_rendering_of_the_svg(shape):
    scene = replace(SAMPLER, shapes=(shape,))
    rendered = svg_to_bytes(to_svg(scene, 4), skip_system_fonts=True)
    ours, theirs = (Image.open(io.BytesIO(png)) for png in (to_png(scene, 4), rendered))
    assert share_that_differs(ours, theirs) < 0.003 < share_that_differs(ours, ours.rotate(180))


def darkness(path, box):
    """How much ink each pixel has, from 0 to 1."""
    png = to_png(Scene(box, (path,), background="#ffffff"), 1)
    return 1 - np.asarray(Image.open(io.BytesIO(png)).convert("L")) / 255


@pytest.mark.parametrize("pen", ["fill", "stroke"])
def test_a_very_long_path_is_drawn_to_its_end(pen):
    slivers = (
        polygon((x, 0), (x + 0.5, 0), (x + 1, 1100), (x + 0.5, 1100)) for x in range(0, 4400, 2)
    )
    ink = darkness(Path("".join(slivers), width=1, **{pen: "#000000"}), Box(0, 0, 4400, 1100))
    assert 0.2 < ink[:, -100:].mean() == pytest.approx(ink[:, :100].mean(), abs=0.01)
    assert ink[1:-1].mean(axis=1).min() > 0.2


def test_a_line_thinner_than_a_pixel_has_only_its_share_of_ink():
    hair = Path(line((0, 2), (10, 3)), stroke="#000000", width=0.3)
    assert darkness(hair, Box(0, 0, 10, 6))[:, 5].sum() == pytest.approx(0.3, abs=0.03)


def test_text_stays_text():
    text = "Café <script>&) Tj (\\"
    assert PdfReader(io.BytesIO(to_pdf([with_text(text)]))).pages[0].extract_text() == text
    assert ElementTree.fromstring(to_svg(with_text(text))).find("{*}text").text == text


def test_svg_is_well_formed_whatever_the_text():
    assert (
        ElementTree.fromstring(to_svg(with_text("a\0迷路"))).find("{*}text").text == "a\ufffd迷路"
    )


def test_letters_that_a_font_lacks_are_refused_by_name():
    with pytest.raises(InputError, match="has “𒀀”"):
        to_png(with_text("𒀀"), 1)


def test_wrapped_lines_fit_and_keep_every_word():
    text = "A low vault, its floor ankle-deep in cold water, smells of rust and old rope."
    lines = wrapped(text, 10, 120)
    assert " ".join(lines) == text
    assert all(text_width(line, 10) <= 120 for line in lines)


def test_a_picture_too_large_is_refused():
    with pytest.raises(InputError, match="too large"):
        to_png(SAMPLER, 100)


def test_the_canvas_is_sent_only_new_shapes():
    writer = CanvasWriter(LIGHT)
    first = writer.write(SAMPLER)
    second = writer.write(replace(SAMPLER, shapes=(*SAMPLER.shapes, Text("new", 0, 0, 1))))
    assert second["order"][:-1] == first["order"]
    assert [shape["text"] for shape in second["added"].values()] == ["new"]
