"""Both engines, on the kernel and on NumPy, against a naive Life and against bgolly."""

import random
import re
import subprocess
import sys
from time import perf_counter

import pytest

from gridarium.core.errors import InputError
from gridarium.life.cells.cells import Cells
from gridarium.life.engines import drivers
from gridarium.life.engines.dense import engine as dense
from gridarium.life.families import notation
from gridarium.life.grid import Grid
from gridarium.life.rules import LIFE, Rule, parse_rule
from gridarium.life.soup import CLASSIC_RULE, classic_dish, soup
from gridarium.life.universe import Moment, Universe
from gridarium.simd import runtimes
from tests.life.naive import next_world, world_of
from tests.oracles import program


def drawn(picture):
    rows = enumerate(picture.split())
    return Cells.from_points((x, y) for y, row in rows for x, c in enumerate(row) if c == "o")


GLIDER = drawn(".o. ..o ooo")
R_PENTOMINO = drawn(".oo oo. .o.")
GUN = drawn("""
    ........................o...........
    ......................o.o...........
    ............oo......oo............oo
    ...........o...o....oo............oo
    oo........o.....o...oo..............
    oo........o...o.oo....o.o...........
    ..........o.....o.......o...........
    ...........o...o....................
    ............oo......................
""")


@pytest.fixture(params=["WebAssembly SIMD", "NumPy"])
def stepper(request, monkeypatch):
    runtime = None if request.param == "NumPy" else runtimes.in_wasmtime
    monkeypatch.setattr(runtimes, "best_runtime", lambda: runtime)
    return request.param


@pytest.fixture
def short_calls(monkeypatch):
    monkeypatch.setattr(dense, "LONGEST_CALL", 1e-5)


def after(cells, rule, generations, **options):
    universe = Universe(cells, rule, **options)
    assert universe.advance(generations)
    return universe


def bgolly(folder, cells, rule, generations):
    """The cells that it ends with, moved to (0, 0)."""
    x, y, width, height = cells.bounds
    letters = "bo" if rule.states == 2 else ".A"
    body = "$\n".join("".join(letters[s] for s in row) for row in cells.to_array(cells.bounds))
    start, end = folder / "start.rle", folder / "end.rle"
    start.write_text(f"#CXRLE Pos={x},{y}\nx = {width}, y = {height}, rule = {rule}\n{body}!\n")
    algorithm = "QuickLife" if rule.states == 2 else "Generations"
    options = ["-a", algorithm, "-q", "-m", str(generations), "-i", "1", "-o", end]
    subprocess.run([program("bgolly"), *options, start], check=True, capture_output=True)
    header, _, body = end.read_text().partition("\n")
    assert header.endswith(f"rule = {rule}") or "MAP" in header
    runs, x, y = [], 0, 0
    for count, token in re.findall(r"(\d*)([p-y][A-X]|\D)", body.replace("\n", "")):
        count = int(count or 1)
        if token not in ".b$!":
            high = 24 * (ord(token[0]) - ord("o")) if len(token) == 2 else 0
            runs.append((x, y, count, 1 if token == "o" else high + ord(token[-1]) - 64))
        x, y = (0, y + count) if token == "$" else (x + count, y)
    return at_origin(Cells.from_runs(runs))


def at_origin(cells):
    return cells.moved(-cells.bounds[0], -cells.bounds[1]) if cells else cells


def random_rule(family, seed):
    chance = random.Random(f"{family}{seed}")

    def half(counts, lettered=False):
        text = ""
        for count in counts:
            letters = list(notation.ARRANGEMENTS.get(min(count, 8 - count), "")) if lettered else []
            if chance.random() < 0.5:
                text += str(count) + "".join(c for c in letters if chance.random() < 0.5)
        return text

    states = chance.choice([3, 4, 6, 33])
    if family == "map":
        return Rule(chance.getrandbits(512) & chance.getrandbits(512) & ~1)
    return parse_rule(
        {
            "totalistic": f"B3{half(range(4, 9))}/S{half(range(9))}",
            "strobing": f"B0{half(range(1, 9))}/S{half(range(8), True)}",
            "inverted": f"B0{half(range(1, 9), True)}/S{half(range(8))}8",
            "isotropic": f"B{half(range(2, 9), True)}/S{half(range(9), True)}",
            "hexagonal": f"B{half(range(7))}/S{half(range(7))}H",
            "von Neumann": f"B{half(range(5))}/S{half(range(5))}V",
            "generations": f"{half(range(9))}/2{half(range(3, 9), True)}/{states}",
        }[family]
    )


FAMILIES = ["totalistic", "strobing", "inverted", "isotropic", "hexagonal", "von Neumann"]
FAMILIES += ["generations", "map"]
SEEDS = [1, *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(2, 22))]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("family", FAMILIES)
def test_both_engines_agree_with_bgolly(stepper, family, seed, tmp_path):
    rule, start = random_rule(family, seed), soup((-30, -20, 70, 40), seed, 0.4)
    expected = bgolly(tmp_path, start, rule, 101)
    results = []
    for engine in ("dense", "hashlife"):
        universe = Universe(start, rule, engine=engine)
        for generation in (1, 4, 101):
            universe.advance_to(generation)
        runs = "stepwise" if (engine, stepper) == ("dense", "NumPy") else engine
        assert universe.description.lower() == f"{runs}, {stepper.lower()}"
        assert universe.population == expected.population
        results.append(universe.cells)
    assert results[0] == results[1]
    assert at_origin(results[0]) == expected


@pytest.mark.parametrize("engine", ["dense", "hashlife"])
def test_a_rule_with_no_gate_runs(stepper, engine):
    assert after(GLIDER, parse_rule("B/S012345678"), 70, engine=engine).cells == GLIDER


GRIDS = ["T64,128", "T65,67", "T130,33", "T3,2", "T0,70", "T31,0", "P64,64", "P100,37", "P0,9"]
GRIDS += ["T32,32"]


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("name", ["B3/S23", "B013/S2", "345/2/4"])
def test_bounded_grids_agree_with_bgolly(stepper, name, grid, tmp_path):
    rule = parse_rule(f"{name}:{grid}")
    start = soup(rule.grid.clip((-70, -70, 140, 140)), 5, 0.35)
    assert at_origin(after(start, rule, 301).cells) == bgolly(tmp_path, start, rule, 301)


@pytest.mark.parametrize("kind", ["T", "P"])
def test_the_kernel_agrees_with_numpy_wherever_in_a_pane_the_grid_ends(kind, monkeypatch):
    for size in range(1, 66):
        rule = parse_rule(f"B3/S23:{kind}{66 - size},{size}")
        start, results = soup(rule.grid.clip((-99, -99, 200, 200)), size, 0.2), []
        for runtime in (None, runtimes.in_wasmtime):
            monkeypatch.setattr(runtimes, "best_runtime", lambda runtime=runtime: runtime)
            results.append(after(start, rule, 60).cells)
        assert results[0] == results[1], rule


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("family", FAMILIES)
def test_every_family_agrees_with_a_naive_life_on_any_grid(stepper, family, seed):
    chance = random.Random(f"{family}{seed}")
    sizes = [chance.choice([1, 2, 3, 9, 64, 65, 67, 70, 128]), chance.choice([0, 1, 2, 5, 11])]
    chance.shuffle(sizes)
    rule = random_rule(family, seed).on(Grid(*sizes, wraps=chance.random() < 0.7))
    start = soup(rule.grid.clip((-64, -64, 128, 128) if all(sizes) else (-35, -5, 70, 10)), seed)
    universe, world = Universe(start, rule), world_of(start)
    for goal in (1, 7, 18):
        for generation in range(universe.generation, goal):
            world = next_world(world, rule, generation)
        universe.advance_to(goal)
        assert world_of(universe.cells) == world, rule


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", ["B3/S23", "B36/S23", "B3/S23:T194,131", "B3/S23:P0,150"])
def test_no_pane_oversleeps_in_a_settling_soup(name, seed, tmp_path):
    rule, start = parse_rule(name), soup((-90, -60, 180, 120), seed, 0.12)
    universe, chance = Universe(start, rule, engine="dense"), random.Random(seed)
    while universe.generation < 1500:
        universe.advance(chance.choice([1, 2, 3, 50, 333]))
    assert at_origin(universe.cells) == bgolly(tmp_path, start, rule, universe.generation)


@pytest.mark.parametrize("name", ["B3/S23:T67,5", "B3/S23:P65,9", "B36/S23", "12/34/256:T1,70"])
def test_every_generation_matches_a_naive_life(stepper, name):
    universe = Universe(soup((-40, -6, 80, 12), 3), parse_rule(name))
    world = world_of(universe.cells)
    for generation in range(40):
        world = next_world(world, universe.rule, generation)
        universe.advance()
        assert universe.population == len(world)
        bounds = universe.bounds
        assert (world_of(universe.cells), universe.cells.bounds) == (world, bounds)


@pytest.mark.parametrize("size", [65, 130, 200, 256])
def test_a_glider_wakes_its_way_round_a_torus(size):
    for glider in (GLIDER, GLIDER.flipped_x().flipped_y().moved(20, 0)):
        assert after(glider, parse_rule(f"B3/S23:T{size}"), 4 * size).cells == glider


@pytest.mark.parametrize("across", [1, -1])
@pytest.mark.parametrize("down", [1, -1])
def test_gliders_in_every_lane_fly_on_as_panes_are_laid_and_taken_up(across, down):
    def fleet(flown):
        cells = (1, 0), (2, 1), (0, 2), (1, 2), (2, 2)
        points = ((x + 129 * lane, y) for lane in range(64) for x, y in cells)
        return Cells.from_points((across * (x + flown), down * (y + flown)) for x, y in points)

    assert after(fleet(0), LIFE, 4000, engine="dense", memory=500_000).cells == fleet(1000)


@pytest.mark.parametrize("side", [40, 400])  # The kernel fills as the soup grows, or as it loads.
@pytest.mark.parametrize("name", ["B2/S", "B2/S:K600*,500", "/2/3:T610,450"])
def test_a_pattern_moves_to_a_larger_kernel(name, side, monkeypatch, tmp_path):
    monkeypatch.setattr(dense, "FEW_PLANES", 170)
    rule, start = parse_rule(name), soup((-side // 2, -side // 2, side, side), 1, 0.1)
    cells = after(start, rule, 301, engine="dense").cells
    assert at_origin(cells) == bgolly(tmp_path, start, rule, 301)


def test_the_classic_dish(stepper):
    universe, populations = Universe(classic_dish(), CLASSIC_RULE), []
    for generation in (0, 1, 2, 10, 100, 1000):
        universe.advance_to(generation)
        populations.append(universe.population)
    assert populations == [585, 519, 457, 315, 96, 34]


def test_a_bounded_grid_that_repeats_goes_any_distance():
    rule = parse_rule("B3/S23:T30,20")
    assert after(GLIDER, rule, 10**30 + 3).cells == after(GLIDER, rule, (10**30 + 3) % 240).cells


@pytest.mark.parametrize("generations", [30 * 10**11, 30 * 10**90])
def test_a_gun_goes_any_distance(generations):
    assert after(GUN, LIFE, generations).population == 36 + generations // 6


def test_patterns_far_apart_stay_exact(stepper):
    pair = GLIDER.pasted(GLIDER.moved(10**25, -(10**22)))
    assert after(pair, LIFE, 400, generation=10**40).cells == pair.moved(100, 100)
    with pytest.raises(InputError, match="too large" if stepper == "NumPy" else "too wide"):
        after(pair, LIFE, 1, engine="dense")


@pytest.mark.parametrize("engine", ["auto", "dense", "hashlife"])
def test_a_run_resumes_after_each_deadline(engine, short_calls):
    universe, calls = Universe(R_PENTOMINO, engine=engine), 1
    while not universe.advance_to(1103, deadline=perf_counter()):
        calls += 1
    assert calls > 5
    assert (universe.generation, universe.population) == (1103, 116)


def test_auto_gives_a_soup_to_the_dense_engine_and_a_gun_to_hashlife(stepper):
    plodder = "Stepwise" if stepper == "NumPy" else "Dense"
    assert after(soup((0, 0, 256, 256), 1), LIFE, 300).description.startswith(plodder)
    assert after(GUN, LIFE, 10**12).description.startswith("HashLife")


def test_auto_changes_back_when_hashlife_falls_behind(monkeypatch):
    monkeypatch.setattr(drivers, "HEAD_START", 0.01)
    monkeypatch.setattr(drivers, "STARTING", 0)
    monkeypatch.setattr(drivers, "SETTLING", 0)  # So that HashLife is tried on any machine.
    rule, start = parse_rule("B34/S34"), soup((0, 0, 60, 60), 1)
    universe, engines = Universe(start, rule), []
    while engines[-2:] != ["HashLife", "Dense"] and universe.generation < 10_000:
        universe.advance_to(10**9, perf_counter())
        engines.append(universe.description.partition(",")[0])
    assert engines[-2:] == ["HashLife", "Dense"]
    assert universe.cells == after(start, rule, universe.generation, engine="dense").cells


@pytest.mark.parametrize(("hidden", "name"), [("nothing", "SIMD"), ("wasmtime", "NumPy")])
def test_wasmtime_is_used_if_it_is_installed(hidden, name):
    program = f"""
import sys
sys.modules[{hidden!r}] = None
from gridarium.cli.main import main
from gridarium.life import Universe
print(Universe().description)
main(["life", "run", "classic", "--generations", "100", "--format", "json"])
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    description, result = done.stdout.splitlines()
    assert (description.split()[-1], done.stderr) == (name, "")
    assert '"population": 96' in result


@pytest.mark.parametrize("engine", ["auto", "dense", "hashlife"])
def test_a_pattern_that_outgrows_memory_is_kept(engine):
    rule, start = parse_rule("B2/S"), soup((0, 0, 20, 20), 1)
    universe = Universe(start, rule, engine=engine, memory=400_000)
    with pytest.raises(InputError, match=r"too large|outgrown"):
        universe.advance(10**6)
    assert universe.generation > 0
    assert universe.cells == after(start, rule, universe.generation).cells


@pytest.mark.parametrize("shrink", [0, 1, 2, 3, 5, 6, 8, 70])
def test_the_dense_engine_draws_what_its_cells_would(shrink):
    universe = after(soup((0, 0, 300, 200), 2, 0.1), parse_rule("23/3/4"), 9, engine="dense")
    x, y = -(3 << shrink), -(5 << shrink)
    picture = universe.render(x, y, 100, 90, shrink)
    expected = {
        (px - x >> shrink, py - y >> shrink): s for (px, py), s in world_of(universe.cells).items()
    }
    assert {(x, y): picture[y, x] for y, x in zip(*picture.nonzero(), strict=True)} == {
        (x, y): 1 if shrink else s for (x, y), s in expected.items() if 0 <= x < 100 and 0 <= y < 90
    }
    assert not universe.render(10**50, 0, 10, 10, shrink).any()


@pytest.mark.parametrize("engine", ["dense", "hashlife"])
def test_editing_and_undoing_between_runs(engine):
    universe = after(GLIDER, LIFE, 4, engine=engine)
    copy = universe.copy()
    universe.cells = universe.cells.without(GLIDER.moved(1, 1))
    universe.advance(7)
    assert (universe.population, universe.bounds, universe.generation) == (0, None, 11)
    assert not universe.render(0, 0, 9, 9).any()
    universe.cells = Cells.from_points([(0, 0), (1, 0), (2, 0)])
    universe.advance()
    assert universe.bounds == (1, -1, 1, 3)
    universe.restore(Moment(copy.cells, LIFE, 4))
    universe.advance(4)
    assert (universe.cells, copy.cells) == (GLIDER.moved(2, 2), GLIDER.moved(1, 1))


def test_bad_requests_change_nothing():
    universe = after(GLIDER, LIFE, 4)
    for request, words in [
        (lambda: universe.advance_to(3), "already passed"),
        (lambda: universe.advance(10**101), "at most"),
        (lambda: setattr(universe, "cells", Cells.from_points([(0, 0)], 2)), "state 2"),
        (lambda: setattr(universe, "engine", "turbo"), "turbo"),
    ]:
        with pytest.raises(InputError, match=words):
            request()
    assert (universe.cells, universe.rule, universe.generation) == (GLIDER.moved(1, 1), LIFE, 4)


@pytest.mark.parametrize("engine", ["dense", "hashlife"])
def test_the_pattern_can_be_read_between_any_two_slices(engine, short_calls):
    start = GLIDER.pasted(GLIDER.flipped_x().moved(-2000, 0))
    universe, seen = Universe(start, engine=engine), []
    while not universe.advance_to(8000, deadline=0):
        seen.append(universe.generation)
        x, y, width, height = universe.bounds
        assert universe.population == universe.render(x, y, width, height).sum() == 10
    assert len(seen) > len(set(seen)) > 3
    assert universe.cells == GLIDER.moved(2000, 2000).pasted(GLIDER.flipped_x().moved(-4000, 2000))
