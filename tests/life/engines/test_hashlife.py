"""HashLife's own parts: its compiled code, its leaves for decision trees, and its collector."""

import random
from functools import partial
from math import inf

import numpy as np
import pytest

from gridarium.life.cells.cells import Cells
from gridarium.life.engines.hashlife.bit_leaves import VectorLeaves
from gridarium.life.engines.hashlife.collector import Collector
from gridarium.life.engines.hashlife.engine import CircuitHashLife, HashLife, Store, TreeHashLife
from gridarium.life.engines.stepper import Stepper
from gridarium.life.families.decision_tree import ORDER, DecisionTree
from gridarium.life.rules import LIFE, parse_rule
from gridarium.life.soup import soup
from gridarium.life.universe import MEMORY, Universe
from gridarium.simd import runtimes


def run(engine, cells, *goals):
    engine.load(cells, 0)
    for goal in goals:
        engine.advance_to(goal, inf)
    return engine


def densely(cells, rule, generations):
    universe = Universe(cells, rule, engine="dense")
    universe.advance(generations)
    return universe.cells


def random_tree(states, order, seed):
    """A rule that is a random function of a weighted sum, in which most cells die."""
    chance, sums = random.Random(seed), 61
    rows = []
    for depth, weight in enumerate(chance.sample(range(1, sums), len(order)), 1):
        after = (np.arange(sums)[:, None] + weight * np.arange(states)) % sums
        rows.append((depth * sums + after) * states)
    outcomes = [0, *(chance.randrange(states) * (chance.random() < 0.4) for _ in range(1, sums))]
    rows[-1] = np.take(outcomes, after)
    return DecisionTree(states, order, np.array(rows, np.int32).ravel(), 0)


def tables_of(engine):
    tables = engine._store.nodes, engine._store.leaves
    # A node's last word is a time, which depends on the speed.
    return [table.rows.read(0, table.count).reshape(table.count, -1)[:, :7] for table in tables]


@pytest.mark.parametrize("name", ["B3/S23", "B013/S2", "345/2/4", "tree"])
def test_the_interpreter_fills_the_same_tables_as_the_compiled_code(name, monkeypatch):
    def tables():
        if name == "tree":
            engine = TreeHashLife(random_tree(5, ORDER[4], 1), 1 << 20)
        else:
            engine = HashLife(partial(VectorLeaves, Stepper(parse_rule(name))), 1 << 20)
        return tables_of(run(engine, soup((20, 20, 7, 7), 1), 11))

    compiled = tables()
    monkeypatch.setattr(runtimes, "best_runtime", lambda: None)
    for fast, slow in zip(compiled, tables(), strict=True):
        assert len(fast) > 3
        assert fast.tolist() == slow.tolist()


@pytest.mark.parametrize(("states", "order"), [(256, ORDER[8]), (7, ORDER[4][::-1])])
def test_a_decision_tree_gives_what_stepping_every_cell_gives(states, order):
    tree = random_tree(states, order, states)
    board = np.random.default_rng(1).integers(0, states, (30, 70), np.uint8)
    counted = [state % 2 == 1 for state in range(states)]
    engine, now = run(TreeHashLife(tree, MEMORY, counted), Cells.from_array(board, -9, 5)), 0
    for goal in (1, 3, 4, 45):
        for _ in range(now, goal):
            board = tree.step(np.pad(board, 2))
        engine.advance_to(now := goal, inf)
        assert engine.cells() == Cells.from_array(board, -9 - goal, 5 - goal)
        assert engine.population() == np.count_nonzero(board % 2) > 0


@pytest.fixture
def collections(monkeypatch):
    """After each collection, how many nodes still know a future."""
    kept, sweep = [], Collector.sweep

    def counting(self, root):
        root = yield from sweep(self, root)
        rows = self.nodes.rows.read(1, self.nodes.count).reshape(-1, 8)
        kept.append(np.count_nonzero(rows[:, 4:6].any(axis=1)))
        return root

    monkeypatch.setattr(Collector, "sweep", counting)
    return kept


@pytest.mark.parametrize(
    ("name", "memory"), [("B3/S23", 150_000), ("B3/S23", 600_000), ("345/36/5", 600_000)]
)
def test_a_tiny_cap_changes_nothing(name, memory, collections):
    rule, start = parse_rule(name), soup((0, 0, 200, 200), 1, 0.3)
    engine = run(CircuitHashLife(Stepper(rule), memory), start, 7, 2001)
    assert engine.cells() == densely(start, rule, 2001)
    assert max(collections) > 100


def test_the_pattern_can_be_read_and_replaced_in_the_middle_of_a_collection(collections):
    start, chance = soup((0, 0, 128, 128), 2), random.Random(1)
    engine = run(CircuitHashLife(Stepper(LIFE), 200_000), start)
    dense = Universe(start, engine="dense")
    while engine.generation < 1000:
        engine.advance_to(min(engine.generation + 50, 1000), deadline=0)
        dense.advance_to(engine.generation)
        assert engine.population() == dense.population
        if chance.random() < 0.02:
            engine.load(engine.cells(), engine.generation)
    assert engine.cells() == dense.cells
    assert len(collections) > 2


@pytest.mark.parametrize("memory", [1 << 20, 64 << 20, MEMORY])
@pytest.mark.parametrize("name", ["B3/S23", "23/3/256"])
def test_all_the_tables_together_fit_the_cap(name, memory):
    store = Store(partial(VectorLeaves, Stepper(parse_rule(name))), memory)
    total = 0
    for table in (store.nodes, store.leaves):
        share = table.capacity / (table.places.nbytes // 4)  # The rest is for coming to a stop.
        total += share * (table.rows.nbytes + table.places.nbytes + table.index.nbytes)
    assert memory / 2 < total <= memory
