"""Long work as a generator, so that whoever drives it can show progress and give up at any time."""

from collections.abc import Generator
from time import perf_counter
from typing import TypeVar

from gridarium.life.universe import Universe

T = TypeVar("T")

Work = Generator[float | None, None, T]
"""Yields often, with the share done if that is known, and returns its result."""

SLICE_SECONDS = 0.02


def running(universe: Universe, generation: int) -> Work[None]:
    """Advance a universe to a generation."""
    first = universe.generation
    while not universe.advance_to(generation, perf_counter() + SLICE_SECONDS):
        # HashLife may make one leap of it, and then there is no share to tell.
        yield (universe.generation - first) / (generation - first) or None
