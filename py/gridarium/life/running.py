"""Running a universe a slice at a time."""

from time import perf_counter

from gridarium.core.work import Work
from gridarium.life.universe import Universe

SLICE_SECONDS = 0.02


def running(universe: Universe, generation: int) -> Work[None]:
    """Advance a universe to a generation."""
    first = universe.generation
    while not universe.advance_to(generation, perf_counter() + SLICE_SECONDS):
        # HashLife may make one leap of it, and then there is no share to tell.
        yield (universe.generation - first) / (generation - first) or None
