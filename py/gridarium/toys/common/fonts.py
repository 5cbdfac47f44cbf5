"""Fetching the fonts for printing, which the page does only when some text needs them."""

import importlib
import io
import site
import zipfile
from collections.abc import Callable
from typing import TypeVar

from gridarium.core.work import Work
from gridarium.draw import fonts
from gridarium.toys.common.page import Page

T = TypeVar("T")


def with_fonts(page: Page, start: Callable[[], Work[T]]) -> Work[T]:
    """Do some work. Whenever it lacks a font or the shaper, fetch that and start it again."""
    while True:
        try:
            return (yield from start())
        except fonts.NotFetchedError as lack:
            name = lack.name
        content = yield from page.font(name)
        if name == fonts.SHAPER:
            zipfile.ZipFile(io.BytesIO(content)).extractall(site.getsitepackages()[0])
            importlib.invalidate_caches()
        else:
            fonts.fetched[name] = content
