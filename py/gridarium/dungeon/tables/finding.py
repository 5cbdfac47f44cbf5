"""Finds the tables in a text: where each begins, its title, and its row of headings."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from gridarium.core.errors import InputError
from gridarium.dungeon.formats.record import parsed
from gridarium.dungeon.tables.figures import DIE, ROLL, rolls_in
from gridarium.dungeon.tables.headings import kind_called, kind_in, mark_of, role_of
from gridarium.tabular.sheets import Line, Sheet, read_sheets

_ENDS_OF_A_RANGE = ["from", "to"], ["min", "max"], ["low", "high"]
_NUMBERED = re.compile(rf"({ROLL})(?:[.):] ?| [-–—:] | )(?P<entry>.+)")
_DIE_AND_TITLE = re.compile(rf"(?:[Rr]oll )?({DIE})[.:]? (?P<title>.+)")


class Block(NamedTuple):
    """One table as it was written. `header` has no cells if the table has no headings."""

    title: str
    header: Line
    lines: list[Line]


def find_blocks(text: str) -> list[Block]:
    if re.match(r'\s*(\[\s*)?\{\s*"', text):
        return _foundry_blocks(parsed(text))
    sheets = read_sheets(text, role_of)
    blocks = [block for sheet in sheets for block in _blocks(sheet) if block.lines]
    are_tables = [bool(block.header.cells) or _has_rolls(block.lines) for block in blocks]
    # Beside real tables, words under a heading such as "Notes" are no table.
    if any(are_tables):
        blocks = [it for it, sure in zip(blocks, are_tables, strict=True) if sure or _is_a_list(it)]
    return [part for block in blocks for part in _side_by_side(_with_ranges_joined(block))]


def _is_a_list(block: Block) -> bool:
    return bool(kind_in(block.title)) and (len(block.lines) > 1 or bool(mark_of(block.title)))


def _has_rolls(lines: list[Line]) -> bool:
    return sum(bool(rolls_in(line.filled[0])) for line in lines) * 2 > len(lines)


def _blocks(sheet: Sheet) -> Iterator[Block]:
    lines = sheet.lines if _is_divided(sheet) else _with_rolls_apart(sheet.lines)
    block = Block(sheet.title, Line(0, ()), [])
    for line, following in pairwise([*lines, Line(0, ("",))]):
        if line.cells == block.header.cells and not _title_of(block, line):
            continue  # The headings again, at the top of another page.
        if not following.number and line.filled[0].lower() in ("total", "totals"):
            continue
        if _is_header(line, following, block):
            title = _title_of(block, line)
            if block.header.cells or _has_rolls(block.lines):
                yield block._replace(lines=block.lines[:-1]) if title else block
            elif block.lines:  # All that is above the first headings is a title.
                title = " ".join(cell for above in block.lines for cell in above.filled)
            if not block.header.cells and not _has_rolls(block.lines):
                title = f"{block.title} {title}"
            else:
                title = f"{sheet.title} {title}"
            block = Block(title.strip(), line, [])
        elif _is_title(line, following, block):
            if block.header.cells and not block.lines:
                block = block._replace(title=f"{block.title} {line.filled[0]}".strip())
                continue
            yield block
            block = Block(f"{sheet.title} {line.filled[0]}".strip(" :"), Line(0, ()), [])
        elif sheet.separator != "|" or len(line.cells) > 1 or len(block.header.cells) < 2:
            block.lines.append(line)
    yield block


def _is_divided(sheet: Sheet) -> bool:
    return any(len(line.cells) > 1 for line in sheet.lines)


def _is_title(line: Line, following: Line, block: Block) -> bool:
    """A lone cell above the first roll of a table, or at the top, such as "Crypt monsters"."""
    if len(line.filled) > 1 or rolls_in(words := line.filled[0]):
        return False
    if not block.header.cells and not block.lines:
        last = words.split()[-1]
        if words.endswith(":") or (last.endswith("s") and kind_called(last)):
            return True
    rolls = rolls_in(following.cell(0))
    return rolls is not None and rolls.start == 1 and len(following.filled) > 1


def _title_of(block: Block, header: Line) -> str:
    """A lone cell just above a row of several headings is the next table's title."""
    above = block.lines[-1].filled if block.lines else []
    lone = len(above) == 1 and len(header.filled) > 1
    return above[0] if lone and (header.cells != block.header.cells or kind_in(above[0])) else ""


def _is_header(line: Line, following: Line, block: Block) -> bool:
    """An entry can look like a heading, as "trap" and "1d6" do, so the lines around it count."""
    roles = [role_of(cell) for cell in line.cells]
    if all(map(mark_of, line.filled)):
        return True
    if "table" in map(role_of, block.header.cells) or "table" in roles:
        return "table" in roles and len(line.filled) > 1 and not rolls_in(line.filled[0])
    first = line.cells.index(line.filled[0])
    if roles[first] == "roll" and rolls_in(following.cell(first)):
        return len(line.filled) > 1
    if roles[first] == "roll" and not block.header.cells and "name" in roles and not block.lines:
        return True
    if rolls_in(line.filled[0]) or re.fullmatch(DIE, line.filled[0]):
        return False
    known = {role for role in roles if role} - {"roll"}
    if len(line.filled) == 1:
        if len(following.filled) > 1 or len(block.header.filled) > 1:
            return False
        return bool(
            kind_called(line.filled[0].rstrip(":")) if block.header.cells else "name" in known
        )
    around = [it for it in (*block.lines[-1:], following) if len(it.filled) > 1]
    if kind_called(line.cells[first]) and any(kind_called(it.cell(first)) for it in around):
        return False  # Each of these rows begins with the name of its table.
    if block.header.cells or block.lines:
        return len(known) > (2 if "name" not in known else bool(block.header.cells))
    return bool(known) and not any(map(rolls_in, line.cells))


def _with_rolls_apart(lines: list[Line]) -> list[Line]:
    """In a list, "3 rats" is the third entry if it follows the second, and else three rats."""
    found = [_NUMBERED.fullmatch(line.cells[0]) for line in lines]
    rolls = [rolls_in(each[1]) if each else None for each in found]
    runs_on = [bool(a and b and a.stop == b.start) for a, b in pairwise([None, *rolls, None])]
    numbered = sum(runs_on) * 3 >= sum(map(bool, rolls))
    apart = []
    for index, (line, entry) in enumerate(zip(lines, found, strict=True)):
        heading = _DIE_AND_TITLE.fullmatch(line.cells[0])
        if numbered and entry and rolls[index]:
            line = line._replace(cells=(entry[1], entry["entry"]))
        elif numbered and heading and any(rolls[index + 1 : index + 2]):
            line = line._replace(cells=(heading[1], heading["title"]))
        apart.append(line)
    return apart


def _with_ranges_joined(block: Block) -> Block:
    """Rolls that begin a table in two columns, such as From and To, as one column."""
    if [cell.lower() for cell in block.header.cells[:2]] not in _ENDS_OF_A_RANGE:
        return block
    header = block.header._replace(cells=("Roll", *block.header.cells[2:]))
    lines = [
        line._replace(cells=("-".join(filter(None, line.cells[:2])), *line.cells[2:]))
        for line in block.lines
    ]
    return Block(block.title, header, lines)


def _side_by_side(block: Block) -> Iterator[Block]:
    """Tables that share their rows: each with its own rolls, or a column for each kind."""
    headings = block.header.cells
    rolls = [column for column, cell in enumerate(headings) if role_of(cell) == "roll"]
    kinds = [column for column, cell in enumerate(headings) if kind_called(cell)]
    if len(rolls) > 1 and all(after - before > 1 for before, after in pairwise(rolls)):
        parts = [[*range(start, end)] for start, end in pairwise([*rolls, len(headings)])]
    elif len(kinds) > 1 and len(rolls + kinds) == len(block.header.filled):
        parts = [[*rolls, column] for column in kinds]
    else:
        yield block
        return
    for columns in parts:
        header, *lines = (
            line._replace(cells=tuple(map(line.cell, columns)))
            for line in (block.header, *block.lines)
        )
        own = [line for line in lines if any(line.cells[bool(rolls) :])]
        yield from [Block(block.title, header, own)] if own else []


def _foundry_blocks(document: Any) -> list[Block]:
    """Foundry VTT exports a rollable table as JSON, with its entries under "results"."""
    blocks = []
    try:
        for table in document if isinstance(document, list) else [document]:
            lines = [_foundry_line(*each) for each in enumerate(table["results"], 1)]
            header = Line(0, (f"{table.get('formula') or ''} [roll]".strip(), "Result"))
            blocks.append(Block(str(table.get("name", "")), header, lines))
    except (KeyError, TypeError, AttributeError, IndexError):
        raise InputError("This is JSON, but not a rollable table from Foundry VTT.") from None
    return [block for block in blocks if block.lines]


def _foundry_line(number: int, result: dict[str, str]) -> Line:
    words = result.get("text") or result.get("name") or result["description"]
    words = re.sub(r"@\w+\[[^\]]*\]\{([^}]*)\}|\[\[(?:/\w+ )?([^\]]*)\]\]", r"\1\2", words)
    words = " ".join(re.sub(r"<[^<>]*>", " ", words).split())
    return Line(number, (f"{result['range'][0]}-{result['range'][1]}", words))
