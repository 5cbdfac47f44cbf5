"""Work that is shared among processes gives the same results, in the same order."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from types import SimpleNamespace

import pytest

from gridarium.cli import cores


@pytest.fixture(scope="module")
def pool():
    """One process for all these tests, since each is slow to start."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        yield pool


@pytest.mark.parametrize(
    "words",
    [
        "cat deal --size 7 --count 6 --format json",
        "maze --rows 4 --columns 5 --count 40",
        "maze --level age-4..age-6 --shape mixed --count 6 --format pdf",
        "maze --rows 5 --columns 5 --count 5 --book",
        "maze --algorithm wilson --rows 2 --columns 3 --count 10 --format pdf",  # Mazes repeat.
        "maze --rows 1 --columns 3 --count 2 --format pdf",  # There are too few.
        "maze --rows 3 --columns 3 --count 2 --exit 5,5",
    ],
)
def test_results_are_the_same_on_all_cores(words, command, pool, monkeypatch):
    monkeypatch.setattr(cores, "core_count", lambda: 1)
    alone = command(*words.split(), "--seed", 3)
    sent, at_once = [], lambda _, call: SimpleNamespace(start=call, cancel=lambda: None)
    helpers = SimpleNamespace(
        submit=lambda *job: sent.append(job) or pool.submit(*job), shutdown=lambda **_: None
    )
    monkeypatch.setattr(cores, "core_count", lambda: 2)
    monkeypatch.setattr(cores, "Timer", at_once)
    monkeypatch.setattr(cores, "all_cores", lambda: helpers)
    assert command(*words.split(), "--seed", 3) == alone
    assert len(sent) > 1


def test_order_is_kept_whenever_the_other_processes_join_in(monkeypatch):
    monkeypatch.setattr(cores, "core_count", lambda: 2)
    monkeypatch.setattr(cores, "SECONDS_ALONE", 0)
    assert list(cores.shared_out(abs, range(0, -2000, -1))) == list(range(2000))
