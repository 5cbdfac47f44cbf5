"""Run-length encoding, with Golly's extensions for states, position and generation."""

import re
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work, finish
from gridarium.life.cells.cells import Cells, Point
from gridarium.life.cells.stretches import stretches
from gridarium.life.formats import viewer
from gridarium.life.formats.counted import Decoder, symbol
from gridarium.life.formats.heading import Heading, hash_comments
from gridarium.life.formats.runs import check_listable
from gridarium.life.formats.source import LARGEST_FILE, Line, Lines, fault
from gridarium.life.grid import Grid
from gridarium.life.pattern import Pattern
from gridarium.life.rules import LONGEST_NAME

_GAP = r"[^\S\n]{0,99}"
_SIZES = f"x{_GAP}={_GAP}-?[0-9]{{1,110}}{_GAP}[,;]?{_GAP}y{_GAP}="
SIGN = re.compile(f"^{_GAP}{_SIZES}", re.MULTILINE | re.IGNORECASE)
SIGN_AFTER_WORDS = re.compile(
    rf"^(?!{_GAP}[#!])[^$\n]{{1,500}}?\b{_SIZES}", re.MULTILINE | re.IGNORECASE
)
BROKEN_SIGN = re.compile(f"^{_GAP}x{_GAP}=", re.MULTILINE | re.IGNORECASE)
BARE_LINE = re.compile(r"[0-9\s]*[bo][0-9bo\s]*(!.*)?|[0-9bo.A-Xp-y\s]*\$.*|[0-9BO\s]+!")
_PLAIN_LINES = re.compile(r"[0-9bo$\n]+"), re.compile(r"[0-9bo.A-Xp-y$\n]+")
LINE_LENGTH = 70
_MOST_BELOW = 1 << 20  # Characters of comments after the cells.
# Matches one line of output, which never ends inside a count or a symbol.
_WHOLE_WORDS = re.compile(f".{{0,{LINE_LENGTH - 1}}}[^0-9p-y]|[0-9p-y]+.")

_HEADER = re.compile(
    r"x *= *(-?[0-9]{1,110})[ ,;]*y *= *(-?[0-9]{1,110})[ ,;]*"
    r"(?:[hv] *= *-?[0-9]{1,20}[ ,;]*){0,2}"  # An old program's offsets, which Golly ignores.
    r"(?:rule *[=:]? *|r *= *)?(.*)",
    re.IGNORECASE,
)
_WRAPPED_RULE = re.compile(f"{_GAP}rule{_GAP}=", re.IGNORECASE)
_AFTER_RULE = re.compile(r", *[a-z]+ *=.*| #.*|[,;]$")
_CELLS_AFTER_RULE = re.compile(r"(?:^| )([^ $!]*[$!].*)")


def read(lines: Lines, heading: Heading) -> Work[Cells]:
    number, text = next(lines)
    size = 0, 0
    if BROKEN_SIGN.match(text) or SIGN_AFTER_WORDS.match(text):
        size, text = _read_header(Line(number, text), lines, heading)
    highest = yield from heading.finding_highest_state()
    decoder, letters, bang, remark = Decoder(highest), _Letters(), "", ""
    while True:
        if text.lstrip().startswith("#"):
            heading.note_hash(Line(number, text))
        else:
            body, bang, remark = text.partition("!")
            body = letters.as_usual(body) if highest == 1 else body
            yield from decoder.feed(number, "".join(body.split()), lines.share)
            if bang:
                break
            # Most lines of a large file hold nothing but cells, and need not be looked at singly.
            while body.strip() and (run := lines.run_of(_PLAIN_LINES[highest > 1])).text:
                yield from decoder.feed(*run, lines.share)
        if not (line := next(lines, None)):
            break
        number, text = line
        if number % 10_000 == 0:
            yield lines.share
    cells = decoder.cells()
    if all(size) and not cells and "!" not in text:
        raise fault(number, "there are no cells under the header. Is the file cut short?")
    x, y, width, height = cells.bounds or (0, 0, 0, 0)
    if not bang and (x + width < size[0] or y + height < size[1]):
        heading.notices.append(
            f"This file may be cut short: it has no closing !, and fills only {x + width:,} by "
            f"{y + height:,} of the {size[0]:,} by {size[1]:,} cells in its header."
        )
    _note_below(f"{remark}\n{lines.ahead(_MOST_BELOW)}", heading)
    cells = _with_pastes(cells, heading, highest)
    heading.origin = heading.position or _corner(size, heading.rule().grid)
    return cells.moved(*heading.origin)


def _note_below(text: str, heading: Heading) -> None:
    """Take what follows the ! as comments, up to any second pattern."""
    if second := SIGN.search(text):
        heading.notices.append("This text holds several patterns. The first was opened.")
        text = re.split(r"\n\s*\n|\n(?=#(?:N|CXRLE) )", text[: second.start()])[0]
    for line in text.strip().splitlines():
        heading.comment(re.sub(r"^\s*#[CcDd]?(?: |$)", "", line).rstrip())


def _with_pastes(cells: Cells, heading: Heading, highest: int) -> Cells:
    def decode(text: str) -> Cells:
        decoder = Decoder(highest)
        try:
            finish(decoder.feed(0, text.partition("!")[0], 0))
            return decoder.cells()
        except InputError:
            raise InputError(f"The script pastes {quoted(text)}, which is no piece.") from None

    def run(piece: Cells, generations: int) -> Cells:
        return Pattern(piece, heading.rule().on(Grid())).after(generations).cells

    if viewer.has_pastes(heading.comments):
        cells, heading.comments = viewer.with_pastes(cells, heading.comments, decode, run)
    return cells


class _Letters:
    """Turns other letters into o, as any but b is a live cell. Words below the cells stay."""

    def __init__(self) -> None:
        self._meanings: dict[int, str] = {}
        self._is_first = True

    def as_usual(self, body: str) -> str:
        if "O" in body:  # The file was typed in capitals.
            self._meanings |= {ord("O"): "o", ord("B"): "b"}
        # Dots, or a capital B, are the signs of a file of more states that has lost its rule.
        is_cells = re.fullmatch("[0-9$A-Za-z]+", body.strip()) and not re.search("[AB]", body)
        if is_cells and (self._is_first or re.search("[0-9$]", body)):
            self._meanings |= dict.fromkeys(map(ord, set(re.findall("[ac-np-zC-Z]", body))), "o")
        self._is_first = self._is_first and not body.strip()
        return body.translate(self._meanings)


def _read_header(line: Line, lines: Lines, heading: Heading) -> tuple[Point, str]:
    """Read the header: the size that it gives, and any cells that run on in the same line."""
    text = line.text
    if _WRAPPED_RULE.match(lines.ahead(100)):
        text += f" {next(lines).text}"
    found = _HEADER.search(" ".join(text.split()))
    if not found:
        cause = f"the header {quoted(line.text.strip())} is not like x = 3, y = 3, rule = B3/S23."
        raise fault(line.number, cause)
    heading.note_above(Line(line.number, found.string[: found.start()]))
    rule, *cells = _CELLS_AFTER_RULE.split(found[3], maxsplit=1)
    if rule := _AFTER_RULE.sub("", rule[: LONGEST_NAME + 1].strip()).strip('"'):
        heading.rule_line = Line(line.number, rule)
    return (int(found[1]), int(found[2])), "".join(cells)


def _corner(size: Point, grid: Grid) -> Point:
    """Where a pattern's top left goes. Golly centres it on a bounded grid if its size fits."""
    width, height = size
    if not grid.bounded:
        return 0, 0
    if 0 < width <= (grid.width or width) and 0 < height <= (grid.height or height):
        return -(width // 2), -(height // 2)
    return grid.left, grid.top


def write(pattern: Pattern) -> Work[str]:
    check_listable(pattern.cells)
    x, y, width, height = pattern.cells.bounds or (0, 0, 0, 0)
    generation = f" Gen={pattern.generation}" if pattern.generation else ""
    lines = [
        f"#CXRLE Pos={x},{y}{generation}",
        *hash_comments(pattern),
        f"x = {width}, y = {height}, rule = {pattern.rule}",
    ]
    line = ""
    for words, row in _words(pattern, x, y):
        *full, line = _WHOLE_WORDS.findall(line + words)
        lines += full
        if len(lines) * (LINE_LENGTH + 1) > LARGEST_FILE:
            raise InputError("This pattern is too large for RLE. Save it as macrocell.")
        yield (row - y) / max(height, 1)
    return "\n".join([*lines, line, pattern.rule.file and f"\n{pattern.rule.file}"])


def _words(pattern: Pattern, left: int, top: int) -> Iterator[tuple[str, int]]:
    """Counts with their symbols, some rows at a time, and the last of those rows."""
    states, cells = pattern.rule.states, pattern.cells
    symbols = [*(["b", "o"] if states == 2 else map(symbol, range(states))), "$"]

    @lru_cache(maxsize=4096)
    def counted(count: int, kind: int) -> str:
        return f"{count}{symbols[kind]}" if count > 1 else symbols[kind]

    row = top
    for x, y, length, state in stretches(cells.tree, cells.x, cells.y):
        # Each run has up to three words: the ends of rows, the gap before it, and itself.
        rows = y - np.insert(y[:-1], 0, row)
        columns = np.insert(x[:-1] + length[:-1].astype(x.dtype), 0, left)
        columns[rows > 0] = left
        counts = np.stack([rows, x - columns, length], axis=1)
        kinds = np.stack(np.broadcast_arrays(np.int16(states), np.int16(0), state), axis=1)
        row = int(y[-1])
        yield "".join(map(counted, counts[counts > 0].tolist(), kinds[counts > 0].tolist())), row
    yield "!", row
