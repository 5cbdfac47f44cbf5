"""Decodes the body of an RLE file, such as `2bo$3o`, a batch of symbols at a time."""

import re
from bisect import bisect_right

import numpy as np

from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work
from gridarium.life.cells.cells import Cells
from gridarium.life.formats.runs import MOST_DIGITS, MOST_LISTED, Numbers, Runs
from gridarium.life.formats.source import fault

BATCH = 8_000  # Characters: few enough that their counts cannot overflow 64 bits.
LETTERS, PAGES = "ABCDEFGHIJKLMNOPQRSTUVWX", "pqrstuvwxy"

_ROW_END, _DIGIT, _WRONG = -1, -2, -3
_MEANINGS = np.full(256, _WRONG, np.int64)
_MEANINGS[list(b"0123456789")] = _DIGIT
_MEANINGS[list(b"$b.o")] = _ROW_END, 0, 0, 1
_MEANINGS[list(LETTERS.encode())] = range(1, 25)
_MEANINGS[list(PAGES.encode())] = 1  # Standing alone, these mark live cells in some old files.
_UNFINISHED = re.compile(f"[0-9]{{0,{MOST_DIGITS + 1}}}[{PAGES}]?$")


def symbol(state: int) -> str:
    """A state's letters in a file of more than two states."""
    page, letter = divmod(state - 1, len(LETTERS))
    return ["", *PAGES][page] + LETTERS[letter] if state else "."


class Decoder:
    def __init__(self, highest_state: int) -> None:
        self._highest = highest_state
        self._runs = Runs()
        self._x = self._y = 0
        self._waiting = ""
        self._starts: list[int] = []  # Where each line begins in `_waiting`,
        self._numbers: list[int] = []  # and its number.

    def feed(self, number: int, text: str, share: float) -> Work[None]:
        """Take a line. It may end anywhere, even inside a count."""
        for start in range(0, len(text), BATCH // 2):
            self._starts.append(len(self._waiting))
            self._numbers.append(number)
            self._waiting += text[start : start + BATCH // 2]
            if len(self._waiting) >= BATCH // 2:
                rest = _UNFINISHED.search(self._waiting, len(self._waiting) - MOST_DIGITS - 2)
                self._decode(rest.start() if rest else len(self._waiting))
                self._starts, self._numbers = [0], [number]
                yield share

    def cells(self) -> Cells:
        if self._waiting[-1:].isdigit():
            raise fault(self._numbers[-1], "a count has nothing after it. Is the file cut short?")
        self._decode(len(self._waiting))
        return self._runs.cells()

    def _decode(self, end: int) -> None:
        text, self._waiting = self._waiting[:end], self._waiting[end:]
        if not text:
            return
        places, counts, states = self._symbols(text)
        ends_row = states == _ROW_END
        across = np.where(ends_row, 0, counts).cumsum()
        row_start = np.maximum.accumulate(np.where(ends_row, across, -self._x))
        down = np.where(ends_row, counts, 0).cumsum()
        if max(int(across[-1]) + self._x, int(down[-1]) + self._y) > 10 ** (MOST_DIGITS + 3):
            raise self._fault(places[-1], "the pattern is too wide for RLE. Use macrocell.")
        x, y, live = across - row_start, down + self._y, states > 0
        self._x, self._y = int(x[-1]), int(y[-1])
        if (endless := live & (counts > MOST_LISTED)).any():
            cause = (
                f"a run of {counts[endless][0]:,} live cells is over the limit of {MOST_LISTED:,}."
            )
            raise self._fault(places[endless][0], cause)
        try:
            self._runs.add((x - counts)[live], y[live], counts[live], states[live])
        except InputError as error:
            raise self._fault(places[-1], str(error)) from None

    def _symbols(self, text: str) -> tuple[Numbers, Numbers, Numbers]:
        """Where each symbol stands, its count, and its state."""
        codes = np.frombuffer(text.encode("ascii", "replace"), np.uint8)
        meanings = _MEANINGS[codes]
        if (wrong := np.flatnonzero(meanings == _WRONG)).size:
            raise self._fault(wrong[0], f"{quoted(text[wrong[0]])} is not a cell or a count.")
        if long := re.search(f"[0-9]{{{MOST_DIGITS + 1}}}", text):
            raise self._fault(long.start(), f"a count may have at most {MOST_DIGITS} digits.")

        # A page letter and the capital after it are one symbol.
        paged = np.flatnonzero(
            (codes[:-1] >= ord("p")) & (codes[1:] >= ord("A")) & (codes[1:] <= ord("X"))
        )
        meanings[paged] = (codes[paged].astype(np.int64) - ord("o")) * 24 + meanings[paged + 1]
        is_digit = meanings == _DIGIT
        is_symbol = ~is_digit
        is_symbol[paged + 1] = False
        places = np.flatnonzero(is_symbol)
        if (high := places[meanings[places] > self._highest]).size:
            state = int(meanings[high[0]])
            raise self._fault(high[0], f"the rule has no state {state}, only 0 to {self._highest}.")

        # Read every count backwards from its symbol, a digit a round.
        counts, reading = np.zeros(len(places), np.int64), np.arange(len(places))
        for power in range(MOST_DIGITS):
            before = places[reading] - 1 - power
            more = (before >= 0) & is_digit[np.maximum(before, 0)]
            if not more.any():
                break
            reading = reading[more]
            counts[reading] += (codes[before[more]].astype(np.int64) - ord("0")) * 10**power
        return places.astype(np.int64), np.maximum(counts, 1), meanings[places]

    def _fault(self, place: np.integer | int, cause: str) -> InputError:
        return fault(self._numbers[bisect_right(self._starts, int(place)) - 1], cause)
