"""The order of text that mixes left-to-right and right-to-left scripts.

This is Unicode's bidirectional algorithm (UAX #9) for one line with no explicit embeddings, and the
comments name its rules. The libraries for it are compiled, and none is built for the page.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

# One letter for each class, so that the rules can be regular expressions. Any other class is "o".
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "e", "AN": "a", "ES": "+", "ET": "$", "CS": ","}
_CLASSES |= {"NSM": "m", "BN": "m"}
_BRACKETS = {")": "(", "]": "[", "}": "{"}


def is_right_to_left(text: str) -> bool:
    """Whether a line starts at the right, which its first letter decides."""
    return bool(re.match("[^LRA]*[RA]", _classes(text)))


def levels(text: str) -> list[int]:
    """Each character's level: odd if it runs right to left, and higher if it is nested deeper."""
    base = "R" if is_right_to_left(text) else "L"
    classes = _with_brackets(text, _with_numbers(base + _classes(text))[1:], base)
    # N1, N2: neutrals go the way of both their neighbours, or else the line's way.
    sides = base + re.sub("[ea]", "R", classes) + base

    def neutral(run: re.Match[str]) -> str:
        before, after = sides[run.start()], sides[run.end() + 1]
        return (before if before == after else base) * len(run[0])

    level = {"L": 2 if base == "R" else 0, "R": 1, "e": 2, "a": 2}  # I1, I2
    return [level[each] for each in re.sub("o+", neutral, classes)]


def left_to_right(nesting: Sequence[int]) -> list[int]:
    """The order in which to show pieces of text that have these levels (L2)."""
    order = list(range(len(nesting)))
    for depth in (2, 1):
        inside = [level >= depth for level in nesting]
        runs = groupby(order, inside.__getitem__)
        order = [index for turned, run in runs for index in list(run)[:: -1 if turned else 1]]
    return order


def _classes(text: str) -> str:
    return "".join(_CLASSES.get(unicodedata.bidirectional(letter), "o") for letter in text)


def _with_numbers(classes: str) -> str:
    """Settle marks, digits and the signs that go with digits. The first class is the line's own."""
    classes = re.sub("([^m])m+", lambda run: run[1] * len(run[0]), classes)  # W1
    classes = re.sub("A[^LRA]*", lambda run: "R" + run[0][1:].replace("e", "a"), classes)  # W2, W3
    classes = re.sub("(?<=a),(?=a)", "a", re.sub("(?<=e)[+,](?=e)", "e", classes))  # W4
    classes = re.sub("[$]+(?=e)|(?<=e)[$]+", lambda run: "e" * len(run[0]), classes)  # W5
    classes = re.sub("[+$,]", "o", classes)  # W6
    return re.sub("L[^R]*", lambda run: run[0].replace("e", "L"), classes)  # W7


def _with_brackets(text: str, classes: str, base: str) -> str:
    """Give both brackets of a pair the same direction (N0)."""
    pairs, opened = [], list[int]()
    for index, letter in enumerate(text):
        if letter in _BRACKETS.values():
            opened.append(index)
        elif starts := [start for start in opened if text[start] == _BRACKETS.get(letter)]:
            pairs.append((starts[-1], index))
            del opened[opened.index(starts[-1]) :]
    for start, end in sorted(pairs):
        strong = re.sub("[ea]", "R", classes)
        if inside := strong[start:end].replace("o", ""):
            way = base if base in inside else (base + strong[:start]).rstrip("o")[-1]
            classes = f"{classes[:start]}{way}{classes[start + 1 : end]}{way}{classes[end + 1 :]}"
    return classes
