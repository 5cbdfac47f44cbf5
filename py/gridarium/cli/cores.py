"""Long jobs on all the processor's cores."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from threading import Lock, Timer
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

SECONDS_ALONE = 0.2  # A job that is over by then is not worth starting other processes for.
_BATCHES_WHILE_ALONE = 10  # Quick items travel in batches, each a tenth of the work done by then.
_BATCHES_AHEAD = 16


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def all_cores() -> ProcessPoolExecutor:
    """Its processes start only when they are given work."""
    cores = core_count() if hasattr(os, "sched_getaffinity") else None  # Windows has a limit.
    # A forked process would inherit wasmtime's threads. Only this one answers Ctrl+C.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(cores, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))


def shared_out(function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """`map`, which calls on the other cores if it turns out to be slow."""
    left, lock, cores = deque(items), Lock(), core_count()
    batches: deque[Future[list[Result]]] = deque()
    pool, done_alone = None, 0

    def hand_out() -> None:
        """Keep the other processes supplied, but not so far ahead that results fill the memory."""
        nonlocal pool
        with lock:
            size = 1 + done_alone // _BATCHES_WHILE_ALONE
            while left and len(batches) < _BATCHES_AHEAD * cores:
                pool = pool or all_cores()
                batch = [left.popleft() for _ in range(min(size, len(left)))]
                batches.append(pool.submit(_each, function, batch))

    # The call comes from a timer, so that it need not wait for a slow first item.
    call = Timer(SECONDS_ALONE, hand_out)
    if cores > 1 and len(left) > 1:
        call.start()
    try:
        while True:
            with lock:
                if batches or not left:
                    break
                item = left.popleft()
            yield function(item)
            done_alone += 1
        while batches:
            results = batches.popleft().result()
            hand_out()
            yield from results
    finally:
        call.cancel()
        with lock:
            left.clear()
        if pool:
            pool.shutdown(cancel_futures=True)


def _each(function: Callable[[Item], Result], batch: list[Item]) -> list[Result]:
    return [function(item) for item in batch]
