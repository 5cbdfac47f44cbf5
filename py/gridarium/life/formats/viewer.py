"""LifeViewer's script, which stands between [[ and ]] in a pattern's comments.

Its PASTE commands add cells, so they are carried out as the file is read, and taken out of the
comments so that saving does not paste twice.
"""

import re
from collections import deque
from collections.abc import Callable, Sequence

from gridarium.core.errors import InputError, quoted
from gridarium.life.cells.cells import Cells

MOST_PASTES = 2_000
SCRIPT = re.compile(r"\[\[(?=\s)(.*?)(?<=\s)\]\]", re.DOTALL)
WORD = re.compile(r'"(?:\\.|[^"\\])*"|\S+')
_NUMBER = re.compile(r"-?[0-9]{1,15}")
_EVOLVED = re.compile(r"(.+)\[([0-9]{1,6})\]")
# Each turn is a swap of x and y or not, and then a flip of x or not, and of y or not.
_TURNS = {
    "IDENTITY": (0, 0, 0), "FLIPX": (0, 1, 0), "FLIPY": (0, 0, 1), "FLIP": (0, 1, 1),
    "SWAPXY": (1, 0, 0), "RCW": (1, 1, 0), "RCCW": (1, 0, 1), "SWAPXYFLIP": (1, 1, 1),
}  # fmt: skip
_PASTING = ("RLE", "PASTE", "PASTEMODE", "PASTET", "PASTEDELTA")


def script_words(comments: Sequence[str]) -> list[str]:
    """The words of every script in some comments. A quoted text is one word, with its quotes."""
    return WORD.findall(" ".join(SCRIPT.findall("\n".join(comments))))


def has_pastes(comments: Sequence[str]) -> bool:
    return any(word.upper() == "PASTE" for word in script_words(comments))


def with_pastes(
    cells: Cells,
    comments: Sequence[str],
    decode: Callable[[str], Cells],
    run: Callable[[Cells, int], Cells],
) -> tuple[Cells, list[str]]:
    """The cells with the script's pastes, and the comments without them.

    `decode` reads a piece's RLE, and `run` gives a piece so many generations later.
    """
    paster = _Paster(cells, decode, run)
    rest = SCRIPT.sub(lambda found: paster.take(found[1]), "\n".join(comments))
    return paster.cells, [line for line in rest.split("\n") if line.strip()]


class _Paster:
    def __init__(
        self, cells: Cells, decode: Callable[[str], Cells], run: Callable[[Cells, int], Cells]
    ) -> None:
        self.cells, self._decode, self._run = cells, decode, run
        self._named: dict[str, Cells] = {}
        self._words: deque[str] = deque()
        self._mode, self._pastes = "OR", 0

    def take(self, script: str) -> str:
        """Carry out the pasting in one script, and return what is left of it."""
        self._words, kept = deque(WORD.findall(script)), []
        while self._words:
            if (word := self._words.popleft()).upper() in _PASTING:
                self._obey(word.upper())
            else:
                kept.append(word)
        return f"[[ {' '.join(kept)} ]]" if kept else ""

    def _obey(self, command: str) -> None:
        if command == "RLE":
            name = self._next()
            self._named[name] = self._piece()
        elif command == "PASTE":
            self._paste(self._piece())
        elif command == "PASTEMODE":
            self._mode = self._next().upper()
        elif command == "PASTEDELTA" or self._next() != "0" or self._number_is_next():
            raise _refusal("it pastes cells at later generations")

    def _paste(self, piece: Cells) -> None:
        self._pastes += 1
        if self._pastes > MOST_PASTES:
            raise _refusal(f"it has more than {MOST_PASTES:,} pastes")
        if self._mode == "XOR":
            self.cells = self.cells.without(piece).pasted(piece.without(self.cells))
        elif self._mode == "COPY" and piece.bounds:
            self.cells = self.cells.cleared(piece.bounds).pasted(piece)
        elif self._mode in ("OR", "COPY"):
            self.cells = self.cells.pasted(piece)
        else:
            raise _refusal(f"it pastes in the mode {quoted(self._mode)}")

    def _piece(self) -> Cells:
        """Read a piece to paste: a name or some RLE, then perhaps a place and a turn."""
        word, generations = self._next(), 0
        while "!" not in word and word.partition("[")[0] not in self._named and self._rle_goes_on():
            word += self._next()
        if evolved := _EVOLVED.fullmatch(word):
            word, generations = evolved[1], int(evolved[2])
        cells = self._named[word] if word in self._named else self._decode(word)
        cells, place = self._run(cells, generations), (0, 0)
        if self._number_is_next():
            place = int(self._next()), int(self._next()) if self._number_is_next() else 0
        if self._words and self._words[0].upper() in _TURNS:
            cells = _turned(cells, *_TURNS[self._next().upper()])
        if self._words and self._words[0].upper() in ("XT", "YT"):
            raise _refusal("it builds a slow salvo")
        return cells.moved(*place)

    def _rle_goes_on(self) -> bool:
        return bool(self._words and re.fullmatch(r"[0-9.bo$A-Xp-y]*[bo$.][^ ]*|!", self._words[0]))

    def _number_is_next(self) -> bool:
        return bool(self._words and _NUMBER.fullmatch(self._words[0]))

    def _next(self) -> str:
        if not self._words:
            raise _refusal("it ends in the middle of a command")
        return self._words.popleft()


def _turned(cells: Cells, swap: int, flip_x: int, flip_y: int) -> Cells:
    """Cells turned about the cell (0, 0)."""
    if not cells.bounds:
        return cells
    x, y, width, height = cells.bounds
    if swap:
        cells, (x, y, width, height) = cells.transposed(), (y, x, height, width)
    if flip_x:
        cells, x = cells.flipped_x(), 1 - x - width
    if flip_y:
        cells, y = cells.flipped_y(), 1 - y - height
    left, top, _, _ = cells.bounds or (0, 0, 0, 0)
    return cells.moved(x - left, y - top)


def _refusal(reason: str) -> InputError:
    return InputError(
        f"This pattern cannot be opened as its LifeViewer script means it, since {reason}. "
        "Remove the script, between [[ and ]], to open the rest."
    )
