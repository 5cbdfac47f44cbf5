"""Editing, floors, tables and refusals, through the page's protocol."""

import json

import pytest

from gridarium.dungeon import (
    FlowSettings,
    adventure_from_json,
    adventure_to_json,
    make_adventure,
    read_settings,
    tables_text,
    to_markdown,
)
from gridarium.pictures.dungeon.symbols import middle_of
from tests.dungeon.test_editing import THREE_ROOMS
from tests.toys.player import Player

STOCKED = "method=compact&rooms=6&party-level=3&seed=1"


def file(text, name="file"):
    return {"name": name, "data": text.encode()}


def with_three_rooms(mode, adventure=THREE_ROOMS):
    player = Player("dungeon", "rows=9&columns=9&seed=1")
    player.do("open-file", file(adventure_to_json(adventure)))
    player.do("mode", mode)
    return player


def drag(player, *cells):
    player.drag(*map(middle_of, cells))


def test_the_page_the_command_and_the_library_have_the_same_defaults(command):
    made = make_adventure(read_settings({"seed": "1"}))
    assert Player("dungeon").board.settings.changed({"seed": "1"}) == FlowSettings(party_level=3)
    assert Player("dungeon", "seed=1").board.adventure == made
    assert command("dungeon", "--seed", 1, "--format", "json").text == adventure_to_json(made)
    assert "Ask for the method rooms-and-mazes" in command("dungeon", "--corridor-width", 2).error


def test_each_gesture_is_one_undo_step_and_reaches_the_shelf_and_the_json():
    player = with_three_rooms("edit")
    boards = [player.board]
    for tool, cells in [
        ("room", [(5, 1), (6, 2), (7, 4)]),
        ("door", [(4, 2)]),
        ("dig", [(6, 5), (6, 8), (4, 8)]),
        ("trap", [(6, 6)]),
        ("select", [(1, 8), (7, 1)]),
        ("select", [(2, 14), (2, 16)]),
        ("fill", [(5, 8)]),
    ]:
        player.do(f"tool-{tool}")
        drag(player, *cells)
        assert not player.problem
        boards.append(player.board)
    assert player.board.dungeon.tiles == (
        "###################",
        "#...###...#####...#",
        "#...+.+...+.+.....#",
        "#...###...#####...#",
        "##+#####.##########",
        "#....##############",
        "#........##########",
        "#....##############",
        "###################",
    )
    assert player.board.dungeon.keys[0].cell == (7, 1)
    assert player.board.dungeon.rooms[3].name
    assert player.reloaded().board == player.board
    player.do("mode", "read")
    player.do("export")
    player.do("json")
    assert adventure_from_json(bytes(player.last("download")["data"])) == player.board.adventure
    for board in boards[-2::-1]:
        player.press("z")
        assert player.board == board


def test_a_room_is_resized_by_a_corner_and_the_check_speaks_without_forbidding():
    player = with_three_rooms("edit")
    drag(player, (1, 2))
    player.drag((4, 4), (3, 6))
    assert player.board.dungeon.rooms[0].rect == (1, 1, 5, 2)
    assert player.widget("check").text == "No problems"
    drag(player, (1, 8), (1, 14))
    assert player.frame["headline"] == "The iron key is behind its own lock."
    drag(player, (2, 12))
    player.do("door-kind", "portcullis")
    assert player.frame["headline"] == "The iron key opens nothing."


def test_a_refused_edit_changes_nothing():
    player = with_three_rooms("edit")
    before = player.board
    drag(player, (2, 2), (2, 7))
    assert (player.problem, player.board) == ("That would overlap room 2.", before)


def test_any_text_can_be_rewritten_and_typing_is_one_step():
    player = Player("dungeon", STOCKED + "&mode=edit")
    fields = set()
    for number in range(7):
        player.view.key.number = number
        names = [name for name, it in player.widgets().items() if getattr(it, "live", False)]
        for name in set(names) - fields - {"speed"}:
            before = player.board
            text = "77" if name.endswith(("count", "value")) else f"My {name}"
            player.do(name, text[0])
            player.do(name, text)
            assert text in adventure_to_json(player.board.adventure)
            player.press("z")
            assert player.board == before
        fields |= set(names)
    kinds = {part for name in fields for part in name.split("-")}
    assert kinds >= {"occupants", "loot", "traps", "keys", "rumours", "encounters"}


def test_a_reroll_leaves_pinned_and_rewritten_rooms_and_the_walls():
    player = Player("dungeon", STOCKED + "&mode=edit&room=2")
    player.do("own-text", "Mine.")
    assert player.widget("pin").pressed
    player.view.key.number = 3
    player.do("pin")
    before = player.board.dungeon
    player.press("Escape")
    player.do("reroll-all")
    after = player.board.dungeon
    assert (after.tiles, after.rooms[1:3]) == (before.tiles, before.rooms[1:3])
    assert to_markdown(after) != to_markdown(before)
    player.view.key.number = 2
    player.do("reroll")
    assert player.board.dungeon.rooms[1].description != "Mine."
    assert player.board.dungeon.rooms[2:] == after.rooms[2:]


def test_each_floor_has_its_own_key_and_notes():
    player = Player("dungeon", STOCKED + "&floors=2&rewriting=true")
    player.do("floor", "2")
    player.do("next-room")
    player.do("own-name", "Cellar")
    again = player.reloaded()
    assert [floor.rooms[0].name == "Cellar" for floor in again.board.adventure.floors] == [0, 1]
    assert again.widget("own-name").value == "Cellar"
    again.do("floors", "")
    assert "floor" not in again.widgets()


def test_own_tables_stock_new_dungeons_and_wrong_rows_are_reported():
    player = Player("dungeon", STOCKED)
    before, header = player.board, tables_text().splitlines()[0]
    player.do("open-tables", file(f"{header}\nnonsense,x"))
    assert ("Line 2" in player.widget("tables-read").text, player.board) == (True, before)
    player.do("open-tables", file("table,name\nvillain,the Rubber Duck"))
    player.do("new")
    assert "rubber duck" in to_markdown(player.reloaded().board.dungeon).lower()
    player.follow(STOCKED)
    assert player.board == before
    player.do("my-tables")
    assert "rubber duck" in to_markdown(player.board.dungeon).lower()


def test_a_refusal_offers_the_nearest_that_works():
    player = Player("dungeon", "rows=15&columns=15&seed=1")
    player.do("rooms", "40")
    assert player.frame["problem"]["field"] == "rooms"
    player.do("offer")
    assert not player.problem
    assert len(player.board.dungeon.rooms) == player.board.settings.rooms
    assert "offer" not in player.widgets()


@pytest.mark.parametrize(
    ("link", "name", "text"),
    [
        ("method=rooms-and-mazes&rooms=20", "rows", "5"),
        ("rows=15&columns=15", "locks", "8"),
        ("method=templates&grid=4x4", "rooms", "3"),
        ("method=compact&rooms=3", "traps", "9"),
    ],
)
def test_the_offer_is_there_whichever_setting_was_changed(link, name, text):
    player = Player("dungeon", link + "&seed=1")
    player.do(name, text)
    player.do("offer")
    assert not player.problem
    assert player.board.settings != Player("dungeon", link + "&seed=1").board.settings


def test_the_form_shows_nothing_of_the_dungeon_before_an_opened_file():
    player = Player("dungeon", "method=caves&theme=crypt&party-level=2&seed=1")
    player.do("open-file", file(adventure_to_json(THREE_ROOMS)))
    for tab in player, player.reloaded():
        assert not {"method", "size", "theme", "party-level", "rows", "seed"} & set(tab.widgets())


def test_one_page_dungeons_json_can_be_edited_and_played():
    rects = [(0, 0, 1, 1), (-2, 1, 5, 5), (3, 3, 1, 1), (4, 2, 3, 3)]
    document = {
        "version": "1.2",
        "title": "Den",
        "story": "",
        "rects": [dict(zip("xywh", rect, strict=True)) for rect in rects],
        "doors": [
            {"x": 0, "y": 0, "dir": {"x": 0, "y": 1}, "type": 3},
            {"x": 3, "y": 3, "dir": {"x": 1, "y": 0}, "type": 5},
        ],
        "notes": [{"text": "A bell.", "ref": "1", "pos": {"x": 5.5, "y": 3.5}}],
    }
    document["rects"][1]["rotunda"] = document["rects"][3]["ending"] = True
    player = Player("dungeon", STOCKED + "&mode=edit")
    player.send({"type": "drop", "file": file(json.dumps(document))})
    last = player.board.dungeon.rooms[-1].rect
    drag(player, last[:2], (last.row, last.column + 2))
    assert player.board.dungeon.rooms[-1].rect == last.moved(0, 2)
    player.do("mode", "explore")
    for key in ["ArrowDown"] * 3 + ["ArrowRight"] * 7:
        player.press(key)
    assert "A bell." in repr(player.exchange.panel())


def test_the_one_page_layout_is_shown_whatever_the_script():
    title = "Łódź 竜"
    player = Player("dungeon", STOCKED + "&layout=one-page&rewriting=true")
    player.do("own-name", title)
    assert title in repr(player.view.scene())
    assert player.board.dungeon.rooms[2].name in repr(player.view.scene())


def test_the_pdf_button_says_what_it_did():
    player = Player("dungeon", "rooms=3&seed=1")
    player.do("print-pdf")
    assert player.last("download")["name"].endswith(".pdf")
    assert "PDF is in your downloads" in player.last("tell")["message"]
