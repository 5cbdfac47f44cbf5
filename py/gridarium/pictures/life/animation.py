"""A pattern as an animated GIF."""

from functools import lru_cache
from itertools import product
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridarium.core.work import Work
from gridarium.draw.gif import Gif
from gridarium.draw.palette import LIGHT, rgb
from gridarium.draw.scene import Box
from gridarium.life.cells.tiles import States
from gridarium.life.grid import Rect
from gridarium.life.pattern import Pattern
from gridarium.life.universe import Universe, advancing
from gridarium.pictures.life.animation_clip import MOST_PIXELS, Clip, choosing_clip, shrink_for
from gridarium.pictures.life.animation_labels import SHADES, Rasterise, lettering, rasterise_here
from gridarium.pictures.life.annotations import with_room_for
from gridarium.pictures.life.colours import colours_of, line_colour
from gridarium.pictures.life.dish import OUTLINED_FROM
from gridarium.pictures.life.lattices import Lattice

LARGEST_CELL = 20  # Pixels.
PIXELS_IN_ALL = 20_000_000  # Cells are drawn smaller to keep a long clip within this.
SHORTEST_FRAME, LONGEST_FRAME, USUAL_LOOP = 5, 33, 150  # Hundredths of a second.


def animating(
    pattern: Pattern, selection: Rect | None = None, rasterise: Rasterise | None = None
) -> Work[bytes]:
    clip = yield from choosing_clip(pattern, selection)
    if pattern.annotations and not selection:
        clip = clip._replace(window=with_room_for(pattern.annotations, clip.window))
    (_, _, width, height), frames = clip.window, clip.generations
    affordable = isqrt(PIXELS_IN_ALL // (frames * width * height))
    scale = max(1, min(LARGEST_CELL, MOST_PIXELS // max(width, height), affordable))
    states = colours_of(pattern.rule)
    colours = [*states, line_colour(states[0], 1 / scale)][:256]
    line_number, labels = len(colours) - 1, None
    if pattern.annotations:  # Under a rule of nearly 256 states, the last few lend their colours.
        colours = [*colours[: 256 - len(SHADES)], *SHADES]
    draw = _squares if Lattice.of(pattern.rule).is_square or shrink_for(clip.window) else _polygons
    line = line_number if scale >= OUTLINED_FROM and pattern.rule.states < 256 else None
    hundredths = min(max(USUAL_LOOP // frames, SHORTEST_FRAME), LONGEST_FRAME)
    gif, universe = Gif([rgb(each, LIGHT) for each in colours], hundredths), clip.pattern.universe()
    for age in range(frames):
        for _ in advancing(universe, clip.pattern.generation + age):
            yield age / frames
        pixels = draw(universe, clip, scale, line)
        if pattern.annotations:
            if labels is None:
                labels = yield from lettering(
                    clip, scale, pixels.shape, rasterise or rasterise_here
                )
            pixels = np.where(labels, labels + np.uint8(len(colours) - len(SHADES) - 1), pixels)
        for _ in gif.adding(pixels):
            yield age / frames
    return bytes(gif)


def _squares(universe: Universe, clip: Clip, scale: int, line: int | None) -> States:
    """Draw frames of squares.

    A moving window goes by pixels, so the grid slides evenly under a ship.
    """
    age, shrink = universe.generation - clip.pattern.generation, shrink_for(clip.window)
    (across, left), (down, top) = (
        divmod(distance * scale * age // clip.generations, scale) for distance in clip.shift
    )
    columns, rows = (-(-side >> shrink) for side in clip.window[2:])
    x, y = clip.window[0] + across, clip.window[1] + down
    states = universe.render(x, y, columns + 2, rows + 2, shrink)
    pixels = np.repeat(np.repeat(states, scale, axis=0), scale, axis=1)
    if line is not None:
        pixels[::scale] = pixels[:, ::scale] = line
    closing = line is not None  # The grid's last line.
    return pixels[top : top + rows * scale + closing, left : left + columns * scale + closing]


def _polygons(universe: Universe, clip: Clip, scale: int, line: int | None) -> States:
    """Draw frames of hexagons or triangles."""
    share = (universe.generation - clip.pattern.generation) / clip.generations
    x, y, width, height = clip.window
    lattice = Lattice.of(universe.rule).seen_from(x, y)
    box, gone = lattice.box((0, 0, width, height)), lattice.place(*clip.shift)
    box = box._replace(x=box.x + share * gone[0], y=box.y + share * gone[1])
    cells = _cells_under(lattice, box, scale)
    (left, top), (columns, rows) = cells.min((1, 2)).tolist(), (np.ptp(cells, (1, 2)) + 1).tolist()
    states = universe.render(x + left, y + top, columns, rows)
    pixels: States = states[cells[1] - top, cells[0] - left]
    if line is not None:
        pixels[:, 1:][np.diff(cells, axis=2).any(0)] = line
        pixels[1:][np.diff(cells, axis=1).any(0)] = line
    return pixels


@lru_cache(maxsize=1)
def _cells_under(lattice: Lattice, box: Box, scale: int) -> NDArray[np.int32]:
    """For each pixel, the x and then the y of the cell whose middle is nearest."""
    right: Any = box.x + np.arange(round(box.width * scale))[None, :] / scale
    down: Any = box.y + np.arange(round(box.height * scale))[:, None] / scale
    guess = np.floor(np.broadcast_arrays(*lattice.unplace(right, down))).astype(np.int32)
    lean = np.array([lattice.middle(odd, 0)[1] - 0.5 for odd in (0, 1)])
    cells, least = guess, np.full(guess.shape[1:], np.inf)
    for step in product((-1, 0, 1), repeat=2):
        near = guess + np.array(step, np.int32)[:, None, None]
        middle = lattice.place(*(near + 0.5))
        distance = (middle[0] - right) ** 2 + (middle[1] + lean[near.sum(0) & 1] - down) ** 2
        cells, least = np.where(distance < least, near, cells), np.minimum(distance, least)
    return cells
