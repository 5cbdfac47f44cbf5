"""The page's soup search on all cores: one Python hands out batches, and others search them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from gridarium.core.errors import InputError
from gridarium.core.work import Work
from gridarium.life.analysis.batches import Batch, collecting, searched, starting_alone
from gridarium.life.analysis.search import MOST_SOUPS, Found, Haul, Searcher
from gridarium.toys.common.page import Page


def searching_on_all_cores(haul: Haul, page: Page) -> Work[None]:
    """Search on all cores. This Python works alone while the others start, and if they fail."""
    hiring, searchers = page.ask("start-searchers"), 0

    def have_started() -> bool:
        nonlocal searchers
        try:
            next(hiring)
        except StopIteration as answer:
            searchers = answer.value or 0
        except InputError:
            searchers = 0
        return searchers > 0

    def hand_out(batch: Batch) -> Work[Found]:
        return page.ask("search-batch", batch=batch)

    size = yield from starting_alone(haul, MOST_SOUPS, have_started)
    with suppress(InputError):
        yield from collecting(haul, MOST_SOUPS, size, hand_out, 3 * searchers)
    yield from Searcher(haul.rule).extending(haul, MOST_SOUPS)


class BatchSearcher:
    """What each of the other Pythons runs in place of a toy."""

    def exchange(self, events: Sequence[Sequence[Any]], *_: object) -> dict[str, Found]:
        [batch] = events
        return {"found": searched(Batch(*batch))}
