from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csgraph

from gridarium.core.search import distances, shortest_path

nodes = st.integers(0, 9)


@given(st.lists(st.tuples(nodes, nodes), max_size=15), nodes, nodes)
def test_search_agrees_with_scipy(edges, start, goal):
    linked = np.zeros((10, 10))
    for one, other in edges:
        linked[one, other] = linked[other, one] = 1
    expected = csgraph.shortest_path(linked, unweighted=True)[start]

    def neighbours(node):
        return np.flatnonzero(linked[node]).tolist()

    assert distances([start], neighbours) == {n: d for n, d in enumerate(expected) if d < np.inf}
    path = shortest_path(start, goal, neighbours)
    assert len(path) == (0 if expected[goal] == np.inf else expected[goal] + 1)
    assert all(linked[step] for step in pairwise(path))
