"""The room key as Markdown, in which people's own words stay words."""

import re
from collections.abc import Iterator

from gridarium.dungeon.key.entries import contents, entry, heading, overview, tables
from gridarium.dungeon.model import Adventure, Dungeon, as_adventure
from gridarium.dungeon.text import paragraphs


def to_markdown(dungeon: Dungeon | Adventure) -> str:
    """One key, for one floor or for all."""
    adventure = as_adventure(dungeon)
    parts = (part for floor in adventure.floors for part in _parts(floor, adventure))
    return "\n\n".join(filter(None, parts)) + "\n"


def _parts(dungeon: Dungeon, adventure: Adventure) -> Iterator[str]:
    yield f"# {_escaped(heading(dungeon, 'Dungeon'))}"
    yield _prose(dungeon.story)
    if dungeon is adventure.top:
        yield _prose(overview(adventure))
    # The key of an unstocked dungeon keeps the punctuation with which it was released.
    size_end, trap = ("*:", "**Trap:**") if dungeon.party_level else (".*", "**Trap.**")
    for room in dungeon.rooms:
        name, size, description, traps, ways_out = entry(dungeon, room, adventure)
        yield f"## {_escaped(name)}"
        yield f"*{size}{size_end} {_prose(description)}"
        for label, words in contents(dungeon, room, adventure):
            yield f"**{_escaped(label)}:** {_prose(words)}"
        yield from (f"{trap} {_prose(words)}" for words in traps)
        yield "\n".join(f"- {side}: {_escaped(way)}" for side, way in ways_out)
    for name, lines in tables(dungeon, adventure):
        yield f"## {name}"
        yield "\n".join(_item(label, words) for label, words in lines)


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
