"""Marks one piece of handed-in work, for the class view."""

import json
import re
from typing import NamedTuple

from gridarium.core.nesting import read_json
from gridarium.learn.checking import checked
from gridarium.learn.course import Lesson
from gridarium.learn.results import NotedCode, StandIn
from gridarium.workshop.console import no_input
from gridarium.workshop.mending import is_unreadable, odd_character

UNTOUCHED = "The code is still as it was at the start."
UNCONFIRMED = "What this code produces does not reach the goal when it is checked without the code."
# What differs between two tellings of one mistake: cells, counts with their nouns, and values.
_PARTICULARS = re.compile(
    r"-?\d[\d,]*( live neighbour| marked cell| step| way| tile| block| dead end)?s?|“.*?”|'.*?'"
    r"|, as do the other dashed cells| Did you mean.*?\?"
)


class Mark(NamedTuple):
    """The result of one piece of work. Pieces that made the same mistake share a `group`.

    A pass comes with the code's `results`, as JSON, and counts only once they are `confirmed`.
    """

    passed: bool
    words: str = ""
    line: int | None = None
    group: str = ""
    results: str = ""


def marked(lesson: Lesson, source: str) -> Mark:
    results: list[object] = []

    def load() -> NotedCode:
        name = f"{lesson.name}.py"
        return NotedCode(source, name, results, input=no_input, print=lambda *_, **__: None)

    mistake = checked(lesson, load).mistake
    if mistake is None:
        return Mark(True, results=json.dumps(results))
    words, line = str(mistake), mistake.line
    if source.split() == lesson.start.split():
        words, line = UNTOUCHED, None
    elif odd := is_unreadable(words) and odd_character(source):
        return Mark(False, *odd, "odd characters")
    return Mark(False, words, line, _PARTICULARS.sub("", words))


def confirmed(lesson: Lesson, results: str) -> Mark:
    """Mark what a pupil's code produced. Call this in a Python that no pupil's code has run in."""
    try:
        remaining = iter(read_json(results))
    except (ValueError, TypeError):
        remaining = iter(())
    if checked(lesson, lambda: StandIn(lesson.kind, remaining)).good:
        return Mark(True)
    return Mark(False, UNCONFIRMED, None, UNCONFIRMED)
