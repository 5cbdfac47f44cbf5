"""Play at a table and alone, through the page's protocol."""

import json
import random
import re
from dataclasses import replace

import pytest

from gridarium.dungeon import Adventure, Rect, make_adventure, read_settings
from gridarium.dungeon.editing import AddRoom, Dig, MoveThing, PlaceDoor, PlaceTrap, ResizeRoom
from gridarium.dungeon.grid import around
from tests.dungeon.test_editing import THREE_ROOMS, after
from tests.toys.dungeon.test_editing_page import STOCKED, drag, with_three_rooms
from tests.toys.player import Player


def messages(player):
    return [effect for effect in player.effects if effect["service"] == "show-players"]


def play_the_first_room(player):
    drag(player, (2, 2))
    drag(player, (2, 4))
    player.do("tool-party")
    drag(player, (2, 2))
    for key in "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowLeft":
        player.press(key)
    player.do("tool-brush")
    drag(player, (4, 1), (4, 3))


def test_the_window_starts_dark():
    player = Player("dungeon", STOCKED + "&mode=play")
    player.do("players")
    assert [effect["service"] for effect in player.effects] == ["open-players"]


def test_two_dungeons_that_differ_only_in_what_is_unrevealed_send_the_same_messages():
    hiding = after(
        ResizeRoom(2, Rect(1, 7, 5, 5), "round"),
        AddRoom(Rect(5, 1, 30, 3)),
        PlaceDoor((4, 2), "secret"),
        PlaceDoor((2, 6), "locked", "iron"),
        PlaceTrap((3, 3)),
        MoveThing((1, 8), (1, 3)),
        Dig(((1, 40),)),
    ).top
    rooms = tuple(replace(room, name="Other", description="Words") for room in hiding.rooms)
    hiding = hiding.but(seed=7, title="Other", story="Words", rooms=rooms)
    players = [with_three_rooms("play", it) for it in (THREE_ROOMS, Adventure((hiding,)))]
    for player in players:
        play_the_first_room(player)
    plain, secretive = map(messages, players)
    assert plain == secretive
    assert len(plain) == 8
    for player in players:
        player.do("tool-reveal")
        drag(player, (4, 2))
    assert [len(messages(player)) for player in players] == [8, 9]


def points_in(message, shapes):
    """Every point of every shape that the window holds after a message, and every text."""
    shapes |= message["picture"]["added"]

    def walk(number, scale, left, top):
        shape = shapes[number]
        if shape["kind"] == "group":
            x, y = left + scale * shape["x"], top + scale * shape["y"]
            for part in shape["shapes"]:
                yield from walk(part, scale * shape["scale"], x, y)
        elif shape["kind"] == "text":
            assert len(shape["text"]) <= 1  # The initial on a token.
        elif not shape["holes"]:  # That one dims all that is out of sight.
            values = [float(each) for each in re.findall(r"-?[\d.]+", shape["outline"])]
            for x, y in zip(values[::2], values[1::2], strict=True):
                yield int(top + scale * y), int(left + scale * x)

    return {point for number in message["picture"]["order"] for point in walk(number, 1, 0, 0)}


@pytest.mark.parametrize("method", ["compact", "caves"])
def test_no_message_has_a_word_or_a_shape_away_from_what_was_revealed(method):
    player = Player("dungeon", f"method={method}&rows=33&columns=43&party-level=3&seed=5&mode=play")
    dungeon, chance, shapes, read = player.board.dungeon, random.Random(1), {}, 0
    for _ in range(18):
        player.do(f"tool-{chance.choice(['reveal', 'reveal', 'party', 'brush'])}")
        drag(player, chance.choice(list(dungeon.ways)))
        seen = player.board.begun(alone=False).here.seen
        near = {it for cell in seen for it in Rect(*cell, 1, 1).grown(1).cells()}
        near |= {
            it
            for square in dungeon.round_walls
            if square.middle in seen
            for it in square.grown(1).cells()
        }
        for message in messages(player)[read:]:
            assert points_in(message, shapes) <= near
            read += 1
    assert read > 6
    assert len(dungeon.ways.keys() - near) > 50
    sent = json.dumps(messages(player))
    assert not [it for it in (dungeon.title, *(room.name for room in dungeon.rooms)) if it in sent]


def test_a_game_is_undone_shelved_and_goes_on_next_week():
    player = Player("dungeon", STOCKED + "&mode=play")
    first, second = player.board.dungeon.rooms[:2]
    drag(player, first.rect.middle)
    one_room = player.board
    drag(player, second.rect.middle)
    player.press("z")
    assert player.board == one_room
    [document] = player.browser.shelf.values()
    assert document["made"]
    next_week = Player("dungeon", browser=player.browser, document=player.document)
    assert (next_week.board, next_week.view.mode) == (one_room, "play")
    assert messages(next_week)[0]["picture"] == messages(player)[0]["picture"]
    next_week.do("restart")
    assert messages(next_week)[-1]["picture"]["order"] == []
    assert Player("dungeon", browser=player.browser, document=player.document).board == one_room


def test_a_game_keeps_its_place_when_the_map_grows():
    player = with_three_rooms("play")
    play_the_first_room(player)
    before = player.board.begun(alone=False)
    player.do("mode", "edit")
    player.do("tool-dig")
    drag(player, (-1, -2))
    game = player.board.begun(alone=False)
    assert game.party == (before.party[0] + 2, before.party[1] + 3)
    assert list(game.here.seen) == [(row + 2, column + 3) for row, column in before.here.seen]


def test_exploring_tells_of_locks_keys_secrets_and_the_goal_and_of_nothing_unseen():
    player = with_three_rooms("explore", after(PlaceDoor((2, 4), "secret")))
    assert player.widget("entry-heading").text == "1. Porch"
    shown = repr((player.exchange.panel(), player.view.scene()))
    assert not [word for word in ("Vault", "Lair", "secret", "iron") if word in shown]
    player.press("s")
    assert player.frame["headline"] == "A secret door!"
    player.press("s")
    assert player.frame["headline"] == "Nothing is hidden here."
    for cell in (2, 4), (2, 6), (2, 10), (2, 12):
        drag(player, cell)
    assert player.frame["headline"] == "This door is locked. It needs the iron key."
    drag(player, (1, 8))
    assert player.frame["headline"] == "Picked up the iron key."
    player = player.reloaded()
    drag(player, (2, 12))
    drag(player, (2, 14))
    drag(player, (3, 15))
    assert player.frame["headline"].startswith("The goal, in ")
    assert not messages(player)


def test_stairs_take_the_party_and_both_views_to_the_next_floor():
    texts = {"method": "compact", "rooms": "6", "floors": "2", "seed": "1"}
    top = make_adventure(read_settings(texts)).top
    player = Player("dungeon", "method=compact&rooms=6&floors=2&seed=1&mode=play")
    player.do("tool-party")
    way = next(n for n, cell in enumerate(around(top.goal)) if cell in top.ways)
    drag(player, around(top.goal)[way])
    player.press(["ArrowDown", "ArrowLeft", "ArrowUp", "ArrowRight"][way])
    assert player.frame["headline"] == "The stairs lead down to floor 2."
    assert (player.widget("floor").value, player.view.game.floor) == ("2", 1)
    player.do("climb")
    assert (player.widget("floor").value, player.view.game.party) == ("1", top.goal)
