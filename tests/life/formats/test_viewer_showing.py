"""Labels, arrows, the view and the speed, as LifeViewer's script."""

import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from gridarium.core.work import finish
from gridarium.draw.palette import LIGHT, rgb
from gridarium.life import new_pattern, read_pattern, write_pattern
from gridarium.life.formats.viewer_showing import Showing, showing_in, with_showing
from gridarium.pictures.life.animation import animating

POST = """#C A glider.
#C [[ THEME 4 COLOR LABEL Red LABELSIZE 30 LABEL 4.5 -2 8 "the \\"ant\\" ##1\\ngoes" GRID ]]
#C [[ LABELT 0 20 5 label 0 0 -2 "soon" ]]
x = 6, y = 5, rule = B3/S23
2$4bo$5bo$3b3o!
[[ ARROW 0 0
3 2 8 ]]
"""


def test_labels_lie_where_the_file_puts_them():
    pattern = read_pattern("#CXRLE Pos=100,-10\n" + POST)
    first, second, arrow = pattern.annotations
    assert (first.places, first.text, first.zoom) == (((104.5, -12),), 'the "ant" #1\ngoes', 8)
    assert (second.zoom, second.is_shown(20), second.is_shown(21)) == (0.5, True, False)
    assert (arrow.places, arrow.is_shown(21)) == (((100, -10), (103, -8)), True)
    assert pattern.comments == ("A glider.", "[[ THEME 4 GRID ]]")


@pytest.mark.parametrize("kind", ["rle", "cells", "mc"])
def test_labels_stay_put_as_the_pattern_moves_away(kind):
    later = read_pattern(POST).labelled("a ]] b \\n", 3, 3).after(40)
    text = write_pattern(later, kind)
    assert 'COLOR LABEL Red LABELSIZE 30 LABEL -8.5 -14 8 "the' in text
    again = read_pattern(text)
    assert [it[:4] for it in again.annotations] == [it[:4] for it in later.annotations]
    assert write_pattern(again, kind) == text


def test_labels_go_with_a_pattern_that_is_moved_or_turned():
    hook = new_pattern("3o$o!").labelled("tip", 2, 0)
    for changed in (hook.moved(7, 1), hook.rotated(), hook.flipped_x(), hook.centred()):
        [tip] = changed.annotations[0].places
        rest = changed - changed.with_cells([tip])
        assert rest.bounds[2:] == (2, 2)


@pytest.mark.parametrize("script", ["LABEL 1 2", 'LABEL 1 2 0 "x"', "ARROW 1 2 3", "LABEL 1 2 3 x"])
def test_a_command_that_makes_no_sense_stays_a_comment(script):
    pattern = read_pattern(f"#C [[ {script} ]]\no!")
    assert (pattern.annotations, pattern.comments) == ((), (f"[[ {script} ]]",))


def test_the_first_view_and_the_speed():
    tour = ["Hello", "[[ HEIGHT 600 X -3 Z -2 GPS 10 THEME 2 ]]", "[[ T 200 Y 30 Z 3 STEP 2 ]]"]
    assert showing_in(tour) == ((-3, 0), 1200, 20)
    assert showing_in(["X 3"]) == Showing()
    changed = with_showing(tour, Showing((4, 5), 75))
    assert changed == ["Hello", "[[ X 4 Y 5 ZOOM 8 ]]", "[[ HEIGHT 600 GPS 10 THEME 2 ]]", tour[2]]
    assert showing_in(with_showing([], Showing(rate=480))).rate == 480


def test_a_gif_has_the_labels_in_every_frame():
    labelled = new_pattern("pulsar").labelled("A long name for a pulsar", 6, -3)
    for pattern in (labelled, replace(labelled, annotations=())):
        gif = Image.open(io.BytesIO(finish(animating(pattern))))
        for frame in range(3):
            gif.seek(frame)
            inked = (np.array(gif.convert("RGB")) == rgb("accent", LIGHT)).all(axis=2)
            assert (inked.sum() > 300) == (pattern is labelled)
            assert not inked[gif.height // 2 :].any()
