"""The room key as Markdown, in which people's own words stay words."""

import re
from collections.abc import Iterable, Iterator

from gridarium.dungeon.key.bestiary import BESTIARY, bestiary
from gridarium.dungeon.key.entries import Line, briefing, entry, heading, overview, points, tables
from gridarium.dungeon.model import Adventure, Dungeon, as_adventure
from gridarium.dungeon.text import paragraphs


def to_markdown(dungeon: Dungeon | Adventure) -> str:
    """The room key as one Markdown document, for one floor or for all."""
    adventure = as_adventure(dungeon)
    parts = [part for floor in adventure.floors for part in _parts(floor, adventure)]
    if creatures := bestiary(adventure):
        parts += [f"## {BESTIARY}", _labelled(creatures)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _parts(dungeon: Dungeon, adventure: Adventure) -> Iterator[str]:
    yield f"# {_escaped(heading(dungeon, 'Dungeon'))}"
    yield _prose(dungeon.story)
    if dungeon is adventure.top:
        yield _prose(overview(adventure))
    yield _labelled(briefing(dungeon))
    for room in dungeon.rooms:
        told = entry(dungeon, room, adventure)
        yield f"## {_escaped(told.heading)}"
        yield "\n".join(f"> {line}".rstrip() for line in _prose(told.read_aloud).splitlines())
        yield _prose(told.description)
        yield _labelled(points(dungeon, room, adventure))
        ways_out = "".join(f" {side}: {_escaped(way)}." for side, way in told.exits)
        yield f"*{told.size}.*{ways_out}"
    for name, lines in tables(dungeon, adventure):
        yield f"## {name}"
        yield "\n".join(_item(label, words) for label, words in lines)


def _labelled(lines: Iterable[Line]) -> str:
    return "\n".join(
        f"- **{_escaped(label)}:** " + _prose(words).replace("\n\n", "\n\n  ")
        for label, words in lines
    )


def _item(label: str, words: str) -> str:
    marker = f"{label} " if label.endswith(".") else f"- {_escaped(label)} "
    indent = " " * (marker.index(" ") + 1)
    return marker + _prose(words).replace("\n\n", f"\n\n{indent}")


def _prose(text: str) -> str:
    """Each line as a paragraph, none of which begins as a list, a rule or a heading's underline."""
    lines = (_escaped(line.strip()) for line in paragraphs(text))
    return "\n\n".join(re.sub(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))", r"\1\\", line) for line in lines)


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#&|~])", r"\\\1", text)
