"""A soup search that is shared out in batches: among threads, processes, machines or workers."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from functools import partial
from itertools import islice
from time import perf_counter
from typing import NamedTuple

from gridarium.core.work import Work, finish
from gridarium.life.analysis.search import TRIAL, Found, Haul, Searcher, searchable
from gridarium.life.rules import LIFE, Rule, parse_rule

# A search that ends within this time is not shared out. A batch takes about as long.
SECONDS_ALONE = 0.4
MOST_IN_HAND = 1024  # Batches that an executor has been given, and that are not yet added up.

_of_this_thread = threading.local()


class Batch(NamedTuple):
    """Some soups from the middle of a search. Like `Found`, it can be sent as JSON."""

    rule: str
    seed: int
    symmetry: str
    first: int
    soups: int


def searched(batch: Batch) -> Found:
    """Search a batch. Each thread reuses its searcher, which has learned the rule's objects."""
    if getattr(_of_this_thread, "rule", None) != batch.rule:
        _of_this_thread.searcher = Searcher(parse_rule(batch.rule))
        _of_this_thread.rule = batch.rule
    numbers = range(batch.first, batch.first + batch.soups)
    haul: Haul = _of_this_thread.searcher.batch(batch.seed, numbers, batch.symmetry)
    return haul.found()


def search_soups(
    soups: int, seed: int, rule: Rule = LIFE, symmetry: str = "C1", executor: Executor | None = None
) -> Haul:
    """The census of so many small soups. A rule whose soups explode is refused.

    With a `concurrent.futures` executor the work is shared out, and the census is the same.
    """
    haul = Haul(searchable(rule), seed, symmetry=symmetry)
    finish(
        sharing(haul, soups, executor) if executor else Searcher(haul.rule).extending(haul, soups)
    )
    return haul


def sharing(haul: Haul, soups: int, executor: Executor) -> Work[None]:
    """Add to a haul until it has so many soups, with an executor's help."""
    size = yield from starting_alone(haul, soups)
    futures: deque[Future[Found]] = deque()

    def result() -> Work[Found]:
        yield None
        return futures.popleft().result()

    def hand_out(batch: Batch) -> Work[Found]:
        futures.append(executor.submit(searched, batch))
        return result()

    try:
        yield from collecting(haul, soups, size, hand_out, MOST_IN_HAND)
    finally:
        for future in futures:
            future.cancel()


def starting_alone(haul: Haul, soups: int, until: Callable[[], bool] = lambda: True) -> Work[int]:
    """Search for a moment, and then `until` help has come. Say how many soups make a batch."""
    first, started = haul.soups, perf_counter()
    for _ in Searcher(haul.rule).extending(haul, soups):
        yield haul.soups / soups
        if haul.soups > TRIAL and perf_counter() - started > SECONDS_ALONE and until():
            break
    return 1 + int((haul.soups - first) * SECONDS_ALONE / max(perf_counter() - started, 1e-3))


def collecting(
    haul: Haul, soups: int, size: int, hand_out: Callable[[Batch], Work[Found]], in_hand: int
) -> Work[None]:
    """Hand out batches, and add up their results in order, so that timing changes nothing."""
    batch_of = partial(Batch, haul.rule.name, haul.seed, haul.symmetry)
    batches = (batch_of(at, min(size, soups - at)) for at in range(haul.soups, soups, size))
    handed_out: Iterator[tuple[Batch, Work[Found]]] = ((it, hand_out(it)) for it in batches)
    waiting = deque(islice(handed_out, in_hand))
    while waiting:
        batch, answer = waiting.popleft()
        haul.add_found(batch.soups, (yield from answer))
        waiting.extend(islice(handed_out, 1))
        yield haul.soups / soups
