"""A large pattern is stored as its tiles, and comes back whole."""

from contextlib import suppress
from dataclasses import replace

import pytest

from gridarium.core.errors import InputError
from gridarium.core.work import finish
from gridarium.life import Pattern, parse_rule, read_pattern, write_pattern
from gridarium.life.formats import stored
from gridarium.life.soup import soup
from tests.arbitrary import slips


@pytest.fixture(autouse=True)
def every_soup_is_large(monkeypatch):
    monkeypatch.setattr(stored, "LONGEST_TEXT", 0)


def as_stored(rule):
    pattern = Pattern(soup((-(10**20), 7, 200, 130), 1), parse_rule(rule)).after(2)
    text = write_pattern(replace(pattern, name="Soup", author="Zoë", comments=("One.", "Two.")))
    return read_pattern(text), finish(stored.to_store(read_pattern(text), text))


@pytest.mark.parametrize("rule", ["B3/S23", "345/2/4", "LifeHistory"])
def test_the_tiles_come_back_with_the_rule_the_place_and_the_comments(rule):
    pattern, text = as_stored(rule)
    assert text.startswith(stored.SIGN)
    assert finish(stored.reading_stored(text)) == pattern


def test_a_sparse_pattern_is_kept_as_its_text():
    assert finish(stored.to_store(read_pattern("o9999$o!"), "o9999$o!")) == "o9999$o!"


def test_damaged_tiles_are_refused_or_make_a_sound_tree():
    head, nodes = as_stored("B3/S23")[1].rsplit('"', 1)
    nodes, heading = nodes.split("\n", 1)
    refused = 0
    for slip in slips(nodes, "0123,[]-"):
        refused += 1
        with suppress(InputError):
            pattern = finish(stored.reading_stored(f'{head}"{slip}\n{heading}'))
            assert len(list(pattern.points())) == pattern.population
            refused -= 1
    assert refused > 20
