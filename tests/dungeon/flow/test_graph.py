"""The diagram of a flow has every room and join, and nothing in it crosses."""

from itertools import combinations, pairwise

import pytest

from gridarium.dungeon import read_flow
from gridarium.dungeon.flow.ready import ready_flows
from gridarium.pictures.dungeon.flow_graph import HEIGHT, arranged
from tests.dungeon.flow.random_flows import BUILDS, random_flow
from tests.dungeon.flow.test_layout import HARD


def check_diagram(text):
    flow = read_flow(text)
    middles, ways = arranged(flow)
    assert middles.keys() == flow.node.keys()
    assert sorted(map(sorted, ways)) == sorted(sorted([it.first, it.second]) for it in flow.joins)
    for (a, b), way in ways.items():
        assert (way[0], way[-1]) == (middles[a], middles[b])
    passing = [point for way in ways.values() for point in way[1:-1]]
    assert len(set(passing)) == len(passing)
    for name, (x, y) in middles.items():
        others = [point for other, point in middles.items() if other != name]
        assert all(abs(y - it[1]) > HEIGHT for it in others if it[0] == x)
        assert all(abs(y - it[1]) > HEIGHT / 2 for it in passing if it[0] == x)
    stretches = [pair for way in ways.values() for pair in pairwise(way)]
    for (a, b), (c, d) in combinations(stretches, 2):
        assert a[0] != c[0] or (a[1] - c[1]) * (b[1] - d[1]) >= 0
    return flow, middles


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("seeds", [range(6), pytest.param(range(300), marks=pytest.mark.sweep)])
def test_no_lines_cross(build, seeds):
    for seed in seeds:
        check_diagram(random_flow(seed, 4 + seed * 7 % 27, 1 + seed * 3 % 10, build))


@pytest.mark.parametrize("text", [*HARD.values(), "a > b > c > b > d\nc > d"])
def test_hubs_grids_and_a_main_path_that_comes_back(text):
    check_diagram(text)


@pytest.mark.parametrize("name", ready_flows())
def test_a_ready_flows_main_path_runs_from_left_to_right(name):
    flow, middles = check_diagram(ready_flows()[name].text)
    rooms = dict.fromkeys(flow.main_path)
    assert all(middles[a][0] < middles[b][0] for a, b in pairwise(rooms))
