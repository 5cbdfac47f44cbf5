"""Write scenes as the pages of a vector PDF."""

import io
import re
import zlib
from collections.abc import Iterable
from dataclasses import replace

import pydyf

from gridarium.draw.lettering import drawn, is_lettered, lettered_width
from gridarium.draw.outline import number
from gridarium.draw.palette import PRINT, Colour, Palette, rgb
from gridarium.draw.pdf_fonts import EmbeddedFonts
from gridarium.draw.scene import Group, Path, Pixels, Scene, Shape, Text
from gridarium.draw.text import text_width

PAPERS = {
    "a4": (595.276, 841.89),
    "a5": (419.528, 595.276),
    "letter": (612.0, 792.0),
    "6x9": (432.0, 648.0),
    "8x10": (576.0, 720.0),
}
"""Width and height in points, 72 to the inch."""

_COMMAND = re.compile("([MLCZ])")
_OPERATORS = {"M": " m ", "L": " l ", "C": " c ", "Z": "h "}


def to_pdf(pages: Iterable[Scene], title: str = "", palette: Palette = PRINT) -> bytes:
    """A PDF file. Each scene is a page, and its units are points."""
    document = Document(title, palette)
    for page in pages:
        document.add_page(page)
    return document.finish()


class Document:
    """A PDF that is written a page at a time, for work that must pause between pages."""

    def __init__(self, title: str = "", palette: Palette = PRINT) -> None:
        self._palette = palette
        self._pdf = pydyf.PDF()
        self.describe(Title=title, Producer="Gridarium")
        self._fonts = EmbeddedFonts(self._pdf, title)
        self._opacities, self._images = pydyf.Dictionary(), pydyf.Dictionary()
        self._resources = pydyf.Dictionary({"ExtGState": self._opacities, "XObject": self._images})
        self._pdf.add_object(self._resources)

    def add_page(self, scene: Scene) -> None:
        x, y, width, height = scene.box
        # PDF's y axis points up.
        operators = [_numbers(1, 0, 0, -1, -x, y + height), "cm"]
        if scene.background:
            operators += [self._colour(scene.background), _numbers(*scene.box), "re f"]
        operators += map(self._shape, scene.shapes)
        # pydyf would compress at level 9, which is far slower for a slightly smaller file.
        packed = zlib.compress(" ".join(operators).encode(), 4)
        content = pydyf.Stream([packed], {"Filter": "/FlateDecode"})
        self._pdf.add_object(content)
        page = {
            "Type": "/Page",
            "Parent": self._pdf.pages.reference,
            "MediaBox": pydyf.Array([0, 0, width, height]),
            "Contents": content.reference,
            "Resources": self._resources.reference,
        }
        self._pdf.add_page(pydyf.Dictionary(page))

    def describe(self, **entries: str) -> None:
        """Add to the document's properties, such as its Author."""
        self._pdf.info.update({key: _string(text) for key, text in entries.items() if text})

    def finish(self) -> bytes:
        self._resources["Font"] = self._fonts.embed()
        file = io.BytesIO()
        self._pdf.write(file)
        return file.getvalue()

    def _shape(self, shape: Shape) -> str:
        match shape:
            case Path():
                operators = self._path(shape)
            case Text() if is_lettered(shape):
                operators = self._lettering(shape)
            case Text():
                operators = self._text(shape)
            case Pixels():
                operators = self._pixels(shape)
            case Group():
                operators = self._group(shape)
        return f"q {' '.join(operators)} Q\n"

    def _path(self, path: Path) -> list[str]:
        if not (path.outline and (path.fill or path.stroke)):
            return []
        operators = []
        if path.opacity < 1:
            name = f"opacity{round(path.opacity * 1000)}"
            self._opacities[name] = pydyf.Dictionary({"ca": path.opacity, "CA": path.opacity})
            operators += [f"/{name} gs"]
        if path.fill:
            operators += [self._colour(path.fill)]
        if path.stroke:
            corners = "1 J 1 j" if path.corners == "round" else "2 J 0 j"
            operators += [self._colour(path.stroke).upper(), number(path.width), "w", corners]
            operators += [f"[{_numbers(*path.dash)}] 0 d"]
        filling = ("B" if path.stroke else "f") + ("*" if path.holes else "")
        return [*operators, _outline(path.outline), filling if path.fill else "S"]

    def _text(self, text: Text) -> list[str]:
        colour, (operators, outlines) = self._colour(text.fill), self._fonts.write(text)
        return [colour, colour.upper(), operators, *self._path(outlines)]

    def _lettering(self, text: Text) -> list[str]:
        """Under the letters lies unseen type of their width, for a reader to search and select."""
        letters, plain = drawn(text), text_width(text.text, 1, text.bold)
        stretch = number(100 * lettered_width(text.text, 1) / plain if plain else 100)
        unseen = self._fonts.write(replace(text, x=letters.x, align="start"))[0]
        return [f"3 Tr {stretch} Tz", unseen, *self._group(letters)]

    def _pixels(self, pixels: Pixels) -> list[str]:
        colours = b"".join(bytes(rgb(colour, self._palette)) for colour in pixels.colours)
        about = {
            "Subtype": "/Image",
            "Width": pixels.columns,
            "Height": pixels.rows,
            "BitsPerComponent": 8,
            "ColorSpace": f"[/Indexed /DeviceRGB {len(pixels.colours) - 1} <{colours.hex()}>]",
        }
        image = pydyf.Stream([pixels.data], about, compress=True)
        self._pdf.add_object(image)
        self._images[f"image{image.number}"] = image.reference
        x, y, width, height = pixels.box
        return [_numbers(width, 0, 0, -height, x, y + height), f"cm /image{image.number} Do"]

    def _group(self, group: Group) -> list[str]:
        operators = [f"{group.scale:f} 0 0 {group.scale:f}", _numbers(group.x, group.y), "cm"]
        if group.clip:
            operators += [_numbers(*group.clip), "re W n"]
        return [*operators, *map(self._shape, group.shapes)]

    def _colour(self, colour: Colour) -> str:
        """The operator that sets the fill colour; in capitals it sets the stroke.

        A grey is printed with black ink alone.
        """
        levels = [level / 255 for level in rgb(colour, self._palette)]
        return f"{number(levels[0])} g" if len(set(levels)) == 1 else f"{_numbers(*levels)} rg"


def _outline(outline: str) -> str:
    """An outline as PDF operators, which are SVG's commands written after their numbers."""
    parts = _COMMAND.split(outline)
    parts[1::2], parts[2::2] = parts[2::2], map(_OPERATORS.__getitem__, parts[1::2])
    return "".join(parts)


def _string(text: str) -> str:
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


def _numbers(*values: float) -> str:
    return " ".join(map(number, values))
