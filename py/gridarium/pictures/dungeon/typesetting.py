"""The words of a room key as blocks of lines, ready to be placed on a page."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gridarium.draw.scene import Text
from gridarium.draw.text import text_width, wrapped
from gridarium.dungeon import Adventure, Dungeon, Room
from gridarium.dungeon.key.entries import Table, contents, entry
from gridarium.dungeon.text import paragraphs

LABEL_COLOURS = {"Here:": "accent", "Trap:": "cool", "Clue:": "cool"}
BETWEEN_PARAGRAPHS = 0.35  # Of a line.


class Line(NamedTuple):
    """Texts side by side, whose `x` counts from the left of the column."""

    texts: list[Text]
    height: float

    def at(self, x: float, top: float) -> list[Text]:
        return [replace(text, x=x + text.x, y=top + text.size / 2) for text in self.texts]


Block = list[Line]
"""Lines that stay together in a column if they can."""


def height_of(block: Block) -> float:
    return sum(line.height for line in block)


def placed(block: Block, x: float, top: float) -> Iterator[Text]:
    for line in block:
        yield from line.at(x, top)
        top += line.height


class Column(NamedTuple):
    """Sets text to one width. `size` is that of the body, in points."""

    width: float
    size: float
    leading: float

    def lines(
        self, text: str, scale: float = 1, fill: str = "ink", indent: float = 0, bold: bool = False
    ) -> Block:
        size = self.size * scale
        height = size * self.leading
        block: Block = []
        for paragraph in paragraphs(text):
            block += [Line([], BETWEEN_PARAGRAPHS * height)] if block else []
            for words in wrapped(paragraph, size, self.width - indent, bold):
                block.append(Line([Text(words, indent, 0, size, fill, "start", bold)], height))
        return block

    def labelled(self, label: str, text: str) -> Block:
        """A paragraph that begins with a few words in bold."""
        room = text_width(f"{label} ", self.size, bold=True)
        narrower = self._replace(width=self.width - room + text_width(f"{label} ", self.size))
        first, *rest = narrower.lines(f"{label} {text}")
        if (words := first.texts[0]).text.startswith(label):
            strong = replace(words, text=label, fill=LABEL_COLOURS.get(label, "ink"), bold=True)
            first.texts[:] = strong, replace(words, text=words.text[len(label) + 1 :], x=room)
        return [first, *rest]

    def room(self, dungeon: Dungeon, room: Room, adventure: Adventure, *, brief: bool) -> Block:
        """A brief entry leaves out the size and the exits, for a page that shows the map too."""
        heading, size, description, traps, exits = entry(dungeon, room, adventure)
        block = self.lines(heading, 1.16, "ink" if room.role == "ordinary" else "accent", bold=True)
        block += self.lines(description if brief else f"{size}. {description}")
        for label, words in *contents(dungeon, room, adventure), *(("Trap", it) for it in traps):
            if not (brief and label == "Stairs"):
                block += self.labelled(f"{label}:", words)
        for side, way in () if brief else exits:
            block += self.lines(f"{side}: {way}", 0.9, "muted", 10)
        return block

    def table(self, table: Table) -> Block:
        block = self.lines(table.heading, 1.16, bold=True)
        return block + [line for each in table.lines for line in self.labelled(*each)]
