"""One printed page: where its mazes go, its heading, and a footer that can make them again."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gridarium.core.chance import LARGEST_SEED
from gridarium.core.settings import Settings, setting
from gridarium.draw.outline import line
from gridarium.draw.pdf import PAPERS
from gridarium.draw.scene import Box, Path, Scene, Shape, Text
from gridarium.draw.text import text_width
from gridarium.maze.levels import LEVELS
from gridarium.maze.settings import MazeSettings

_MARGIN = 36  # In points, as are all lengths on a page.
_HEADING = 44
_CAPTION = 14
_SMALL = 7
TABLES = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2)}  # Rows and columns on an upright page.


@dataclass(frozen=True)
class PrintSettings(Settings):
    paper: str = setting(
        "a4", "The size of a PDF’s pages.", choices={"a4": "A4", "letter": "Letter"}
    )
    per_page: int = setting(
        1, "The mazes on each page.", label="To a page", choices={str(n): str(n) for n in TABLES}
    )
    answers: bool = setting(True, "Put an answer key at the back of a PDF.", label="Answer key")
    title: str = setting("", "A heading for a PDF, SVG or PNG.", high=80)


class Puzzle(NamedTuple):
    number: int
    seed: int
    scene: Scene


class Layout(NamedTuple):
    """A page, and the frames for its mazes. `millimetres` is the width of a passage."""

    page: Box
    frames: list[Box]
    millimetres: float


def reprint_command(settings: MazeSettings, algorithm_flag: str = "") -> str:
    """The command that makes these mazes again, all but the seed."""
    rows, columns = settings.size
    texts = settings.texts() | {"algorithm": algorithm_flag or settings.algorithm_name}
    usual = MazeSettings().texts() | {"seed": texts["seed"]}
    if not settings.level:
        texts |= {"rows": str(rows), "columns": "" if settings.shape == "circle" else str(columns)}
    texts |= {name: "".join(texts[name].split()) for name in ("mask", "route")}
    flags = (f"--{name} {shlex.quote(text)}" for name, text in texts.items() if text != usual[name])
    return "gridarium maze " + " ".join(flags)


def layout(options: PrintSettings, maze_box: Box, recipe: str) -> Layout:
    """Upright, unless the page on its side makes the mazes clearly larger."""

    def arranged(width: float, height: float, rows: int, columns: int) -> Layout:
        top = _MARGIN + _HEADING
        bottom = height - _MARGIN - 1.3 * _SMALL * (len(_footer_lines(recipe, width)) + 1)
        across, down = (width - 2 * _MARGIN) / columns, (bottom - top) / rows
        frames = [
            Box(_MARGIN + column * across, top + row * down, across, down - _CAPTION)
            for row in range(rows)
            for column in range(columns)
        ]
        scale = min(across / maze_box.width, (down - _CAPTION) / maze_box.height)
        return Layout(Box(0, 0, width, height), frames, scale * 25.4 / 72)

    (width, height), (rows, columns) = PAPERS[options.paper], TABLES[options.per_page]
    usual = arranged(width, height, rows, columns)
    others = [
        arranged(width, height, options.per_page, 1),
        arranged(height, width, rows, columns),
        arranged(height, width, columns, rows),
    ]
    best = max(others, key=lambda other: other.millimetres)
    return best if best.millimetres > 1.15 * usual.millimetres else usual


def sheet(
    puzzles: Sequence[Puzzle],
    options: PrintSettings,
    settings: MazeSettings,
    recipe: str,
    *,
    answers: bool = False,
) -> Scene:
    page, frames, _ = layout(options, puzzles[0].scene.box, recipe)
    shapes = _heading(page, options.title, answers=answers)
    level = f" · {LEVELS[settings.level].label}" if settings.level else ""
    for puzzle, frame in zip(puzzles, frames, strict=False):
        placed = puzzle.scene.fitted(frame)
        foot = frame.y + (frame.height + puzzle.scene.box.height * placed.scale) / 2
        caption = f"Maze {puzzle.number}{level} · seed {puzzle.seed}"
        shapes += [placed, Text(caption, frame.x + frame.width / 2, foot + 3, 8, "muted")]
    seeds = [str(puzzle.seed) for puzzle in puzzles]
    lead = f"Seed {seeds[0]}." if len(seeds) == 1 else f"Seeds {', '.join(seeds)}."
    lines = [f"{lead} To print a maze again, enter its seed under Print, or give it to:"]
    lines += _footer_lines(recipe, page.width, seeds[0])
    for from_foot, text in enumerate(lines, 1 - len(lines)):
        y = page.height - _MARGIN + 6 + 1.3 * _SMALL * from_foot
        shapes.append(Text(text, _MARGIN, y, _SMALL, "muted", "start"))
    return Scene(page, tuple(shapes), "A page of mazes")


def _heading(page: Box, title: str, *, answers: bool) -> list[Shape]:
    title = (f"{title}: answers" if title else "Answers") if answers else title or "Find the way"
    right, y = page.width - _MARGIN, _MARGIN + 14
    room = right - _MARGIN - (0 if answers else 190)
    size = min(20, room / max(text_width(title, 1, bold=True), 1))
    heading = Text(title, _MARGIN, y, size, align="start", bold=True)
    if answers:
        return [heading]
    rule = Path(line((right - 140, y + 7), (right, y + 7)), stroke="muted", width=0.5)
    return [heading, Text("Name", right - 146, y + 3, 10, "muted", "end"), rule]


def _footer_lines(recipe: str, page_width: float, seed: str = str(LARGEST_SEED)) -> list[str]:
    """The command, broken between words, and within one that is too long for any line."""
    room, lines = page_width - 2 * _MARGIN, [""]
    for word in f"{recipe} --seed {seed} -o maze.pdf".split():
        if lines[-1] and text_width(f"{lines[-1]} {word}", _SMALL) > room:
            lines.append("")
        lines[-1] += " " if lines[-1] else ""
        used = text_width(lines[-1], _SMALL)
        for letter in f"'{word}'" if text_width(word, _SMALL) > room else word:
            used += (width := text_width(letter, _SMALL))
            if used > room:
                lines.append("")
                used = width
            lines[-1] += letter
    return lines
