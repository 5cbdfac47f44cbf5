"""A window on the plane shows the part of a picture that lies inside it."""

from itertools import product

import numpy as np

from gridarium.life.cells.viewport import Viewport


def test_a_picture_is_cut_to_the_view_wherever_it_lies():
    picture = np.arange(1, 43, dtype=np.uint8).reshape(6, 7)
    view = Viewport(-2, 1, width=4, height=3)
    for x, y in product(range(-12, 13), repeat=2):
        cells = {(x + column, y + row): it for (row, column), it in np.ndenumerate(picture)}
        expected = [[cells.get((i, j), 0) for i in range(-2, 2)] for j in range(1, 4)]
        assert view.showing(picture, x, y).tolist() == expected
