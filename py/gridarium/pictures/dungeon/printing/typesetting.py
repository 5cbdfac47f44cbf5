"""The words of a room key as blocks of lines, and how those flow down the columns of a page."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from gridarium.draw import outline
from gridarium.draw.lettering import lettered_width
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Box, Path, Shape, Text
from gridarium.draw.text import text_width, wrapped
from gridarium.dungeon import Adventure, Dungeon, Room
from gridarium.dungeon.key.entries import Table, entry, points
from gridarium.dungeon.text import paragraphs

BRIEFING = "Running it"
URGENT = "Here", "Trap"  # The labels that are printed in colour.
BETWEEN_PARAGRAPHS, BETWEEN_BLOCKS = 0.35, 0.5  # Of a line.
FEWEST_TOGETHER = 3  # Lines of a block that must fit in a column for it to begin there.


class Line(NamedTuple):
    """Texts side by side, whose `x` counts from the left of the column.

    A line that is to be read aloud has a `bar` of some colour down its side.
    """

    texts: list[Text]
    height: float
    bar: Colour | None = None

    def at(self, x: float, top: float) -> Iterator[Shape]:
        if self.bar:
            yield Path(outline.rectangle(x, top - 1, 1.8, self.height + 0.1), self.bar)
        yield from (replace(it, x=x + it.x, y=top + it.y + it.size / 2) for it in self.texts)


Block = list[Line]
"""Lines that stay together in a column if they can."""


def flowed(blocks: Iterable[Block], slots: Sequence[Box], whole: float) -> list[list[Shape]]:
    """The shapes in each column. After the last of the slots, they are used again from the first.

    A block is not divided if it is less than `whole` tall.
    """
    columns: list[list[Shape]] = [[]]
    slot, used = slots[0], 0.0
    for block in filter(None, blocks):
        needed = sum(line.height for line in block)
        if needed > whole and len(block) > FEWEST_TOGETHER + 1:
            needed = sum(line.height for line in block[:FEWEST_TOGETHER])
        for line in block:
            while used + max(needed, line.height) > slot.height:
                slot, used = slots[len(columns) % len(slots)], 0
                columns.append([])
            columns[-1] += line.at(slot.x, slot.y + used)
            used, needed = used + line.height, 0
        used += BETWEEN_BLOCKS * block[-1].height
    return columns


class Column(NamedTuple):
    """Sets text to one width. `size` is that of the body, in points."""

    width: float
    size: float
    leading: float
    ink: Colour = "ink"
    accent: Colour = "accent"

    def lines(
        self, text: str, scale: float = 1, fill: Colour = "", indent: float = 0, bold: bool = False
    ) -> Block:
        size = self.size * scale
        height = size * self.leading
        block: Block = []
        for paragraph in paragraphs(text):
            block += [Line([], BETWEEN_PARAGRAPHS * height)] if block else []
            for words in wrapped(paragraph, size, self.width - indent, bold):
                block.append(
                    Line([Text(words, indent, 0, size, fill or self.ink, "start", bold)], height)
                )
        return block

    def heading(self, text: str, scale: float = 1.2, fill: Colour = "") -> Block:
        """A heading, in hand-drawn letters."""
        size = self.size * scale
        wider = max(
            1, 1.04 * lettered_width(text, size) / max(1, text_width(text, size, bold=True))
        )
        plain = self._replace(width=self.width / wider).lines(text, scale, fill, bold=True)
        return [
            line._replace(texts=[replace(it, lettered=True) for it in line.texts]) for line in plain
        ]

    def aloud(self, text: str) -> Block:
        bar = Mix(self.accent, "#ffffff", 0.45)
        lines = [line._replace(bar=bar) for line in self.lines(text, indent=0.7 * self.size)]
        return lines + [Line([], 0.25 * self.size)] * bool(lines)

    def points(self, points: Iterable[tuple[str, str]]) -> Block:
        """A paragraph for each point. A point of several paragraphs keeps them apart."""
        block: Block = []
        for label, words in points:
            first, *others = paragraphs(words) or [""]
            block += self.run_on([(label, first)])
            if others:
                block += [
                    Line([], BETWEEN_PARAGRAPHS * self.size),
                    *self.lines("\n\n".join(others)),
                ]
        return block

    def room(self, dungeon: Dungeon, room: Room, adventure: Adventure) -> Block:
        told = entry(dungeon, room, adventure)
        block = self.heading(told.heading, fill=self.colour_of(room)) + self.aloud(told.read_aloud)
        block += self.lines(told.description) + self.points(points(dungeon, room, adventure))
        for label, words in ("Size", told.size), *told.exits:
            block += self.lines(f"{label}: {words}", 0.9, "muted", 10)
        return block

    def entry(
        self, title: str, points: Iterable[tuple[str, str]], fill: Colour = "", *, terse: bool
    ) -> Block:
        """Points under a title. `terse` ones run on from it, in one paragraph."""
        heading = self.heading(title, fill=fill)
        if not terse:
            return heading + self.points(points)
        if len(heading) != 1:
            return heading + self.run_on(points)
        [lead] = heading[0].texts
        # The title is in larger type, and is raised to share the baseline of what follows it.
        return self.run_on(points, replace(lead, y=0.86 * (self.size - lead.size)))

    def run_on(self, points: Iterable[tuple[str, str]], title: Text | None = None) -> Block:
        """Points in one paragraph, each after its label in bold."""
        lines: list[list[Text]] = [[title] if title else []]
        x = lettered_width(title.text, title.size, bold=True) + self.size / 2 if title else 0
        for label, words in points:
            colour = self.accent if label in URGENT else self.ink
            lead = label if not label or label.endswith((".", ":")) else f"{label}:"
            for part, fill, bold in (lead, colour, True), (words, self.ink, False):
                for number, piece in enumerate(wrapped(part, self.size, self.width, bold, x)):
                    if number:
                        lines.append([])
                        x = 0
                    lines[-1] += [Text(piece, x, 0, self.size, fill, "start", bold)] * bool(piece)
                    x += text_width(f"{piece} ", self.size, bold)
        return [Line(texts, self.size * self.leading) for texts in lines if texts]

    def colour_of(self, room: Room) -> Colour:
        return self.ink if room.role == "ordinary" else self.accent

    def table(self, table: Table) -> Block:
        return self.heading(table.heading) + self.points(table.lines)
