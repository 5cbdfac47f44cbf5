"""From a file's bytes to its numbered lines, within limits."""

import gzip
import io
import re
import zipfile
import zlib
from pathlib import PurePosixPath
from typing import NamedTuple, Self

from gridarium.core.errors import InputError, quoted
from gridarium.core.file_kinds import kind_of
from gridarium.core.work import Work

LARGEST_FILE = 32_000_000  # Bytes, packed or unpacked.
MOST_LINES = 2_000_000

_WRAPPED = 1 << 20  # Only this many characters are unwrapped, which is more than anyone posts.
_AT_ONCE = 60_000  # Characters in a run of lines.
_DOS_END = "\x1a"
_GZIP, _ZIP = b"\x1f\x8b", b"PK\x03\x04"
PATTERN_SUFFIXES = {".rle", ".mc", ".mcl", ".lif", ".life", ".cells", ".l", ".gz"}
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

    def run_of(self, wanted: re.Pattern[str]) -> Line:
        """The next few hundred lines as one, for as long as they match. It may be empty."""
        found = wanted.match(self._text, self._end, self._end + _AT_ONCE)
        end = self._text.rfind("\n", self._end, found.end() if found else 0) + 1 or self._end
        run = Line(self._number + 1, self._text[self._end : end])
        self._end, self._number = end, self._number + run.text.count("\n")
        return run

    def again(self) -> Self:
        """Put the last line back."""
        self._end, self._number = self._start, self._number - 1
        return self

    def ahead(self, length: int) -> str:
        """The start of the text that has not been read yet."""
        return self._text[self._end : self._end + length]

    @property
    def share(self) -> float:
        """The share of the text that has been read."""
        return self._end / len(self._text)


def fault(number: int, cause: object) -> InputError:
    return InputError(f"Line {number}: {cause}")


def text_of(content: str | bytes) -> Work[str]:
    """The text in a file, with plain line ends and without a forum's wrapping."""
    if isinstance(content, bytes) and content.startswith(_ZIP):
        content = yield from _unzipped(content)
    if isinstance(content, bytes) and content.startswith(_GZIP):
        content = yield from _unpacked(content)
    if len(content) > LARGEST_FILE:
        raise InputError(f"A pattern file may hold at most {LARGEST_FILE // 10**6} MB of text.")
    if isinstance(content, bytes):
        if kind := kind_of(content):
            raise InputError(f"This is {kind}, not a Life pattern.")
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


def _unzipped(content: bytes) -> Work[bytes]:
    """An archive's one pattern, followed by its rule files."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            joined = b""
            for name in _wanted(archive.namelist()):
                with archive.open(name) as file:
                    member = file.read(max(LARGEST_FILE + 1 - len(joined), 0))
                member = (yield from _unpacked(member)) if member.startswith(_GZIP) else member
                joined += member.removeprefix("\ufeff".encode()) + b"\n"
                yield None
    except InputError:
        raise
    except (zipfile.BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error):
        raise InputError("This zip archive is damaged, locked or cut short.") from None
    return joined


def _wanted(names: list[str]) -> list[str]:
    paths = [path for path in map(PurePosixPath, names) if not path.name.startswith(".")]

    def ending_in(*suffixes: str) -> list[str]:
        return [str(path) for path in paths if path.suffix.lower() in suffixes]

    rules = ending_in(".rule")[:100]
    patterns = ending_in(*PATTERN_SUFFIXES) or ([] if rules else ending_in(".txt"))
    if len(patterns) > 1:
        raise InputError(
            f"This zip archive holds {len(patterns):,} patterns, such as {quoted(patterns[0])}. "
            "Unpack it and open one, or open it in the page as a gallery."
        )
    if not patterns + rules:
        raise InputError("This zip archive holds no Life pattern.")
    return patterns + rules


def _unpacked(content: bytes) -> Work[bytes]:
    """Unpack gzip, stopping just past the size limit however much more there is."""
    unpacked = bytearray()
    try:
        with gzip.open(io.BytesIO(content)) as file:
            while len(unpacked) <= LARGEST_FILE and (piece := file.read(1 << 20)):
                unpacked += piece
                yield None
    except (OSError, EOFError, zlib.error):
        raise InputError("This gzip file is damaged or cut short.") from None
    return bytes(unpacked)
