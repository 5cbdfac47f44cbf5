"""Stocking, the story and floors, checked from the JSON and the Markdown."""

import json
import re
from dataclasses import replace
from itertools import pairwise
from statistics import mean

import pytest

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.dungeon import (
    SETTINGS,
    CompactSettings,
    adventure_from_json,
    adventure_to_json,
    make_adventure,
    reroll_room,
    reroll_unpinned,
    to_markdown,
)
from gridarium.dungeon.finishing.furniture import KINDS
from gridarium.dungeon.lore.phrasebook import Phrasebook, phrase_tables
from gridarium.dungeon.lore.themes import THEMES
from gridarium.dungeon.stocking.rooms import purposes
from tests.dungeon.checks import check, covered, place
from tests.dungeon.requests import request


def check_adventure(adventure, settings):
    """Each floor is sound, the whole can be finished, and the story is kept."""
    text = adventure_to_json(adventure)
    assert adventure_from_json(text) == adventure
    floors = json.loads(text)["floors"] if settings.floors else [json.loads(text)]
    assert len(floors) == (settings.floors or 1)
    for above, below in pairwise(floors):
        assert above["goal"] == below["start"]
        assert [*map(len, above["tiles"])] == [*map(len, below["tiles"])]
    carried, names = set(), [key["name"] for floor in floors for key in floor["keys"]]
    assert len(set(names)) == len(names)
    for dungeon, floor in zip(adventure.floors, floors, strict=True):
        check(dungeon, settings, carried)
        carried |= {key["name"] for key in floor["keys"]}
        check_rooms(floor)
    assert carried == {door["key"] for floor in floors for door in floor["doors"]} - {""}
    if floors[-1]["rooms"]:
        check_story(floors)
    assert not re.search(r"[{}<>]|and beyond|no door", to_markdown(adventure))


def check_rooms(floor):
    secret = {place(door) for door in floor["doors"] if door["kind"] == "secret"}
    for room in floor["rooms"]:
        assert all(it["count"] >= 1 and it["name"] and it["doing"] for it in room["occupants"])
        assert all(it["value"] >= 1 and it["name"] for it in room["loot"])
        assert all(tuple(clue["about"]) in secret for clue in room.get("clues", []))
        for key in floor["keys"]:
            if place(key) in covered(room):
                assert any(it["name"] in key["holder"] for it in room["occupants"])
    assert all(trap["sign"] and trap["trigger"] and trap["effect"] for trap in floor["traps"])
    assert len(floor["encounters"]) == 6


def check_story(floors):
    story = floors[0]["story"]
    villain = floors[-1]["rooms"][-1]["occupants"][0]
    assert f"hold the place for {villain['name']}," in story
    things = [it for room in floors[-1]["rooms"] for it in room["occupants"] + room["loot"]]
    hook = story.split(". ")[-1]
    assert any(it["name"] in hook and it is not villain for it in things)
    assert [it["truth"] for it in floors[0]["rumours"]].count("false") >= 2


def check_requests(method, seeds):
    for seed in seeds:
        settings = request(method, seed)
        floors = 2 if seed % 25 == 24 else [None, 1, 2, 3, 4][seed % 5]
        settings = replace(settings, party_level=1 + seed % 20, floors=floors)
        try:
            adventure = make_adventure(settings)
        except InputError as refusal:
            settings = settings.changed(refusal.offer)
            adventure = make_adventure(settings)
        assert settings.floors == floors
        check_adventure(adventure, settings)


@pytest.mark.parametrize("method", SETTINGS)
def test_a_sample_of_adventures(method):
    check_requests(method, range(1, 5))


@pytest.mark.sweep
@pytest.mark.parametrize("method", SETTINGS)
def test_many_adventures(method):
    check_requests(method, range(300))
    settings = SETTINGS[method](floors=10)
    check_adventure(make_adventure(settings), settings)


def test_deeper_is_harder_and_richer_and_a_key_opens_a_door_further_down():
    settings = CompactSettings(seed=4, floors=10, party_level=2)
    check_adventure(adventure := make_adventure(settings), settings)
    thirds = [adventure.floors[first : first + 3] for first in (0, 3, 6)]
    rooms = [[room for floor in third for room in floor.rooms] for third in thirds]
    danger = [mean(it.count * it.level for r in each for it in r.occupants) for each in rooms]
    gold = [mean(it.value for room in each for it in room.loot) for each in rooms]
    assert (danger, gold) == (sorted(danger), sorted(gold))
    assert re.search(r"it opens the locked doors? of room \d+ on floor 10", to_markdown(adventure))


def test_stocking_leaves_the_map_of_a_seed_alone_and_a_third_of_its_rooms_empty():
    for method in SETTINGS:
        bare, full = (make_adventure(SETTINGS[method](party_level=n)).top for n in (None, 3))
        assert (bare.tiles, bare.doors) == (full.tiles, full.doors)
        empty = mean(not room.occupants and not room.loot for room in full.rooms)
        assert empty == pytest.approx(1 / 3, abs=0.08)


def sentences(adventure):
    """All but the headings, exits included, and without labels."""
    lines = (line for line in to_markdown(adventure).splitlines() if not line.startswith("#"))
    bare = (re.sub(r"^(\*+[^*]+\*+:?|\d\.|-) ", "", line) for line in lines)
    return [each for line in bare for each in re.split(r"(?<=[.!?”]) (?=[A-Z])", line) if each]


def share_repeated(first_seed, **options):
    seeds = range(first_seed, first_seed + 10)
    *nine, tenth = (sentences(make_adventure(CompactSettings(seed=n, **options))) for n in seeds)
    seen = set().union(*nine)
    return mean(each in seen for each in tenth)


def test_a_tenth_key_is_mostly_new_even_in_one_theme():
    assert share_repeated(1, party_level=3, rooms=16, theme="crypt") <= 0.2


def test_every_entry_of_every_table_can_be_filled_in():
    words = Phrasebook(Chance(1))
    words.facts = dict.fromkeys(["villain", "folk", "holder", "keeper", "reward", "village"], "{x}")
    for name, entries in phrase_tables().items():
        assert len(set(entries)) == len(entries), name
        assert all(words.filled(entry) for entry in entries)
        if name.startswith("room "):
            assert all(KINDS.keys() >= set(each.furniture) for each in purposes(name[5:]))
    for kind in "room", "creature", "past", "title", "scheme":
        assert all(f"{kind} {theme}" in phrase_tables() for theme in THEMES)


def test_a_reroll_changes_what_it_is_asked_to_and_keeps_the_story():
    settings = CompactSettings(seed=2, floors=2, party_level=3)
    before = make_adventure(settings)
    for room in before.floors[1].rooms:
        after = reroll_room(before, 1, room.id, seed=room.id)
        assert after.top == before.top
        assert [it.id for it in set(after.floors[1].rooms) - set(before.floors[1].rooms)] == [
            room.id
        ]
        check_adventure(after, settings)

    rooms = tuple(replace(room, pinned=room.id % 2 == 0) for room in before.top.rooms)
    before = before.with_floor(0, before.top.but(rooms=rooms))
    check_adventure(after := reroll_unpinned(before, seed=1), settings)
    assert [old == new for old, new in zip(rooms, after.top.rooms, strict=True)] == [
        room.pinned for room in rooms
    ]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (
            lambda floors: floors[1].update(start=floors[1]["goal"]),
            "Floor 2 does not start at the goal",
        ),
        (lambda floors: floors.clear(), "at least one"),
        (lambda floors: floors[1].update(goal=[0, 0]), "Floor 2: .* goal"),
        (lambda floors: floors[0]["rooms"][0].update(loot=[{"value": -1}]), "“value” must be"),
        (lambda floors: floors[0].update(pillars=[{"row": 1e99, "column": 1}]), "not inside"),
    ],
)
def test_wrong_floors_are_refused_with_the_cause(change, words):
    document = json.loads(adventure_to_json(make_adventure(CompactSettings(rooms=3, floors=2))))
    change(document["floors"])
    with pytest.raises(InputError, match=words):
        adventure_from_json(json.dumps(document))
