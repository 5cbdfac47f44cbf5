"""Work that is shared among processes gives the same results, in the same order."""

from gridarium.cli import cores


def test_deals_are_the_same_on_all_cores(command, monkeypatch):
    words = "cat", "deal", "--size", 7, "--seed", 3, "--count", 6, "--format", "json"
    monkeypatch.setattr(cores, "SECONDS_ALONE", 99)
    alone = command(*words).text
    monkeypatch.setattr(cores, "SECONDS_ALONE", 0)
    assert command(*words).text == alone
    assert len(set(alone.splitlines())) == 6
