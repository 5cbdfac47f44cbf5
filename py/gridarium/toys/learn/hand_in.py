"""Reads the link in which a learner hands in their work. site/js/learn/hand-in.js writes it."""

import json

from gridarium.core.errors import InputError
from gridarium.core.snapshot import DAMAGED, refusing_damage, unpack
from gridarium.workshop.user_code import LONGEST_SOURCE, checked_length

VERSION = 1


def code_in(work: str, lesson: str) -> str | None:
    """The code that was handed in for one lesson, if any was."""
    with refusing_damage():
        contents = json.loads(unpack(work, 40 * LONGEST_SOURCE))
        if contents["version"] != VERSION:
            raise InputError("This work is from a newer Gridarium. Reload to look for an update.")
        if lesson not in contents["lessons"]:
            return None
        if not isinstance(code := contents["lessons"][lesson]["code"], str):
            raise InputError(DAMAGED)
        code.encode()  # JSON can hold half a character, which nothing else can.
        return checked_length(code)
