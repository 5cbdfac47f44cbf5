import random
from dataclasses import replace

import pytest

from gridarium.core.settings import specs
from gridarium.dungeon import SETTINGS, UnmetError, make_adventure, make_dungeon, read_settings
from gridarium.dungeon.capacity import fewest_rooms, most
from gridarium.dungeon.choices import why_no_rooms
from tests.dungeon.checks import check

OWN_CONTROLS = {
    "loops": [0, 0.3, 0.5, 1],
    "corridor-width": [1, 1, 2, 3],
    "dead-ends": [0.3, 0.6],
    "trim": [6, 12, 40],
    "rock": [0.4, 0.5, 0.54, 0.6],
}


def offered(method, seed):
    """Any request that the form offers, up to 40 rooms. Half its counts are at their highest."""
    chance, settings = random.Random(seed), SETTINGS[method](seed=seed)
    known = specs(type(settings))
    texts = {name: chance.choice(values) for name, values in OWN_CONTROLS.items() if name in known}
    if chance.random() < 0.6:
        texts |= {"rows": chance.randint(21, 61), "columns": chance.randint(21, 61)}
    settings = settings.changed({name: str(value) for name, value in texts.items()})
    if chance.random() < 0.8:
        settings = replace(
            settings, rooms=chance.randint(fewest_rooms(settings), min(40, most(settings)["rooms"]))
        )
    counts = {name: top for name, top in most(settings).items() if name != "rooms"}
    return replace(
        settings,
        **{name: chance.choice([top, chance.randint(0, top)]) for name, top in counts.items()},
    )


def share_met(seeds):
    met = 0
    for method in SETTINGS:
        for seed in seeds:
            settings = offered(method, seed)
            try:
                check(make_dungeon(settings), settings)
                met += 1
            except UnmetError as refusal:
                settings = settings.changed(refusal.offer)
                check(make_dungeon(settings), settings)
    return met / (len(SETTINGS) * len(seeds))


def test_a_sample_of_what_the_form_offers_is_made():
    assert share_met(range(3)) >= 0.9


@pytest.mark.sweep
def test_nearly_all_that_the_form_offers_is_made():
    assert share_met(range(200)) >= 0.95


@pytest.mark.parametrize(
    ("texts", "offer"),
    [
        ({"rooms": "3", "traps": "9", "locks": "0"}, {"traps": "2"}),
        (
            {"method": "compact", "rooms": "3", "locks": "8", "traps": "5"},
            {"locks": "2", "traps": "2"},
        ),
        ({"method": "templates", "grid": "2x2", "rooms": "9"}, {"rooms": "3"}),
        ({"method": "templates", "end": "9,9"}, {"end": ""}),
        (
            {"method": "rooms-and-mazes", "rows": "7", "corridor-width": "3"},
            {"corridor-width": "2"},
        ),
    ],
)
def test_a_refusal_offers_the_nearest_that_works(texts, offer):
    with pytest.raises(UnmetError, match="It works with") as refusal:
        make_dungeon(read_settings(texts))
    assert refusal.value.offer == offer
    settings = read_settings(texts | offer)
    check(make_dungeon(settings), settings)


def test_a_labyrinth_with_no_rooms_says_why_and_its_advice_works():
    bare = 0
    for seed in range(20):
        settings = SETTINGS["labyrinth"](rows=9, columns=9, seed=seed)
        adventure = make_adventure(settings)
        assert ("No room fits" in why_no_rooms(settings, adventure)) == (not adventure.top.rooms)
        bare += not adventure.top.rooms
        assert len(make_dungeon(replace(settings, rooms=1)).rooms) == 1
    assert bare == 15
