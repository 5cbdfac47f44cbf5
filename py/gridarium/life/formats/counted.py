"""Decodes the body of an RLE file, such as `2bo$3o`, a batch of symbols at a time."""

import re
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work
from gridarium.life.cells.cells import Cells
from gridarium.life.formats.runs import MOST_DIGITS, MOST_LISTED, Numbers, Runs
from gridarium.life.formats.source import Line, fault

BATCH = 120_000  # Characters: few enough that their counts cannot overflow 64 bits.
LETTERS, PAGES = "ABCDEFGHIJKLMNOPQRSTUVWX", "pqrstuvwxy"

_ROW_END, _DIGIT, _WRONG = -1, -2, -3
_MEANINGS = np.full(256, _WRONG, np.int16)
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
        # The texts that `_waiting` was made from: where each begins in it, and its first line.
        self._sources: list[tuple[int, Line]] = []

    def feed(self, number: int, text: str, share: float) -> Work[None]:
        """Take some lines, from that of a number on. They may end anywhere, even inside a count."""
        for start in range(0, len(text), BATCH // 2):
            piece = text[start : start + BATCH // 2]
            self._sources.append((len(self._waiting), Line(number, piece)))
            self._waiting += piece.replace("\n", "")
            number += piece.count("\n")
            if len(self._waiting) >= BATCH // 2:
                rest = _UNFINISHED.search(self._waiting, len(self._waiting) - MOST_DIGITS - 2)
                last = self._line_at(len(self._waiting) - 1)
                self._decode(rest.start() if rest else len(self._waiting))
                self._sources = [(0, Line(last, ""))]
                yield share

    def cells(self) -> Cells:
        if self._waiting[-1:].isdigit():
            cause = "a count has nothing after it. Is the file cut short?"
            raise self._fault(len(self._waiting) - 1, cause)
        self._decode(len(self._waiting))
        return self._runs.cells()

    def _decode(self, end: int) -> None:
        text, self._waiting = self._waiting[:end], self._waiting[end:]
        if not text:
            return
        places, counts, states = self._symbols(text)
        ends, live = np.flatnonzero(states == _ROW_END), np.flatnonzero(states > 0)
        # The y of each row of the batch, and how far along all the rows together it starts.
        tops = np.concatenate([[self._y], counts[ends]], dtype=np.int64).cumsum()
        counts[ends] = 0
        along = counts.cumsum()
        starts = np.concatenate([[-self._x], along[ends]], dtype=np.int64)
        if max(int(along[-1]) + self._x, int(tops[-1])) > 10 ** (MOST_DIGITS + 3):
            raise self._fault(places[-1], "the pattern is too wide for RLE. Use macrocell.")
        self._x, self._y = int(along[-1] - starts[-1]), int(tops[-1])
        lengths = counts.take(live)
        if (endless := live[lengths > MOST_LISTED]).size:
            cause = (
                f"a run of {counts[endless[0]]:,} live cells is over the limit of {MOST_LISTED:,}."
            )
            raise self._fault(places[endless[0]], cause)
        in_each_row = np.diff(live.searchsorted(ends), prepend=0, append=len(live)).astype(np.intp)
        x = along.take(live) - lengths - starts.repeat(in_each_row)
        try:
            self._runs.add(x, tops.repeat(in_each_row), lengths, states.take(live).astype(np.int64))
        except InputError as error:
            raise self._fault(places[-1], str(error)) from None

    def _symbols(self, text: str) -> tuple[NDArray[np.intp], Numbers, NDArray[np.int16]]:
        """Where each symbol stands, its count, and its state."""
        codes = np.frombuffer(text.encode("ascii", "replace"), np.uint8)
        meanings = _MEANINGS.take(codes)
        if (wrong := np.flatnonzero(meanings == _WRONG)).size:
            raise self._fault(wrong[0], f"{quoted(text[wrong[0]])} is not a cell or a count.")

        # A page letter and the capital after it are one symbol.
        paged = np.flatnonzero(
            (codes[:-1] >= ord("p")) & (codes[1:] >= ord("A")) & (codes[1:] <= ord("X"))
        )
        meanings[paged] = (codes[paged].astype(np.int16) - ord("o")) * 24 + meanings[paged + 1]
        is_symbol = meanings != _DIGIT
        is_symbol[paged + 1] = False
        places = np.flatnonzero(is_symbol)
        states = meanings.take(places)
        if (high := np.flatnonzero(states > self._highest)).size:
            cause = f"the rule has no state {states[high[0]]}, only 0 to {self._highest}."
            raise self._fault(places[high[0]], cause)
        return places, self._counts(codes, places), states

    def _counts(self, codes: NDArray[np.uint8], places: NDArray[np.intp]) -> Numbers:
        """The counts before some symbols. They are read backwards, a digit a round."""
        is_digit = codes - np.uint8(ord("0")) < 10
        long = is_digit  # Where a stretch of at least so many digits starts.
        counts = np.zeros(len(codes) + 1, np.int64)  # The number that ends just before each place.
        counts[1:] = (codes & 15) * is_digit
        for digits in range(2, MOST_DIGITS + 2):
            long = long[:-1] & is_digit[digits - 1 :]
            if not (starts := np.flatnonzero(long)).size:
                return np.maximum(counts.take(places), 1)
            counts[starts + digits] += (codes[starts] & 15) * np.int64(10 ** (digits - 1))
        raise self._fault(starts[0], f"a count may have at most {MOST_DIGITS} digits.")

    def _line_at(self, place: int) -> int:
        start, (number, text) = next(it for it in reversed(self._sources) if it[0] <= place)
        ends = accumulate(map(len, text.split("\n")[:-1]))
        return number + sum(start + end <= place for end in ends)

    def _fault(self, place: np.integer | int, cause: str) -> InputError:
        return fault(self._line_at(int(place)), cause)
