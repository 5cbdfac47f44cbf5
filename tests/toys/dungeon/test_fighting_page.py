"""A fight at the table, through the page's protocol."""

import json
import re
from dataclasses import replace

from gridarium.dungeon.contents import Occupant, Stats
from gridarium.dungeon.play.fighting import tokens_on
from gridarium.pictures.dungeon.play.tokens import FOE, PEACEFUL
from tests.dungeon.test_tokens import LAIR, OGRE, RATS, peopled
from tests.toys.dungeon.test_editing_page import drag, with_three_rooms
from tests.toys.dungeon.test_playing_page import messages


def among_the_rats(adventure=LAIR):
    player = with_three_rooms("play", adventure)
    player.do("tool-party")
    drag(player, (2, 7))
    return player


def tokens(player):
    return {it.name: it for it in tokens_on(player.board.original, player.view.game, 0)}


def initials_shown(player):
    """The letter of each token in the players' window, by its square."""
    shapes = {}
    for message in messages(player):
        shapes |= message["picture"]["added"]
    return {
        (int(group["y"]), int(group["x"])): shapes[part]["text"]
        for group in map(shapes.get, messages(player)[-1]["picture"]["order"])
        for part in group.get("shapes", ())
        if shapes[part]["kind"] == "text"
    }


def test_a_token_is_dragged_wounded_hidden_and_removed_and_all_of_it_is_kept_and_undone():
    player = among_the_rats()
    start = player.board
    assert initials_shown(player) == {(1, 9): "R", (3, 9): "R"}
    drag(player, (1, 9), (2, 8))
    drag(player, (2, 8))
    player.do("damage", "5")
    player.do("damage", "+1")
    player.do("wound")
    assert (tokens(player)["Rat 1"].cell, player.widget("hit-points").value) == ((2, 8), "2")
    assert initials_shown(player) == {(2, 8): "R", (3, 9): "R"}
    player.do("hide-token")
    assert initials_shown(player) == {(3, 9): "R"}
    drag(player, (3, 9))
    player.press("Delete")
    assert (initials_shown(player), list(tokens(player))) == ({}, ["Rat 1", "Grond"])
    assert player.reloaded().board == player.board
    for _ in range(6):
        player.press("z")
    assert (player.board, len(initials_shown(player))) == (start, 2)


def test_the_players_are_sent_the_same_whatever_is_hidden_unseen_or_unhurt():
    plain = among_the_rats(peopled((), (replace(RATS, count=1, cells=((3, 9),)),), ()))
    strong = replace(RATS, name="dire rats", stats=Stats(ac=19, hp=731), plot=True)
    lurkers = Occupant("wraiths", 3, kind="wraith")
    secretive = with_three_rooms("play", peopled((lurkers,), (strong,), (OGRE,)))
    secretive.do("tool-read")
    drag(secretive, (1, 9))
    secretive.do("hide-token")
    secretive.do("tool-party")
    drag(secretive, (2, 7))
    drag(secretive, (1, 9), (2, 9))
    drag(secretive, tokens(secretive)["Grond"].cell, (3, 13))
    drag(secretive, (3, 9))
    secretive.do("damage", "300")
    for player in plain, secretive:
        drag(player, (3, 9), (3, 8))
    assert messages(plain) == messages(secretive)
    assert len(messages(plain)) == 2
    assert not re.search(r"(?i)rat|grond|wraith", json.dumps(messages(secretive)))


def test_characters_walk_apart_and_each_step_is_one_undo():
    player = among_the_rats()
    player.do("split")
    second = player.view.game.characters[1]
    drag(player, second.cell, (2, 9))
    drag(player, (2, 9))
    player.do("character-name", "Wren")
    drag(player, (2, 7))
    before = player.board
    player.press("ArrowLeft")
    assert [it.cell for it in player.view.game.characters[:2]] == [(2, 6), (2, 9)]
    assert initials_shown(player)[2, 9] == "W"
    player.press("z")
    assert player.board == before


def test_one_press_puts_down_a_wandering_encounter():
    player = among_the_rats()
    player.do("wander")
    assert player.frame["headline"] == "Rolled 1: 3 wolves, hunting."
    assert sorted(initials_shown(player).values()) == [*"RRWWW"]


def test_pressing_dice_in_the_key_rolls_them_and_changes_nothing():
    top = LAIR.top
    rooms = (*top.rooms[:1], replace(top.rooms[1], description="Acid: 2d6+1."), *top.rooms[2:])
    player = among_the_rats(LAIR.with_floor(0, top.but(rooms=rooms)))
    board = player.board
    assert player.widget("entry-text").links == ["2d6+1"]
    player.do("entry-text", "2d6+1")
    total, *parts = map(
        int,
        re.fullmatch(r"2d6\+1: (\d+) \((\d) \+ (\d) \+ (1)\)", player.frame["headline"]).groups(),
    )
    assert (total, player.board) == (sum(parts), board)


def test_a_peaceful_creature_has_a_token_of_its_own_until_it_turns_on_the_party():
    def last_picture(player):
        shapes = {}
        for message in messages(player):
            shapes |= message["picture"]["added"]
        groups = map(shapes.get, messages(player)[-1]["picture"]["order"])
        return {shapes[part].get("fill") for it in groups for part in it.get("shapes", ())}

    player = among_the_rats(peopled((), (replace(RATS, peaceful=True),), ()))
    assert last_picture(player) & {PEACEFUL, FOE} == {PEACEFUL}
    drag(player, (1, 9))
    player.do("calm-token", "false")
    assert last_picture(player) >= {PEACEFUL, FOE}
    assert [it.peaceful for it in tokens(player.reloaded()).values()] == [False, True]


def test_figures_are_rewritten_for_a_whole_kind_and_its_tokens_follow():
    player = among_the_rats(peopled((), (RATS,), (OGRE, replace(RATS, cells=()))))
    drag(player, (1, 9), (2, 8))
    drag(player, (3, 9))
    player.do("hit-points", "20")
    player.do("mode", "edit")
    drag(player, (2, 8))
    figure = "rooms-1-occupants-0-stats-"
    for name, text in ("hp", "4"), ("attack", "-1"), ("damage", "2d4"), ("ac", "high"):
        player.do(figure + name, text)
    assert "whole number from 0 to 99" in player.problem
    board = player.reloaded().board
    weaker = Stats(ac=12, hp=4, attack=-1, damage="2d4")
    kept = [it.stats for room in board.dungeon.rooms for it in room.occupants]
    assert kept == [weaker, OGRE.stats, weaker]
    rats = tokens_on(board.original, board.game(alone=False), 0)[:2]
    assert [(it.full, "-1 for 2d4" in it.figures) for it in rats] == [(4, True), (20, True)]


def test_a_creature_is_given_figures_and_those_from_a_table_are_rewritten():
    goblins = Occupant("goblins", 2, figures=(("HD", "1-1"),))
    player = with_three_rooms("edit", peopled((), (Occupant("geese", 2), goblins), ()))
    drag(player, (2, 8))
    player.do("add-rooms-1-occupants-0-stats")
    player.do("rooms-1-occupants-0-stats-hp", "3")
    player.do("rooms-1-occupants-1-figures-0-1", "2+1")
    geese, goblins = player.reloaded().board.dungeon.rooms[1].occupants
    assert (geese.stats.hp, goblins.figures) == (3, (("HD", "2+1"),))
