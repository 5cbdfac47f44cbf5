import pytest

from gridarium.life import universe
from gridarium.toys.common import jobs


@pytest.fixture
def slow(monkeypatch):
    """Call it, and every pause in any work ends the tick, as on a very slow device."""

    def slow_down():
        monkeypatch.setattr(jobs, "SLICE", 0)
        monkeypatch.setattr(jobs, "QUICK", 0)
        monkeypatch.setattr(universe, "SLICE_SECONDS", 0.001)

    return slow_down
