"""Gridarium's mark: a glider on a red tile."""

from gridarium.draw.outline import rectangle
from gridarium.draw.scene import Box, Path, Scene

_GLIDER = ((1, 0), (2, 1), (0, 2), (1, 2), (2, 2))


def logo() -> Scene:
    # A thick round stroke rounds the tile's corners.
    tile = Path(rectangle(7, 7, 18, 18), fill="accent", stroke="accent", width=14)
    cells = "".join(rectangle(5.5 + 7.5 * x, 5.5 + 7.5 * y, 6, 6) for x, y in _GLIDER)
    return Scene(Box(0, 0, 32, 32), (tile, Path(cells, fill="card")), "Gridarium", None)
