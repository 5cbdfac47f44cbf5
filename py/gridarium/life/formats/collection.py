"""Many patterns at once: a zip archive or a folder of them, which can be searched."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath

from gridarium.core.errors import InputError
from gridarium.core.work import Work
from gridarium.life.formats import reading, writing_compactly
from gridarium.life.formats.source import LARGEST_FILE, PATTERN_SUFFIXES, text_of
from gridarium.life.pattern import Pattern
from gridarium.life.rules import MissingRuleError

MOST_FILES = 20_000
LARGEST_SKIMMED = 1_000_000  # Bytes. A larger file is known only by its name until it is opened.
_HEAD = 20_000  # Characters at each end of a file, in which its comments are looked for.
_COMMENT = re.compile(r"^[ \t]{0,9}(?:#(?![PRrG]\b|CXRLE)([A-Za-z](?= |$))?|!(Name:)?)(.*)", re.M)
_PERIOD = re.compile(r"\b(?:p|period[ -]?)([0-9]{1,9})\b")
_DAMAGE = (zipfile.BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error)


@dataclass(eq=False)
class Exhibit:
    """One file of a collection. `period` is None until it has been run, and 0 if it has none."""

    path: str
    size: int
    content: Callable[[], bytes]
    name: str = ""
    about: str = ""
    period: int | None = None

    def skimming(self) -> Work[None]:
        """Find the file's title and comments, without reading its cells."""
        text = ""
        with suppress(InputError):  # The fault is reported if the file is chosen.
            text = (yield from text_of(self.content())) if self.size <= LARGEST_SKIMMED else ""
        found = _COMMENT.findall(f"{text[:_HEAD]}\n{text[_HEAD:][-_HEAD:]}")
        names = [words.strip() for tag, key, words in found if tag == "N" or key]
        self.name = next(filter(None, names), PurePosixPath(self.path).name.partition(".")[0])[:200]
        self.about = " ".join(words.strip() for tag, key, words in found if tag != "N" and not key)

    def matches(self, query: str) -> bool:
        """Whether the file has every word of a query. "p30" or "period 30" asks for its period."""
        query, text = query.lower(), f"{self.name} {self.path} {self.about}".lower()
        wanted = set(map(int, _PERIOD.findall(query)))
        if wanted and not wanted <= (
            {self.period} if self.period else set(map(int, _PERIOD.findall(text)))
        ):
            return False
        return all(word in text for word in _PERIOD.sub(" ", query).split())


class Collection:
    """The patterns among some files, and the rule files that they may need."""

    def __init__(self, files: Iterable[Exhibit]) -> None:
        self.exhibits: list[Exhibit] = []
        self._rules: dict[str, Exhibit] = {}
        for each in sorted(files, key=lambda each: each.path.lower()):
            path = PurePosixPath(each.path)
            if not path.name.startswith(".") and path.suffix.lower() in PATTERN_SUFFIXES:
                self.exhibits.append(each)
            elif path.suffix.lower() == ".rule":
                self._rules[path.stem] = each
        if len(self.exhibits) > MOST_FILES:
            raise InputError(f"A gallery can hold up to {MOST_FILES:,} patterns.")

    @classmethod
    def of(cls, files: Mapping[str, bytes]) -> "Collection":
        return cls(Exhibit(path, len(data), partial(bytes, data)) for path, data in files.items())

    @classmethod
    def in_zip(cls, content: bytes) -> "Collection":
        """The collection in a zip. A member is unpacked only when it is wanted."""

        def member(info: zipfile.ZipInfo) -> bytes:
            try:
                with archive.open(info) as file:
                    return file.read(LARGEST_FILE + 1)
            except _DAMAGE:
                raise InputError("This file is damaged or locked in its zip archive.") from None

        try:
            archive = zipfile.ZipFile(io.BytesIO(content))
        except _DAMAGE:
            raise InputError("This zip archive is damaged, locked or cut short.") from None
        return cls(
            Exhibit(it.filename, it.file_size, partial(member, it)) for it in archive.infolist()
        )

    def reading(self, exhibit: Exhibit) -> Work[Pattern]:
        return reading(exhibit.content(), find=self._rule_file)

    def whole_text(self, exhibit: Exhibit) -> Work[str]:
        """A file's text, followed by that of its rule if the collection has it."""
        text = yield from text_of(exhibit.content())
        with suppress(MissingRuleError):
            rule = (yield from self.reading(exhibit)).rule.file if self._rules else ""
            return f"{text}\n{rule}" if rule and rule not in text else text
        return text

    def _rule_file(self, name: str) -> str | None:
        return self._rules[name].content().decode(errors="replace") if name in self._rules else None


def zipping(patterns: Iterable[Pattern]) -> Work[bytes]:
    """A zip of some patterns. The files are numbered, so that they keep their order."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for number, pattern in enumerate(patterns, 1):
            text = yield from writing_compactly(pattern)
            name = f"{number:04}-{pattern.file_stem}.{'mc' if text[0] == '[' else 'rle'}"
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
