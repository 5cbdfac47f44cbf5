"""Life 1.05, which places small pictures, and Life 1.06, which lists coordinates."""

import re

import numpy as np

from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work
from gridarium.life.cells.cells import Cells, Run
from gridarium.life.formats.heading import Heading
from gridarium.life.formats.runs import MOST_DIGITS, Runs
from gridarium.life.formats.source import Line, Lines, fault

_NUMBER = f"([-+]?[0-9]{{1,{MOST_DIGITS}}})"
PAIR = re.compile(rf"{_NUMBER}(?:\s*[,;]\s*|\s+){_NUMBER}")
_BRACKETED = rf"[(\[]\s*{_NUMBER}\s*[,; ]\s*{_NUMBER}\s*[)\]]"
# Such as "(0, 1), (1, 2)," or a whole list of these, as a program prints it.
PAIRS = re.compile(rf"[\[{{(]?\s*(?:{_BRACKETED}[\s,;]*)+[\]}})]?")
FIRST_PAIRS = re.compile(rf"[\[{{(]?\s*{_BRACKETED}.*")
SIGN = re.compile(
    r"^[^\S\n]{0,99}#(?:Life *1\.0[56]|P[-+0-9 \t]{0,99}\n[^\S\n]{0,99}[.*]+[^\S\n]*$)",
    re.MULTILINE | re.IGNORECASE,
)

_ROW = re.compile(r"[.*Oo]+")
_LIVE = re.compile(r"[^.]+")
_BATCH = 4_000


def read(lines: Lines, heading: Heading) -> Work[Cells]:
    runs, batch = Runs(), list[Run]()
    left = y = number = 0
    for number, untrimmed in lines:
        text = untrimmed.strip()
        if pair := PAIR.fullmatch(text):
            batch.append((int(pair[1]), int(pair[2]), 1, 1))
        elif PAIRS.fullmatch(text):
            batch += [(int(x), int(down), 1, 1) for x, down in re.findall(_BRACKETED, text)]
        elif _ROW.fullmatch(text):
            for run in _LIVE.finditer(text):
                batch.append((left + run.start(), y, len(run[0]), 1))
                if len(batch) >= _BATCH:
                    _move(batch, runs, number)
                    yield lines.share
            y += 1
        elif text[:2].upper() == "#P" and not text[2:3].isalpha():
            left, y = _block_corner(Line(number, text))
        elif text in ("]", "}"):
            pass
        elif text[:1] in ("#", ""):
            if not text.lower().startswith("#life"):
                heading.note_above(Line(number, text))
        else:
            raise fault(number, f"{quoted(text)} is neither a row like .**. nor a pair like -3 10.")
        if number % _BATCH == 0:
            _move(batch, runs, number)
            yield lines.share
    _move(batch, runs, number)
    return runs.cells()


def _block_corner(line: Line) -> tuple[int, int]:
    if not (pair := PAIR.fullmatch(line.text[2:].strip() or "0 0")):
        raise fault(line.number, f"{quoted(line.text)} is not a position like #P -3 10.")
    return int(pair[1]), int(pair[2])


def _move(batch: list[Run], runs: Runs, number: int) -> None:
    try:
        runs.add(*np.array(batch, np.int64).reshape(-1, 4).T)
    except InputError as error:
        raise fault(number, error) from None
    batch.clear()
