"""Pattern files. They are recognised by what is in them, since their names often lie."""

import re

from gridarium.core.errors import InputError, quoted
from gridarium.life.formats import apgcode, life_1, macrocell, mcell, plaintext, rle
from gridarium.life.formats.heading import Heading
from gridarium.life.formats.source import Line, Lines, fault, text_of
from gridarium.life.pattern import Pattern
from gridarium.life.rules import Rule
from gridarium.life.work import Work, finish

WRITERS = {"rle": rle.write, "cells": plaintext.write, "mc": macrocell.write}

# A line that gives a format away, wherever it stands. Whatever is above it is a title.
_SIGNS = (
    (macrocell.SIGN, macrocell.read),
    (mcell.SIGN, mcell.read),
    (rle.SIGN, rle.read),
    (life_1.SIGN, life_1.read),
)
# Without such a line, the first line of cells has to do.
_FIRST_LINES = (
    (apgcode.LINE, apgcode.read),
    (life_1.PAIR, life_1.read),
    (plaintext.ROW, plaintext.read),
    (rle.BARE_LINE, rle.read),
)
_WORDS = re.compile(r"[^$]*[^\W\d_bo][^$]*", re.IGNORECASE)
_LONGEST_TITLE = 200  # Lines, or characters in one.


def read_pattern(content: str | bytes, rule: Rule | None = None) -> Pattern:
    """RLE, plaintext, Life 1.05 or 1.06, macrocell, MCell or an apgcode, or gzip of these.

    `rule` takes the place of the file's own, which may then be one that is not run here.
    """
    return finish(reading(content, rule))


def write_pattern(pattern: Pattern, kind: str = "rle") -> str:
    """The text of an "rle", "cells" (plaintext) or "mc" (macrocell) file."""
    if kind not in WRITERS:
        raise InputError(f"The formats are {', '.join(WRITERS)}, not {quoted(kind)}.")
    return finish(WRITERS[kind](pattern))


def writing_compactly(pattern: Pattern) -> Work[str]:
    """RLE, which everything reads, unless only macrocell can hold the pattern."""
    try:
        return (yield from rle.write(pattern))
    except InputError:
        return (yield from macrocell.write(pattern))


def reading(content: str | bytes, rule: Rule | None = None) -> Work[Pattern]:
    """`read_pattern`, a slice at a time."""
    text = yield from text_of(content)
    heading = Heading(chosen_rule=rule)
    # Only the top is searched: a sign after a megabyte of something else is no sign.
    signs = [(found, read) for sign, read in _SIGNS if (found := sign.search(text, 0, 1 << 20))]
    if signs:
        found, read = signs[0]
        first = text.count("\n", 0, found.start()) + 1
        lines = Lines(text)
        for _ in range(first - 1):
            heading.note_above(next(lines))
        return heading.pattern((yield from read(lines, heading)))

    lines, titles = Lines(text), list[Line]()
    for line in lines:
        words = line.text.strip()
        if not words or words[0] in "#!":
            heading.note_above(line)
            if line.number % 10_000 == 0:
                yield None
            continue
        for looks_right, read in _FIRST_LINES:
            # Below a title, only a line that cannot be a stray word is taken for cells.
            if looks_right.fullmatch(words[:1000]) and not (titles and _is_word(words)):
                cells = yield from read(lines.again(), heading)
                if titles and not cells:
                    raise _not_a_pattern(titles[0])
                return heading.pattern(cells)
        titles.append(line)
        if max(len(titles), len(words)) > _LONGEST_TITLE or not _WORDS.fullmatch(words):
            break
        heading.note_above(line)
    if titles:
        raise _not_a_pattern(titles[0])
    if heading.placed:
        return heading.pattern(Pattern().cells)
    raise InputError("There is no pattern here: the text is empty, or all comments.")


def _is_word(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9 ]*[bo ]*!?", text.lower())) and not plaintext.ROW.fullmatch(
        text
    )


def _not_a_pattern(line: Line) -> InputError:
    return fault(
        line.number,
        f"{quoted(line.text.strip())} is not part of a Life pattern. The formats are RLE, "
        "plaintext, Life 1.05 and 1.06, macrocell, MCell and apgcode.",
    )
