"""Identify's figures, against a naive count and against the figures that LifeWiki gives."""

from itertools import product

import pytest

from gridarium.life import LifeSettings, identify, library, new_pattern, parse_rule, take_census
from gridarium.life.analysis.figures import symmetry_of
from gridarium.life.analysis.infobox import infobox
from gridarium.life.census.names import GROUPS
from gridarium.life.library.entry import Repeats
from gridarium.life.settings import SYMMETRIES
from tests.life.naive import naive_figures

OSCILLATORS = [
    entry.pattern
    for entry in library.ENTRIES
    if isinstance(entry.claim, Repeats) and entry.pattern.rule.lifelike
]
MIXED = (
    new_pattern("pulsar") | new_pattern("blinker").moved(20, 0) | new_pattern("mold").moved(0, 20)
)
AGAR = new_pattern(LifeSettings("3o!", "B3/S23:T4,4"))


@pytest.mark.parametrize("pattern", [*OSCILLATORS, MIXED, AGAR], ids=lambda it: it.name)
def test_figures_agree_with_a_naive_count(pattern):
    found = identify(pattern)
    expected, periods = naive_figures(pattern, found.period)
    assert {name: getattr(found, name) for name in expected} == pytest.approx(expected)
    (left, top, _, _), painted = found.cell_periods.window, found.cell_periods.periods
    assert {
        (left + x, top + y): painted[y, x] for y, x in zip(*painted.nonzero(), strict=True)
    } == periods


def test_the_pulsars_infobox():
    assert infobox(identify(new_pattern("pulsar").after(1).rotated())).splitlines()[:12] == [
        "{{Oscillator",
        "|name        = Pulsar",
        "|pname       = pulsar",
        "|c           = 48",
        "|bx          = 15",
        "|by          = 15",
        "|p           = 3",
        "|m           = 3",
        "|h           = 42.67",
        "|v           = 0.73",
        "|sv          = 0.73",
        "|symmetry    = D8_1",
    ]


@pytest.mark.parametrize("rule", ["B3/S23", "B3/S23:T9,9", "LifeHistory"])
def test_the_glider(rule):
    found = identify(new_pattern(LifeSettings("glider", rule)).after(13))
    assert (found.name, found.mod, found.heat, found.rotor) == ("Glider", 2, 4, None)
    assert found.rules == ("B3/S23", "B3678/S0235678")
    assert found.isotropic_rules == ("B3aijn/S2ae3jnr", "B2ikn34-r5-n678/S0234-k5678")


@pytest.mark.parametrize("name", ["beacon", "lwss", "brians-brain-ship"])
def test_the_range_of_rules_is_exact(name):
    pattern = new_pattern(name)
    found, states = identify(pattern), pattern.rule.states
    least, most = (parse_rule(each).table for each in found.rules)
    for letter, count in product("BS", range(9)):
        if (letter, count) != ("B", 0):
            change = parse_rule(f"B{count}/S" if letter == "B" else f"B/S{count}").table
            other = pattern.under(type(pattern.rule)(pattern.rule.table ^ change, states))
            ages = range(1, found.period + 1)
            same = all(other.after(age).cells == pattern.after(age).cells for age in ages)
            assert same == bool(change & most & ~least), (letter, count)


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_symmetries_have_catagolues_names(symmetry):
    soup = new_pattern(LifeSettings("soup", None, 21, 22, "none", seed=1, symmetry=symmetry))
    assert (
        symmetry_of(soup.cells, soup.rule)
        == symmetry_of(soup.rotated().cells, soup.rule)
        == symmetry
    )


@pytest.mark.parametrize(
    ("name", "age", "title"),
    [
        ("copperhead", 7, "Copperhead"),
        ("herschel", 0, "Herschel"),
        ("b-heptomino", 1, None),
        ("xs8_rr", 0, "Bi-block"),
    ],
)
def test_names(name, age, title):
    assert identify(new_pattern(name).after(age).flipped_y().moved(9, 9)).name == title


@pytest.mark.parametrize("code", GROUPS)
def test_a_named_group_is_several_objects(code):
    assert identify(new_pattern(code).rotated()).name == GROUPS[code]
    assert len(take_census(new_pattern(code)).objects) > 1
