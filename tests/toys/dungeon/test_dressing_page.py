"""The editor's tools for furniture, water, pillars and labels, and what it says of a lost door."""

import pytest

from gridarium.core.errors import InputError
from gridarium.dungeon import Furnishing, Rect, from_json, to_json
from gridarium.dungeon.editing import (
    Dig,
    Fill,
    Flood,
    MoveFurniture,
    MoveRoom,
    MoveWater,
    PlaceDoor,
    PlaceFurniture,
    PlaceLabel,
    PlacePillar,
)
from tests.dungeon.test_editing import after
from tests.toys.dungeon.test_editing_page import drag, with_three_rooms


@pytest.fixture
def player():
    return with_three_rooms("edit")


def test_furniture_is_placed_turned_moved_and_removed(player):
    player.do("tool-furniture")
    player.do("new-furniture", "bed")
    drag(player, (3, 2))
    assert player.board.dungeon.furniture == (Furnishing("bed", Rect(2, 2, 2, 1), "south"),)
    player.do("turn")
    assert player.board.dungeon.furniture == (Furnishing("bed", Rect(3, 1, 1, 2), "west"),)
    drag(player, (3, 1), (3, 8))
    player.press("ArrowUp")
    assert player.reloaded().board.dungeon.furniture == (
        Furnishing("bed", Rect(2, 8, 1, 2), "west"),
    )
    drag(player, (2, 8), (1, 8))
    assert "no room for the bed" in player.frame["problem"]["message"]
    player.do("delete")
    assert player.board.dungeon.furniture == ()


def test_water_is_painted_drained_moved_and_removed(player):
    player.do("tool-water")
    drag(player, (3, 7), (3, 10))
    drag(player, (3, 9))
    assert player.board.dungeon.water == ((3, 7), (3, 8))
    player.do("tool-select")
    drag(player, (3, 7))
    drag(player, (3, 7))
    drag(player, (3, 7), (2, 8))
    assert player.board.dungeon.water == ((2, 8), (2, 9))
    player.do("delete")
    assert (player.board.dungeon.water, len(player.board.dungeon.rooms)) == ((), 3)


def test_a_pillar_and_a_label_are_placed_moved_and_removed(player):
    player.do("tool-pillar")
    drag(player, (2, 2))
    drag(player, (2, 2), (2, 14))
    assert player.reloaded().board.dungeon.pillars == ((2.5, 14.5),)
    player.do("delete")
    player.do("tool-label")
    drag(player, (0, 5))
    player.do("label-0", "To the mines")
    drag(player, (0, 5), (4, 11))
    [note] = player.reloaded().board.dungeon.notes
    assert (note.cell, note.label, player.board.dungeon.pillars) == ((4, 11), "To the mines", ())
    player.do("delete")
    assert player.board.dungeon.notes == ()


def told(player):
    return [effect["message"] for effect in player.effects if effect["service"] == "tell"]


def test_a_secret_door_that_a_moved_room_leaves_no_wall_for_is_announced():
    player = with_three_rooms("edit", after(PlaceDoor((2, 4), "secret")))
    drag(player, (2, 2), (2, 3))
    assert (len(player.board.dungeon.secret_doors()), told(player)) == (
        0,
        ["That left no place for a secret door. Undo brings it back."],
    )
    player.press("z")
    assert player.board.dungeon.secret_doors() == [(2, 4)]


def test_a_barricade_outlasts_an_edit_elsewhere(player):
    player.do("tool-furniture")
    player.do("new-furniture", "crate")
    drag(player, (2, 3))
    assert len(after(Dig(((4, 15),)), adventure=player.board.original).top.furniture) == 1


def test_labels_go_with_the_furniture_water_or_room_that_they_name():
    labels = [PlaceLabel(cell) for cell in ((1, 14), (3, 7), (4, 14), (0, 2))]
    dressed = after(PlaceFurniture((1, 14), "crate"), Flood(((3, 7),)), *labels)
    moves = MoveFurniture((1, 14), (0, 1)), MoveWater((3, 7), (0, 1)), MoveRoom(3, (3, 0))
    moved = after(*moves, adventure=dressed).top
    assert [it.cell for it in moved.notes] == [(4, 15), (3, 8), (7, 14), (0, 2)]
    assert from_json(to_json(moved)) == moved


def test_a_pillar_and_furniture_do_not_stand_in_each_other():
    with pytest.raises(InputError, match="stand in the bed"):
        after(PlaceFurniture((3, 2), "bed"), PlacePillar((3, 2)))
    with pytest.raises(InputError, match="no room for the crate"):
        after(PlacePillar((2.5, 2.5)), PlaceFurniture((2, 2), "crate"))


def test_furniture_moves_aside_when_an_edit_makes_it_a_barrier_but_a_barricade_stays():
    in_the_middle = after(PlaceFurniture((2, 14), "crate"), Fill(((1, 14),)))
    assert len(in_the_middle.top.furniture) == 1
    [crate] = after(Fill(((3, 14),)), adventure=in_the_middle).top.furniture
    assert crate.rect in (Rect(1, 13, 1, 1), Rect(3, 13, 1, 1), Rect(1, 15, 1, 1))
    barricaded = after(PlaceFurniture((2, 13), "crate"), Dig(((4, 14),)))
    assert len(barricaded.top.furniture) == 1
