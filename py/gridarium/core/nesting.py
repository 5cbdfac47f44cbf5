"""JSON that anyone may have written. Deep nesting is refused before it is parsed.

Python's parser calls itself for each level. In the page, that overflows the browser's own stack,
which ends the interpreter instead of raising RecursionError.
"""

import json
import re
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from gridarium.core.errors import InputError

DEEPEST = 64
_NOT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_CHANGE_OF_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}


def read_json(text: str, parse_float: Callable[[str], object] = float) -> Any:
    refuse_deep_json(text)
    return json.loads(text, parse_float=parse_float)


def refuse_deep_json(text: str) -> None:
    brackets = _NOT_BRACKETS.sub("", text)
    if max(accumulate(map(_CHANGE_OF_DEPTH.__getitem__, brackets)), default=0) > DEEPEST:
        raise InputError(f"This JSON is nested deeper than the limit of {DEEPEST} levels.")


def whole_if_can_be(text: str) -> float:
    """For `parse_float`: some programs, game engines among them, write 5 as 5.0."""
    return int(number) if (number := float(text)).is_integer() else number
