from statistics import mean

import pytest

from gridarium.dungeon import CompactSettings, make_dungeon
from tests.dungeon.checks import check


def measures(seed, rooms):
    settings = CompactSettings(seed=seed, rooms=rooms)
    survey = check(make_dungeon(settings), settings)
    document = survey.document
    sizes = [(room["row"], room["rows"], room["columns"]) for room in document["rooms"]]
    sizes += [(-room["column"], room["rows"], room["columns"]) for room in document["rooms"]]
    return {
        "room": sum(map(len, survey.rooms.values())) / len(survey.floor),
        "loops": len(document["links"]) - len(survey.rooms) + 1,
        "round": any("shape" in room for room in document["rooms"]),
        "pillared": "pillars" in document,
        "paired": len(set(sizes)) < len(sizes),
    }


@pytest.mark.parametrize("seeds", [range(30), pytest.param(range(1000), marks=pytest.mark.sweep)])
def test_it_is_mostly_room_with_loops_pairs_and_some_round_and_pillared_halls(seeds):
    found = [measures(seed, 10 + seed % 8) for seed in seeds]
    assert min(each["room"] for each in found) >= 0.75
    assert mean(each["loops"] > 0 for each in found) > 0.9
    assert mean(each["loops"] for each in found) < 3
    for feature in "round", "pillared", "paired":
        assert mean(each[feature] for each in found) > 0.5


def test_a_few_rooms_are_mostly_room_too():
    assert all(measures(seed, 2 + seed % 5)["room"] >= 0.75 for seed in range(25))


def test_a_small_one_has_a_loop_too():
    assert mean(measures(seed, 8)["loops"] > 0 for seed in range(20)) >= 0.8


def test_without_loops_it_is_a_tree():
    for seed in range(5):
        dungeon = make_dungeon(CompactSettings(seed=seed, loops=0))
        assert len(dungeon.links) == len(dungeon.rooms) - 1
