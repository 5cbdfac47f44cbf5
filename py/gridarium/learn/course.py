"""The lessons in their order. Each is a Markdown file in `texts`, with fixed headings."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from gridarium.core.errors import InputError, quoted

COURSE = {
    "maze": ("link", "corridor", "comb", "coin", "wander", "backtracker", "breadth-first"),
    "life": ("slide", "births", "conway"),
    "cat": ("escape", "shortest", "outwit"),
    "dungeon": ("hall", "tunnel", "cave"),
}
"""The names are in links and in stored progress, so none may change."""


@dataclass(frozen=True)
class Lesson:
    """`text`, `goal` and `hints` are Markdown. `start` and `answer` are Python."""

    name: str
    toy: str
    title: str
    text: str
    goal: str
    start: str
    hints: tuple[str, ...]
    answer: str


def lessons() -> list[Lesson]:
    return [lesson_named(name) for names in COURSE.values() for name in names]


@cache
def lesson_named(name: str) -> Lesson:
    toy = next((toy for toy, names in COURSE.items() if name in names), None)
    if toy is None:
        raise InputError(f"There is no lesson {quoted(name)}.")
    markdown = (files(__package__) / "texts" / f"{name}.md").read_text("utf-8")
    opening, goal, start, *hints, answer = map(str.strip, re.split(r"\n## \w+\n", markdown))
    title, text = opening.removeprefix("# ").split("\n\n", 1)
    return Lesson(name, toy, title, text, goal, _unfenced(start), tuple(hints), _unfenced(answer))


def _unfenced(block: str) -> str:
    return block.removeprefix("```python\n").removesuffix("```")
