"""The lessons in their order. Each is a Markdown file in `texts`, with fixed headings."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from gridarium.core.errors import InputError, quoted

FIRST_STEPS = "First steps"
COURSE = {
    FIRST_STEPS: "tile middle passage staircase alcoves cupboards shaft stamp",
    "Mazes": "link corridor comb coin wander backtracker breadth-first",
    "Life": "slide births conway",
    "The cat": "escape shortest outwit",
    "Dungeons": "hall tunnel cave",
    "Famous algorithms": "flood downhill a-star prim kruskal look-ahead",
}
"""The parts, and their lessons. The names are in links and in stored progress: none may change."""

KINDS = {
    "dungeon": "generate(site, settings, chance)",
    "maze": "generate(maze, chance)",
    "solver": "solve(maze)",
    "cat": "choose(board, chance)",
    "life": "lives(nw, n, ne, w, alive, e, sw, s, se)",
}
"""The functions that a lesson can ask for. Each kind has a module in `checks`."""


@dataclass(frozen=True)
class Lesson:
    """One lesson of the course, or a teacher's task.

    `text`, `goal` and `hints` are Markdown. `start` and `answer` are Python. A teacher's own lesson
    has a `task`, which is the whole of it, packed as in its link.
    """

    name: str
    kind: str
    start: str
    answer: str
    title: str = ""
    part: str = ""
    text: str = ""
    goal: str = ""
    hints: tuple[str, ...] = ()
    task: str = ""

    @property
    def toy(self) -> str:
        return "maze" if self.kind == "solver" else self.kind


def lessons() -> list[Lesson]:
    return [lesson_named(name) for names in COURSE.values() for name in names.split()]


@cache
def lesson_named(name: str) -> Lesson:
    part = next((part for part, names in COURSE.items() if name in names.split()), None)
    if part is None:
        raise InputError(f"There is no lesson {quoted(name)}.")
    markdown = (files(__package__) / "texts" / f"{name}.md").read_text("utf-8")
    opening, goal, start, *hints, answer = map(str.strip, re.split(r"\n## \w+\n", markdown))
    title, text = opening.removeprefix("# ").split("\n\n", 1)
    kind = next(kind for kind, signature in KINDS.items() if f"def {signature}:" in start)
    code = _unfenced(start), _unfenced(answer)
    return Lesson(name, kind, *code, title, part, text, goal, tuple(hints))


def _unfenced(block: str) -> str:
    return block.removeprefix("```python\n").removesuffix("```")
