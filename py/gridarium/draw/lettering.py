"""Hand lettering, for the titles and numbers of maps.

Its letters are outlines, so they need no font, and are the same in the page and in every file.
scripts/make_lettering.py traces them from the font Fondamento.
"""

import json
import re
from functools import cache, lru_cache
from importlib import resources

from gridarium.draw.palette import Colour
from gridarium.draw.scene import Group, Path, Shape, Text
from gridarium.draw.text import text_width

FILE = "western-lettering.json"
EM = 400
BOLD_STROKE = 0.035 * EM
_COMMAND = re.compile(r"([MLHVQZ])([^MLHVQZ]*)")


@cache
def _letters() -> dict[str, tuple[int, str]]:
    """Each letter's width and outline."""
    return dict(json.loads((resources.files("gridarium") / "fonts" / FILE).read_bytes()))


def is_lettered(text: Text) -> bool:
    """Whether a text is drawn in hand lettering.

    If the lettering lacks any of its letters, the whole line is set in plain type.
    """
    return text.lettered and _letters().keys() >= set(text.text)


def lettered_width(words: str, size: float, bold: bool = False) -> float:
    if not _letters().keys() >= set(words):
        return text_width(words, size, bold)
    return sum(_letters()[letter][0] for letter in words) * size / EM


def drawn(text: Text) -> Group:
    """A lettered text as shapes."""
    before = {"start": 0, "middle": 0.5, "end": 1}[text.align]
    left = text.x - before * lettered_width(text.text, text.size)
    return Group(_line(text.text, text.fill, text.bold), left, text.baseline, text.size / EM)


@lru_cache(maxsize=1024)
def _line(words: str, fill: Colour, bold: bool) -> tuple[Shape, ...]:
    x, shapes = 0, []
    for letter in words:
        if outline := _outline(letter):
            shapes.append(Group((Path(outline, fill, fill if bold else None, BOLD_STROKE),), x))
        x += _letters()[letter][0]
    return tuple(shapes)


@cache
def _outline(letter: str) -> str:
    """A letter's outline, converted from SVG's short commands to the lines and cubic curves that a
    `Path` takes.
    """
    x = y = 0
    parts = []
    for command, arguments in _COMMAND.findall(_letters()[letter][1]):
        values = [int(value) for value in arguments.split()]
        if command == "Z":
            parts.append("Z")
        elif command == "Q":
            (a, b), start, (x, y) = values[:2], (x, y), values[2:]
            handles = (f"{(p + 2 * a) / 3:.1f} {(q + 2 * b) / 3:.1f}" for p, q in (start, (x, y)))
            parts.append(f"C{' '.join(handles)} {x} {y}")
        else:
            values = {"H": [*values, y], "V": [x, *values]}.get(command, values)
            for n, (x, y) in enumerate(zip(values[::2], values[1::2], strict=True)):
                parts.append(f"{'M' if command == 'M' and not n else 'L'}{x} {y}")
    return "".join(parts)
