"""How each toy is set out in a lesson."""

from typing import NamedTuple


class Subject(NamedTuple):
    """`controls` are the toy's own that stay. A link gets `passing` or `failing` as its look."""

    goal: str
    controls: tuple[str, ...]
    passing: str = ""
    failing: str = ""


SUBJECTS = {
    "maze": Subject(
        "The goal: your code should do this.",
        ("play", "step", "finish", "reset", "speed"),
        failing="&grown=true",
    ),
    "life": Subject(
        "The goal: your rule should do this.",
        ("play", "back", "step", "reset", "speed"),
        passing="&speed=3",
        failing="&speed=3&generations=0",
    ),
    "cat": Subject("The goal: block cells, and see how the cat should answer.", ("reset", "undo")),
    "dungeon": Subject(
        "The goal: your code should dig this, or something like it.",
        ("play", "back", "step", "finish", "speed"),
        passing="&legend=false&furniture=false",
        failing="&legend=false&furniture=false",
    ),
}
