import json

import pytest

from gridarium.core.errors import InputError
from gridarium.dungeon import adventure_to_json, open_dungeon, to_markdown, to_text
from gridarium.dungeon.grid import Rect

BITS = {"room": 2, "corridor": 4, "room_id": 65472, "arch": 1 << 16, "door": 1 << 17}
BITS |= {"locked": 1 << 18, "secret": 1 << 20, "stair_down": 1 << 22, "stair_up": 1 << 23}
SQUARES = {" ": 16, ".": 4, "7": 2 + (7 << 6), "2": 2 + (2 << 6), "<": 4 + BITS["stair_up"]}
SQUARES |= {"L": 4 + BITS["locked"], "S": 4 + BITS["secret"], ">": 4 + BITS["stair_down"]}
MAP = [
    "           ",
    " 777L.<    ",
    " 777 .     ",
    " 777 .S222 ",
    "     . 222 ",
    "   >.. 222 ",
    "           ",
]
HALL = {
    "id": 7,
    "row": 1,
    "col": 1,
    "north": 1,
    "south": 3,
    "west": 1,
    "east": 3,
    "contents": {
        "inhabited": "Orc Chief and 3 x Orc",
        "detail": {"monster": ["3 x Orc", "--", "Treasure:\n 8 sp"], "room_features": "A stove"},
    },
    "doors": {"east": [{"row": 1, "col": 4, "desc": "Locked Iron Door", "trap": "Needle"}]},
}


def saved(bleed=0, **changes):
    rows = [" " * 11] * bleed + MAP
    fields = {
        "cell_bit": BITS,
        "cells": [[SQUARES[mark] for mark in " " * bleed + row] for row in rows],
        "rooms": [None, HALL, {"id": "2", "row": 3, "col": 7}],
        "settings": {"name": "The Damp Hall", "bleed": bleed},
        "details": {"floor": "Sand", "history": "It was a mine.", "special": None},
        "corridor_features": {"c": {"detail": "A draught", "marks": [{"row": 2, "col": 5}]}},
        "wandering_monsters": {"1": "2 x Rat, lost"},
    }
    return json.dumps(fields | changes).encode()


@pytest.mark.parametrize("bleed", [0, 4])
def test_donjons_json_opens_with_its_rooms_doors_stairs_and_text(bleed):
    adventure = open_dungeon(saved(bleed))
    dungeon = adventure.top
    assert to_text(dungeon).split()[1:-1] == [
        "#...+.<####",
        "#...#.#####",
        "#...#.+...#",
        "#####.#...#",
        "###>..#...#",
    ]
    assert [door.kind for door in dungeon.doors] == ["locked", "secret"]
    cave, hall = dungeon.rooms
    assert (cave.id, cave.rect, hall.id, hall.rect) == (2, Rect(3, 7, 3, 3), 7, Rect(1, 1, 3, 3))
    assert hall.description.splitlines() == [
        "A stove.",
        "Monsters: 3 x Orc. Treasure: 8 sp.",
        "East door: Locked Iron Door. Needle.",
    ]
    assert [(it.count, it.name) for it in hall.occupants] == [(1, "Orc Chief"), (3, "Orc")]
    assert (dungeon.title, dungeon.story) == ("The Damp Hall", "It was a mine.\nFloor: Sand.")
    assert [(it.cell, it.label, it.text) for it in dungeon.notes] == [((2, 5), "c", "A draught")]
    assert "2 x Rat, lost" in to_markdown(adventure)
    assert open_dungeon(adventure_to_json(adventure).encode()) == adventure


def test_a_feature_with_several_marks_is_told_once():
    marks = [{"row": row, "col": 5} for row in (2, 4)]
    adventure = open_dungeon(
        saved(corridor_features={"c": {"detail": "A draught", "marks": marks}})
    )
    assert (len(adventure.top.notes), to_markdown(adventure).count("A draught")) == (2, 1)


def test_rooms_that_overlap_keep_their_words():
    inside = HALL | {"id": 1, "south": 2, "contents": {"detail": {"trap": ["A pit"]}}}
    dungeon = open_dungeon(saved(rooms=[HALL, inside])).top
    assert any("Trap: A pit." in note.text for note in dungeon.notes)


@pytest.mark.parametrize(
    "changes",
    [{"cells": [[1, "x"]]}, {"cells": []}, {"rooms": [3]}, {"rooms": [HALL | {"east": 10**9}]}],
)
def test_a_damaged_file_is_refused(changes):
    with pytest.raises(InputError):
        open_dungeon(saved(**changes))


def test_stairs_of_one_square_in_a_tsv_are_stairs():
    assert to_text(open_dungeon(b"SU\tF\tF\tSD\n").top).split()[1] == "#<..>#"
