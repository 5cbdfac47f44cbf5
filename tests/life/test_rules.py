import subprocess
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridarium.core.errors import InputError
from gridarium.life import parse_rule
from gridarium.life.numbers import read_count
from tests.oracles import program

SPELLED_AS_GOLLY_ALLOWS = [
    *["23/36", "b3s23", "S245/B368", "B2/S", "B63/S32", "/2", "B3/S", "B0/S8", "B01/S"],
    *["B2-a/S12", "b2ceikn3-q/s1c4-z", "B2aceikn/S", "B2/S34H", "34/2h", "B13/S012V"],
    *["345/2/4", "/2/3", "1/2/3V", "34/2/5H", "B3/S23:t30", "B3/S23:P0,20"],
    *(f"B3/S23:{grid}" for grid in ("K10", "k10*-3,8", "K9*+1,8", "T10-13,8", "C7,8", "S9")),
]

RULE_SCRAPS = ["B", "s", "/", "_", "23", "0", "9", "4-aq", "2i", "H", "V", "C", "g", "MAP", "W"]
RULE_SCRAPS += ["History", ",", "-", ",N", "@", "L", "ff", "1"]
GRID_SCRAPS = [":", ":T", ":P", ":K", ":S", ":C", "30", ",", "0", "9" * 12, "*", "+"]


@pytest.mark.parametrize("text", SPELLED_AS_GOLLY_ALLOWS)
def test_a_rule_gets_the_name_that_golly_gives_it(text, tmp_path):
    ours, saved = tmp_path / "ours.rle", tmp_path / "saved.rle"
    ours.write_text(f"x = 1, y = 1, rule = {text}\no!")
    algorithm = "Generations" if text.count("/") == 2 else "QuickLife"
    command = [program("bgolly"), "-a", algorithm, "-m", "0", "-o", saved, ours]
    subprocess.run(command, check=True, capture_output=True)
    assert parse_rule(text).name == saved.read_text().partition("rule = ")[2].split()[0]


@pytest.mark.parametrize("text", ["Star Wars", "B2/S345/C4", "B2/S345/4", "g4b2s345", "S345/B2/G4"])
def test_other_programs_spellings(text):
    assert parse_rule(text).name == "345/2/4"


@pytest.mark.parametrize(
    "text",
    [
        "Codd",
        "B9/S",
        "B2x/S",
        "B7/SH",
        "B2o/S2mH",
        "2/0/3",
        "JvN29",
        "3D4,7/5,8",
        "B0/SHistory",
        "R501,C0,S1,B1",
        "R2,C0,S9-3,B1",
        "R1,C0,S2,B3,N@1",
        "R2,C3,S,B0",
    ],
)
def test_a_rule_that_is_not_run_is_refused_by_name(text):
    with pytest.raises(InputError, match=f"does not run the rule “{text}”"):
        parse_rule(text)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("5,34,45,34,58", "R5,C0,M1,S34..58,B34..45,NM"),
        ("r2, c2, s7, 3-6, b, nm:t0,30", "R2,C0,S3-7,B:T4,30"),
        ("R1,C3,S,B2,N@A5H", "R1,C3,S,B2,N@a5H"),
        ("b3s23history", "LifeHistory"),
        ("HighLifeSuper:S9", "B36/S23Super:S9"),
        ("TLife", "B3/S2-i34q"),
        ("Wireworld", "WireWorld"),
    ],
)
def test_the_other_families_spellings(text, name):
    assert parse_rule(text).name == name


def typed(scraps):
    return st.lists(st.sampled_from(scraps) | st.text(max_size=1), max_size=6).map("".join)


@settings(max_examples=300)
@given(
    st.sampled_from(["", "B3/S", "2/", "R1,C3,S2,B3"]),
    typed(RULE_SCRAPS),
    typed(GRID_SCRAPS) | st.just(""),
)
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
