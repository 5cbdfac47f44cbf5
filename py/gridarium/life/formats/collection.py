"""Many patterns in one zip archive."""

import io
import re
import zipfile
from collections.abc import Iterable

from gridarium.core.work import Work
from gridarium.life.formats import writing_compactly
from gridarium.life.pattern import Pattern


def file_stem(pattern: Pattern) -> str:
    return "-".join(re.findall(r"\w+", pattern.name.lower()))[:60] or "pattern"


def zipping(patterns: Iterable[Pattern]) -> Work[bytes]:
    """The files are numbered, so that they keep their order."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for number, pattern in enumerate(patterns, 1):
            text = yield from writing_compactly(pattern)
            name = f"{number:04}-{file_stem(pattern)}.{'mc' if text[0] == '[' else 'rle'}"
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
