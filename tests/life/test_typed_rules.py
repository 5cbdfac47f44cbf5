from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from gridarium.core.errors import InputError
from gridarium.life import parse_rule
from gridarium.life.numbers import read_count

RULE_SCRAPS = ["B", "s", "/", "_", "23", "0", "9", "4-aq", "2i", "H", "V", "C", "g", "MAP", "W"]
GRID_SCRAPS = [":", ":T", ":P", ":K", "30", ",", "0", "9" * 12, "*", "+"]


def typed(scraps):
    return st.lists(st.sampled_from(scraps) | st.text(max_size=1), max_size=6).map("".join)


@settings(max_examples=300)
@given(st.sampled_from(["", "B3/S", "2/"]), typed(RULE_SCRAPS), typed(GRID_SCRAPS) | st.just(""))
def test_any_text_is_refused_or_is_a_rule_that_its_own_name_gives_again(start, rest, grid):
    try:
        rule = parse_rule(start + rest + grid)
    except InputError:
        return
    assert parse_rule(rule.name) == rule


@given(typed(["1", "000", "9999", ",", ".", "^", "**", "e", "-", " ", "²", "٣"]))
def test_any_text_is_refused_or_is_a_count_within_the_limit(text):
    with suppress(InputError):
        assert 0 <= read_count(text, 10**100) <= 10**100
