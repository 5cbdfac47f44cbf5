"""A title pasted from elsewhere may hold line ends and other control characters."""

import io
from xml.etree import ElementTree

import pytest
from PIL import Image

from gridarium.draw.png import to_png
from gridarium.draw.scene import Box, Scene, Text
from gridarium.draw.svg import to_svg

CONTROLS = [chr(code) for code in (*range(32), *range(127, 160), 0x2028, 0x2029)]


def titled(title):
    return Scene(Box(0, 0, 4, 1), (Text(title, 2, 0.5, 1),), title)


def test_a_png_draws_a_control_character_as_a_space():
    spaced = to_png(titled("a b"))
    assert spaced != to_png(titled("ab"))
    assert {to_png(titled(f"a{control}b")) for control in CONTROLS} == {spaced}


def test_an_svg_stays_well_formed_and_its_text_on_one_line():
    for control in CONTROLS:
        svg = ElementTree.fromstring(to_svg(titled(f"a{control}b")))
        for tag in "title", "text":
            (line,) = svg.find(f"{{*}}{tag}").text.splitlines()
            assert (line[0], line[2:]) == ("a", "b")


@pytest.mark.parametrize("scale", [0.1, 7.3, 13, 33.33])
def test_a_png_has_the_size_that_the_scene_gives(scale):
    scene = Scene(Box(-0.3, 1.7, 10.37, 6.01), ())
    assert Image.open(io.BytesIO(to_png(scene, scale))).size == scene.pixel_size(scale)
