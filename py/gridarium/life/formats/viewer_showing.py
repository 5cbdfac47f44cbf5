"""What a LifeViewer script says about showing a pattern: its labels, arrows, view and speed.

Labels and arrows are counted from the top left of the cells in the file, which moves as a pattern
is edited. So they are taken out of the comments as a file is read, and put back as one is written.
The view is counted from the middle of the cells.
"""

import re
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from gridarium.life.annotations import MOST_ANNOTATIONS, Annotation, Annotations, as_label, shifted
from gridarium.life.cells.cells import Point
from gridarium.life.formats.viewer import SCRIPT, WORD, script_words

USUAL_HEIGHT = 480  # Pixels: that of the viewer for which a script's zoom is meant.
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,15}(?:\.[0-9]{0,15}|/[1-9][0-9]{0,9})?|\.[0-9]{1,15})")
_STYLE = re.compile(
    r"(?:LABEL|ARROW)(?:SIZE|ALPHA|T|ANGLE|TARGET|TRACK|VIEWDIST|ZOOMRANGE|SHADOW|ALIGN|HEAD)"
)
_STYLE_WORDS = {"FIXED", "ALL", "OFF", "ON", "LEFT", "RIGHT", "CENTER"}
_VIEW = ("X", "Y", "Z", "ZOOM", "GPS", "STEP")
_LATER = ("T", "POI", "PAUSE")  # A view that follows one of these is not the first.


class Showing(NamedTuple):
    """A view and a speed, as a script gives them.

    `offset` is from the middle of the cells, `across` is how many cells are in view, and `rate` is
    in generations a second.
    """

    offset: tuple[Fraction, Fraction] | None = None
    across: float | None = None
    rate: int | None = None


def without_annotations(comments: Sequence[str], origin: Point) -> tuple[Annotations, list[str]]:
    """The labels and arrows in some comments, and the comments without them."""
    reader = _Reader()
    rest = _rewritten(comments, reader.take)
    return shifted(reader.found, *origin), rest


def annotation_comments(annotations: Iterable[Annotation], origin: Point) -> list[str]:
    comments, during = [], dict[str, tuple[int, int] | None]()
    for each in shifted(annotations, -origin[0], -origin[1]):
        numbers = [*(number for place in each.places for number in place), _zoom(each.zoom)]
        text = re.sub(r'["\\]', r"\\\g<0>", each.text).replace("\n", "\\n").replace("#", "##")
        command = "ARROW" if each.is_arrow else "LABEL"
        words = [command, *map(_written, numbers)]
        # A time for which labels are shown holds for all that follow, until another is given.
        if each.during != during.get(command) and f"{command}T" not in each.style.upper().split():
            words.insert(
                0, command + ("T {} {} 0".format(*each.during) if each.during else "T ALL")
            )
        during[command] = each.during
        words += [] if each.is_arrow else [f'"{text}"']
        comments.append(" ".join(["[[", *filter(None, [each.style]), *words, "]]"]))
    return comments


def showing_in(comments: Sequence[str]) -> Showing:
    words, said = [word.upper() for word in script_words(comments)], dict[str, Fraction]()
    is_first = True
    for word, following in pairwise(words):
        is_first &= word not in _LATER
        if _NUMBER.fullmatch(following) and (is_first or word in ("GPS", "STEP", "HEIGHT")):
            said.setdefault("ZOOM" if word == "Z" else word, Fraction(following))
    zoom, nothing = said.get("ZOOM"), Fraction(0)
    return Showing(
        (said.get("X", nothing), said.get("Y", nothing)) if said.keys() & {"X", "Y"} else None,
        max(said.get("HEIGHT", USUAL_HEIGHT), 1) / _pixels(zoom) if zoom else None,
        max(round(said.get("GPS", 60) * said.get("STEP", 1)), 1)
        if said.keys() & {"GPS", "STEP"}
        else None,
    )


def with_showing(comments: Sequence[str], showing: Showing) -> list[str]:
    """Some comments, with a view and a speed in place of those that they begin with."""
    said: dict[str, Fraction | float] = dict(zip("XY", showing.offset or (), strict=False))
    if showing.across:
        heights = re.findall(r"\bHEIGHT ([0-9]{1,5})\b", " ".join(script_words(comments)).upper())
        said["ZOOM"] = _zoom(int([*heights, USUAL_HEIGHT][0]) / showing.across)
    if showing.rate:
        said |= {"GPS": min(showing.rate, 60), "STEP": min(max(showing.rate // 60, 1), 64)}
    replaced, is_first = {*said, *"Z" * ("ZOOM" in said)}, True

    def take(words: deque[str]) -> bool:
        nonlocal is_first
        is_first &= words[0].upper() not in _LATER
        if not (is_first and words[0].upper() in replaced and _numbers_at(words, 1)):
            return False
        for _ in range(2):
            words.popleft()
        return True

    line = " ".join(f"{word} {_written(said[word])}" for word in _VIEW if word in said)
    rest = _rewritten(comments, take)
    # The view has to come before any tour that the script goes on to give.
    place = next((number for number, text in enumerate(rest) if "[[" in text), len(rest))
    return [*rest[:place], f"[[ {line} ]]", *rest[place:]] if said else rest


def _rewritten(comments: Sequence[str], take: Callable[[deque[str]], bool]) -> list[str]:
    """Comments with some commands removed. `take` may remove the next one, and says if it has."""

    def rewrite(script: re.Match[str]) -> str:
        words, kept = deque(WORD.findall(script[1])), []
        length = len(words)
        while words:
            if not take(words):
                kept.append(words.popleft())
        if len(kept) == length:
            return script[0]
        return f"[[ {' '.join(kept)} ]]" if kept else "\0"

    lines = SCRIPT.sub(rewrite, "\n".join(comments)).split("\n") if comments else []
    return [line.replace("\0", "") for line in lines if "\0" not in line or line.strip("\0 ")]


class _Reader:
    def __init__(self) -> None:
        self.found: list[Annotation] = []
        self._style: list[str] = []
        self._during: dict[str, tuple[int, int] | None] = {}  # For labels, and for arrows.

    def take(self, words: deque[str]) -> bool:
        command = words[0].upper()
        if len(self.found) >= MOST_ANNOTATIONS:
            return False
        if command in ("LABEL", "ARROW"):
            return self._take_annotation(command, words)
        if _STYLE.fullmatch(command):
            numbers = _numbers_at(words, 1)
            if command[5:] == "T":
                during = (int(numbers[0]), int(numbers[1])) if len(numbers) > 1 else None
                self._during[command[:5]] = during
            count = 1 + len(numbers)
            count += len(words) > count and words[count].upper() in _STYLE_WORDS
        elif (
            command in ("COLOR", "COLOUR")
            and len(words) > 2
            and words[1].upper() in ("LABEL", "ARROW")
        ):
            count = 2 + (len(_numbers_at(words, 2)) or 1)
        else:
            return False
        self._style += [words.popleft() for _ in range(count)]
        return True

    def _take_annotation(self, command: str, words: deque[str]) -> bool:
        numbers, needed = _numbers_at(words, 1), 3 if command == "LABEL" else 5
        count = 1 + len(numbers)
        count += len(words) > count and words[count].upper() == "FIXED"
        text = words[count] if command == "LABEL" and len(words) > count else ""
        if len(numbers) != needed or not numbers[-1] or (command == "LABEL" and text[:1] != '"'):
            return False
        for _ in range(count + bool(text)):
            words.popleft()
        text = re.sub(r"\\(.)", lambda it: "\n" if it[1] == "n" else it[1], text[1:-1])
        places = tuple(zip(numbers[:-1:2], numbers[1::2], strict=True))
        text, zoom = as_label(text.replace("##", "#")), _pixels(numbers[-1])
        style, self._style = " ".join(self._style), []
        self.found.append(Annotation(places, text, zoom, self._during.get(command), style))
        return True


def _numbers_at(words: deque[str], first: int) -> list[Fraction]:
    """The numbers that follow each other from some word on. No command takes more than five."""
    numbers = []
    for place in range(first, min(first + 5, len(words))):
        if not _NUMBER.fullmatch(words[place]):
            break
        numbers.append(Fraction(words[place]))
    return numbers


def _pixels(zoom: Fraction) -> float:
    """The pixels to a cell at a LifeViewer zoom. A zoom of -4 means four cells to a pixel."""
    return float(zoom if zoom > 0 else -1 / zoom)


def _zoom(pixels: float) -> float:
    """The LifeViewer zoom for so many pixels to a cell, kept within LifeViewer's limits."""
    return min(pixels, 64) if pixels >= 1 else max(-1 / pixels, -16)


def _written(number: Fraction | float) -> str:
    return (
        str(int(number))
        if number == int(number)
        else f"{float(number):.3f}".rstrip("0").rstrip(".")
    )
