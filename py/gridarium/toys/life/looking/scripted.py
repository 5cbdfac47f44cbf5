"""A pattern's own view and speed, which its file gives as LifeViewer's script."""

from dataclasses import replace
from fractions import Fraction

from gridarium.life.formats.viewer_showing import Showing, showing_in, with_showing
from gridarium.life.pattern import Pattern
from gridarium.pictures.life.camera import PlaneCamera


def show_as_scripted(pattern: Pattern, camera: PlaneCamera) -> int | None:
    """Point the camera as the pattern's script says. Returns the speed that it asks for, if any."""
    showing, screen = showing_in(pattern.comments), camera.screen
    if showing.offset or showing.across:
        camera.enclose(pattern.extent)
        (x, y), (across, down) = _middle(pattern), showing.offset or (0, 0)
        side = min(screen.width, screen.height)
        size = side / showing.across if showing.across else camera.cell_size
        camera.restore((round(x + across), round(y + down), size))
    return showing.rate


def as_on_screen(pattern: Pattern, camera: PlaneCamera | None, rate: int | None) -> Pattern:
    """A pattern with a LifeViewer script for a camera's view and a speed, where those are given."""
    showing = Showing(rate=rate)
    if camera:
        (x, y), side = _middle(pattern), min(camera.screen.width, camera.screen.height)
        offset = Fraction(round(camera.middle[0] - x)), Fraction(round(camera.middle[1] - y))
        showing = Showing(offset, side / camera.cell_size, rate)
    return replace(pattern, comments=tuple(with_showing(pattern.comments, showing)))


def _middle(pattern: Pattern) -> tuple[Fraction, Fraction]:
    x, y, width, height = pattern.cells.bounds or (0, 0, 0, 0)
    return x + Fraction(width, 2), y + Fraction(height, 2)
