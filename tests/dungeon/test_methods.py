import math
from collections import Counter
from dataclasses import replace
from itertools import product
from statistics import mean

import pytest

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.dungeon import METHODS, SETTINGS, Excavation, Rect, Step, make_dungeon, read_settings
from gridarium.dungeon.methods import tinykeep
from gridarium.dungeon.writing.survey import SQUARES_TO_EACH
from tests.dungeon.checks import Survey, beside, check, flood
from tests.dungeon.requests import request


def check_requests(method, seeds):
    """Only an exact count, or a place for the stairs, may be refused. It is then left open."""
    refused = 0
    for seed in seeds:
        settings = request(method, seed)
        try:
            dungeon = make_dungeon(settings)
        except InputError as error:
            if not (str(error).startswith("Impossible") or getattr(settings, error.field)):
                raise
            refused += 1
            loose = {"rooms", "locks", "secrets", "traps", "end"}.intersection(vars(settings))
            dungeon = make_dungeon(settings := replace(settings, **dict.fromkeys(loose)))
        check(dungeon, settings)
        if seed % 10 == 0:
            assert make_dungeon(settings) == dungeon
    assert refused < len(seeds) / 3


@pytest.mark.parametrize("method", METHODS)
def test_a_sample_of_requests(method):
    check_requests(method, range(24))


@pytest.mark.sweep
@pytest.mark.parametrize("method", METHODS)
def test_a_thousand_requests(method):
    check_requests(method, range(1000))


@pytest.mark.sweep
@pytest.mark.parametrize("method", METHODS)
def test_a_thousand_seeds_at_the_defaults(method):
    for seed in range(1000):
        check_play(SETTINGS[method](seed=seed))


def check_play(settings):
    """Returns whether a key had to be fetched to finish."""
    survey = check(make_dungeon(settings), settings)
    # A plot may have a secret short cut to its goal, on purpose.
    secret = {cell for cell, door in survey.doors.items() if door["kind"] == "secret"}
    steps = flood(
        survey.start, survey.floor - secret if settings.method == "flow" else survey.floor
    )
    assert steps[survey.goal] > 0.45 * max(steps.values()), settings
    # The boss has the last room, unless that leaves the party no room to fight in.
    last = survey.document["rooms"][-1]
    fight = SQUARES_TO_EACH * (settings.party_size + 1)
    assert last["role"] == "boss" or len(survey.rooms[last["id"]]) < fight
    keys = [key["name"] for key in survey.document["keys"]]
    return any(survey.goal not in survey.played(without_key=key) for key in keys)


@pytest.mark.parametrize("method", METHODS)
def test_at_the_defaults_the_goal_is_far_and_mostly_behind_a_lock(method):
    locked = sum(check_play(SETTINGS[method](seed=seed)) for seed in range(8))
    assert locked == 0 if method == "flow" else locked >= 6  # A plot locks up other things.


@pytest.mark.parametrize("seed", [34, 144, 200])
def test_the_end_piece_is_far_even_if_it_does_not_fit_there_at_first(seed):
    check_play(SETTINGS["pieces"](seed=seed))


def surveys(method, **options):
    return [Survey(make_dungeon(SETTINGS[method](seed=seed, **options))) for seed in range(4)]


def islands_of_rock(survey):
    """Each is a loop that can be walked round: Euler's formula, less the open 2x2 squares."""
    floor = survey.floor
    steps = sum(other in floor for cell in floor for other in beside(cell)) // 2
    squares = sum({(r, c + 1), (r + 1, c), (r + 1, c + 1)} <= floor for r, c in floor)
    return steps - len(floor) + 1 - squares


def dead_ends(survey):
    return sum(sum(other in survey.floor for other in beside(cell)) == 1 for cell in survey.floor)


@pytest.mark.parametrize("method", ["rooms-and-mazes", "labyrinth", "tinykeep", "caves"])
def test_loops_and_corridor_width_do_what_they_say(method):
    few, many = (sum(map(islands_of_rock, surveys(method, loops=share))) for share in (0, 1))
    assert many >= few + 8

    def necks(survey):
        sides = ("".join(survey.tile[other] for other in beside(cell)) for cell in survey.floor)
        return sum(each in ("##..", "..##") for each in sides) - len(survey.doors)

    narrow, wide = (sum(map(necks, surveys(method, corridor_width=n))) for n in (1, 2))
    assert wide < narrow / 5


def test_dead_ends_go_or_stay():
    assert not any(map(dead_ends, surveys("rooms-and-mazes", dead_ends=0)))
    assert not any(map(islands_of_rock, surveys("rooms-and-mazes", loops=0)))
    assert min(map(dead_ends, surveys("rooms-and-mazes", dead_ends=1))) > 5
    assert max(map(dead_ends, surveys("labyrinth", trim=1000))) <= 2


def test_rooms_and_mazes_puts_no_door_beside_another_at_even_sizes_too():
    for survey in surveys("rooms-and-mazes", rows=30, columns=44, loops=1):
        for row, column in survey.doors:
            near = product(range(row - 1, row + 2), range(column - 1, column + 2))
            assert sum(cell in survey.doors for cell in near) == 1


def test_tinykeep_scatters_evenly_over_a_disc():
    rects = tinykeep.scatter(Rect(0, 0, 1000, 1000), 3000, 1, Chance(1))
    radii = [math.dist(rect.middle, (500, 500)) for rect in rects]
    assert mean(radius < max(radii) / 2 for radius in radii) == pytest.approx(1 / 4, abs=0.03)


def test_tinykeep_pushes_150_rectangles_apart():
    excavation = Excavation(SETTINGS["tinykeep"]())
    for step in excavation.steps:
        if step.caption.startswith("Push"):
            rects = step.sketch().rects
    assert len(rects) == 150
    assert max(Counter(cell for rect in rects for cell in rect.cells()).values()) == 1


@pytest.mark.parametrize(("method", "rooms"), list(product(METHODS, [2, 3, 8, 25])))
def test_the_number_of_rooms_is_met(method, rooms):
    settings = SETTINGS[method](rooms=rooms)
    check(make_dungeon(settings), settings)


@pytest.mark.parametrize(
    ("texts", "field", "words"),
    [
        ({"rooms": "500"}, "rooms", "of the 500 rooms found a place. That may not be impossible"),
        ({"rooms": "2", "locks": "5"}, "locks", "of the 5 locks"),
        ({"rooms": "2", "secrets": "9"}, "secrets", "of the 9 secrets"),
        ({"rooms": "2", "traps": "2"}, "traps", "Only 1 of the 2 traps"),
        ({"rows": "6", "corridor-width": "3"}, "corridor-width", "at least 9 rows"),
        ({"method": "castle"}, "method", "one of flow, compact"),
        ({"trim": "3"}, "", "only to labyrinth"),
    ],
)
def test_refusals_name_their_cause(texts, field, words):
    with pytest.raises(InputError, match=words) as refusal:
        make_dungeon(read_settings({"method": "rooms-and-mazes"} | texts))
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("floor", "rooms", "words"),
    [
        (Rect(0, 1, 3, 3), [], r"edge of the map at \(0, 1\)"),
        (Rect(9, 9, 2, 2), [], "4 tiles cannot be reached"),
        (Rect(1, 1, 3, 3), [Rect(1, 1, 2, 2), Rect(2, 2, 2, 2)], r"overlap at \(2, 2\)"),
        (Rect(1, 1, 3, 3), [Rect(9, 9, 2, 2)], "no floor"),
    ],
)
def test_a_method_of_ones_own_is_told_what_it_did_wrong(floor, rooms, words):
    def generate(site, _settings, _chance):
        site.lay(Rect(1, 1, 3, 3))
        site.lay(floor)
        for room in rooms:
            site.add_room(room)
        yield Step("Dig.")

    with pytest.raises(InputError, match=words):
        make_dungeon(read_settings({}), generate)
