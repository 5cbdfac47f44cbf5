"""Board files: a snapshot that is too long for a link, or that someone wants to keep."""

from gridarium.core.errors import InputError, quoted

SUFFIX = ".gridarium"
_MARK = "gridarium:"


def written(toy: str, query: str) -> str:
    return f"{_MARK}{toy}?{query}\n"


def recognises(content: bytes) -> bool:
    return _text(content[:100]).startswith(_MARK)


def query_in(content: bytes, toy: str) -> str:
    if not recognises(content):
        raise InputError(f"This is not a board file. Those begin with {quoted(_MARK)}.")
    name, _, query = _text(content).removeprefix(_MARK).partition("?")
    if name != toy:
        raise InputError(f"This board belongs to {quoted(name)}. Open that toy first.")
    return query


def _text(content: bytes) -> str:
    return content.decode("utf-8-sig", "replace").strip()
