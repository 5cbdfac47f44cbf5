"""Snapshots: a board as the query of a URL. This is the one place where such text is read.

The same text is a link, a document on the shelf and the body of a board file.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from gridarium.core.chance import fresh_seed
from gridarium.core.errors import InputError, quoted
from gridarium.core.nesting import read_json
from gridarium.core.work import Work, finish

VERSION = 3
LONGEST_LINK = 32_000  # Characters: enough for a dungeon of about five floors.
LARGEST_STATE = 64_000_000
DAMAGED = "This link or save is damaged, perhaps cut short, so it cannot be opened."
CLOSING_MARKS = ".,;:!?)]"  # A chat program may take the end of a sentence for part of a link.
# What social sites and newsletters add to a link, sometimes after a second "?".
_TRACKING = re.compile(
    r"(^|[?&])(utm_\w+|mc_\w+|_\w+|\w+clid|\w+braid|igsh\w*|mibextid|mkt_tok|ref|ref_\w+|si"
    r"|srsltid|trk\w*)=[^&]*"
)
_ATTACHED = "with-"
_PACKED_BETWEEN_PAUSES = 200_000  # Characters.


class Snapshot(NamedTuple):
    """A board as it is stored or linked.

    `state` is JSON for what the settings do not say.

    `attachments` are long texts, already packed, so that a save need not pack or write them again.
    """

    settings: Mapping[str, str]
    state: Mapping[str, Any] = {}
    attachments: Mapping[str, str] = {}
    version: int = VERSION

    def query(self, look: Mapping[str, str] | None = None) -> str:
        pairs = {**self.settings, **(look or {}), "v": str(self.version)}
        if self.state:
            pairs["state"] = pack_json(self.state)
        attached = (f"&{_ATTACHED}{name}={packed}" for name, packed in self.attachments.items())
        return urlencode(pairs, safe=",/:") + "".join(attached)

    def parted(self, names: Iterable[str]) -> tuple["Snapshot", dict[str, str]]:
        """Split off the settings of some names: the snapshot without them, and their values."""
        settings = dict(self.settings)
        taken = {name: settings.pop(name) for name in names if name in settings}
        return self._replace(settings=settings), taken

    def seeded(self) -> dict[str, str]:
        """The settings, with a seed picked at random if they have none."""
        return {"seed": str(fresh_seed()), **self.settings}

    def attachment(self, name: str) -> str:
        return unpack(self.attachments[name]) if name in self.attachments else ""


def read_query(query: str) -> Snapshot:
    """Read a link's query. With neither a version nor a state, it is a request to this release."""
    pairs = dict(parse_qsl(_TRACKING.sub("", query.replace("&amp;", "&")), keep_blank_values=True))
    attached = [name for name in pairs if name.startswith(_ATTACHED)]
    version = pairs.pop("v", "1" if "state" in pairs else str(VERSION))
    if version not in map(str, range(1, VERSION + 1)):
        raise InputError(
            f"This link or save has format version {quoted(version)}, and this Gridarium reads up "
            f"to version {VERSION}. Reload the page to look for an update."
        )
    attachments = {name.removeprefix(_ATTACHED): pairs.pop(name) for name in attached}
    with refusing_damage():
        state = read_json(unpack(pairs.pop("state"))) if "state" in pairs else {}
    if not isinstance(state, dict):
        raise InputError(DAMAGED)
    return Snapshot(pairs, state, attachments, int(version))


@contextmanager
def refusing_damage() -> Iterator[None]:
    """Turn the errors that a damaged state causes in the code that reads it into a refusal."""
    try:
        yield
    except InputError:
        raise
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise InputError(DAMAGED) from None


def pack(text: str) -> str:
    return finish(packing(text))


def pack_json(value: object) -> str:
    return pack(json.dumps(value, separators=(",", ":")))


def packing(text: str) -> Work[str]:
    """Text compressed with zlib, in URL-safe base 64 without padding."""
    # A short text may go into a link, so it is worth packing tightly.
    packer, pieces = zlib.compressobj(3 if len(text) > _PACKED_BETWEEN_PAUSES else 9), []
    for start in range(0, len(text), _PACKED_BETWEEN_PAUSES):
        if start:
            yield start / len(text)
        pieces.append(packer.compress(text[start : start + _PACKED_BETWEEN_PAUSES].encode()))
    return base64.urlsafe_b64encode(b"".join([*pieces, packer.flush()])).decode().rstrip("=")


def unpack(packed: str, most_bytes: int = LARGEST_STATE) -> str:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(packed + "=="), most_bytes).decode()
    except (ValueError, zlib.error):
        raise InputError(DAMAGED) from None
    if not unpacker.eof:
        raise InputError(DAMAGED)
    return text
