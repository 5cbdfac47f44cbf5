"""Long work that pauses now and then, so that the page can show progress and answer Stop."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]
"""It yields at each pause, and returns its result."""

CELLS_BETWEEN_PAUSES = 1000
