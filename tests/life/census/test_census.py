import pytest

from gridarium.core.errors import InputError
from gridarium.core.work import finish
from gridarium.life import LifeSettings, identify, new_pattern, parse_rule, read_pattern
from gridarium.life.cells.cells import Cells
from gridarium.life.census.arena import kernel
from gridarium.life.census.arena.dish import Arena, ArenaFullError
from gridarium.life.census.names import NAMES, name_of
from gridarium.life.census.taking import take_census
from gridarium.life.pattern import Pattern
from gridarium.simd import runtimes

BLOCK, BLINKER, GLIDER = "xs4_33", "xp2_7", "xq4_153"
R_PENTOMINO = {
    BLOCK: 8, GLIDER: 6, BLINKER: 4, "xs6_696": 4, "xs5_253": 1, "xs6_356": 1, "xs7_2596": 1
}  # fmt: skip


def named(pattern, rule=None, **settings):
    return new_pattern(LifeSettings(pattern, rule, **settings))


def counts(pattern, rule=None, **settings):
    return take_census(named(pattern, rule, **settings)).counts


def test_the_r_pentomino_with_the_commonest_first():
    assert list(counts("r-pentomino").items()) == list(R_PENTOMINO.items())


def test_without_webassembly(monkeypatch):
    monkeypatch.setattr(runtimes, "best_runtime", lambda: None)
    assert counts("b-heptomino") == {BLOCK: 3, GLIDER: 2, "xs6_356": 1}


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("2ob2o$2ob2o!", {BLOCK: 2}),  # A bi-block.
        ("3o$bo!", {BLINKER: 4}),  # A traffic light.
        ("2o$2o$2b2o$2b2o!", {"xp2_318c": 1}),  # A beacon's halves need each other,
        ("xs12_raar", {"xs12_raar": 1}),  # and so do two tables.
        ("bo4bo$2bo4bo$3o2b3o!", {GLIDER: 2}),  # Side by side.
        ("twin-bees-shuttle", {"xp46_66w33y133w66zzzx3547x7453zzy033": 1}),
        ("diehard", {}),
        ("blank", {}),
    ],
)
def test_objects_are_parted_only_if_they_do_not_need_each_other(pattern, expected):
    assert counts(pattern) == expected


@pytest.mark.parametrize("age", range(12))
def test_a_ship_keeps_the_sparks_that_it_drops(age):
    found = take_census(named("schick-engine").after(age))
    assert found.counts == {"xq12_fh1i0i1hfzw8sms8zxfjf": 1}


def test_oscillators_whose_population_has_not_yet_repeated():
    names = "pentadecathlon", "twin-bees-shuttle", "tumbler"
    cells = Cells()
    for place, name in enumerate(names):
        cells = cells.pasted(named(name).cells.moved(0, 50 * place))
    found = take_census(Pattern(cells), patience=1000)
    assert sorted(each.period for each in found.objects) == [14, 15, 46]


def test_a_still_life_that_falls_into_five_but_not_into_two():
    triple = "6b2o$2bobo2bo$bob2obo$bo4b2o$2ob2o$3b2ob2o$2o4bo$bob2obo$o2bobo$2o!"
    assert counts(triple) == {"xs6_bd": 2, "xs8_32qk": 2, BLOCK: 1}


@pytest.mark.parametrize("code", [code for code in NAMES if "_" in code])
def test_each_name_is_that_of_one_object(code):
    assert counts(code) == {code: 1}


def test_objects_without_a_name_are_described():
    described = map(name_of, ["xs20_abc", "xp7_13090c8", "ov_q240"])
    assert list(described) == [
        "Still life of 20 cells", "Oscillator, period 7", "Spaceship, period 240"
    ]  # fmt: skip
    assert name_of(BLINKER, parse_rule("B2/S34H")) == "Oscillator, period 2"


def test_a_ship_that_will_hit_something_far_away_is_not_yet_ash():
    pattern = read_pattern("bo$2bo$3o298$300b2o$300b2o!")
    assert pattern.after(1100).cells.population == 9
    found = take_census(pattern)
    assert found.generation > 1200
    assert found.counts == take_census(pattern.after(10_000)).counts != {BLOCK: 1, GLIDER: 1}


def test_a_pattern_that_outgrows_the_arena_is_run_again_in_a_universe(monkeypatch):
    monkeypatch.setattr(kernel, "MOST_PANES", 20)
    with pytest.raises(ArenaFullError):
        finish(Arena.holding(named("r-pentomino")).sampling(1, 1200))
    assert counts("r-pentomino") == R_PENTOMINO
    assert identify(named("r-pentomino")).settles == 1103


@pytest.mark.parametrize("rule", ["B3/S23", "B3/S23:T64,48", "B36/S23"])
def test_the_boxes_hold_every_cell_then_and_later(rule):
    pattern = named("r-pentomino", rule) if ":" not in rule else named("soup", rule, seed=4)
    found = take_census(pattern)
    for generation in (found.generation, found.generation + 401):
        cells = pattern.after(generation).cells
        for code in found.counts:
            for x, y, width, height in found.boxes(code, generation):
                for dx, dy in [(dx, dy) for dx in (-64, 0, 64) for dy in (-48, 0, 48)]:
                    if ":" in rule or not (dx or dy):
                        cells = cells.cleared((x + dx, y + dy, width, height))
        assert not cells


def test_an_object_across_a_seam_is_one():
    corners = Cells.from_points([(-8, -8), (7, -8), (-8, 7), (7, 7)])
    assert take_census(Pattern(corners, parse_rule("B3/S23:T16,16"))).counts == {BLOCK: 1}
    assert counts("glider", "B3/S23:T16,16") == {GLIDER: 1}


def test_what_leans_on_a_wall_has_no_apgcode():
    found = take_census(named("classic"))
    [(x, y, width, height)] = found.boxes("edge", found.generation)
    assert -16 in (x, y) or 16 in (x + width, y + height)


# The codes were checked with lifelib.
@pytest.mark.parametrize(
    ("rule", "code"),
    [
        ("345/2/4", "xq1_11_66_22"),
        ("345/2/4", "xq1_1h4_66oz03_228z01"),
        ("B2/S34H", "xp4_29"),
        ("B2/S34H", "xp2_142"),
        ("r5b34t45s34t58", "xq6_gsvvvvvvsgz37foggof73"),
    ],
)
def test_an_object_of_another_family_has_one_code_in_any_phase_and_mirror(rule, code):
    pattern = named(code, rule).after(3)
    twice = pattern.cells.pasted(pattern.cells.transposed().moved(-90, 40))
    assert take_census(Pattern(twice, pattern.rule)).counts == {code: 2}
    assert identify(pattern).apgcode == code


@pytest.mark.parametrize("rule", ["B0123478/S01234678", "R1,C0,S2-3,B3"])
def test_life_in_another_family_s_form_leaves_the_same(rule):
    assert counts("b-heptomino", rule) == counts("b-heptomino")
    assert counts("2ob2o$2ob2o!", rule) == {BLOCK: 2}


@pytest.mark.parametrize("rule", ["12/34/3", "B24/S35H", "B01245/S0125", "R3,C4,S8-14,B9-12,NN"])
def test_the_objects_of_any_family_add_up_to_the_pattern(rule):
    pattern = named("soup", rule, columns=64, edges="none", seed=3).after(1)
    found = take_census(pattern)
    assert found.objects
    cells = pattern.after(found.generation + 99).cells
    for code in found.counts:
        assert identify(named(code, rule)).apgcode == code
        for box in found.boxes(code, found.generation + 100):
            cells = cells.cleared(box)
    assert not cells


def test_markings_are_left_out():
    assert counts("r-pentomino", "LifeHistory") == R_PENTOMINO


@pytest.mark.parametrize(
    ("pattern", "rule", "words"),
    [
        ("gosper-glider-gun", None, "growing steadily"),
        ("glider", "B2/S", "exploded"),
        ("glider", "B3/S23:K20*,20", "twisted"),
        ("x = 3, y = 1, rule = LifeHistory\nAAF!", None, "boundary"),
        ("glider", "WireWorld", "no census under"),
        ("glider", "Triangular Life", "no census under"),
        ("glider", "R17,C0,S6-9,B7-8", "range of at most"),
    ],
)
def test_refusals(pattern, rule, words):
    with pytest.raises(InputError, match=words):
        counts(pattern, rule)
