"""A progress bar for work that is done a slice at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import parent_process
from threading import Event, Thread
from typing import NoReturn, TypeVar

from tqdm import tqdm

from gridarium.core.work import Work

T = TypeVar("T")

SECONDS_TO_A_TICK = 0.25


@contextmanager
def ticking(label: str, layout: str = "{desc}: {elapsed}") -> Iterator["tqdm[NoReturn]"]:
    """Show on a terminal, after a second, that work goes on, even while it does not pause."""
    hidden = True if parent_process() else None  # The process that shares out work shows it.
    with tqdm(
        desc=label, total=1, bar_format=layout, delay=1, leave=False, disable=hidden, miniters=0
    ) as bar:
        over = Event()

        def tick() -> None:
            while not over.wait(SECONDS_TO_A_TICK):
                bar.update(0)

        clock = Thread(target=tick, daemon=True)
        if not bar.disable:
            clock.start()
        try:
            yield bar
        finally:
            over.set()
            if clock.is_alive():
                clock.join()


def with_bar(label: str, work: Work[T]) -> T:
    """Do work that yields the share done, and show that share."""
    with ticking(label, "{l_bar}{bar}| {elapsed}") as bar:
        while True:
            try:
                share = next(work)
            except StopIteration as done:
                result: T = done.value
                return result
            if share and share > bar.n:
                bar.update(share - bar.n)
