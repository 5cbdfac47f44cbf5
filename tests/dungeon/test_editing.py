import random
from itertools import pairwise
from types import SimpleNamespace

import pytest

from gridarium.core.errors import InputError
from gridarium.dungeon import (
    Adventure,
    Door,
    Dungeon,
    Key,
    Rect,
    Room,
    RoomsAndMazesSettings,
    adventure_from_json,
    adventure_to_json,
    make_adventure,
    read_settings,
    to_markdown,
    to_tmj,
    to_vtt,
)
from gridarium.dungeon.editing import (
    AddRoom,
    DeleteRoom,
    Dig,
    Fill,
    MoveRoom,
    MoveThing,
    PlaceDoor,
    PlaceKey,
    PlaceLabel,
    PlaceStairs,
    PlaceTrap,
    Remove,
    ResizeRoom,
    edited,
    problems,
)
from gridarium.dungeon.editing.words import rewritten
from gridarium.dungeon.key.entries import entry
from gridarium.pictures.dungeon import map_scene
from tests.dungeon.checks import Survey, check, flood, place

TILES = (
    "#################",
    "#...###...###...#",
    "#...+.+...+.+...#",
    "#...###...###...#",
    "#################",
)
THREE_ROOMS = Adventure(
    (
        Dungeon(
            1,
            TILES,
            (1, 1),
            (3, 15),
            rooms=(
                Room(1, Rect(1, 1, 3, 3), "entrance", "Porch", "Smoke drifts from room 3."),
                Room(2, Rect(1, 7, 3, 3), "treasure", "Vault"),
                Room(3, Rect(1, 13, 3, 3), "boss", "Lair", "It misses room 2."),
            ),
            doors=(Door((2, 4)), Door((2, 6)), Door((2, 10)), Door((2, 12), "locked", "iron")),
            keys=(Key("iron", (1, 8)),),
        ),
    )
)


def after(*edits, adventure=THREE_ROOMS, floor=0):
    for edit in edits:
        adventure = edited(adventure, floor, edit).adventure
    return adventure


def warnings(*edits):
    return [problem.message for problem in problems(after(*edits))]


def made(**texts):
    return make_adventure(read_settings({name: str(it) for name, it in texts.items()}))


def test_a_moved_room_takes_its_key_and_is_joined_to_its_doors_again():
    dungeon = after(MoveRoom(2, (3, 0))).top
    assert dungeon.tiles == (
        "#################",
        "#...#########...#",
        "#...+.+.#.+.+...#",
        "#...###.#.###...#",
        "#######...#######",
        "#######...#######",
        "#######...#######",
        "#################",
    )
    assert dungeon.keys[0].cell == (4, 8)
    assert entry(dungeon, dungeon.rooms[1]).exits[0][0] == "North"


def test_a_lock_that_a_room_overruns_steps_back_along_its_passage():
    adventure = after(Remove((2, 10)), ResizeRoom(3, Rect(1, 12, 3, 4)))
    assert adventure.top.door_at[2, 11] == Door((2, 11), "locked", "iron")
    assert problems(adventure) == []


def test_deleting_a_room_fills_its_passages_and_renumbers_the_rest_and_the_text():
    dungeon = after(DeleteRoom(2)).top
    assert dungeon.tiles[2] == "#...#########...#"
    assert [(room.id, room.name, room.description) for room in dungeon.rooms] == [
        (1, "Porch", "Smoke drifts from room 2."),
        (2, "Lair", "It misses room ?."),
    ]
    assert dungeon.keys[0].cell in dungeon.ways


def test_the_map_grows_in_any_direction_on_every_floor():
    before = made(method="compact", rooms=5, floors=2, seed=1)
    adventure, shift = edited(before, 1, AddRoom(Rect(-4, -3, 3, 3)))
    assert shift == (5, 4)
    assert {(it.rows, it.columns) for it in adventure.floors} == {
        (before.top.rows + 5, before.top.columns + 4)
    }
    assert [row[4:] for row in adventure.top.tiles[5:]] == list(before.top.tiles)
    assert to_markdown(adventure.top) == to_markdown(before.top)
    assert [problem.message for problem in problems(adventure)] == ["Room 6 is cut off."]


def test_stairs_stay_in_line():
    before = made(method="compact", rooms=5, floors=3, seed=2)
    middle = before.floors[1]
    free = [cell for cell in middle.room_at if cell not in middle.reserved]
    adventure = after(
        PlaceStairs(free[0], False), MoveThing(middle.goal, free[-1]), adventure=before, floor=1
    )
    top, middle, bottom = adventure.floors
    assert (top.goal, bottom.start) == (middle.start, middle.goal) == (free[0], free[-1])


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ([], []),
        (
            [Fill(((2, 11),))],
            ["Room 3 is cut off.", "The stairs out are cut off.", "The iron key opens nothing."],
        ),
        ([Dig(((6, 6),))], ["Some floor is cut off."]),
        ([MoveThing((1, 8), (1, 14))], ["The iron key is behind its own lock."]),
        ([Remove((1, 8))], ["The iron lock has no key."]),
        ([Remove((1, 8)), PlaceKey((3, 3))], []),
        ([PlaceKey((3, 3))], ["The brass key opens nothing."]),
        ([PlaceKey((3, 3)), PlaceDoor((2, 4), "locked")], []),
        (
            [PlaceDoor((2, 4), "locked"), PlaceKey((1, 14))],
            [
                "The iron key is behind a lock that cannot be opened.",
                "The brass key is behind its own lock.",
            ],
        ),
        (
            [PlaceDoor((2, 10), "secret")],
            [
                "The way out can be reached only by a secret door.",
                "Room 3, the boss, can be reached only by a secret door.",
            ],
        ),
    ],
)
def test_the_check_says_what_is_wrong(edits, expected):
    assert warnings(*edits) == expected


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (MoveRoom(1, (0, 4)), "overlap room 2"),
        (AddRoom(Rect(6, 1, 1, 5)), "from 2 to"),
        (PlaceDoor((2, 2)), "a wall on each side"),
        (PlaceDoor((2, 5)), "beside another door"),
        (PlaceTrap((0, 0)), "solid rock"),
        (PlaceKey((1, 1)), "already"),
        (Remove((1, 1)), "not taken away"),
        (Dig(((2, 400),)), "up to 301"),
        (Fill(tuple(Rect(0, 0, 5, 17).cells())), "too little floor"),
    ],
)
def test_an_edit_that_cannot_be_made_says_why(edit, words):
    with pytest.raises(InputError, match=words):
        after(edit)


def test_an_edit_that_changes_nothing_leaves_the_dungeon_unedited():
    assert after(Dig(((1, 1),)), Fill(((0, 0),)), MoveRoom(1, (0, 0))) is THREE_ROOMS


def test_the_key_of_an_unstocked_dungeon_follows_its_stairs_and_keys():
    before = make_adventure(RoomsAndMazesSettings(seed=3, rows=21, columns=25, party_level=None))
    key, porch = before.top.keys[0], before.top.rooms[0]
    free = next(cell for cell in porch.rect.cells() if cell not in before.top.reserved)
    text = to_markdown(after(MoveThing(key.cell, free), adventure=before).top)
    assert text.count(f"The {key.name} key") == 1
    assert text.index(f"The {key.name} key") < text.index("## 2.")


def test_a_renamed_key_renames_its_locks():
    dungeon = rewritten(THREE_ROOMS, 0, ("keys", 0, "name"), " skeleton ").top
    assert (dungeon.keys[0].name, dungeon.door_at[2, 12].key) == ("skeleton", "skeleton")
    with pytest.raises(InputError, match="name of its own"):
        rewritten(THREE_ROOMS, 0, ("keys", 0, "name"), "")


def random_edit(dungeon, chance):
    cell, other = chance.choices(list(dungeon.ways), k=2)
    room = chance.choice(dungeon.rooms or [Room(1, Rect(1, 1, 3, 3))])
    by = chance.randint(-3, 3), chance.randint(-3, 3)
    near = cell[0] + by[0], cell[1] + by[1]
    stroke = tuple(Rect(*near, *chance.choice([(1, 1), (1, 4), (4, 1), (2, 2)])).cells())
    sides = chance.randint(2, 7), chance.randint(2, 7)
    thing = chance.choice(sorted(dungeon.reserved))
    door = chance.choice([*dungeon.door_at, near])
    return chance.choice(
        [
            Dig(stroke),
            Fill(stroke),
            AddRoom(Rect(*near, *sides)),
            MoveRoom(room.id, by),
            ResizeRoom(room.id, Rect(*room.rect.moved(by[0] // 2, by[1] // 2)[:2], *sides)),
            ResizeRoom(room.id, Rect(*room.rect[:2], 5, 5), "round"),
            DeleteRoom(room.id),
            PlaceDoor(door, chance.choice(["plain", "secret", "archway", "locked"])),
            PlaceStairs(cell, chance.random() < 0.5),
            PlaceTrap(cell),
            PlaceKey(cell),
            MoveThing(thing, other),
            Remove(chance.choice([thing, door])),
            PlaceLabel(near),
        ]
    )


def can_be_finished(dungeon):
    """By the survey's own reckoning."""
    survey = Survey(dungeon)
    reached, keys = survey.played(), survey.document["keys"]
    locks = {door["key"] for door in survey.doors.values() if door["kind"] == "locked"}
    needed = [
        room["id"] for room in survey.document["rooms"] if room["role"] in ("entrance", "boss")
    ]
    return (
        flood(survey.start, survey.floor).keys() == survey.floor
        and reached.keys() >= {survey.goal, *map(place, keys)}
        and locks == {key["name"] for key in keys}
        and not any(survey.rooms[number].isdisjoint(reached) for number in needed)
    )


def as_asked(dungeon, floors=None):
    """Settings that insist on no count, and let secret doors hide ordinary rooms."""
    free = dict.fromkeys(("rows", "columns", "rooms", "locks", "traps"))
    return SimpleNamespace(**free, floors=floors, secrets=len(dungeon.secret_doors()))


def edit_at_random(method, seed, edits):
    """Keep the edits that the check passes, and a few that it does not, which may be put right."""
    size = {"templates": {"grid": "3x3"}, "compact": {"rooms": 7, "party-level": 2}}
    adventure = made(method=method, seed=seed, **size.get(method, {"rows": 23, "columns": 29}))
    chance, sound, passed = random.Random(seed), adventure, 0
    for _ in range(edits):
        try:
            adventure = edited(adventure, 0, edit := random_edit(adventure.top, chance)).adventure
        except InputError:
            continue
        dungeon = adventure.top
        assert adventure_from_json(adventure_to_json(adventure)) == adventure, edit
        assert (not problems(adventure)) == can_be_finished(dungeon), edit
        if not problems(adventure):
            check(dungeon, as_asked(dungeon))
            sound, passed = adventure, passed + 1
        elif chance.random() < 0.8:
            adventure = sound
        else:
            assert all(
                (
                    to_markdown(dungeon),
                    to_tmj(dungeon, "tiles.png"),
                    to_vtt(dungeon, b"", 70),
                    map_scene(dungeon),
                )
            )
    assert passed > edits // 10


@pytest.mark.parametrize("method", ["compact", "rooms-and-mazes", "caves", "templates"])
def test_the_sweeps_properties_hold_after_random_edits_that_the_check_passes(method):
    edit_at_random(method, 1, 50)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(2, 12))
@pytest.mark.parametrize(
    "method", ["compact", "rooms-and-mazes", "caves", "templates", "tinykeep", "labyrinth"]
)
def test_long_random_editing(method, seed):
    edit_at_random(method, seed, 150)


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.sweep) for n in range(2, 20))]
)
def test_the_properties_hold_across_floors_after_random_edits(seed):
    adventure, chance, passed = (
        made(method="compact", rooms=5, floors=3, seed=seed),
        random.Random(seed),
        0,
    )
    for _ in range(40):
        index = chance.randrange(3)
        try:
            after_it = edited(
                adventure, index, random_edit(adventure.floors[index], chance)
            ).adventure
        except InputError:
            continue
        assert adventure_from_json(adventure_to_json(after_it)) == after_it
        assert len({(floor.rows, floor.columns) for floor in after_it.floors}) == 1
        assert all(above.goal == below.start for above, below in pairwise(after_it.floors))
        if not problems(after_it):
            adventure, passed, keys = after_it, passed + 1, frozenset()
            for floor in adventure.floors:
                check(floor, as_asked(floor, floors=3), keys)
                keys |= {key.name for key in floor.keys}
    assert passed > 4
