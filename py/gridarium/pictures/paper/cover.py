"""A wrap-round cover: the back, the spine and the front on one sheet. Lengths are in points.

The figures are those that guides to Kindle Direct Publishing give.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gridarium.draw.outline import commands, line, number, rectangle
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.pdf import PAPERS
from gridarium.draw.scene import Box, Group, Path, Scene, Shape
from gridarium.draw.shaping import outline_of, shaped
from gridarium.draw.text import fitting_size
from gridarium.pictures.paper.book import centred
from gridarium.pictures.paper.press import for_press
from gridarium.pictures.paper.settings import PaperSettings

INCH = 72
BLEED = INCH / 8
WHITE_PAGE, CREAM_PAGE = 0.002252 * INCH, 0.0025 * INCH  # What a page adds to the spine.
FEWEST_PAGES_FOR_SPINE_TEXT = 80
BARCODE = 2 * INCH, 1.2 * INCH
_SAFE = 0.5 * INCH  # The least distance from a cut or a fold to any word.
_BESIDE_SPINE_TEXT = INCH / 16
_WHITE = "#ffffff"


class Artwork(NamedTuple):
    """What a kind of puzzle gives its covers. `pattern` outlines lines that fill a sheet."""

    picture: Scene
    mascots: Sequence[Scene]
    samples: Sequence[Scene]
    pattern: Callable[[Box], str]
    subtitle: str
    blurb: str


class Design(NamedTuple):
    """A cover's colours and layout.

    The title is on a `band`, `title_at` of the way down, and the picture is above or below it.
    """

    ground: Colour
    pattern: float  # How strongly the pattern shows.
    band: Colour
    title: Colour
    words: Colour
    title_at: float
    picture_at: float


_DESIGNS = {
    "night": Design("#16284a", 0.13, "#0d1930", _WHITE, "#f8cf4a", 0.06, 0.33),
    "sunny": Design("#f9cf45", 0.4, "#c8401f", _WHITE, "#fff3c4", 0.58, 0.06),
    "classic": Design("#f6efdf", 0, "#1d5b62", "#f6efdf", "#f6efdf", 0, 0.32),
}


def wrap_round(options: PaperSettings, pages: int, art: Artwork) -> Scene:
    design, (width, height) = _DESIGNS[options.design or "night"], PAPERS[options.paper]
    thickness = pages * (CREAM_PAGE if options.cream else WHITE_PAGE)
    sheet = Box(0, 0, 2 * width + thickness, height).grown(BLEED)
    back, front = Box(0, 0, width, height), Box(width + thickness, 0, width, height)
    if options.right_to_left:
        back, front = front, back
    shapes: list[Shape] = []
    if design.pattern:
        tint = Mix(design.ground, _WHITE, design.pattern)
        shapes.append(Path(art.pattern(sheet), stroke=tint, width=4))
    # The band goes right round, so that it does not matter just where the folds fall.
    top = design.title_at * height or -BLEED
    band = sheet._replace(y=top, height=(max(design.title_at, 0.025) + 0.24) * height - top)
    shapes += [Path(rectangle(*band), design.band), *_front(options, design, art, front)]
    shapes += _back(options, design, art, back)
    if pages >= FEWEST_PAGES_FOR_SPINE_TEXT:
        shapes += _spine(options, design, Box(width, 0, thickness, height))
    return for_press(Scene(sheet, tuple(shapes), "The cover", design.ground))


def _strip(side: Box, top: float, height: float) -> Box:
    """A part of one side, between its safe margins. `top` and `height` are shares of the side."""
    return Box(side.x + _SAFE, top * side.height, side.width - 2 * _SAFE, height * side.height)


def _front(options: PaperSettings, design: Design, art: Artwork, side: Box) -> list[Shape]:
    at, size = max(design.title_at, 0.025), side.width / 24
    frame = _strip(side, design.picture_at + 0.01, 0.48)
    spare = max(0, frame.width - frame.height)
    frame = frame._replace(x=frame.x + spare / 2, width=frame.width - spare)
    words = [
        *centred(
            options.heading, _strip(side, at + 0.02, 0.14), 2.9 * size, design.title, bold=True
        ),
        *centred(art.subtitle, _strip(side, at + 0.16, 0.05), size, design.words),
    ]
    shapes = [*_on_card(art.picture, frame), *words]
    foot = _strip(side, 0.84, 0.11 - 0.05 * bool(options.author.strip()))
    shapes += (mascot.fitted(at) for mascot, at in _in_a_row(art.mascots, foot))
    if options.author.strip():
        name = _strip(side, 0.915, 0.04)
        middle = name.y + name.height / 2
        ends = (name.x + name.height, middle), (name.x + name.width - name.height, middle)
        shapes.append(Path(line(*ends), stroke=design.band, width=1.1 * name.height))
        room = Box(ends[0][0], name.y, ends[1][0] - ends[0][0], name.height)
        shapes += centred(options.author, room, 0.9 * size, design.title, bold=True)
    return shapes


def _back(options: PaperSettings, design: Design, art: Artwork, side: Box) -> list[Shape]:
    text = _strip(side, max(design.title_at, 0.025) + 0.025, 0.185)
    shapes: list[Shape] = [*centred(art.blurb, text, side.width / 30, design.title)]
    for sample, frame in _in_a_row(art.samples, _strip(side, design.picture_at + 0.08, 0.3)):
        shapes += _on_card(sample, frame.grown(-3))
    # The printer puts the barcode at the foot, beside the spine.
    margin, (width, height) = INCH / 4, BARCODE
    x = side.x + (margin if options.right_to_left else side.width - margin - width)
    return [*shapes, Path(rectangle(x, side.height - margin - height, width, height), _WHITE)]


def _in_a_row(scenes: Sequence[Scene], row: Box) -> list[tuple[Scene, Box]]:
    width = row.width / max(len(scenes), 1)
    return [(it, row._replace(x=row.x + n * width, width=width)) for n, it in enumerate(scenes)]


def _on_card(scene: Scene, frame: Box) -> list[Shape]:
    """A picture on white, with round corners."""
    rim = frame.width / 30
    inside = frame.grown(-rim)
    return [Path(rectangle(*inside), _WHITE, _WHITE, 2 * rim), scene.fitted(inside)]


def _spine(options: PaperSettings, design: Design, spine: Box) -> list[Shape]:
    """The title and the author, from top to bottom. Only outlines can be turned on their side."""
    text = "  ·  ".join(filter(None, (options.heading, options.author.strip())))
    largest = min(18, spine.width - 2 * _BESIDE_SPINE_TEXT)
    size = fitting_size(text, largest, spine.height - 2 * _SAFE, bold=True)
    outline, along = "", 0.0
    for cluster in shaped(text, bold=True):
        outline += outline_of(cluster, (along, 0.3 * size), size)
        along += cluster.width * size
    turned = "".join(
        letter + " ".join(f"{number(-y)} {number(x)}" for x, y in points)
        for letter, points in commands(outline)
    )
    middle = spine.x + spine.width / 2
    letters = Group((Path(turned, design.title),), middle, (spine.height - along) / 2)
    return [
        Path(rectangle(*spine._replace(y=-BLEED, height=spine.height + 2 * BLEED)), design.band),
        letters,
    ]
