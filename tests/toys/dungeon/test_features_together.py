"""Where opening, stocking, editing, play and export meet, through the page's protocol."""

import json
from copy import deepcopy
from dataclasses import replace

import pytest

from gridarium.dungeon import Adventure, Clue, tables_text, to_markdown
from gridarium.dungeon.editing import PlaceDoor, PlaceTrap
from tests.dungeon.formats.test_opening import DONJON, ONE_PAGE, opened
from tests.dungeon.test_editing import after
from tests.toys.dungeon.test_editing_page import STOCKED, drag, file, with_three_rooms
from tests.toys.player import Player


def dropped(text, name="file"):
    player = Player("dungeon", STOCKED)
    player.send({"type": "drop", "file": file(text, name)})
    assert not player.problem
    return player


def exported(player, form):
    player.do("mode", "read")
    player.do("export")
    player.do(form)
    return bytes(player.last("download")["data"]).decode()


def with_no_stairs_down():
    document = deepcopy(ONE_PAGE)
    document["doors"] = [door for door in document["doors"] if door["type"] != 8]
    return Adventure((opened(document),))


def test_the_toy_opens_with_few_controls_and_the_classic_methods_among_them():
    player = Player("dungeon", STOCKED)
    first_row = player.exchange.panel().tabs[0].children[0]
    assert [each.name for each in first_row.children] == ["party-level", "method"]
    methods = dict(player.widget("method").choices)
    assert methods.keys() >= {"templates", "labyrinth", "rooms-and-mazes", "tinykeep"}


def test_a_file_is_stocked_in_one_step_that_is_kept_and_can_be_undone():
    player = dropped(json.dumps(ONE_PAGE))
    before = player.board
    player.do("stock-level", "4")
    assert player.board.dungeon.party_level == 4
    assert player.widget("stock-level").value == str(player.board.dungeon.party_level)
    assert player.reloaded().board == player.board
    key = exported(player, "md")
    assert "A rat." in key
    assert "## Bestiary" in key
    player.do("undo")
    assert player.board == before


def test_a_dropped_file_is_known_by_its_content():
    assert len(dropped(DONJON.replace("\t", ","), "map.csv").board.dungeon.rooms) == 2
    tabbed = dropped("table\tname\nvillain\tthe Rubber Duck", "tables.tsv")
    assert "the Rubber Duck" in tabbed.board.dungeon.story
    assert "Granny Reedmace" in dropped(tables_text(), "tables.csv").board.dungeon.story


def test_notes_that_overflow_one_page_leave_the_map_and_say_why():
    player = Player("dungeon", "method=compact&rooms=60&party-level=3&seed=1&layout=one-page")
    assert "60 rooms do not fit on one page" in player.frame["headline"]
    drag(player, player.board.dungeon.start)
    assert player.widget("entry-heading").text.startswith("1. ")
    player.do("rooms", "6")
    assert "as it will be printed" in player.frame["headline"]


def test_a_new_title_is_on_every_floor_and_each_floor_has_its_own_story():
    player = Player("dungeon", STOCKED + "&floors=2&floor=2&rewriting=true")
    story = player.board.dungeon.story
    player.do("own-name", "Goose Hall")
    player.do("own-text", "It is damp.")
    key = exported(player.reloaded(), "md")
    assert f"# Goose Hall, floor 1\n\n{story}" in key
    assert "# Goose Hall, floor 2\n\nIt is damp." in key


def test_any_prose_keeps_its_paragraphs():
    player = with_three_rooms("edit", after(PlaceTrap((1, 2))))
    drag(player, (1, 2))
    player.do("traps-0-effect", "It bites.\nThen it hides.")
    assert "It bites.\n\n  Then it hides." in exported(player.reloaded(), "md")


def test_what_the_story_promises_outlives_its_room():
    player = Player("dungeon", STOCKED + "&mode=edit&plot=heist")

    def promised():
        things = (it for room in player.board.dungeon.rooms for it in room.occupants + room.loot)
        return {thing.name for thing in things if thing.plot}

    before, villain = promised(), player.board.dungeon.rooms[-1].occupants[0]
    for number in 6, 5, 4, 3:
        player.view.key.number = number
        player.do("delete")
        assert promised() == before
    [boss] = (room for room in player.board.dungeon.rooms if room.role == "boss")
    assert f"{villain.name}, who is in room {boss.id}" in to_markdown(player.board.adventure)


def test_a_round_room_is_picked_at_its_rim():
    player = dropped(json.dumps(ONE_PAGE))
    player.do("mode", "edit")
    room = next(room for room in player.board.dungeon.rooms if room.shape == "round")
    drag(player, room.rect[:2])
    assert player.widget("round")
    player.do("tool-trap")
    drag(player, room.rect[:2])
    assert player.problem == "The round wall cuts across that square."


@pytest.mark.parametrize("on_the_goal", [False, True])
def test_stairs_out_can_be_added_to_a_map_that_has_none(on_the_goal):
    player = with_three_rooms("edit", with_no_stairs_down())
    cell = player.board.dungeon.goal if on_the_goal else (9, 15)
    player.do("tool-stairs")
    drag(player, cell)
    assert (cell, True) in player.board.dungeon.staircases


def test_with_no_stairs_out_the_last_room_is_the_goal():
    player = with_three_rooms("explore", with_no_stairs_down())
    for key in ["ArrowLeft"] * 2 + ["s"] + ["ArrowDown"] * 4:
        player.press(key)
    assert not player.view.game.won
    player.press("ArrowDown")
    assert player.view.game.won


def test_an_open_door_that_is_made_secret_is_wall_to_the_players():
    player = with_three_rooms("play")
    for cell in (2, 2), (2, 4):
        drag(player, cell)
    player.do("mode", "edit")
    drag(player, (2, 4))
    player.do("door-kind", "secret")
    player.do("mode", "play")
    player.do("tool-party")
    drag(player, (2, 3))
    assert max(column for _, column in player.view.game.here.seen) == 3


def test_what_is_built_where_a_revealed_thing_stood_is_not_revealed():
    player = with_three_rooms("play", after(PlaceTrap((1, 2))))
    for cell in (2, 2), (1, 2):
        drag(player, cell)
    assert (1, 2) in player.view.game.here.disclosed
    player.do("mode", "edit")
    for tool, cell in ("select", (1, 2)), ("key", (1, 2)), ("fill", (3, 1)), ("dig", (3, 1)):
        player.do(f"tool-{tool}")
        drag(player, cell)
        if tool == "select":
            player.do("delete")
    known = player.board.game(alone=False).here
    assert ((1, 2) in known.disclosed, (3, 1) in known.seen) == (False, False)


def test_a_clue_that_is_found_alone_says_where_its_door_is():
    [floor] = after(PlaceDoor((2, 10), "secret")).floors
    first = replace(floor.rooms[0], clues=(Clue("a plan, in a jar,", (2, 10)),))
    adventure = Adventure((floor.but(rooms=(first, *floor.rooms[1:])),))
    clue = "A plan, in a jar, gives away the secret door in the east wall of room 2."
    assert clue in to_markdown(adventure)
    assert ("Clue", clue) in with_three_rooms("explore", adventure).widget("sights").rows


def test_a_link_to_the_map_that_is_being_explored_shows_all_of_it():
    player = Player("dungeon", STOCKED + "&mode=explore")
    assert not player.view.camera.fitting
    player.follow(STOCKED)
    assert player.view.camera.fitting
