import pytest

from gridarium.life import universe
from gridarium.toys.common import exchange, jobs


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """A frame of play does all of its steps, even if it must first compile a kernel."""
    monkeypatch.setattr(exchange, "PLAY_BUDGET", 5)


@pytest.fixture
def slow(monkeypatch):
    """Call it, and every pause in any work ends the tick, as on a very slow device."""

    def slow_down():
        monkeypatch.setattr(jobs, "SLICE", 0)
        monkeypatch.setattr(jobs, "QUICK", 0)
        monkeypatch.setattr(exchange, "PLAY_BUDGET", 0.008)
        monkeypatch.setattr(universe, "SLICE_SECONDS", 0.001)

    return slow_down
