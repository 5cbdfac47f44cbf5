import io
import subprocess
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

from gridarium import InputError
from gridarium.draw.canvas import CanvasWriter
from gridarium.draw.palette import LIGHT
from gridarium.draw.pdf import to_pdf
from gridarium.draw.png import to_png
from gridarium.draw.scene import Text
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
