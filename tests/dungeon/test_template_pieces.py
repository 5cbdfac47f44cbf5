import json
from collections import Counter
from contextlib import suppress
from textwrap import indent

import pytest

from gridarium.core.errors import InputError
from gridarium.dungeon import (
    PiecesSettings,
    TemplatesSettings,
    make_adventure,
    make_dungeon,
    read_pieces,
    read_templates,
    stock_text,
)
from tests.arbitrary import SLIPS, slips
from tests.dungeon.checks import check

PIECES = """\
marker C: chest
marker S: spawn point

start: Porch
###+#
#...#
#...+
#####

room: Hall
tags: lit, Grand
####+#####
#S.......#
+...##...+
#.......C#
##+#######

room: Shrine
tags: holy
count: 2
turn: no
##+##
#C..#
+...+
#..##
##+##

room: Pit
count: 0-1
###
#.+
###

end: Lair
######
#.S..#
#....#
##+###
"""
AS_SAVED = {
    "CRLF and a byte-order mark": PIECES.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": PIECES.replace("\n", "\r"),
    "double spaced, with trailing blanks": PIECES.replace("\n", " \t\n\n"),
    "indented": indent(PIECES, "\t"),
    "a title and comments": "My rooms: first try\n" + PIECES.replace("\n\n", "\n; A note.\n"),
    "other case": PIECES.replace("room:", "Room :").replace("turn: no", "TURN: No"),
    "markers last": PIECES.partition("\n\n")[2] + "marker C = chest\nMarker S: spawn point",
    "gaps for doorways": PIECES.replace("+", "."),
}


def built(text=PIECES, **asked):
    settings = PiecesSettings(**asked)
    dungeon = make_dungeon(settings, templates=read_pieces(text) if text else ())
    check(dungeon, settings)
    return dungeon


def turns(rows):
    return [rows := ["".join(row) for row in zip(*rows[::-1], strict=True)] for _ in "NESW"]


def loops_in(dungeon):
    return len(dungeon.links) - len(dungeon.rooms) + 1


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert read_pieces(saved) == read_pieces(PIECES)


@pytest.mark.parametrize("seed", range(6))
def test_each_room_is_its_piece_with_its_markers_and_tags(seed):
    dungeon, pieces = built(seed=seed, rooms=10), {it.name: it for it in read_pieces(PIECES)}
    drawn = [list(line) for line in dungeon.tiles]
    for marker in dungeon.markers:
        drawn[marker.cell[0]][marker.cell[1]] = {"chest": "C", "spawn point": "S"}[marker.name]
    for room in dungeon.rooms:
        (top, left, rows, columns), piece = room.rect, pieces[room.template]
        inside = ["".join(line[left : left + columns]) for line in drawn[top : top + rows]]
        wanted = [row[1:-1] for row in piece.tiles[1:-1]]
        assert inside in ([wanted] if room.template == "Shrine" else turns(wanted))
        assert room.tags == {"Hall": ("lit", "Grand"), "Shrine": ("holy",)}.get(room.template, ())
    uses = Counter(room.template for room in dungeon.rooms)
    assert (uses["Porch"], uses["Shrine"], uses["Lair"], uses["Pit"] <= 1) == (1, 2, 1, True)
    ends = [dungeon.room_at[cell].template for cell in (dungeon.start, dungeon.goal)]
    assert ends == ["Porch", "Lair"]
    furnished = {cell for piece in dungeon.furniture for cell in piece.rect.cells()}
    assert furnished.isdisjoint(marker.cell for marker in dungeon.markers)


def test_markers_and_tags_reach_tiled(command, tmp_path):
    (tmp_path / "pieces.txt").write_text(PIECES)
    made = command(
        "dungeon", "--templates", tmp_path / "pieces.txt", "--seed", 1, "--format", "tmj"
    )
    objects = json.loads(made.text)["layers"][1]["objects"]
    markers = [
        ((it["y"] // 32, it["x"] // 32), it["name"]) for it in objects if it["type"] == "marker"
    ]
    assert markers == [(marker.cell, marker.name) for marker in built(seed=1).markers] != []
    tags = {each["value"] for it in objects for each in it["properties"] if each["name"] == "tags"}
    assert tags == {"lit,Grand", "holy"}


@pytest.mark.parametrize("seed", range(4))
def test_required_rooms_appear_and_loops_are_made_when_asked_for(seed):
    rooms = built("", seed=seed, rooms=7, require="chapel, Guarded,sanctum").rooms
    assert {"Chapel", "Sanctum"} <= {room.template for room in rooms}
    assert any("guarded" in room.tags for room in rooms)
    none, few, most = (loops_in(built("", seed=seed, loops=share)) for share in (0, 0.01, 1))
    assert 0 == none < few <= most


@pytest.mark.parametrize(
    ("kind", "options", "shapes"),
    [
        (PiecesSettings, {}, read_pieces(stock_text("pieces"))),
        (TemplatesSettings, {"loops": 0.3}, read_templates(stock_text())),
    ],
    ids=["pieces", "templates"],
)
def test_every_shipped_shape_is_used(kind, options, shapes):
    used = set()
    for seed in range(8):
        check(dungeon := make_dungeon(settings := kind(seed=seed, **options)), settings)
        used.update(room.template for room in dungeon.rooms)
    assert used == {shape.name for shape in shapes}


@pytest.mark.parametrize(
    "text",
    [
        "room: Tube\n#####\n+...+\n#####",
        "room: Vast\n"
        + "#" * 30
        + "+"
        + "#" * 29
        + "\n+"
        + "." * 58
        + "+\n"
        + f"#{'.' * 58}#\n" * 2
        + "#" * 60,
        stock_text(),
    ],
    ids=["a chain", "long and thin", "a grid's set"],
)
def test_awkward_sets_are_built(text):
    assert len(built(text, rooms=9).rooms) == 9


@pytest.mark.parametrize(
    ("text", "asked", "words"),
    [
        (PIECES, {"rooms": 3}, "need at least 4. It works with rooms 4"),
        (PIECES, {"require": "kitchen"}, "No template has the name or tag “kitchen”"),
        (PIECES, {"rooms": 40, "rows": 25, "columns": 25}, "too small for 40"),
        (PIECES.replace("tags: lit", "count: 1\ntags: lit"), {"rooms": 9}, "allow only 6"),
        ("room: Pit\n###\n#.+\n###", {"rooms": 3}, "too few doorways"),
        ("", {"require": "Gatehouse, Round vestibule"}, "a second start"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_built_is_refused_with_the_cause(text, asked, words):
    with pytest.raises(InputError, match=words):
        built(text, **asked)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("#S.......#", "#X.......#", "“Hall”, line 13: “X” is not a tile.*“marker X: chest”"),
        ("#S.......#", "#S... ...#", "“Hall”, line 13: a space is not a tile"),
        ("#S.......#", "#S......#", "“Hall”, line 13: this row has 9 tiles"),
        ("####+#####", "####++####", "line 12: the doorway in column 5 must be one tile wide"),
        ("####+#####", "+###+#####", "line 12: the doorway in column 1"),
        ("####+#####", "####C#####", "line 12: a marker cannot be in the outer wall"),
        ("#.S..#\n#....#", "#.#..#\n##...#", "“Lair”, line 36: .* column 2 is walled off"),
        ("#.+", "#.#", "“Pit”, line 28: it needs a doorway"),
        ("#.S..#\n#....#", "#SSSS#\n#S.SS#", "“Lair”, line 34: its stairs need a tile"),
        ("count: 2", "count: 3-2", "“Shrine”, line 20: a count is like"),
        ("turn: no", "turn: left", "line 21: “turn” must be yes or no"),
        ("turn: no", "colour: red", "Line 21: “colour” is not a kind or an option"),
        ("end: Lair", "end: Lair\ncount: 2", "line 35: a level has one end"),
        ("marker S:", "marker C:", "Line 2: “C” already marks “chest”"),
        ("marker S:", "marker SP:", "Line 2: a marker is one character"),
        ("start: Porch\n", "", "Line 4: a template needs a heading"),
    ],
    ids=lambda text: text[:14],
)
def test_a_wrong_piece_is_reported_by_name_and_line(old, new, words):
    with pytest.raises(InputError, match=words):
        read_pieces(PIECES.replace(old, new))


def test_a_slip_of_the_pen_gives_a_sound_dungeon_or_a_refusal():
    sound = 0
    for text in slips(PIECES, "#.+C \n:"):
        with suppress(InputError):
            built(text, rooms=6)
            sound += 1
    assert SLIPS // 5 < sound < SLIPS


@pytest.mark.parametrize("seed", range(3))
def test_a_lower_floor_begins_with_its_start_under_the_stairs(seed):
    settings = PiecesSettings(seed=seed, rooms=7, floors=3)
    floors = make_adventure(settings, templates=read_pieces(PIECES)).floors
    assert [floor.start for floor in floors[1:]] == [floor.goal for floor in floors[:-1]]
    assert {floor.room_at[floor.start].template for floor in floors} == {"Porch"}
