"""Marks one piece of handed-in work, for the class view."""

import re
from typing import NamedTuple

from gridarium.learn.checking import checked
from gridarium.learn.course import Lesson
from gridarium.learn.watched import WatchedCode
from gridarium.workshop.console import no_input
from gridarium.workshop.mending import is_unreadable, odd_character

UNTOUCHED = "The code is still as it was at the start."
# What differs between two tellings of one mistake: cells, counts with their nouns, and values.
_PARTICULARS = re.compile(
    r"-?\d[\d,]*( live neighbour| marked cell| step| way| tile| block| dead end)?s?|“.*?”|'.*?'"
    r"|, as do the other dashed cells| Did you mean.*?\?"
)


class Mark(NamedTuple):
    """The result of one piece of work. Pieces that made the same mistake share a `group`."""

    passed: bool
    words: str = ""
    line: int | None = None
    group: str = ""


def marked(lesson: Lesson, source: str) -> Mark:
    def load() -> WatchedCode:
        return WatchedCode(source, f"{lesson.name}.py", input=no_input, print=lambda *_, **__: None)

    mistake = checked(lesson, load).mistake
    if mistake is None:
        return Mark(True)
    words, line = str(mistake), mistake.line
    if source.split() == lesson.start.split():
        words, line = UNTOUCHED, None
    elif odd := is_unreadable(words) and odd_character(source):
        return Mark(False, *odd, "odd characters")
    return Mark(False, words, line, _PARTICULARS.sub("", words))
