"""Long jobs on all the processor's cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from time import perf_counter
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

SECONDS_ALONE = 0.2  # A job that is over by then is not worth starting other processes for.


def all_cores() -> ProcessPoolExecutor:
    """Its processes start only when they are given work."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else None
    # A forked process would inherit wasmtime's threads. Only this one answers Ctrl+C.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(cores, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))


def shared_out(function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """`map`, which calls on the other cores if it turns out to be slow."""
    left, until = iter(items), perf_counter() + SECONDS_ALONE
    for item in left:
        yield function(item)
        if perf_counter() > until:
            with all_cores() as pool:
                yield from pool.map(function, left)
