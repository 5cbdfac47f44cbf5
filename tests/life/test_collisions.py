from collections import Counter

import pytest

from gridarium import InputError
from gridarium.life import LifeSettings, collide, new_pattern, take_census

GLIDER = new_pattern("glider")


def test_two_gliders_meet_in_the_71_ways_of_the_lexicon():
    found = collide(GLIDER, GLIDER.after(1).flipped_x().moved(500, -9))
    assert Counter(each.approach for each in found) == {"At right angles": 38, "Head-on": 33}
    outcomes = Counter(each.outcome for each in found)
    known = {"Nothing": 28, "Block": 6, "Honey farm": 5, "Pond": 2, "Traffic light": 3, "Eater": 1}
    known |= {"Pi-heptomino’s ash": 3, "B-heptomino’s ash": 3, "Bi-block": 1, "Interchange": 1}
    assert {name: outcomes[name] for name in known} == known
    for each in found:
        assert each.pattern.population == 10
        assert take_census(each.pattern).counts == each.objects


@pytest.mark.parametrize("name", ["block", "blinker", "boat", "lwss"])
def test_no_outcome_is_missed_whichever_comes_first(name):
    other = new_pattern(name)
    found = [collide(*pair) for pair in ((GLIDER, other), (other, GLIDER))]
    one, two = (Counter(frozenset(it.objects.items()) for it in each) for each in found)
    assert one == two
    apart = frozenset(Counter(take_census(GLIDER.moved(0, 900) | other).counts).items())
    for turns in range(4):
        for lane in range(-8, 9, 1 if name != "lwss" else 4):
            shot = GLIDER.moved(lane, 0).after(-41 - lane) | other.rotated(turns).after(-41)
            assert frozenset(take_census(shot).counts.items()) in {*one, apart}


def test_other_rules():
    ship = new_pattern("brians-brain-ship")
    found = collide(ship, ship)
    assert {each.approach for each in found} == {"Head-on", "At right angles"}
    assert all(each.pattern.cells.state_counts() == {1: 4, 2: 4} for each in found)
    highlife = collide(new_pattern(LifeSettings("glider", "B36/S23")), new_pattern("block"))
    assert {each.pattern.rule.name for each in highlife} == {"B36/S23"}


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [
        ("block", "blinker", "Neither of these moves"),
        ("glider", "r-pentomino", "second pattern is no still life"),
        ("blank", "glider", "first object must have"),
    ],
)
def test_refusals(first, second, cause):
    with pytest.raises(InputError, match=cause):
        collide(new_pattern(first), new_pattern(second))
