"""A variable's value as it was at one moment, and in words."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from itertools import chain, islice, repeat
from typing import Any

UNCHANGING = frozenset({int, float, bool, str, bytes, complex, range, frozenset, type(None)})
CONTAINERS = list, tuple, set, dict, deque, bytearray
DEEPEST = 4  # How deep lists within lists are copied. This also ends a list that holds itself.
_LONGEST_TEXT = 60


class Copier:
    """Copies containers, so that later lines cannot change them. `items` counts what it holds."""

    def __init__(self) -> None:
        self.items = 0

    def copied(self, value: Any, earlier: Any = None, depth: int = DEEPEST) -> Any:
        """A copy of a value, which shares with an `earlier` copy whatever has not changed."""
        if not (depth and isinstance(value, CONTAINERS)):
            return value
        alike = type(earlier) is type(value)
        with suppress(Exception):  # Comparing a visitor's own objects can raise anything.
            if alike and earlier == value:
                return earlier
        self.items += len(value)
        if _is_flat(value):
            return copy(value)
        if isinstance(value, dict):
            old = earlier if alike else {}
            return {key: self.copied(it, old.get(key), depth - 1) for key, it in value.items()}
        pairs = zip(value, chain(earlier if alike else (), repeat(None)), strict=False)
        items = [self.copied(item, old, depth - 1) for item, old in pairs]
        return next(kind for kind in (list, tuple, deque) if isinstance(value, kind))(items)


def _is_flat(container: Any) -> bool:
    """Whether a container holds no container that can change. Those have no hash."""
    try:
        hash(tuple(container.values() if isinstance(container, dict) else container))
    except Exception:
        return False
    return True


def in_words(value: Any, depth: int = DEEPEST, ends: int = 12) -> str:
    """A value as Python writes it, but with sets sorted and only the `ends` of a long list."""
    if isinstance(value, int) and value.bit_length() > 200:
        return "a huge number"
    if type(value) in UNCHANGING and not isinstance(value, frozenset):
        text = repr(value)
        return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"
    if type(value).__module__.startswith("gridarium.") and hasattr(value, "population"):
        return f"a pattern of {value.population:,} cells"
    if not (depth and isinstance(value, (*CONTAINERS, frozenset))):
        return f"{type(value).__name__}(…)"
    ends = min(ends, 5) if isinstance(value, dict) else ends  # Each entry takes more room.

    def listed(items: Iterable[Any], *, pairs: bool = False) -> str:
        def word(item: Any) -> str:
            return ": ".join(in_words(part, depth - 1, 2) for part in (item if pairs else [item]))

        if len(value) <= 2 * ends + 1:
            return ", ".join(map(word, items))
        rest = iter(items)
        first, last = [*islice(rest, ends)], deque(rest, ends)
        return ", ".join([*map(word, first), "…", *map(word, last)])

    if isinstance(value, dict):
        return f"{{{listed(value.items(), pairs=True)}}}"
    if isinstance(value, set | frozenset):
        with suppress(Exception):
            value = sorted(value)
        return f"{{{listed(value)}}}" if value else "set()"
    if isinstance(value, tuple):
        name = type(value).__name__ if hasattr(value, "_fields") else ""
        return f"{name}({listed(value)}{',' * (len(value) == 1)})"
    return f"deque([{listed(value)}])" if isinstance(value, deque) else f"[{listed(value)}]"


def size_in_words(value: object) -> str:
    """How many items a container holds, if that is more than can be counted at a glance."""
    return f"{len(value):,} items" if isinstance(value, CONTAINERS) and len(value) > 5 else ""
