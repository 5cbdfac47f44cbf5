"""The map of a flow has just its rooms and doors, in forms that suit their tags."""

import json
from itertools import pairwise
from statistics import mean, median

import pytest

from gridarium.core.errors import InputError
from gridarium.dungeon import (
    FlowSettings,
    UnmetError,
    for_players,
    from_json,
    make_adventure,
    make_dungeon,
    read_pieces,
    to_json,
)
from gridarium.dungeon.flow.ready import ready_flows
from gridarium.dungeon.tags import FEATURES, SHAPES, SIZES
from tests.dungeon.checks import Survey, check, flood
from tests.dungeon.flow.random_flows import BUILDS, random_flow
from tests.dungeon.flow.reading_back import check_against

EXAMPLE = "start > fight*3 > guard[gold] > shop(safe) >gold> boss\nfight2 ~ vault"


def built(text, seed=1, pieces=(), **others):
    settings = FlowSettings(flow=text, seed=seed, party_level=None, **others)
    return make_dungeon(settings, templates=pieces)


def room_of(dungeon, node):
    return next(room for room in dungeon.rooms if room.node == node)


def check_random_flows(seeds):
    lengths = []
    for seed in seeds:
        text = random_flow(seed, 2 + seed * 7 % 29, seed % 5, BUILDS[seed % len(BUILDS)])
        lengths += check_against(built(text, seed), text)
    assert median(lengths) == 1
    assert mean(lengths) < 2.3
    assert sum(length > 20 for length in lengths) <= len(lengths) / 1000


def test_a_sample_of_random_flows_is_read_back_from_its_tiles():
    check_random_flows(range(20))


@pytest.mark.sweep
def test_a_thousand_random_flows_are_read_back_from_their_tiles():
    check_random_flows(range(1000))


@pytest.mark.parametrize("name", ready_flows())
def test_a_ready_flow_is_built_with_short_passages_and_has_all_that_other_maps_have(name):
    settings = FlowSettings(flow=ready_flows()[name].text, seed=2)
    dungeon = make_dungeon(settings)
    assert max(check_against(dungeon, settings.flow)) <= 9
    assert from_json(to_json(dungeon)) == dungeon
    if name != "heist":  # Its sewer is behind a secret door, and is no treasure room.
        check(dungeon, settings)


HARD = {
    "one room": "a",
    "a star": "\n".join(f"hub > r{n}" for n in range(29)),
    "a flower": "s > hub > e\n" + "\n".join(f"hub > p{n} > q{n} > hub" for n in range(4)),
    "five ways": "s > a > x > b > e\n" + "\n".join(f"a > w{n} > b" for n in range(4)),
    "a wheel": "s > a > b > c > d\nd > a\n" + "\n".join(f"hub > {name}" for name in "abcd"),
    "a ring": "r*30\nr30 > r1",
    "a wing inside": "s > a > b > e\na > c > b\na > d > b\nc > x*7\nd > y*7\nb > z*6",
    "a grid": "a*4\nb*4\nc*4\n" + "\n".join(f"a{n} > b{n} > c{n}" for n in range(1, 5)),
}


@pytest.mark.parametrize("name", HARD)
def test_hubs_and_loops_that_share_rooms(name):
    check_against(built(HARD[name]), HARD[name])


@pytest.mark.parametrize("build", ["knots", "nested", "long", "locks"])
def test_knotted_loops_have_short_passages(build):
    for seed in range(3):
        text = random_flow(seed, 15, 4, build)
        assert max(check_against(built(text, seed), text)) <= 20


def test_sizes_grow_with_their_tags():
    dungeon = built(
        "start > " + " > ".join(f"r{n}({size}, square)" for n, size in enumerate(SIZES))
    )
    areas = [len(dungeon.floor_of(room_of(dungeon, f"r{n}"))) for n in range(len(SIZES))]
    assert all(smaller < larger for smaller, larger in pairwise(areas))


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_takes_every_feature_at_any_size(shape):
    tags = [f"{shape}, {feature}, {size}" for feature in FEATURES for size in ("tiny", "large")]
    text = " > ".join(f"r{n}({each})" for n, each in enumerate(tags))
    dungeon = built(text)
    check_against(dungeon, text)
    marks = {
        "pillars": [(int(y), int(x)) for y, x in dungeon.pillars],
        "dais": [dais.middle for dais in dungeon.daises],
        "pool": dungeon.water,
        "chasm": dungeon.chasms,
    }
    for room in dungeon.rooms:
        assert any(map(room.rect.holds, marks[room.tags[1]])), room.tags
        assert (room.rect in dungeon.round_walls) == (shape == "round")
        assert (room.rect in dungeon.bevelled_walls) == (shape == "octagon")
        is_whole = all(cell in dungeon.open_air for cell in room.rect.cells())
        assert is_whole == (shape in ("square", "hall", "gallery"))


def test_the_way_on_is_over_the_bridge():
    for seed in range(6):
        dungeon = built("start > a > rift(chasm) > b > end", seed)
        survey = Survey(dungeon)
        assert survey.goal not in flood(survey.start, survey.floor.difference(dungeon.bridges))


def test_the_players_see_no_feature_of_a_hidden_room():
    text = "a > b(chasm) > c(safe)\nb {} d(octagon, dais) > e(chasm) > f(pool)"
    shown, hidden = (for_players(built(text.format(sign))) for sign in ">~")
    assert all([shown.octagons, shown.daises, shown.water])
    assert not any([hidden.octagons, hidden.daises, hidden.water])
    assert 0 < len(hidden.chasms) < len(shown.chasms)
    assert 0 < len(hidden.bridges) < len(shown.bridges)


def test_a_secret_short_cut_leaves_no_passage_pointing_at_it():
    for seed in range(6):
        seen = for_players(built("a > b > c > d > e > f > g\nb ~ f\nb > x > y\nf > z", seed)).ways
        tips = [cell for cell in seen if len(seen[cell]) == 1]
        assert all(len(seen[seen[tip][0]]) > 2 for tip in tips)  # Only an alcove may be one.


def test_a_room_tagged_entrance_has_stairs_too():
    dungeon = built("a > b > c\nb > cave(entrance)")
    [stairs] = dungeon.stairs
    assert (dungeon.room_at[stairs.cell].node, stairs.down) == ("cave", False)


@pytest.mark.parametrize(
    ("rows", "columns"), [(24, 24), (13, 70), (60, 90), (None, 20), (17, None)]
)
def test_a_given_size_is_met(rows, columns):
    dungeon = built(EXAMPLE, rows=rows, columns=columns)
    check_against(dungeon, EXAMPLE)
    assert (dungeon.rows, dungeon.columns) == (rows or dungeon.rows, columns or dungeon.columns)


def test_each_floor_has_the_flow_and_starts_under_the_stairs():
    floors = make_adventure(FlowSettings(flow=EXAMPLE, floors=4)).floors
    for above, below in pairwise(floors):
        assert (above.goal, above.rows, above.columns) == (below.start, below.rows, below.columns)
    for floor in floors:
        check_against(floor, EXAMPLE)


def test_exact_counts_add_doors_to_a_flow():
    settings = FlowSettings(flow=EXAMPLE + "\nfight1 > a > b", locks=3, secrets=2, rooms=10)
    check(make_dungeon(settings), settings)


@pytest.mark.parametrize(
    ("asked", "offer"),
    [
        ({"rooms": 5}, {"rooms": "8"}),
        ({"locks": 0}, {"locks": "1"}),
        ({"rows": 9, "columns": 12}, {"rows": ""}),
    ],
)
def test_what_a_flow_cannot_meet_is_refused_with_what_works(asked, offer):
    with pytest.raises(UnmetError) as refusal:
        built(EXAMPLE, **asked)
    assert refusal.value.offer == offer


PIECES_TEXT = """
marker C: chest
room: Moon shrine
turn: no
###+###
#C...##
+.....+
#######
room: Stall
tags: shop, safe
##+##
+...+
#####
room: Plain
##+##
#...#
+...+
#...#
##+##
"""
PIECES = read_pieces(PIECES_TEXT)


def test_a_name_or_a_tag_picks_the_designers_piece():
    text = "start > moon_shrine > a(shop) > b(round) > fight > end"
    for seed in range(4):
        dungeon = built(text, seed, PIECES)
        check_against(dungeon, text)
        used = {room.node: room.template for room in dungeon.rooms}
        plain = dict.fromkeys(["start", "fight", "end"], "Plain")
        assert used == plain | {"moon_shrine": "Moon shrine", "a": "Stall", "b": ""}
        assert (room_of(dungeon, "a").name, room_of(dungeon, "a").is_safe) == ("Stall", True)
        [chest] = dungeon.markers
        assert chest.cell == room_of(dungeon, "moon_shrine").rect[:2]


def test_a_piece_with_too_few_doorways_is_refused_by_line():
    with pytest.raises(InputError, match=r"Line 2 .* “Stall” needs 4 doorways, .* has 3"):
        built("a > b\nb > Stall > c\nd > Stall > e", pieces=PIECES)


def test_the_command_takes_a_file_or_a_ready_flow(command, tmp_path):
    (file := tmp_path / "level.txt").write_bytes(EXAMPLE.encode("utf-8-sig"))
    made = command("dungeon", "--flow", file, "--seed", 3, "--format", "json").text
    check_against(from_json(made), EXAMPLE)
    assert json.loads(made)["tiles"] == list(built(EXAMPLE, 3).tiles)
    assert "Moon shrine" in command("dungeon", "--flow", "two-keys", "--format", "md").text
    for text, words in ("a >k> b[k]", "Line 1 of the flow"), ("", "no rooms"):
        file.write_text(text)
        refused = command("dungeon", "--flow", file)
        assert (refused.status, words in refused.error) == (2, True)
