"""A search gives the same census however it is shared out."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import Client

from gridarium.life import parse_rule, search_soups
from gridarium.life.analysis import batches


@pytest.fixture(autouse=True)
def shared_at_once(monkeypatch):
    monkeypatch.setattr(batches, "SECONDS_ALONE", 0.005)
    monkeypatch.setattr("gridarium.life.analysis.search.MOST_AT_ONCE", 8)


class Counting(ThreadPoolExecutor):
    batches = 0

    def submit(self, *arguments):
        self.batches += 1
        return super().submit(*arguments)


@pytest.mark.parametrize(("rule", "symmetry"), [("B3/S23", "C1"), ("B3/S238", "D2_x")])
def test_threads_find_what_one_core_does(rule, symmetry):
    search = 150, 4, parse_rule(rule), symmetry
    with Counting(3) as threads:
        assert search_soups(*search, executor=threads) == search_soups(*search)
    assert threads.batches > 3


def test_a_dask_cluster_finds_what_one_core_does():
    cluster = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1"}
    with Client(**cluster, dashboard_address=None) as client:
        assert search_soups(150, 4, executor=client.get_executor()) == search_soups(150, 4)
        assert any(client.run(lambda dask_worker: dask_worker.state.executed_count).values())
