"""A progress bar for work that is done a slice at a time."""

from multiprocessing import parent_process
from typing import TypeVar

from tqdm import tqdm

from gridarium.core.work import Work, finish

T = TypeVar("T")


def with_bar(label: str, work: Work[T]) -> T:
    """Do work that yields the share done. The bar shows on a terminal, after a second."""
    if parent_process():  # The process that shares out the work shows its progress.
        return finish(work)
    layout = "{l_bar}{bar}| {elapsed}"
    with tqdm(
        desc=label, total=1, bar_format=layout, delay=1, leave=False, disable=None, miniters=0
    ) as bar:
        while True:
            try:
                share = next(work)
            except StopIteration as done:
                result: T = done.value
                return result
            bar.update(max(0, (share or 0) - bar.n))
