"""Pillow reads the GIFs back."""

import io

import numpy as np
import pytest
from PIL import Image, ImageSequence

from gridarium.core.work import finish
from gridarium.draw.gif import Gif
from gridarium.draw.palette import LIGHT, rgb
from gridarium.life import LifeSettings, new_pattern
from gridarium.pictures.life.animation import animating
from gridarium.pictures.life.animation_clip import OPENING, choosing_clip


def frames_of(data):
    image = Image.open(io.BytesIO(data))
    assert image.info["loop"] == 0
    return [np.array(frame.convert("RGB")) for frame in ImageSequence.Iterator(image)]


def named(name, **settings):
    return new_pattern(LifeSettings(name, **settings))


@pytest.mark.parametrize(("colours", "side"), [(2, 1), (2, 5), (3, 200), (5, 33), (256, 90)])
def test_any_pixels_come_back(colours, side):
    random = np.random.default_rng(side)
    palette = random.integers(0, 256, (colours, 3))
    first, other = random.integers(0, colours, (2, side, side + 1), np.uint8)
    patched = first.copy()
    patched[side // 2 :, 1:3] = other[side // 2 :, 1:3]
    pictures, gif = [first, patched, patched, other], Gif(list(map(tuple, palette.tolist())), 5)
    for picture in pictures:
        finish(gif.adding(picture))
    assert np.array_equal(frames_of(bytes(gif)), palette[np.array(pictures)])


def test_an_oscillators_frames_are_its_generations():
    pulsar = named("pulsar")
    window = finish(choosing_clip(pulsar)).window
    frames = frames_of(finish(animating(pulsar)))
    scale = len(frames[0]) // window[3]
    alive = [
        (it[scale // 2 :: scale, scale // 2 :: scale] == rgb("ink", LIGHT)).all(2) for it in frames
    ]
    assert np.array_equal(alive, [pulsar.after(age).cells.to_array(window) for age in range(3)])


def test_a_ship_is_followed_and_stays_whole():
    frames = frames_of(finish(animating(named("glider", columns=32, edges="wrap").after(58))))
    assert [(frame == rgb("ink", LIGHT)).all(2).sum() for frame in frames] == [5 * 19 * 19] * 4


def test_a_gun_loops_once_it_is_firing():
    clip = finish(choosing_clip(named("gosper-glider-gun")))
    assert clip.generations == 30
    first, again = (clip.pattern.after(age).cells.cropped(clip.window) for age in (0, 30))
    assert first == again
    assert first.population > 36


def test_a_selection_loops_if_it_can_and_the_rest_shows_its_opening():
    apart = named("3o50$50b2o$49b2o$50bo!")
    assert finish(choosing_clip(apart, (-2, -2, 7, 5))).generations == 2
    assert finish(choosing_clip(apart, (45, 45, 9, 9)))[1:3] == (OPENING, (45, 45, 9, 9))
    assert finish(choosing_clip(named("diehard"))).generations == OPENING


def test_hexagons_are_drawn_as_such():
    frames = frames_of(finish(animating(named("o!", rule="B/S0H"))))
    widths = (frames[0] == rgb("ink", LIGHT)).all(2).sum(1)
    widths = widths[widths > 0]
    assert len(widths) == pytest.approx(20 * 4 / 3, abs=2)
    assert widths[0] < widths.max() / 4  # It stands on a corner.
