"""Tokens: where they start, what the game master does with them, and how edits carry them."""

from dataclasses import replace

import pytest

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.dungeon import METHODS, Adventure, make_adventure, read_settings
from gridarium.dungeon.contents import Occupant, Stats
from gridarium.dungeon.editing import DeleteRoom, Dig, MoveRoom, edited
from gridarium.dungeon.play import fighting
from gridarium.dungeon.play.dice import dice_in, rolled
from gridarium.dungeon.play.fighting import tokens_in_view, tokens_on
from gridarium.dungeon.play.game import carried_over, new_game, sight
from gridarium.dungeon.play.revealing import pointed_at
from gridarium.dungeon.play.saving import game_from_values, game_to_values
from gridarium.dungeon.play.walking import placed, searched, stepped
from tests.dungeon.test_editing import THREE_ROOMS

RATS = Occupant("rats", 2, cells=((1, 9), (3, 9)), stats=Stats(ac=12, hp=7), kind="rat")
OGRE = Occupant(
    "Grond", stats=Stats(ac=11, hp=59, attack=6, attacks=1, damage="2d8+4"), kind="ogre"
)


def peopled(*occupants):
    """The three rooms, with these occupants in each."""
    top = THREE_ROOMS.top
    rooms = (replace(room, occupants=them) for room, them in zip(top.rooms, occupants, strict=True))
    return Adventure((top.but(rooms=tuple(rooms), encounters=("3 wolves, hunting.",)),))


LAIR = peopled((), (RATS,), (OGRE,))


def game_at(cell, adventure=LAIR):
    return placed(adventure, new_game(adventure, alone=False), 0, cell)


def in_view(game):
    return [token.name for token in tokens_in_view(LAIR, game, sight(LAIR, game))]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("with_cells", [True, False])
def test_every_creature_of_the_key_has_a_square_of_its_own_in_its_room(method, with_cells):
    top = make_adventure(read_settings({"method": method, "party-level": "3", "seed": "2"})).top
    if not with_cells:
        bare = (
            replace(room, occupants=tuple(replace(it, cells=()) for it in room.occupants))
            for room in top.rooms
        )
        top = top.but(rooms=tuple(bare))
    adventure = Adventure((top,))
    tokens = tokens_on(adventure, new_game(adventure, alone=False), 0)
    assert len({it.cell for it in tokens}) == len({it.id for it in tokens}) == len(tokens) > 0
    for room in top.rooms:
        cells = {token.cell for token in tokens if token.room == room.id}
        assert len(cells) == sum(each.count for each in room.occupants)
        assert cells <= set(top.space_of(room))


def test_creatures_are_seen_only_while_they_are_in_sight_and_not_hidden():
    assert in_view(game_at((2, 2))) == []
    game = game_at((2, 8))
    assert in_view(game) == ["Rat 1", "Rat 2"]
    assert in_view(fighting.changed(game, tokens_on(LAIR, game, 0)[0], hidden=True)) == ["Rat 2"]
    assert in_view(placed(LAIR, game, 0, (2, 2))) == []
    assert in_view(pointed_at(LAIR, new_game(LAIR, alone=False), 0, (1, 13))) == ["Grond"]


def test_a_split_party_sees_with_every_pair_of_eyes_and_keeps_its_names_when_it_gathers():
    game = fighting.split(LAIR, game_at((2, 2)))
    assert len({it.cell for it in game.characters}) == 4
    game = fighting.changed(game, game.characters[2], name="Wren")
    game = stepped(LAIR, fighting.moved(LAIR, game, game.characters[2], (2, 7)), (0, 1))
    assert (game.characters[2].cell, game.characters[0].cell) == ((2, 8), (2, 2))
    assert {(1, 1), (1, 9)} <= sight(LAIR, game)
    assert game_from_values(game_to_values(game), LAIR) == game
    together = fighting.gathered(game)
    assert (together.party, together.characters, (1, 1) in sight(LAIR, together)) == (
        (2, 8),
        [],
        False,
    )
    assert fighting.split(LAIR, together).characters[2].name == "Wren"
    without = fighting.removed(LAIR, game, game.characters[2])
    assert (without.party, len(without.characters)) == ((2, 2), 3)


def test_wounds_and_removals_follow_their_creatures_through_edits():
    adventure, game = LAIR, game_at((2, 2))
    rat, other, ogre = tokens_on(LAIR, game, 0)
    game = fighting.wounded(fighting.removed(LAIR, fighting.wounded(game, rat, 3), other), ogre, 99)

    def after(edit):
        nonlocal adventure, game
        new, shift = edited(adventure, 0, edit)
        adventure, game = (
            new,
            carried_over(new, fighting.following_rooms(adventure, new, game, shift), shift),
        )
        return [(it.name, it.room, it.cell, it.hit_points) for it in tokens_on(adventure, game, 0)]

    row, column = ogre.cell
    assert after(MoveRoom(2, (1, 0))) == [("Rat 1", 2, (2, 9), 4), ("Grond", 3, ogre.cell, 0)]
    assert after(Dig(((0, 1),))) == [("Rat 1", 2, (3, 9), 4), ("Grond", 3, (row + 1, column), 0)]
    assert after(DeleteRoom(2)) == [("Grond", 2, (row + 1, column), 0)]


def test_wanderers_come_into_sight_on_free_squares_and_need_a_party_to_meet():
    wolves = Occupant("wolves", 2, kind="wolf")
    game = fighting.with_wanderers(
        LAIR, fighting.with_wanderers(LAIR, game_at((2, 8)), wolves), wolves
    )
    assert in_view(game) == ["Rat 1", "Rat 2", "Wolf 1", "Wolf 2", "Wolf 3", "Wolf 4"]
    assert len({game.party, *(it.cell for it in tokens_on(LAIR, game, 0))}) == 8
    with pytest.raises(InputError, match="Put the party down"):
        fighting.with_wanderers(LAIR, new_game(LAIR, alone=False), wolves)


@pytest.mark.parametrize("damage", [{"cell": [0, 0]}, {"floor": 1}, {"wounds": -1}, {"kind": 3}])
def test_a_damaged_token_is_refused(damage):
    game = game_at((2, 8))
    values = game_to_values(fighting.wounded(game, tokens_on(LAIR, game, 0)[0], 1))
    values["tokens"][0] |= damage
    with pytest.raises(InputError):
        game_from_values(values, LAIR)


def test_a_key_that_someone_holds_is_taken_by_searching_and_not_by_treading_on_it():
    held = Adventure((LAIR.top.but(keys=(replace(LAIR.top.keys[0], held=True),)),))
    game = game_at((1, 8), held)
    assert (game.keys, searched(held, game).keys) == (set(), {"iron"})


def test_the_party_sees_across_a_chasm_and_cannot_walk_into_it():
    top = THREE_ROOMS.top
    tiles = tuple(line[:2] + "#" + line[3:] for line in top.tiles)
    rift = Adventure((top.but(tiles=tiles, chasms=((1, 2), (2, 2), (3, 2)), edited=True),))
    game = game_at((2, 1), rift)
    assert {(2, 2), (2, 3)} <= set(game.here.seen)
    assert stepped(rift, game, (0, 1)) is game


def test_dice_are_found_in_a_text_and_roll_all_that_they_can():
    text = "Old d6s aside, 2d6+1 fire, +4 for 1d4-1, and 2d6 x 10 gold in room 12d."
    assert dice_in(text) == ["2d6+1", "+4", "1d4-1", "2d6 x 10"]
    chance, wanted = Chance(1), [range(3, 14), range(5, 25), range(4), range(20, 121, 10)]
    for dice, totals in zip(dice_in(text), wanted, strict=True):
        assert {int(rolled(dice, chance).split(": ")[1].split()[0]) for _ in range(400)} == set(
            totals
        )


def test_wanderers_are_numbered_on_from_their_kind_in_sight():
    game = fighting.with_wanderers(LAIR, game_at((2, 7)), replace(RATS, cells=()))
    assert sorted(in_view(game)) == ["Rat 1", "Rat 2", "Rat 3", "Rat 4"]
