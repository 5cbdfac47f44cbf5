import random
from collections import Counter
from itertools import permutations

from scipy.stats import chisquare

from gridarium.core.chance import Chance


def test_choices_come_from_the_stream_that_python_promises_to_keep():
    stream, chance = random.Random(7).random, Chance(7)
    assert [chance.below(1000) for _ in range(5)] == [int(stream() * 1000) for _ in range(5)]


def test_every_order_is_equally_likely():
    chance = Chance(1)
    orders = Counter(tuple(chance.shuffled("abcd")) for _ in range(6000))
    assert set(orders) == set(permutations("abcd"))
    assert chisquare(list(orders.values())).pvalue > 0.01


def test_weights_are_shares():
    chance = Chance(2)
    picks = Counter(chance.weighted("abc", [30, 0, 70]) for _ in range(5000))
    assert picks["b"] == 0
    assert chisquare([picks["a"], picks["c"]], [1500, 3500]).pvalue > 0.01


def test_between_includes_both_ends():
    chance = Chance(3)
    assert {chance.between(-1, 2) for _ in range(200)} == {-1, 0, 1, 2}
