import numpy as np
import pytest

from gridarium.life import LifeSettings, new_pattern, read_pattern
from gridarium.life.analysis.forecast import Fate, explain, forecast


@pytest.mark.parametrize(
    "rule",
    [
        *["B3/S23:T9,7", "B2-a/S12:P9,7", "B2/S34H:T9,7", "345/2/4:T9,7", "B013/S2:T9,7"],
        *["B34/S34:K9*,7", "B34/S34:S8", "LifeHistory:C9,7", "R2,C3,S1-10,B9-13,NL:T14,12"],
    ],
)
def test_the_forecast_comes_true(rule):
    pattern = new_pattern(LifeSettings("soup", rule, density=0.35)).after(1)
    fates = forecast(pattern.universe(), pattern.extent).fates
    alive = pattern.after(1).cells.to_array(pattern.extent) == 1
    assert np.array_equal(np.isin(fates, [Fate.IS_BORN, Fate.SURVIVES]), alive)


def test_a_fate_is_explained_by_its_part_of_the_rule():
    blinker = read_pattern("3o!").universe()
    assert forecast(blinker, (0, -1, 3, 2)).counts.tolist() == [[2, 3, 2], [1, 2, 1]]
    assert (
        explain(blinker, 1, 1) == "This dead cell has 3 neighbours. The rule has B3, so it is born."
    )
    assert (
        explain(blinker, 0, 0) == "This live cell has 1 neighbour. The rule has no S1, so it dies."
    )
    domino = read_pattern("x = 2, y = 1, rule = B2-a/S12\n2o!").universe()
    assert "has no B2a, so it stays dead" in explain(domino, 0, 1)


@pytest.mark.parametrize(
    ("rule", "cells", "words"),
    [
        ("WireWorld", "CA", "state 3 (wire), and goes to state 1 (electron head)"),
        ("LifeHistory", "AF", "beside a boundary cell"),
        ("LifeSuper", "B3A", "has 1 neighbour. The rule has no B1, so it stays dead"),
        ("R2,C0,S1,B2", ".2A", "has a count of 2. The rule has B2, so it is born"),
    ],
)
def test_the_other_families_are_explained_too(rule, cells, words):
    assert words in explain(read_pattern(f"x = 0, y = 0, rule = {rule}\n{cells}!").universe(), 0, 0)
