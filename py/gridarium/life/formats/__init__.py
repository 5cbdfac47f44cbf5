"""Pattern files. They are recognised by what is in them, since their names often lie."""

import re
from collections.abc import Callable

from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work, finish
from gridarium.life.cells.cells import Cells
from gridarium.life.formats import apgcode, life_1, macrocell, mcell, plaintext, rle
from gridarium.life.formats.attached import split_off_rules
from gridarium.life.formats.heading import Heading
from gridarium.life.formats.source import Line, Lines, fault, text_of
from gridarium.life.pattern import Pattern
from gridarium.life.rules import Finder, Rule

WRITERS = {"rle": rle.write, "cells": plaintext.write, "mc": macrocell.write}

Reader = Callable[[Lines, Heading], Work[Cells]]

# Lines that give a format away, the surest first. Whatever is above one is a title.
_SIGNS = (
    (macrocell.SIGN, macrocell.read),
    (mcell.SIGN, mcell.read),
    (rle.SIGN, rle.read),
    (life_1.SIGN, life_1.read),
    (rle.SIGN_AFTER_WORDS, rle.read),
    (rle.BROKEN_SIGN, rle.read),
)
# In a file with none of those signs, the first line of cells tells the format.
_FIRST_LINES = (
    (apgcode.LINE, apgcode.read),
    (life_1.PAIR, life_1.read),
    (life_1.FIRST_PAIRS, life_1.read),
    (plaintext.ROW, plaintext.read),
    (rle.BARE_LINE, rle.read),
)
# Lines that give away a file that Gridarium cannot open, although it may contain cells.
_FOREIGN = {
    r"(?m)^[ \t]{0,99}local +(?:function +)?\w+ *[=(]": (
        "this is a Lua script, which only Golly can run. Save its result there, and open that."
    ),
    r"(?m)^(?:import golly|from (?:golly|glife)\S{0,99} import)": (
        "this is a script for Golly. Run it there, save its result, and open that."
    ),
    r"(?m)^3D +version": "this is a pattern in three dimensions, which Gridarium does not run.",
}
_TITLE = re.compile(r"[^$]*[^\W\d_bo][^$]*|[-=_~ ]+")  # Words, or their underlining.
_STRAY_WORD = re.compile(r"[0-9 ]*[BObo ]*!?")
_SIZE_LINE = re.compile(r"[0-9]{1,6}(?: *[,x×] *|\s+)[0-9]{1,6}")  # As above a picture.
_SEARCHED = 1 << 20  # Only this many characters are searched for a sign of the format.
_LONGEST_TITLE = 200  # Lines, or characters in one.


def read_pattern(
    content: str | bytes, rule: Rule | None = None, find: Finder | None = None
) -> Pattern:
    """RLE, plaintext, Life 1.05 or 1.06, macrocell, MCell or an apgcode, or gzip or zip of these.

    `rule` takes the place of the file's own, which may then be one that is not run here. `find`
    gives the text of a rule file, by the rule's name.
    """
    return finish(reading(content, rule, find))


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


def reading(
    content: str | bytes, rule: Rule | None = None, find: Finder | None = None
) -> Work[Pattern]:
    """`read_pattern`, a slice at a time."""
    text, attached = split_off_rules((yield from text_of(content)))
    if attached and not text.strip():
        raise InputError(f"This is the file of the rule {quoted(min(attached))}, with no pattern.")
    heading = Heading(rule, lambda name: attached.get(name) or (find(name) if find else None))
    sign = _surest_sign(text)
    for foreign, cause in _FOREIGN.items():
        if found := re.search(foreign, text[: min(sign[0] if sign else len(text), 1 << 16)]):
            raise fault(text.count("\n", 0, found.start()) + 1, cause)
    if not sign:
        return heading.pattern((yield from _reading_unsigned(Lines(text), heading)))
    place, read = sign
    lines = Lines(text)
    for _ in range(text.count("\n", 0, place)):
        heading.note_above(next(lines))
    return heading.pattern((yield from read(lines, heading)))


def _surest_sign(text: str) -> tuple[int, Reader] | None:
    """The place of the surest sign of a format, and its reader. Prose below an RLE is ignored."""
    header = rle.SIGN.search(text, 0, _SEARCHED)
    for sign, read in _SIGNS:
        if found := sign.search(text, 0, header.end() if header else _SEARCHED):
            return found.start(), read
    return None


def _reading_unsigned(lines: Lines, heading: Heading) -> Work[Cells]:
    """Pass over comments and titles, and go by the look of the first line of cells."""
    titles: list[Line] = []
    for line in lines:
        words = line.text.strip()
        if line.number % 10_000 == 0:
            yield None
        if not words or plaintext.is_comment(words):
            heading.note_above(line)
            continue
        if _SIZE_LINE.fullmatch(words) and plaintext.ROW.fullmatch(_next_words(lines)):
            continue
        if read := _reader_for(words[:1000], below_title=bool(titles)):
            for title in titles if read is plaintext.read else ():
                plaintext.refuse_if_a_row(title)
            cells = yield from read(lines.again(), heading)
            if cells or not titles:
                return cells
            break
        titles.append(line)
        if max(len(titles), len(words)) > _LONGEST_TITLE or not _TITLE.fullmatch(words):
            break
        heading.note_above(line)
    if titles:
        plaintext.refuse_if_a_row(titles[0])
        raise _not_a_pattern(titles[0])
    if heading.position is None:
        raise InputError("There is no pattern here: the text is empty, or all comments.")
    return Cells()


def _next_words(lines: Lines) -> str:
    return lines.ahead(1000).strip().partition("\n")[0].strip()


def _reader_for(line: str, *, below_title: bool) -> Reader | None:
    """The reader for a line of cells. Below a title, a stray word like "boo!" does not count."""
    if below_title and _STRAY_WORD.fullmatch(line) and not plaintext.ROW.fullmatch(line):
        return None
    return next((read for looks_right, read in _FIRST_LINES if looks_right.fullmatch(line)), None)


def _not_a_pattern(line: Line) -> InputError:
    return fault(
        line.number,
        f"{quoted(line.text.strip())} is not part of a Life pattern. The formats are RLE, "
        "plaintext, Life 1.05 and 1.06, macrocell, MCell and apgcode.",
    )
