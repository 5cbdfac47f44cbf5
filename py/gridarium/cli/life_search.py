"""A soup search on all the processor's cores."""

import multiprocessing
import os
import signal
from concurrent.futures import ProcessPoolExecutor

from gridarium.core.work import Work
from gridarium.life.analysis.batches import sharing
from gridarium.life.analysis.search import Haul


def searching_on_all_cores(haul: Haul, soups: int) -> Work[None]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else None
    # A forked process would inherit wasmtime's threads. Only this one answers Ctrl+C.
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(
        cores, context, signal.signal, (signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        yield from sharing(haul, soups, pool)
