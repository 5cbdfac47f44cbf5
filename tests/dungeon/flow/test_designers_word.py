"""Under every method: a name is kept, a safe room is empty, and a fight is there."""

import json

import pytest

from gridarium.dungeon import (
    FlowSettings,
    PiecesSettings,
    TemplatesSettings,
    adventure_from_json,
    adventure_to_json,
    make_adventure,
    read_pieces,
    read_templates,
    reroll_room,
    reroll_unpinned,
    stock_adventure,
)
from gridarium.dungeon.lore.themes import PLOTS
from gridarium.dungeon.plan import ARROWS
from tests.dungeon.checks import covered, place
from tests.dungeon.test_template import ROOMS

FLOW = """
start > fight*2 > Moon shrine(safe) > miniboss[gold] > shop(safe) >gold> boss > exit(safe)
fight1 > Old well(fight, tiny) ~ vault(safe)
fight2 > a(safe, treasure)[iron]
shop >iron> b(ambush)
"""
BOX = "###+###\n#.....#\n#.....#\n+.....+\n#.....#\n#.....#\n###+###\n"
PIECES = "".join(
    f"{heading}\n{BOX}"
    for heading in (
        "start: Porch",
        "end: Chapel of rest\ntags: Safe",
        "room: Moon shrine\ntags: safe\ncount: 2",
        "room: Arena\ntags: fight\ncount: 2",
        "room: Toll gate\ntags: guarded",
        "room: Landing",
    )
)
FIGHTS = {"fight", "guarded", "ambush", "miniboss", "boss"}


def check_word(adventure, name_of):
    """`name_of` gives the name that a room must have, if any. Returns the rooms of each kind."""
    seen = {"named": 0, "safe": 0, "fight": 0}
    document = json.loads(adventure_to_json(adventure))
    for floor in document.get("floors", [document]):
        for room in floor["rooms"]:
            tags = {tag.lower() for tag in room.get("tags", ())}
            if name := name_of(room):
                assert room["name"] == name
            if "safe" in tags:
                assert not room.get("occupants")
                assert covered(room).isdisjoint(map(place, floor["traps"]))
            if tags & FIGHTS and floor.get("party_level"):
                assert any(not each.get("peaceful") for each in room["occupants"]), room
            for kind, holds in ("named", name), ("safe", "safe" in tags), ("fight", tags & FIGHTS):
                seen[kind] += bool(holds)
    return seen


def in_the_flow(room):
    return {"Moon shrine": "Moon shrine", "shop": "Shop", "Old well": "Old well"}.get(room["node"])


def by_template(room):
    return room["template"]


def requests(seed):
    asked = {"seed": seed, "floors": 2 if seed % 3 == 0 else None}
    asked["party_level"] = None if seed % 4 == 1 else 1 + seed % 12
    yield make_adventure(FlowSettings(flow=FLOW, traps=4, **asked)), in_the_flow
    yield make_adventure(PiecesSettings(rooms=9, **asked), None, read_pieces(PIECES)), by_template
    yield make_adventure(PiecesSettings(rooms=9, **asked)), lambda _: None


def check_seeds(seeds):
    for seed in seeds:
        counts = [check_word(adventure, name_of) for adventure, name_of in requests(seed)]
        assert all(counts[0].values())
        assert all(counts[1].values())
        assert counts[2]["safe"]


def test_a_sample_of_levels():
    check_seeds(range(4))


@pytest.mark.sweep
def test_two_hundred_levels():
    check_seeds(range(200))


def test_templates_on_a_grid_keep_their_names():
    adventure = make_adventure(TemplatesSettings(rooms=8, floors=2), None, read_templates(ROOMS))
    named = [room for floor in adventure.floors for room in floor.rooms if room.named]
    assert "Porch" in {room.name for room in named}
    assert all(room.name == room.template for room in named)


def test_it_stands_after_saving_restocking_and_rolling_again():
    for adventure, name_of in requests(2):
        adventure = adventure_from_json(adventure_to_json(adventure))
        check_word(stock_adventure(adventure, 9, 5), name_of)
        check_word(reroll_unpinned(adventure, 6), name_of)
        for room in adventure.top.rooms:
            adventure = reroll_room(adventure, 0, room.id, 7)
        check_word(adventure, name_of)


def test_a_piece_that_may_not_turn_is_never_mirrored_on_a_lower_floor():
    corner = "###+###\n#C....#\n#.....#\n+.....+\n#.....#\n###+###\n"
    pieces = read_pieces(f"marker C: chest\nroom: Nook\nturn: no\n{corner}")
    for seed in range(6):
        settings = PiecesSettings(seed=seed, rooms=5, floors=3, party_level=None)
        for floor in make_adventure(settings, None, pieces).floors:
            assert {it.cell for it in floor.markers} == {room.rect[:2] for room in floor.rooms}


def test_every_floors_plan_shows_its_own_map():
    for seed in range(4):
        floors = make_adventure(TemplatesSettings(seed=seed, grid="3x4", floors=3)).floors
        for floor in floors:
            labels = [line.split() for line in floor.plan.splitlines()]
            assert [len(row) for row in labels] == [4, 4, 4]
            pitch = (floor.rows - 1) // 3
            for row, column in ((r, c) for r in range(3) for c in range(4)):
                y, x = row * pitch + pitch // 2, column * pitch + pitch // 2
                half = pitch // 2
                gates = (y - half, x), (y, x + half), (y + half, x), (y, x - half)
                opens = [it for it, gate in zip(ARROWS, gates, strict=True) if gate in floor.ways]
                assert labels[row][column].lstrip("PSEX.") == "".join(opens)


@pytest.mark.parametrize("plot", PLOTS)
def test_no_plot_puts_anyone_in_a_safe_entrance(plot):
    flow = "start(safe) > a(large) > b(large) > c(large) > d > e > boss"
    check_word(make_adventure(FlowSettings(seed=1, flow=flow, plot=plot)), lambda _: None)
