"""Board files: a snapshot that is too long for a link, or that someone wants to keep."""

from typing import Any

from gridarium.core.errors import InputError, quoted
from gridarium.toys.common.snapshot import Snapshot
from gridarium.toys.common.toy import Toy

SUFFIX = ".gridarium"
_MARK = "gridarium:"


def save(toy: Toy[Any, Any]) -> None:
    toy.page.download(toy.name + SUFFIX, f"{_MARK}{toy.name}?{toy.snapshot().query()}\n")


def recognises(content: bytes) -> bool:
    return _text(content[:100]).startswith(_MARK)


def load(toy: Toy[Any, Any], content: bytes) -> None:
    if not recognises(content):
        raise InputError(f"This is not a board file. Those begin with {quoted(_MARK)}.")
    name, _, query = _text(content).removeprefix(_MARK).partition("?")
    if name != toy.name:
        raise InputError(f"This board belongs to {quoted(name)}. Open that toy first.")
    toy.load(Snapshot.parse(query))


def _text(content: bytes) -> str:
    return content.decode("utf-8-sig", "replace").strip()
