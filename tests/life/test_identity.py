from dataclasses import replace

import pytest

from gridarium.life import Identity, LifeSettings, identify, library, new_pattern, read_pattern
from gridarium.life.library.entry import Moves, Repeats

# As Catagolue names them.
APGCODES = {
    "block": "xs4_33",
    "beehive": "xs6_696",
    "loaf": "xs7_2596",
    "eater": "xs7_178c",
    "blinker": "xp2_7",
    "toad": "xp2_7e",
    "beacon": "xp2_318c",
    "pulsar": "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
    "pentadecathlon": "xp15_4r4z4r4",
    "glider": "xq4_153",
    "lwss": "xq4_6frc",
    "hwss": "xq4_27deee6",
}
PERIODIC = [entry for entry in library.ENTRIES if isinstance(entry.claim, Repeats | Moves)]


def identified(pattern, rule=None):
    return identify(new_pattern(LifeSettings(pattern, rule)), patience=4000)


@pytest.mark.parametrize(("name", "code"), APGCODES.items())
def test_apgcodes(name, code):
    assert identified(name).apgcode == identified(code).apgcode == code


@pytest.mark.parametrize("entry", PERIODIC, ids=lambda entry: entry.name)
def test_periods_agree_with_the_library(entry):
    assert identify(entry.pattern).period == entry.claim.period


def test_a_spaceship_has_a_direction_and_a_speed():
    assert identified("glider") == Identity("spaceship", 4, (1, 1), "xq4_153")
    assert identified("3o$o$bo!").displacement == (-1, -1)
    assert identified("weekender").speed == "2c/7 orthogonal"
    assert identified("glider", "B3/S23:T40,40").displacement == (1, 1)


def test_long_gaps_in_an_apgcode():
    assert identified("2o45b2o$2o45b2o!").apgcode == "xs8_33yzy233"


@pytest.mark.parametrize(
    ("name", "generation", "population"),
    [
        ("r-pentomino", 1103, 116),
        ("diehard", 130, 0),
        ("b-heptomino", 148, 28),
        ("thunderbird", 243, 46),
    ],
)
def test_methuselahs(name, generation, population):
    found = identified(name)
    assert (found.kind, found.settles, found.population) == ("methuselah", generation, population)


def test_a_steady_population_is_not_yet_a_settled_shape():
    # Four in a row become six cells in a rectangle, and only then the six of a beehive.
    assert identified("4o!") == Identity("transient", 1, settles=2, population=6)


def test_a_glider_on_its_way_to_a_far_block_has_not_settled():
    found = identify(read_pattern("bo$2bo$3o198$200b2o$200b2o!"))
    assert found.settles > 780


def test_guns_grow_and_the_rest_is_unknown():
    assert identified("gosper-glider-gun") == Identity("growing", 30, growth=5)
    assert identify(library.find("acorn").pattern, patience=100) == Identity("unknown")
    assert identified("blank") == Identity("empty")


@pytest.mark.parametrize("rule", ["B3/S23:T32,32", "B3/S23:T9,7", "B3/S23:T0,12"])
def test_a_glider_is_a_spaceship_wherever_it_is_on_a_torus(rule):
    glider = new_pattern(LifeSettings("glider", rule))
    for age in (*range(8, 28, 3), *range(54, 68)):
        assert identify(glider.after(age)) == Identity("spaceship", 4, (1, 1), "xq4_153")


@pytest.mark.parametrize("grid", ["K16*,16", "T16+3,16"])
def test_a_glider_is_a_spaceship_across_a_twisted_seam(grid):
    glider = new_pattern(LifeSettings("glider", f"B3/S23:{grid}"))
    for age in (0, 22, 26, 29, 33):
        found = identify(glider.after(age))
        assert (found.kind, found.speed) == ("spaceship", "c/4 diagonal")


def test_a_glider_across_a_seam_beside_a_block_has_nothing_to_settle():
    pair = new_pattern(LifeSettings("bo$2bo$3o3$40b2o$40b2o!", "B3/S23:T100,100"))
    across = next(age for age in range(400) if pair.after(age).cells.bounds[3] == 100)
    assert identify(pair.after(across)) == Identity("oscillator", 400, (0, 0))


def test_two_blinkers_that_trade_shapes_across_a_torus_are_no_spaceship():
    found = identified("bo$bo8b3o$bo!", "B3/S23:T20,20")
    assert (found.kind, found.period) == ("oscillator", 2)


def test_what_needs_its_dish_has_no_apgcode():
    assert identified("8o!", "B3/S23:T8,2") == Identity("still life", 1, (0, 0))
    assert identified("block", "B3/S23:P2,2") == Identity("still life", 1, (0, 0), "xs4_33")


def test_rabbits():
    found = identify(library.find("rabbits").pattern)
    assert (found.settles, found.population) == (17_331, 1744)


def test_an_explosion_is_given_up():
    found = identified("glider", "B2/S")
    assert found.kind == "unknown"
    assert "explodes" in str(found)


@pytest.mark.parametrize(
    ("pattern", "rule", "expected"),
    [
        ("glider", "LifeHistory", Identity("spaceship", 4, (1, 1), "xq4_153")),
        ("glider", "R1,C0,S2-3,B3,NM", Identity("spaceship", 4, (1, 1))),
        ("x = 5, y = 3, rule = WireWorld\n.BAC$C3.C$.3C!", None, Identity("oscillator", 8, (0, 0))),
    ],
)
def test_the_other_families(pattern, rule, expected):
    assert replace(identified(pattern, rule), apgcode=expected.apgcode) == expected
