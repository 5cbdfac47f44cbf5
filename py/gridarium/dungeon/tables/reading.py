"""Turns the lines of a game master's tables into rows to stock a dungeon from."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from gridarium.core.errors import InputError, quoted
from gridarium.dungeon.stocking.tables import DICE, KINDS, Dice, Row, Tables
from gridarium.dungeon.tables import figures
from gridarium.dungeon.tables.figures import AMOUNT, COIN, METALS
from gridarium.dungeon.tables.headings import kind_called, role_of
from gridarium.dungeon.tables.layout import SHARED_ROLES, Layout, find_layouts
from gridarium.dungeon.text import LONGEST_NAME, one_line
from gridarium.tabular.files import text_of
from gridarium.tabular.sheets import Line

LONGEST_CELL = 1000
MOST_FAULTS_SHOWN = 10
WANTED = "a file of tables"

_WORDS = ("name", "plural", "description", "wants", "sign", "trigger", "effect")
_NOTHING = ("", "-", "–", "—", "n/a", "N/A", "?")
_COUNT_BEFORE = re.compile(
    rf"(?P<count>{DICE}|\d{{1,3}}(?:[-–]\d{{1,3}})?)(?: ?[x×])? (?P<name>.+)"
)
_COUNT_AFTER = re.compile(rf"(?P<name>.+) \((?P<count>{DICE}|\d{{1,3}}[-–]\d{{1,3}})\)")
# Stocking leaves rooms empty by itself, and must not furnish one with "Nothing, worth 30 gold".
_NO_ENTRY = re.compile(
    r"(?i)(nothing|none|no (monsters?|treasure)|re-?roll|roll (again|twice).*)\.?"
)
_MONEY = re.compile(rf"{AMOUNT} ?{COIN}", re.IGNORECASE)
_PRICED = re.compile(rf"(?P<name>.+?),? (?:\((?:worth )?|worth )(?P<price>{AMOUNT} ?{COIN})\)?\.?")


class UnclearError(InputError):
    """The tables can be read once someone has said what they hold, or which column is which."""

    def __init__(self, message: str, about: Literal["kind", "column"] = "column") -> None:
        super().__init__(message)
        self.about = about


def read_tables(
    source: str | bytes, kind: str = "", columns: Mapping[str, str] | None = None
) -> Tables:
    """The tables in CSV, xlsx, Markdown, a list or Foundry's JSON. Wrong rows are named by line.

    `kind` says what a table holds, and `columns` what a column is, as in {"Bounty": "value"}.
    """
    try:
        return tables_in(find_layouts(text_of(source, WANTED, role_of), kind, columns))
    except InputError as error:
        error.field = "tables"
        raise


def tables_in(layouts: Sequence[Layout]) -> Tables:
    tables: dict[str, tuple[Row, ...]] = {}
    faults = []
    for layout in layouts:
        _check(layout)
        found: dict[str, list[Row]] = {}
        for line in layout.lines:
            try:
                kind, row = _row(layout, line)
                if kind == "encounter" or not _NO_ENTRY.fullmatch(row.name):
                    found.setdefault(kind, []).append(row)
            except InputError as error:
                faults.append(f"Line {line.number}: {error}")
        for kind, rows in found.items():
            if weighed := _weighed(rows):
                tables[kind] = (*tables.get(kind, ()), *weighed)
    if len(faults) > MOST_FAULTS_SHOWN:
        faults[MOST_FAULTS_SHOWN:] = [f"{len(faults) - MOST_FAULTS_SHOWN:,} more rows are wrong."]
    if faults or not tables:
        raise InputError("\n".join(faults) or "The tables have no rows.")
    return tables


def _check(layout: Layout) -> None:
    which = quoted(layout.label) if layout.label else f"the one at line {layout.lines[0].number}"
    if layout.doubt:
        raise UnclearError(layout.doubt)
    if "name" not in layout.roles:
        raise UnclearError(f"Which column of {which} holds the names?")
    if not layout.kind and "table" not in layout.roles:
        raise UnclearError(
            f"Which table is {which}: {', '.join(KINDS[:-1])} or {KINDS[-1]}?", "kind"
        )


def _weighed(rows: list[Row]) -> list[Row]:
    """The rows with weights that average 1, so that a d100 table does not swamp a d6 one."""
    stated = [row.weight for row in rows if row.weight > 0]
    mean = sum(stated) / len(stated) if stated else 1
    return [
        replace(row, weight=row.weight / mean if row.weight > 0 else 1)
        for row in rows
        if row.weight
    ]


def _row(layout: Layout, line: Line) -> tuple[str, Row]:
    if len(line.cells) > len(layout.roles):
        raise InputError("it has more cells than the header. Put text with commas in quotes.")
    cells, headings, others = {}, {}, []
    for heading, role, cell in zip(layout.headings, layout.roles, line.cells, strict=False):
        if role == "skip" or cell in _NOTHING:
            continue
        one_line(cell, LONGEST_CELL, f"the {heading or role}")
        in_words = role in ("level", "rating", "count", "value") and _is_words(cell)
        if role in SHARED_ROLES or in_words:
            others.append((one_line(heading, LONGEST_NAME, "a heading"), cell))
        else:
            cells[role], headings[role] = cell, heading
    kind = kind_called(cells["table"]) if "table" in cells else layout.kind
    if not kind:
        given = quoted(cells.get("table", ""))
        raise InputError(f"the table must be one of {', '.join(KINDS)}, not {given}.")
    if "name" not in cells:
        raise InputError("the name is empty.")
    words: dict[str, Any] = {role: cells.get(role, "") for role in _WORDS}
    row = Row(**words, others=tuple(others))
    return kind, _worded(kind, _with_figures(row, cells, headings), cells)


def _is_words(cell: str) -> bool:
    """Whether a cell has words, such as "priceless" or "varies", where a number is usual."""
    return not any(map(str.isnumeric, cell))


def _with_figures(row: Row, cells: Mapping[str, str], headings: Mapping[str, str]) -> Row:
    weight = figures.weight_in(cells["weight"]) if "weight" in cells else -1  # Unstated.
    if "roll" in cells:
        if not (rolls := figures.rolls_in(cells["roll"])):
            raise InputError(f"the roll must be like 7 or 01-12, not {quoted(cells['roll'])}.")
        weight = weight if "weight" in cells else figures.ways_to_roll(rolls, headings["roll"])
    row = replace(row, weight=weight)
    if "count" in cells:
        row = replace(row, number=figures.count_in(cells["count"]))
    if "rating" in cells:
        rating = figures.rating_in(cells["rating"])
        row = replace(row, level=max(1, math.ceil(rating)), rating=rating)
    if "level" in cells:
        level = figures.rating_in(cells["level"])
        row = replace(row, level=math.ceil(level), rating=level if level % 1 else row.rating)
    elif not row.level and (dice := re.match(r"\d\d?", row.other("hd", "hit dice"))):
        row = replace(row, level=int(dice[0]))
    return _priced(row, cells["value"], headings["value"]) if "value" in cells else row


def _priced(row: Row, price: str, heading: str = "") -> Row:
    """A price that is no whole number of gold pieces is also kept as it was written."""
    if isinstance(gold := figures.gold_in(price, heading), Dice):
        return replace(row, worth=gold)
    as_written = ((heading or "worth", price),) if round(gold, 2) % 1 else ()
    return replace(row, value=round(gold), others=(*row.others, *as_written))


def _worded(kind: str, row: Row, cells: Mapping[str, str]) -> Row:
    """With what an entry says in its own words moved to where stocking looks for it."""
    if kind in ("encounter", "rumour"):
        words = cells.get("count", ""), row.name, row.description
        return replace(row, name=" ".join(filter(None, words)), description="")
    if kind == "occupant":
        found = _COUNT_BEFORE.fullmatch(row.name) or _COUNT_AFTER.fullmatch(row.name)
        if found and not (row.number and found["count"].isdigit()):
            row = replace(row, name=found["name"], number=figures.count_in(found["count"]))
    if kind in ("loot", "prize") and "value" not in cells:
        row = _with_price_in_name(row)
    if len(row.name) > LONGEST_NAME:
        row = _with_short_name(row)
    one_line(row.plural, LONGEST_NAME, "the plural")
    return row


def _with_price_in_name(row: Row) -> Row:
    if found := _MONEY.fullmatch(row.name):
        metal = METALS[found["coin"][0].lower() + "p"]
        if metal == "gold":
            return _priced(replace(row, name="gold coins"), row.name)
    elif found := _PRICED.fullmatch(row.name):
        return _priced(replace(row, name=found["name"]), found["price"])
    # An entry that speaks of money, or is "priceless", is given no other value.
    says = _MONEY.search(row.name) or row.other("value", "cost", "price", "worth")
    return replace(row, value=0) if says else row


def _with_short_name(row: Row) -> Row:
    """An entry that is a whole paragraph is named by its first words."""
    head = row.name[: LONGEST_NAME + 1]
    cut = re.search(r"[.:;,] | [-–—(]", head) or re.search(r" (?=\S*$)", head)
    if not cut or not cut.start():
        raise InputError(f"the name must be at most {LONGEST_NAME} characters.")
    rest = row.name[cut.start() :].lstrip(".:;,-–— ")
    return replace(row, name=head[: cut.start()], description=f"{rest} {row.description}".strip())
