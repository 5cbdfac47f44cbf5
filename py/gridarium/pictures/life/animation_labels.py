"""Labels and arrows over the frames of a GIF, which has no way to draw them itself."""

import io
from collections.abc import Callable

import numpy as np

from gridarium.core.work import Work, done
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Box, Scene
from gridarium.life.cells.tiles import States
from gridarium.pictures.life.animation_clip import Clip, shrink_for
from gridarium.pictures.life.annotations import in_picture
from gridarium.pictures.life.lattices import Lattice

Rasterise = Callable[[Scene, float], Work[bytes]]
"""Draws a scene at so many pixels to a unit, and gives the grey of each pixel, row by row."""

# Colours that run from a label's plate to its letters, whose edges take those in between.
SHADES: tuple[Colour, ...] = tuple(Mix("card", "accent", step / 5) for step in range(6))


def rasterise_here(scene: Scene, scale: float) -> Work[bytes]:
    """Rasterise a scene outside the page, where there is no canvas to do it."""
    from PIL import Image

    from gridarium.draw.png import to_png

    return done(Image.open(io.BytesIO(to_png(scene, scale))).convert("L").tobytes())


def lettering(clip: Clip, scale: int, shape: tuple[int, ...], rasterise: Rasterise) -> Work[States]:
    """For each pixel of a frame, one more than the number of its shade; 0 where the cells show."""
    pattern, shrink, (rows, columns) = clip.pattern, shrink_for(clip.window), shape
    lattice = Lattice() if shrink else Lattice.of(pattern.rule).seen_from(*clip.window[:2])
    placed = in_picture(
        pattern.annotations, pattern.generation, lattice, clip.window, shrink, scale
    )
    left, top, _, _ = lattice.box((0, 0, *clip.window[2:]))
    shapes = tuple(shape for each in placed for shape in each.shapes(plate=False))
    scene = Scene(Box(left, top, columns / scale, rows / scale), shapes, background="card")
    greys = np.frombuffer((yield from rasterise(scene, scale)), np.uint8).reshape(rows, columns)
    ink = (greys.max() - greys) / max(int(np.ptp(greys)), 1)
    shades: States = np.rint(ink * (len(SHADES) - 1)).astype(np.uint8)
    covered = shades > 1
    for each in placed:
        if not each.annotation.is_arrow:
            x, y, width, height = each.box
            edges = (x - left, y - top, x - left + width, y - top + height)
            first, upper, last, lower = (max(round(edge * scale), 0) for edge in edges)
            covered[upper:lower, first:last] = True
    return (shades + 1) * covered
