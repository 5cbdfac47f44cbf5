"""Which part of a scene is on screen."""

from dataclasses import dataclass, field

from gridarium.draw.palette import DARK, LIGHT, Palette
from gridarium.draw.scene import Box, Point


@dataclass(frozen=True)
class Screen:
    """The board's size in CSS pixels, and how the visitor likes it shown.

    Controls float over a strip `beside` each side and one `below`, which fitting avoids.
    """

    width: float = 800
    height: float = 600
    density: float = 1
    dark: bool = False
    reduced_motion: bool = False
    touch: bool = False  # Whether the device has only a touch screen, and no mouse.
    beside: float = 0
    below: float = 0

    @property
    def palette(self) -> Palette:
        return DARK if self.dark else LIGHT


@dataclass
class Camera:
    """Puts the scene's point p at pixel `p * scale + (x, y)`.

    It keeps the whole scene in view until the visitor pans or zooms.
    """

    screen: Screen = field(default_factory=Screen)
    scale: float = 1
    x: float = 0
    y: float = 0
    fitting: bool = True
    largest_scale: float = 160
    headroom: float = 0  # If set, the page pans ahead of Python, and zooms in by up to this much.
    _fitted_scale: float = 1

    def frame(self, box: Box) -> None:
        """Take note of the scene's extent before it is drawn."""
        screen = self.screen
        width, height = screen.width - 2 * screen.beside, screen.height - screen.below
        self._fitted_scale = min(width / box.width, height / box.height)
        if self.fitting:
            self.scale = min(self._fitted_scale, self.largest_scale)
            self.x = screen.width / 2 - (box.x + box.width / 2) * self.scale
            self.y = height / 2 - (box.y + box.height / 2) * self.scale

    def fit(self) -> None:
        self.fitting = True

    def pan(self, right: float, down: float) -> None:
        self.fitting = False
        self.x += right
        self.y += down

    def zoom(self, pixel: Point, factor: float) -> None:
        """Magnify about a pixel, which stays over the same point. Zooming right out fits."""
        x, y = self.to_scene(pixel)
        self.scale = min(self.scale * factor, self.largest_scale)
        self.x, self.y = pixel[0] - x * self.scale, pixel[1] - y * self.scale
        self.fitting = self.scale <= self._fitted_scale

    def to_scene(self, pixel: Point) -> Point:
        return (pixel[0] - self.x) / self.scale, (pixel[1] - self.y) / self.scale
