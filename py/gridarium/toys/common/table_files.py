"""Reading a file of tables in the page, which fetches a library only when a file needs it."""

import encodings
import importlib
import io
import site
import zipfile
from pathlib import Path

from gridarium.core.work import Work
from gridarium.tabular.files import LIBRARIES, text_of
from gridarium.tabular.sheets import IsHeading
from gridarium.toys.common.page import Page


def text_in(
    page: Page, content: bytes, wanted: str, is_heading: IsHeading, *, shown: bool = False
) -> Work[str]:
    try:
        return text_of(content, wanted, is_heading, shown=shown)
    except ModuleNotFoundError as lack:
        if lack.name not in LIBRARIES:
            raise
        library = lack.name
    archive, packages = (yield from page.reader(library)), Path(site.getsitepackages()[0])
    zipfile.ZipFile(io.BytesIO(archive)).extractall(packages)
    # The page's Python has few encodings of its own. The rest come with chardet.
    encodings.__path__.append(str(packages / "encodings"))
    importlib.invalidate_caches()
    return text_of(content, wanted, is_heading, shown=shown)
