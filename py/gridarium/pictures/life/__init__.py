"""Pictures of Life."""

from dataclasses import replace

from gridarium.draw.scene import Box, Scene
from gridarium.life import LifeSettings, new_pattern
from gridarium.pictures.life.dish import grid_lines, squares


def cover() -> Scene:
    """The picture on the home page: the classic dish, with its newborn cells picked out."""
    before = new_pattern(LifeSettings()).after(23)
    now, (x, y, side) = before.after(1), (-10, -10, 20)
    old, new = (each.cells.to_array((x, y, side, side)) for each in (before, now))
    box = Box(0, 0, side, side)
    cells = replace(squares(new * (2 - old), box, 3), colours=("card", "ink", "accent"))
    return Scene(box.grown(1), (cells, grid_lines(box, 0.08)), "Cells in Conway’s Life")
