"""The size of a maze that has both a level and a mask."""

import math
from functools import lru_cache

from gridarium.maze.levels.bands import LEVELS
from gridarium.maze.masks.mask import Mask
from gridarium.maze.shapes import SHAPES

_FEWEST_ACROSS = 9  # With fewer cells across, a shape such as a heart cannot be recognised.
_FEWEST_DOWN_A_WORD = 9.6  # An E has three bars and two gaps, however heavy its font.
_MOST_ACROSS = 300
_MOST_CELLS_FOR_DETAIL = 900
_CELLS_TO_A_STROKE = {"square": 1.83, "hex": 1.85, "triangle": 2.2, "circle": 2.6}


@lru_cache(maxsize=8)
def size_under_mask(level: str, shape: str, code: str) -> tuple[int, int]:
    """The rows and columns for a masked maze.

    The mask keeps as many cells as the level has on a whole grid, or more if it would otherwise be
    illegible.
    """
    mask = Mask.from_code(code)
    width, height = len(mask.rows[0]), len(mask.rows)
    side = math.sqrt(mask.area or 1)  # The side of a square as large as the mask's black.
    longest = max(width, height)
    # Each size below is the width of one cell, in the mask's pixels.
    legible = min(mask.stroke() / _CELLS_TO_A_STROKE[shape], longest / _FEWEST_ACROSS)
    if width > 1.5 * height:
        legible = min(legible, height / _FEWEST_DOWN_A_WORD)
    legible = max(legible, side / math.sqrt(_MOST_CELLS_FOR_DETAIL))
    cell = max(min(side / LEVELS[level].across, legible), longest / _MOST_ACROSS)
    if shape == "circle":  # The mask's corners touch the outer ring.
        return min(math.ceil(math.sqrt(width * width + height * height) / cell / 2), 180), 1
    return SHAPES[shape].size_for(max(width / cell, 3), max(height / cell, 3))
