"""Stocking, the story and floors, checked from the JSON and the Markdown."""

import json
import re
from dataclasses import replace
from itertools import pairwise
from statistics import mean

import pytest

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
from gridarium.dungeon.lore.book import tales_of
from gridarium.dungeon.lore.themes import PLOTS, SYSTEMS
from gridarium.dungeon.tags import FIGHTS
from tests.dungeon.checks import check, covered, place
from tests.dungeon.requests import request

# Fifth edition's budget for a high fight, for each character, by level.
HIGH = [0, 100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100, 4100, 4700, 5400, 6200, 7800]
HIGH += [9800, 11700, 14200, 17200, 22000]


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
    if all(floor["rooms"] for floor in floors):
        check_story(floors)
    assert not re.search(r"[{}]|opens no door", to_markdown(adventure))


def check_rooms(floor):
    secret = {place(door) for door in floor["doors"] if door["kind"] == "secret"}
    level = min(20, floor["party_level"] + max(0, floor.get("floor", 0) - 1))
    size, is_5e = floor["party_size"], floor["system"] == "5e"
    spaces = [
        {(r, c) for r, c in covered(room) if floor["tiles"][r][c] != "#"} for room in floor["rooms"]
    ]
    for room, space in zip(floor["rooms"], spaces, strict=True):
        occupants = room["occupants"]
        assert room["name"]
        assert room["read_aloud"]
        assert all(it["count"] >= 1 and it["name"] and it["doing"] for it in occupants)
        assert all(tuple(clue["about"]) in secret for clue in room.get("clues", []))
        assert all(("stats" in it) == (floor["system"] != "none") for it in occupants)
        if is_5e:
            assert sum(it["count"] * it["stats"]["xp"] for it in occupants) <= size * HIGH[level]
        if len(space) < 2 * (size + sum(it["count"] for it in occupants)) and occupants:
            # Only those whom the plot or a tag calls for are crowded, where there is no space.
            is_ordered = not set(room.get("tags", ())).isdisjoint(FIGHTS)
            assert all((it["plot"] or is_ordered) and it["count"] == 1 for it in occupants)
        else:
            cells = [tuple(cell) for it in occupants for cell in it["cells"]]
            assert len(space.intersection(cells)) == sum(it["count"] for it in occupants)
        assert all(tuple(it["cell"]) in space for it in room["loot"])
        for key in floor["keys"]:
            if place(key) in space:
                assert key.get("held", False) == any(
                    it["name"] in key["holder"] for it in occupants
                )
    assert all(trap["sign"] and trap["trigger"] and trap["effect"] for trap in floor["traps"])
    assert len(floor["encounters"]) == 6


def check_story(floors):
    """Whoever and whatever the briefing names is in a room, and every room that is named exists."""
    top, rooms = floors[0], [room for floor in floors for room in floor["rooms"]]
    names = [it["name"] for room in rooms for it in room["occupants"] + room["loot"]]
    assert sum(name in top["story"] for name in names if name[0].isupper()) >= 1
    briefing = " ".join(point["text"] for point in top["points"])
    for part, fact in tales_of(top["theme"]).get(top["plot"], {}).items():
        if isinstance(fact, dict) and "name" in fact:
            assert fact["name"] in briefing
            assert names.count(fact["name"]) == 1
        elif part in ("prize", "release", "stake", "lure", "opener", "keepsake", "token", "stores"):
            assert names.count(fact) == 1
    for number, floor in re.findall(r"room (\d+)(?: of floor (\d+))?", json.dumps(floors)):
        assert int(number) <= len(floors[int(floor or 1) - 1]["rooms"])
    assert not re.search(r"\b(in|from|to) [.,]", briefing)
    assert [it["truth"] for it in top["rumours"]].count("false") == 2


def check_requests(method, seeds):
    for seed in seeds:
        settings = request(method, seed)
        floors = 2 if seed % 25 == 24 else [None, 1, 2, 3, 4][seed % 5]
        settings = replace(settings, party_level=1 + seed % 20, floors=floors)
        plot, system = [*PLOTS][seed % len(PLOTS)], [*SYSTEMS][seed % 3]
        settings = replace(settings, plot=plot, system=system, party_size=1 + seed * 3 % 8)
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
    assert re.search(
        r"it opens the locked doors? (of room|between rooms \d+ and) \d+ on floor 10",
        to_markdown(adventure),
    )


def test_stocking_leaves_the_map_of_a_seed_alone():
    for method in SETTINGS:
        bare, full = (make_adventure(SETTINGS[method](party_level=n)).top for n in (None, 3))
        assert (bare.tiles, bare.door_at.keys()) == (full.tiles, full.door_at.keys())
        assert not any(room.occupants or room.loot for room in bare.rooms)
        assert 0.2 < mean(bool(room.occupants) for room in full.rooms) < 0.8


def test_a_reroll_changes_what_it_is_asked_to_and_keeps_the_story():
    settings = CompactSettings(seed=2, floors=2, party_level=3)
    before = make_adventure(settings)
    for room in before.floors[1].rooms:
        after = reroll_room(before, 1, room.id, seed=room.id)
        assert after.top == before.top
        changed = {it.id for it in set(after.floors[1].rooms) - set(before.floors[1].rooms)}
        is_free = (
            not room.points
            and room.role == "ordinary"
            and not any(it.plot for it in room.occupants)
        )
        assert changed == {room.id} if is_free else changed <= {room.id}
        check_adventure(after, settings)

    rooms = tuple(replace(room, pinned=room.id % 2 == 0) for room in before.top.rooms)
    before = before.with_floor(0, before.top.but(rooms=rooms))
    check_adventure(after := reroll_unpinned(before, seed=1), settings)
    changed = [old for old, new in zip(rooms, after.top.rooms, strict=True) if old != new]
    assert len(changed) > 2
    assert not any(room.pinned for room in changed)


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
