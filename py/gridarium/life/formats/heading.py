"""All that a file says besides its cells, gathered line by line."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work, finish
from gridarium.life.annotations import Annotations
from gridarium.life.cells.cells import Cells, Point
from gridarium.life.families import marked
from gridarium.life.formats.source import Line, fault
from gridarium.life.grid import parse_grid
from gridarium.life.numbers import read_count
from gridarium.life.pattern import Pattern
from gridarium.life.rules import LIFE, Finder, MissingRuleError, Rule, parsing_rule
from gridarium.life.universe import FURTHEST

MOST_COMMENTS = 10_000
LONGEST_COMMENT = 2_000

_POSITION = re.compile(r"([-+]?[0-9]{1,110})\s*[, ]\s*([-+]?[0-9]{1,110})")
_RULE_IN_TITLE = re.compile(
    r"(?:^rule *:|\brule *=) *(.+?)[ ,;]*(?:\b[xy] *=.*)?$|^(B[0-8]*/S[0-8]*)$", re.IGNORECASE
)


@dataclass
class Heading:
    chosen_rule: Rule | None = None  # Given from outside, in place of the file's.
    find: Finder | None = None
    rule_line: Line | None = None
    generation: int = 0
    position: Point | None = None
    origin: Point | None = None  # The top left of the file's rows, if it has rows.
    name: str = ""
    author: str = ""
    comments: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    def note_above(self, line: Line) -> None:
        """Take a line from above the cells: a comment of either kind, or a title."""
        text = line.text.strip()
        if text.startswith("#"):
            self.note_hash(line)
        elif text.startswith("!"):
            self.note_bang(line)
        elif named := _RULE_IN_TITLE.search(text[:LONGEST_COMMENT]):
            self.rule_line = Line(line.number, named[1] or named[2])
        elif text:
            self.comment(text)

    def note_hash(self, line: Line) -> None:
        """Take a comment of the kind "#N Glider"."""
        text = line.text.strip()
        tag, rest = text[1:2].upper(), text[2:].strip()
        apart = not text[2:3].isalpha()  # So that "#Nice" is not the name "ice".
        if text[:6].upper() == "#CXRLE":
            for key, value in re.findall(
                r"(pos|gen)\s*=\s*(\S+(?:(?<=,)\s+[-\d]+)?)", text.lower()
            ):
                (self._place if key == "pos" else self._date)(Line(line.number, value))
        elif tag in ("P", "R") and (not rest or _POSITION.fullmatch(rest)):
            pass  # Where an old program would have put the pattern. Golly ignores it too.
        elif tag == "R" and (apart or re.match("[BbSs][0-9/]", rest)):
            self.rule_line = Line(line.number, rest)
        elif tag == "N" and apart:
            self.name = self.name or rest[:LONGEST_COMMENT]
        elif tag == "O" and apart and not self.author:
            self.author = rest[:LONGEST_COMMENT]
        elif tag in ("C", "D", "O") and apart:
            self.comment(text[2:].removeprefix(" "))
        else:
            self.comment(text[1:].strip())

    def note_bang(self, line: Line) -> None:
        """Take a comment of the kind "!Name: Glider"."""
        text = line.text.strip()[1:]
        key, _, value = (part.strip() for part in text.partition(":"))
        match key.lower():
            case "name" if value:
                self.name = value[:LONGEST_COMMENT]
            case "author" if value:
                self.author = value[:LONGEST_COMMENT]
            case "rule" if value:
                self.rule_line = Line(line.number, value)
            case "position" if _POSITION.fullmatch(value):
                self._place(Line(line.number, value))
            case "generation" if value.isdecimal():
                self._date(Line(line.number, value))
            case _:
                self.comment(text.removeprefix("!").removeprefix(" "))

    def note_generation(self, line: Line) -> None:
        self._date(Line(line.number, line.text.strip()[2:]))

    def comment(self, text: str) -> None:
        if len(self.comments) < MOST_COMMENTS:
            self.comments.append(text)

    def _place(self, line: Line) -> None:
        if not (found := _POSITION.fullmatch(line.text.rstrip(","))):
            raise fault(line.number, f"the position {quoted(line.text)} is not like -3,10.")
        self.position = int(found[1]), int(found[2])

    def _date(self, line: Line) -> None:
        try:
            self.generation = read_count(line.text, FURTHEST)
        except InputError as error:
            raise fault(line.number, error) from None

    def rule(self) -> Rule:
        return finish(self.parsing_rule())

    def parsing_rule(self) -> Work[Rule]:
        """Parse the file's rule. A chosen rule that names no grid is run on the file's grid."""
        chosen, (number, text) = self.chosen_rule, self.rule_line or (0, LIFE.name)
        if chosen and chosen.grid.bounded:
            return chosen
        try:
            if chosen:
                grid = "".join(text.partition(":")[2].split())
                return chosen.on(parse_grid(grid)) if grid else chosen
            return (yield from parsing_rule(text, self.find))
        except MissingRuleError:
            raise
        except InputError as error:
            raise fault(number, error) from None

    def _written_for(self) -> Rule:
        """The rule whose states the cells are in. Markings stay markings under a chosen rule."""
        if self.chosen_rule and self.rule_line:
            with suppress(InputError):
                return marked.parse(self.rule_line.text.partition(":")[0].strip()) or self.rule()
        return self.rule()

    def finding_highest_state(self) -> Work[int]:
        """The rule's highest state.

        Call this before reading cells, as it refuses an unknown rule.
        """
        yield from self.parsing_rule()
        return self._written_for().states - 1

    def pattern(self, cells: Cells) -> Pattern:
        rule, notices = self.rule(), list(self.notices)
        if any("\ufffd" in text for text in (self.name, self.author, *self.comments)):
            notices.append("This file is not UTF-8, so some letters in its comments were lost.")
        comments, annotations = self.comments, Annotations()
        if any("[[" in text for text in comments):
            from gridarium.life.formats.viewer_showing import without_annotations

            origin = self.origin or (cells.bounds or (0, 0))[:2]
            annotations, comments = without_annotations(comments, origin)
        kept = tuple(text[:LONGEST_COMMENT] for text in comments)
        said = (self.generation, self.name, self.author, kept, tuple(notices), annotations)
        return Pattern(
            marked.carried_over(cells, self._written_for(), rule), rule, *said
        ).within_rule()


def comments_of(pattern: Pattern) -> tuple[str, ...]:
    """A pattern's comments, with its labels and arrows added as LifeViewer's script."""
    if not pattern.annotations:
        return pattern.comments
    from gridarium.life.formats.viewer_showing import annotation_comments

    origin = (pattern.cells.bounds or (0, 0))[:2]
    return *pattern.comments, *annotation_comments(pattern.annotations, origin)


def hash_comments(pattern: Pattern) -> list[str]:
    """A pattern's name, author and comments, as RLE and macrocell files have them."""
    tagged = [("N", pattern.name), ("O", pattern.author)]
    tagged = [pair for pair in tagged if pair[1]] + [("C", text) for text in comments_of(pattern)]
    return [f"#{tag} {one_line(text)}".rstrip() for tag, text in tagged]


def one_line(text: str) -> str:
    return re.sub("[\r\n\0]", " ", text)
