"""The browser, as a toy sees it: what it reports, and the services that it can be asked for."""

from dataclasses import dataclass, field
from importlib.util import find_spec
from itertools import count
from typing import Any, Literal

from gridarium.core.errors import InputError
from gridarium.core.work import Work
from gridarium.draw.camera import Screen
from gridarium.draw.canvas import CanvasWriter
from gridarium.draw.palette import LIGHT
from gridarium.draw.scene import Point, Scene
from gridarium.toys.common.records import Records

WAITING = -1.0
"""What work yields, in place of a share, when it can do nothing until the page has answered."""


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
    """A picture's pixels, as the canvas read them.

    Row by row: a grey level for each pixel, or from `decode` its red, green, blue and alpha.
    """

    columns: int
    rows: int
    data: bytes


@dataclass
class Page:
    """The browser, as a toy sees it.

    Requests pile up in `effects` and leave with the next frame.
    """

    screen: Screen = field(default_factory=Screen)
    address: str = ""  # The page's URL, up to the "#".
    effects: list[dict[str, Any]] = field(default_factory=list)
    _answers: dict[int, dict[str, Any] | None] = field(default_factory=dict)
    _tickets: "count[int]" = field(default_factory=count)

    def __post_init__(self) -> None:
        self.records = Records(self.request)

    def request(self, service: str, **arguments: object) -> None:
        self.effects.append({"service": service, **arguments})

    def tell(self, message: str, way_back: str = "") -> None:
        """Show a passing notice. `way_back` is the address of a board that it offers to open."""
        self.request("tell", message=message, back=way_back)

    def go(self, address: str) -> None:
        """Open another board of the same toy, as a link to it would."""
        self.request("go", address=address)

    def show_board(self) -> None:
        """On a phone, lower the sheet of controls, to give the board the screen."""
        self.request("show-board")

    def copy(self, text: str, notice: str = "Copied.") -> None:
        self.request("copy", text=text, message=notice)

    def download(self, name: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        self.request("download", name=name, data=data)

    def png(self, scene: Scene, scale: float) -> Work[bytes]:
        """Have the canvas make a PNG of a scene, `scale` pixels to a unit."""
        return self._asking("png", **_drawing(scene, scale))

    def rasterise(self, scene: Scene, scale: float) -> Work[Bitmap]:
        """Have the canvas draw a scene, with the device's own fonts for its text."""
        return Bitmap(**(yield from self._asking("rasterise", **_drawing(scene, scale))))

    def decode(self, picture: bytes, longest_side: int) -> Work[Bitmap]:
        """Have the canvas read a picture file in colour, shrunk to `longest_side` if larger."""
        asking = self._asking("decode", data=picture, side=longest_side)
        return Bitmap(**(yield from asking))

    def font(self, name: str) -> Work[bytes]:
        """Download one of the site's fonts for printing, or the shaper, as a zip."""
        return self._asking("font", name=name)

    def whole_package(self) -> Work[None]:
        """Install the rest of Gridarium, unless it is there. The cat starts from a part of it."""
        if not find_spec("pydyf"):
            yield from self._asking("package")

    def reader(self, library: str) -> Work[bytes]:
        """Download one of the libraries that read tables, as a zip."""
        return self._asking("reader", name=library)

    def take_answer(self, event: dict[str, Any]) -> None:
        """Keep the page's answer to a request, for the work that waits for it.

        An error with no ticket comes from something that nobody waits for, such as a chosen file.
        """
        if event["ticket"] in self._answers:
            self._answers[event["ticket"]] = event
        elif event["ticket"] is None:
            raise InputError(event["error"])

    def ask(self, service: str, **arguments: object) -> Work[Any]:
        """Make a request at once, so that several can be under way, and take its answer later."""
        asking = self._asking(service, **arguments)
        next(asking)
        return asking

    def _asking(self, service: str, **arguments: object) -> Work[Any]:
        ticket = next(self._tickets)
        self._answers[ticket] = None
        self.request(service, ticket=ticket, **arguments)
        try:
            while not (answer := self._answers[ticket]):
                yield WAITING
        finally:
            del self._answers[ticket]
        if "error" in answer:
            raise InputError(answer["error"])
        return answer["value"]


def _drawing(scene: Scene, scale: float) -> dict[str, Any]:
    columns, rows = scene.pixel_size(scale)
    view = [scale, -scene.box.x * scale, -scene.box.y * scale]
    picture = CanvasWriter(LIGHT).write(scene)
    return {"picture": picture, "view": view, "columns": columns, "rows": rows}
