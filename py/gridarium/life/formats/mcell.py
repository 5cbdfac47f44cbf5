"""Mirek's Cellebration (`.mcl`), in which most Generations patterns were first published."""

import re

from gridarium.core.errors import quoted
from gridarium.core.work import Work
from gridarium.life.cells.cells import Cells
from gridarium.life.formats.counted import PAGES, Decoder
from gridarium.life.formats.heading import Heading
from gridarium.life.formats.source import Line, Lines, fault
from gridarium.life.pattern import Pattern

SIGN = re.compile(r"^[^\S\n]{0,99}#MCell", re.MULTILINE | re.IGNORECASE)

_AS_RLE = str.maketrans("abcdefghij", PAGES)


def read(lines: Lines, heading: Heading) -> Work[Cells]:
    said: dict[str, Line] = {}
    decoder = None
    for number, text in lines:
        key, _, value = text.strip().partition(" ")
        if key.upper() == "#L":
            decoder = decoder or Decoder((yield from _taking_rule(said, heading)))
            yield from decoder.feed(number, "".join(value.split()).translate(_AS_RLE), lines.share)
        elif key.upper() == "#D":
            heading.comment(value)
        elif key.upper() in ("#GAME", "#RULE", "#GOLLY", "#BOARD", "#WRAP"):
            said[key.upper()] = Line(number, value.strip())
        elif key[:1] not in ("#", ""):
            raise fault(number, "every line of an MCell file starts with #.")
        if number % 10_000 == 0:
            yield lines.share
    decoder = decoder or Decoder((yield from _taking_rule(said, heading)))
    return Pattern(decoder.cells()).centred().cells


def _taking_rule(said: dict[str, Line], heading: Heading) -> Work[int]:
    """Put the rule together from the lines that describe it, and return its highest state."""
    game, rule = said.get("#GAME", Line(0, "Life")), said.get("#RULE", Line(0, "B3/S23"))
    if "#GOLLY" in said:  # A #GOLLY line names the rule, and overrides the #GAME and #RULE lines.
        rule = said["#GOLLY"]
    elif game.text.lower() not in ("life", "generations", "larger than life"):
        raise fault(game.number, f"Gridarium does not run the game {quoted(game.text)}.")
    grid = ""
    if (board := said.get("#BOARD")) and ":" not in rule.text:
        wraps = "#WRAP" in said and said["#WRAP"].text == "1"
        grid = f":{'T' if wraps else 'P'}{board.text.lower().replace('x', ',')}"
    heading.rule_line = Line(rule.number, rule.text + grid)
    return (yield from heading.finding_highest_state())
