"""Twisted grids on the SIMD kernel, against the rule stepped on a plain array."""

import random
from math import inf

import pytest

from gridarium.life import Cells, Universe, parse_rule
from gridarium.life.engines.stepwise import Stepwise
from gridarium.life.soup import soup

RULES = ["B3/S23", "B3/S23", "B2-a3i/S12-k3a", "345/2/4", "B2/S34H", "B013/S012"]
SIDES = [1, 2, 3, 30, 31, 33, 62, 63, 64, 100, 190]


def stepwise(cells, rule, generations):
    engine = Stepwise(rule, 10**8)
    engine.load(cells, 0)
    engine.advance_to(generations, inf)
    return engine.cells()


@pytest.mark.parametrize(
    "grid", ["K{}*,{}", "K{},{}*", "K{}*+1,{}", "C{},{}", "S{}", "T{}+7,{}", "T{},{}-40"]
)
def test_soups_cross_every_kind_of_edge(grid):
    chance = random.Random(grid)
    for name in RULES * 2:
        rule = parse_rule(f"{name}:{grid.format(*chance.choices(SIDES, k=2))}")
        shape = rule.grid
        cells = soup((shape.left, shape.top, shape.width, shape.height), chance.randrange(99))
        universe = Universe(cells, rule)
        for generation in (1, 2, 7, 150):
            universe.advance_to(generation)
            expected = stepwise(cells, rule, generation)
            assert (universe.population, universe.cells) == (expected.population, expected), rule
        assert universe.description == "Dense, WebAssembly SIMD"


@pytest.mark.parametrize("grid", ["K1500*,1400", "C1200,1301", "S1100", "T1300+333,1000"])
def test_a_lone_glider_wakes_the_far_side_of_a_large_grid(grid):
    rule = parse_rule(f"B3/S23:{grid}")
    glider = Cells.from_points([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)])
    cells = glider.moved(rule.grid.left + rule.grid.width - 40, rule.grid.top + 300)
    universe = Universe(cells.moved(-400, 0), rule)
    universe.advance_to(1600 + 200)
    assert universe.cells == stepwise(cells.moved(0, 400), rule, 200)
    assert universe.population == 5
