from collections import Counter

import pytest

from gridarium.core.errors import InputError
from gridarium.dungeon import METHODS, make_dungeon
from tests.dungeon.checks import check
from tests.dungeon.requests import request


def check_requests(method, seeds):
    """Only an exact count, or a place for the stairs, may be refused."""
    refused = Counter()
    for seed in seeds:
        settings = request(method, seed)
        try:
            dungeon = make_dungeon(settings)
        except InputError as error:
            if not (str(error).startswith("Impossible") or getattr(settings, error.field)):
                raise
            refused[error.field] += 1
        else:
            check(dungeon, settings)
    assert refused.total() < len(seeds) / 3


@pytest.mark.parametrize("method", METHODS)
def test_a_sample_of_requests(method):
    check_requests(method, range(40))


@pytest.mark.sweep
@pytest.mark.parametrize("method", METHODS)
def test_a_thousand_requests(method):
    check_requests(method, range(1000))
