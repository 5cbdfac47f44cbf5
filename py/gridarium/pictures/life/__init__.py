"""Pictures of Life."""

from dataclasses import replace

from gridarium.draw.scene import Box, Scene
from gridarium.life import LifeSettings, new_pattern
from gridarium.pictures.life.dish import grid_lines, squares

SIDE = 19


def cover() -> Scene:
    """The picture on the home page: a pulsar, with its newborn cells picked out."""
    before = new_pattern(LifeSettings("pulsar")).centred()
    window = (-(SIDE // 2), -(SIDE // 2), SIDE, SIDE)
    old, new = (each.cells.to_array(window) for each in (before, before.after(1)))
    box = Box(0, 0, SIDE, SIDE)
    cells = replace(squares(new * (2 - old), box, 2), colours=("card", "ink", "accent"))
    return Scene(box.grown(1), (cells, grid_lines(box, 0.08)), "A pulsar in Conway’s Life")
