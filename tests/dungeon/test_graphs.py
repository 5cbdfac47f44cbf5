import math
import random
from itertools import combinations, product

import pytest
from scipy.sparse.csgraph import minimum_spanning_tree
from scipy.spatial import Delaunay, distance_matrix

from gridarium.dungeon.graphs import delaunay, relative_neighbours, spanning_tree

AWKWARD = {
    "one": [(3, 3)],
    "two": [(0, 0), (4, 1)],
    "line": [(n, 2 * n) for n in range(6)],
    "circle": [p for p in product(range(-5, 6), repeat=2) if math.hypot(*p) == 5],
    "lattice": list(product(range(4), repeat=2)),
}


def scattered(seed):
    chance = random.Random(seed)
    return [(chance.randrange(10**5), chance.randrange(10**5)) for _ in range(40)]


@pytest.mark.parametrize("seed", range(5))
def test_the_triangulation_is_scipys(seed):
    points = scattered(seed)
    sides = (pair for triangle in Delaunay(points).simplices for pair in combinations(triangle, 2))
    assert set(delaunay(points)) == {tuple(sorted(points[n] for n in pair)) for pair in sides}


@pytest.mark.parametrize("points", [scattered(1), *AWKWARD.values()], ids=["scattered", *AWKWARD])
def test_the_tree_and_the_relative_neighbours_need_no_other_edges(points):
    edges = delaunay(points)
    tree = spanning_tree(edges)
    shortest = minimum_spanning_tree(distance_matrix(points, points)).sum()
    assert len(tree) == len(points) - 1
    assert sum(math.dist(*edge) for edge in tree) == pytest.approx(shortest)
    assert set(relative_neighbours(edges, points)) == {
        (a, b)
        for a, b in combinations(sorted(points), 2)
        if not any(max(math.dist(a, c), math.dist(b, c)) < math.dist(a, b) for c in points)
    }
