"""The browser, as a toy sees it: what it reports, and the services that it can be asked for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal

from gridarium.draw.canvas import CanvasWriter
from gridarium.draw.palette import DARK, LIGHT, Palette
from gridarium.draw.scene import Point, Scene


@dataclass(frozen=True)
class Screen:
    """The board's size in CSS pixels, and how the visitor likes it shown."""

    width: float = 800
    height: float = 600
    density: float = 1
    dark: bool = False
    reduced_motion: bool = False

    @property
    def palette(self) -> Palette:
        return DARK if self.dark else LIGHT


@dataclass(frozen=True)
class Pointer:
    """A mouse, pen or finger. "move" comes between "down" and "up"; otherwise it is "hover".

    "cancel" ends a press that turned out to be the start of a pinch.
    """

    phase: Literal["down", "move", "up", "cancel", "hover", "leave"]
    at: Point  # In the scene's units.
    pixel: Point  # In CSS pixels from the board's top left.
    shift: bool = False
    touch: bool = False


@dataclass(frozen=True)
class Bitmap:
    """Grey levels from 0 (black) to 255 (white), row by row."""

    columns: int
    rows: int
    data: bytes


@dataclass
class Page:
    """Requests pile up in `effects` and leave with the next frame."""

    screen: Screen = field(default_factory=Screen)
    address: str = ""  # The page's URL, up to the "#".
    records: dict[str, str] = field(default_factory=dict)  # Stored text, such as best scores.
    effects: list[dict[str, Any]] = field(default_factory=list)
    waiting: dict[int, Callable[[Any], object]] = field(default_factory=dict)
    _tickets: "count[int]" = field(default_factory=count)

    def tell(self, message: str) -> None:
        """Show a passing notice."""
        self.effects.append({"service": "tell", "message": message})

    def copy(self, text: str, notice: str = "Copied.") -> None:
        self.effects.append({"service": "copy", "text": text, "message": notice})

    def download(self, name: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        self.effects.append({"service": "download", "name": name, "data": data})

    def store(self, key: str, text: str) -> None:
        """Keep a record. Each has a key of its own, so that two tabs do not undo each other."""
        self.records[key] = text
        self.effects.append({"service": "store", "key": key, "text": text})

    def png(
        self, scene: Scene, scale: float, then: Callable[[bytes], object], palette: Palette = LIGHT
    ) -> None:
        """Have the canvas make a PNG of a scene, `scale` pixels to a unit."""
        self._ask("png", then, **_drawing(scene, scale, palette))

    def rasterise(self, scene: Scene, scale: float, then: Callable[[Bitmap], object]) -> None:
        """Have the canvas draw a scene, with the device's own fonts for its text."""
        self._ask("rasterise", lambda grey: then(Bitmap(**grey)), **_drawing(scene, scale, LIGHT))

    def decode(self, picture: bytes, longest_side: int, then: Callable[[Bitmap], object]) -> None:
        """Have the canvas read a picture file, on white, shrunk to `longest_side` if larger."""
        self._ask("decode", lambda grey: then(Bitmap(**grey)), data=picture, side=longest_side)

    def _ask(self, service: str, then: Callable[[Any], object], **arguments: object) -> None:
        ticket = next(self._tickets)
        self.waiting[ticket] = then
        self.effects.append({"service": service, "ticket": ticket, **arguments})


def _drawing(scene: Scene, scale: float, palette: Palette) -> dict[str, Any]:
    columns, rows = scene.pixel_size(scale)
    view = [scale, -scene.box.x * scale, -scene.box.y * scale]
    picture = CanvasWriter(palette).write(scene)
    return {"picture": picture, "view": view, "columns": columns, "rows": rows}
