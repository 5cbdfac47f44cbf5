"""Snapshots: all that reproduces a toy, as the query of a URL.

The same text is a link, the save that survives a reload, and the body of a board file.
"""

import base64
import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl, urlencode

from gridarium.core.errors import InputError, quoted

VERSION = 1
LONGEST_LINK = 8_000
LARGEST_STATE = 64_000_000
_ADDED_IN_PASSING = ("utm_", "fbclid", "gclid", "mc_")  # By social sites and newsletters.
DAMAGED = "This link or save is damaged, perhaps cut short, so it cannot be opened."

State = dict[str, Any]
"""What has happened since a toy's settings were applied, as JSON."""


@dataclass(frozen=True)
class Snapshot:
    settings: Mapping[str, str]
    state: State = field(default_factory=dict)

    def query(self) -> str:
        pairs = {**self.settings, "v": str(VERSION)}
        if self.state:
            pairs["state"] = pack(json.dumps(self.state, separators=(",", ":")))
        return urlencode(pairs, safe=",/:")

    @classmethod
    def parse(cls, query: str) -> "Snapshot":
        given = parse_qsl(query, keep_blank_values=True)
        pairs = {name: text for name, text in given if not name.startswith(_ADDED_IN_PASSING)}
        version = pairs.pop("v", str(VERSION))
        if version != str(VERSION):
            raise InputError(
                f"This link or save has format version {quoted(version)}, and this Gridarium reads "
                f"version {VERSION}. Reload the page to look for an update."
            )
        packed = pairs.pop("state", None)
        return cls(pairs, {} if packed is None else _state_in(packed))


@lru_cache(maxsize=1)  # A large state is often saved again unchanged.
def pack(text: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 3)).decode().rstrip("=")


def unpack(packed: str, most_bytes: int) -> str:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(packed + "=="), most_bytes).decode()
    except (ValueError, zlib.error):
        raise InputError(DAMAGED) from None
    if not unpacker.eof:
        raise InputError(DAMAGED)
    return text


def _state_in(packed: str) -> State:
    try:
        state = json.loads(unpack(packed, LARGEST_STATE))
    except (ValueError, RecursionError):
        raise InputError(DAMAGED) from None
    if not isinstance(state, dict):
        raise InputError(DAMAGED)
    return state
