"""Each family on each grid, against counts from bgolly 5.1 and against the bgolly that is here."""

import json
import subprocess
from math import inf
from pathlib import Path

import numpy as np
import pytest

import gridarium.life.engines.stepwise
from gridarium.core.errors import InputError
from gridarium.life import Cells, Pattern, parse_rule, read_pattern, write_pattern
from gridarium.life.engines.stepwise import Stepwise
from gridarium.life.families.sums import Summer
from gridarium.life.rules import in_folders
from tests.bench.life_race import PATTERNS
from tests.oracles import program

CASES = [
    json.loads(line) for line in (Path(__file__).parent / "cases.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("family", sorted({case["family"] for case in CASES}))
def test_soups_end_with_gollys_count_in_each_state(family):
    for case in (case for case in CASES if case["family"] == family):
        start = read_pattern(case["rle"])
        end = start.after(case["generations"])
        assert {str(state): n for state, n in end.cells.state_counts().items()} == case["states"]
        for kind in ("rle", "mc"):
            assert read_pattern(write_pattern(end, kind)) == end


def soup(rule, side=20):
    chance = np.random.default_rng(5)
    states = np.where(
        chance.random((side, side)) < 0.8, 1, chance.integers(0, rule.states, (side, side))
    )
    cells = (states * (chance.random((side, side)) < 0.55)).astype(np.uint8)
    return Pattern(Cells.from_array(cells, -side // 2, -side // 2), rule).within_rule()


def in_golly(path, generations, algorithm, folder, *options):
    command = [program("bgolly"), "-a", algorithm, "-q", "-q", "-m", str(generations), "-i", "1"]
    subprocess.run(
        [*command, *options, "-o", folder / "theirs.rle", path], check=True, capture_output=True
    )
    body = (folder / "theirs.rle").read_text().partition("\n")[2]
    return read_pattern(f"x = 0, y = 0, rule = /2/256\n{body}").centred().cells


@pytest.mark.parametrize(
    ("name", "algorithm"),
    [
        *((f"B34/S34:{grid}", "QuickLife") for grid in ("K12,14*+1", "K11*,14", "T13-20,9", "S11")),
        ("345/2/4:C13,9", "Generations"),
        ("Bosco:T37,50", "Larger than Life"),
        ("R5,C0,M1,S34..58,B34..45,NM:P33,21", "Larger than Life"),
        ("R10,C5,M0,S60..212,B90..170,NM", "Larger than Life"),
        ("R9,C0,M1,S40..100,B45..75,NN", "Larger than Life"),
        ("R40,C0,M1,S100..1500,B150..170,NM", "Larger than Life"),
        ("WireWorld", "RuleLoader"),
        ("WireWorld:P17,12", "RuleLoader"),
        ("WireWorld:K16*,12", "RuleLoader"),
        ("Langton's ant:T20,20", "RuleLoader"),
    ],
)
def test_golly_opens_a_saved_file_and_runs_it_to_the_same_cells(name, algorithm, tmp_path):
    pattern = soup(parse_rule(name))
    (tmp_path / "ours.rle").write_text(write_pattern(pattern))
    theirs = in_golly(
        tmp_path / "ours.rle", 7, algorithm, tmp_path, "-s", f"{PATTERNS.parent}/Rules/"
    )
    assert theirs
    assert pattern.after(7).centred().cells == theirs


@pytest.mark.parametrize(
    "name",
    [
        "R16,C0,M1,S300..600,B330..470,NM:T32,64",
        "R7,C4,S20-70,B30-55,NH:P67,35",
        "R2,C0,S3-9,B0-11:P40,70",  # Empty space flashes.
    ],
)
def test_the_dense_engine_agrees_with_the_stepwise_one_in_a_dish(name):
    pattern = soup(parse_rule(name), 70)
    universe, stepwise = pattern.universe(), Stepwise(pattern.rule, 1 << 28)
    stepwise.load(pattern.cells, 0)
    for generation in (1, 2, 9):
        universe.advance_to(generation)
        stepwise.advance_to(generation, deadline=inf)
        assert universe.cells == stepwise.cells() != Cells()
    assert universe.description.startswith("Dense")


@pytest.mark.parametrize("name", ["R2,C2,S1-10,B9-13,NL", "R3,C3,S5-11,B5-8,NH:T40,0", "LifeSuper"])
def test_bands_of_rows_make_no_difference(name, monkeypatch):
    pattern = soup(parse_rule(name), 40)
    whole = pattern.after(5)
    monkeypatch.setattr(gridarium.life.engines.stepwise, "BAND", 1)
    stepwise = Stepwise(pattern.rule, 1 << 28)
    stepwise.load(pattern.cells, 0)
    while stepwise.generation < 5:
        stepwise.advance_to(5, deadline=0)
    assert stepwise.cells() == whole.cells


@pytest.mark.parametrize(
    ("ranged", "plain"), [("R1,C0,S2,B0-1,3", "B013/S2"), ("R1,C0,S3,8,B0,2", "B02/S38")]
)
def test_b0_is_stored_as_under_the_same_life_like_rule(ranged, plain):
    for generations in (3, 4):
        cells = [soup(parse_rule(name)).after(generations).cells for name in (ranged, plain)]
        assert cells[0] == cells[1]


@pytest.mark.parametrize("code", [*"MNC2BD+X*#HA3LG"])
def test_running_sums_equal_the_plain_sum(code):
    weights = parse_rule(f"R9,C0,S1,B1,N{code}").shape.weights
    cells = np.random.default_rng(1).integers(0, 2, (len(weights) + 3, len(weights) + 5), np.uint8)
    windows = np.lib.stride_tricks.sliding_window_view(cells, weights.shape)
    assert np.array_equal(Summer(weights, np.uint16)(cells), (windows * weights).sum(axis=(2, 3)))


@pytest.mark.parametrize("name", ["LifeSuper:P18,9", "B2/S34HHistory:P9,70", "Fall:P20,20"])
def test_hashlife_behind_a_wall_agrees_with_the_stepwise_engine(name):
    falling = "@RULE Fall\n@TREE\nnum_states=2\nnum_neighbors=4\n"
    falling += "1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7\n"
    pattern, seen = soup(parse_rule(name, {"Fall": falling}.get)), []
    for wanted in ("hashlife", "dense"):
        universe = pattern.universe(wanted)
        universe.advance(9)
        views = [universe.render(-40, -40, 80, 80).tolist(), universe.drawn_bounds]
        seen.append((universe.description[0], universe.population, views, universe.cells))
    assert (seen[0][0], seen[1][0]) == ("H", "S")
    assert seen[0][1:] == seen[1][1:]


def test_states_have_their_weights():
    pattern = read_pattern("x = 3, y = 1, rule = R1,C3,S,B7,NW000100000,017\nB.A!")
    assert pattern.after(1).cells.to_array((0, 0, 4, 1)).tolist() == [[0, 1, 2, 0]]


@pytest.mark.parametrize("stepwise", [False, True])
def test_what_repeats_is_skipped_to_any_generation(stepwise, monkeypatch):
    if stepwise:
        monkeypatch.setattr("gridarium.life.engines.dense.engine.suits", lambda _: False)
    ship = read_pattern("x = 3, y = 3, rule = R1,C0,S2-3,B3\nbo$2bo$3o!")
    assert ship.after(4 * 10**12).cells == ship.cells.moved(10**12, 10**12)
    on_bottle = ship.under(parse_rule("B3/S23:K8*,8"))
    assert on_bottle.after(64 * 10**12 + 5).cells == on_bottle.after(5).cells


def test_markings_are_no_part_of_the_population():
    universe = read_pattern("x = 9, y = 3, rule = LifeHistory\n.A6.D$2.A$3A!").universe()
    universe.advance(8)
    assert (universe.population, universe.bounds) == (5, (2, 2, 3, 3))
    assert universe.drawn_bounds == (0, 0, 9, 5)
    universe.rule = parse_rule("B36/S23")
    assert universe.cells.state_counts() == {1: 5}


def test_a_pattern_too_wide_to_hold_is_refused():
    with pytest.raises(InputError, match="too large"):
        read_pattern("x = 0, y = 0, rule = R17,C0,S2-3,B3\no99999$99999bo!").after(1)


@pytest.mark.sweep
def test_gollys_own_collection(tmp_path):
    rules, tried = PATTERNS.parent / "Rules", 0
    for path in sorted(PATTERNS.rglob("*")):
        if path.suffix not in (".rle", ".mcl", ".mc") or path.stat().st_size > 100_000:
            continue
        try:
            pattern = read_pattern(path.read_bytes(), find=in_folders(path.parent, rules))
        except InputError as error:
            assert "von Neumann" in str(error), path  # noqa: PT017
            continue
        rule = pattern.rule
        if (rule.lifelike and not rule.grid.twisted) or pattern.cells.population > 10**6:
            continue
        if rule.markings and rule.name.partition(":")[0] != "LifeHistory":
            continue
        algorithm = (
            "RuleLoader" if rule.tree else "QuickLife" if rule.lifelike else "Larger than Life"
        )
        theirs = in_golly(path, pattern.generation + 9, algorithm, tmp_path, "-s", f"{rules}/")
        assert pattern.after(9).centred().cells == theirs, path
        tried += 1
    assert tried > 50
