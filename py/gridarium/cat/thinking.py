"""Long thought that can be paused, so that the page answers its visitor meanwhile."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Thinking = Generator[None, None, T]
"""A generator that yields whenever it could pause, and returns its answer.

Inside another, write `answer = yield from thought`. Elsewhere, write `answer = finish(thought)`.
"""
