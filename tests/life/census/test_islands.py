"""Running a pattern's far parts one by one gives what running it whole does."""

import pytest

from gridarium.core.work import finish
from gridarium.life import Pattern, parse_rule
from gridarium.life.census.dishes import UniverseDish
from gridarium.life.census.islands import Islands
from gridarium.life.soup import soup


def cells_in(dish):
    clusters = finish(dish.clustering())
    return {frozenset((x + dx, y + dy, *it) for dx, dy, *it in shape) for x, y, shape in clusters}


@pytest.mark.parametrize(
    ("rule", "seed"),
    [("Bosco", 1), ("Bosco", 2), ("R1,C0,S2-3,B3,NM", 3), ("R2,C3,S4-7,B5-6,NN", 4)],
)
def test_islands_that_part_and_meet_run_as_the_whole_does(rule, seed):
    cells = soup((0, 0, 40, 40), seed) | soup((190, 0, 40, 40), seed + 9) | soup((0, 99, 9, 9), 1)
    pattern = Pattern(cells, parse_rule(rule))
    islands, whole = Islands(pattern), UniverseDish(pattern)
    assert finish(islands.sampling(60, 4)) == finish(whole.sampling(60, 4))
    assert cells_in(islands) == cells_in(whole) != set()
