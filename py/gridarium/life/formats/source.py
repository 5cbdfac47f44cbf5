"""From a file's bytes to its numbered lines, within limits."""

import gzip
import io
import re
import zlib
from typing import NamedTuple, Self

from gridarium.core.errors import InputError
from gridarium.core.work import Work

LARGEST_FILE = 32_000_000  # Bytes, packed or unpacked.
MOST_LINES = 2_000_000

_WRAPPED = 1 << 20  # Characters: more than anyone posts.
_DOS_END = "\x1a"
_GZIP, _ZIP = b"\x1f\x8b", b"PK\x03\x04"
# What forums, chats and e-mail put round a pattern, each with a quick sign that it may be there.
_WRAPPINGS = {
    "[": re.compile(r"\[/?code(?:=\w{1,20})?\]", re.IGNORECASE),
    "`": re.compile(r"```[a-z]*$|```|^`|`$", re.MULTILINE),
    ">": re.compile(r"^(?:> ?){1,9}|^<pre>|</pre>$", re.MULTILINE),
}


class Line(NamedTuple):
    number: int
    text: str


class Lines:
    """A text's lines, one at a time, so that a large file is never held twice."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._start = self._end = self._number = 0

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Line:
        if self._end >= len(self._text):
            raise StopIteration
        self._start = self._end
        self._end = self._text.find("\n", self._start) + 1 or len(self._text)
        self._number += 1
        return Line(self._number, self._text[self._start : self._end].rstrip())

    def again(self) -> Self:
        """Put the last line back."""
        self._end, self._number = self._start, self._number - 1
        return self

    def ahead(self, length: int) -> str:
        """The start of what has not been read."""
        return self._text[self._end : self._end + length]

    @property
    def share(self) -> float:
        """How much has been read."""
        return self._end / len(self._text)


def fault(number: int, cause: object) -> InputError:
    return InputError(f"Line {number}: {cause}")


def text_of(content: str | bytes) -> Work[str]:
    """The text in a file, with plain line ends and without a forum's wrapping."""
    if isinstance(content, bytes) and content.startswith(_GZIP):
        content = yield from _unpacked(content)
    if len(content) > LARGEST_FILE:
        raise InputError(f"A pattern file may hold at most {LARGEST_FILE // 10**6} MB of text.")
    if isinstance(content, bytes):
        if content.startswith(_ZIP):
            raise InputError("This is a zip archive. Unpack it, and open a pattern from inside.")
        content = content.decode("utf-8", "replace")
    if "\0" in content:
        number = content.count("\n", 0, content.index("\0")) + 1
        raise fault(number, "this is not plain text. If it is UTF-16, save it as UTF-8.")
    yield None
    text = content.removeprefix("\ufeff").removesuffix(_DOS_END)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    yield None
    if text.count("\n") > MOST_LINES:
        raise InputError(f"A pattern file may have at most {MOST_LINES:,} lines.")
    yield None
    for sign, wrapping in _WRAPPINGS.items():
        if sign in text:
            text = wrapping.sub("", text[:_WRAPPED]) + text[_WRAPPED:]
            yield None
    return text


def _unpacked(content: bytes) -> Work[bytes]:
    """Stops just past the limit, however much more there is."""
    unpacked = bytearray()
    try:
        with gzip.open(io.BytesIO(content)) as file:
            while len(unpacked) <= LARGEST_FILE and (piece := file.read(1 << 20)):
                unpacked += piece
                yield None
    except (OSError, EOFError, zlib.error):
        raise InputError("This gzip file is damaged or cut short.") from None
    return bytes(unpacked)
