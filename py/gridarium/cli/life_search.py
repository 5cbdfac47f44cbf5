"""A soup search on all the processor's cores."""

import multiprocessing
import os
import signal
from functools import cache, partial
from time import perf_counter

from gridarium.core.work import Work
from gridarium.life.analysis.search import TRIAL, Haul, Searcher
from gridarium.life.rules import Rule, parse_rule

SECONDS_ALONE = 0.5  # A search that is over by then is not worth starting other processes for.


def searching_on_all_cores(haul: Haul, soups: int) -> Work[None]:
    """Batches are added in order, so the haul is the same however many cores there are."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    alone, until = Searcher(haul.rule).extending(haul, soups), perf_counter() + SECONDS_ALONE
    for _ in alone:
        yield haul.soups / soups
        if haul.soups > TRIAL and perf_counter() > until and cores != 1:
            break
    else:
        return
    size = haul.soups // 2
    batches = (range(first, min(first + size, soups)) for first in range(haul.soups, soups, size))
    # A forked process would inherit wasmtime's threads. Only this one answers Ctrl+C.
    context = multiprocessing.get_context("spawn")
    with context.Pool(cores, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for later in pool.imap(partial(_batch, haul.rule.name, haul.seed, haul.symmetry), batches):
            haul.add(later)
            yield haul.soups / soups


def _batch(rule: str, seed: int, symmetry: str, numbers: range) -> Haul:
    return _searcher(parse_rule(rule)).batch(seed, numbers, symmetry)


@cache
def _searcher(rule: Rule) -> Searcher:
    return Searcher(rule)
