import random
from itertools import product

import pytest

from gridarium.core.search import shortest_path
from gridarium.dungeon import Rect, make_adventure, read_settings
from gridarium.dungeon.editing import PlaceDoor, PlaceTrap, Remove
from gridarium.dungeon.grid import SIDES
from gridarium.dungeon.play.game import new_game, sight
from gridarium.dungeon.play.revealing import hidden, pointed_at, revealed
from gridarium.dungeon.play.saving import game_from_values, game_to_values
from gridarium.dungeon.play.sight import in_sight
from gridarium.dungeon.play.squares import Squares
from gridarium.dungeon.play.walking import placed, searched, stepped, walked
from gridarium.pictures.dungeon.play.players_map import PlayersMap
from tests.dungeon.test_editing import THREE_ROOMS, after

EAST = SIDES["east"]


def test_squares_behave_as_a_set():
    chance, cells, squares = random.Random(1), set(), Squares()
    for _ in range(200):
        some = {(chance.randrange(9), chance.randrange(70)) for _ in range(8)}
        before, adding = squares, chance.random() < 0.5
        changed = some - cells if adding else some & cells
        cells, squares = cells ^ changed, squares.plus(some) if adding else squares.minus(some)
        assert (list(squares), set(before ^ squares)) == (sorted(cells), changed)
        assert squares == Squares().plus(cells)
        assert len(before & squares) == len(cells - changed)
        part = Rect(2, 30, 5, 37)
        assert squares.within(part) == sorted(filter(part.holds, cells))


def ray(start, end):
    """The tiles that a straight line passes through, found by small steps along it."""
    points = ([a + (b - a) * n / 97 for a, b in zip(start, end, strict=True)] for n in range(98))
    return {(round(row), round(column)) for row, column in points}


@pytest.mark.parametrize("seed", range(6))
def test_sight_agrees_with_rays(seed):
    """A ray between two middles may graze a wall's corner, but may not pass near its middle."""
    chance, area = random.Random(seed), list(product(range(-6, 7), repeat=2))
    clear = {cell for cell in area if chance.random() > 0.12} | {(0, 0)}
    seen = in_sight((0, 0), clear.__contains__)
    for cell in clear:
        crossed = ray((0, 0), cell)
        if all(clear.issuperset(Rect(*each, 1, 1).grown(1).cells()) for each in crossed - {cell}):
            assert cell in seen
        if cell in seen:
            for row, column in crossed - clear:
                off_the_line = abs(row * cell[1] - column * cell[0]) / max(map(abs, cell))
                assert off_the_line >= 0.5
    assert 20 < len(seen & clear) < len(clear)


def test_nothing_is_seen_between_walls_that_meet_at_a_corner():
    assert (1, 1) not in in_sight((0, 0), {(0, 0), (1, 1)}.__contains__)


def test_a_shut_door_stops_sight_and_an_open_one_does_not():
    game = placed(THREE_ROOMS, new_game(THREE_ROOMS, alone=False), 0, (2, 2))
    assert set(game.here.seen) == {*Rect(1, 1, 3, 3).cells(), (2, 4)}
    game = pointed_at(THREE_ROOMS, game, 0, (2, 4))
    assert {(2, 5), (2, 6)} <= sight(THREE_ROOMS, game)
    game = pointed_at(THREE_ROOMS, game, 0, (2, 4))
    assert ((2, 5) in game.here.seen, (2, 5) in sight(THREE_ROOMS, game)) == (True, False)
    assert (2, 5) not in hidden(THREE_ROOMS, game, 0, [(2, 5)]).here.seen


def test_a_lock_holds_until_its_key_is_picked_up():
    game = placed(THREE_ROOMS, new_game(THREE_ROOMS, alone=True), 0, (2, 11))
    assert stepped(THREE_ROOMS, game, EAST) is game
    for target in (2, 10), (2, 8), (1, 8), (2, 12), (2, 13), (3, 15):
        game = walked(THREE_ROOMS, game, target)
    assert (game.keys, game.party, game.won) == ({"iron"}, (3, 15), True)


def test_a_secret_door_is_rock_until_it_is_found():
    adventure = after(PlaceDoor((2, 4), "secret"), PlaceTrap((3, 2)))
    game = walked(adventure, new_game(adventure, alone=True), (2, 9))
    assert game.party == (2, 3)
    assert stepped(adventure, game, EAST) is game
    assert (2, 4) not in revealed(adventure, game, 0, [(2, 4)]).here.seen
    game = searched(adventure, game)
    assert set(game.here.disclosed) == {(2, 4), (3, 2)}
    assert stepped(adventure, game, EAST).party == (2, 4)
    assert walked(adventure, game, (3, 1)).party == (3, 1)


def test_revealing_a_chamber_stops_at_a_secret_door():
    cave = after(PlaceDoor((2, 4), "secret"), Remove((2, 6)))
    cave = cave.with_floor(0, cave.top.but(natural=True))
    assert (2, 5) in cave.top.spread_of(cave.top.rooms[0])
    game = pointed_at(cave, new_game(cave, alone=False), 0, (2, 2))
    assert set(game.here.seen) == set(Rect(1, 1, 3, 3).cells())


def to_the_end(adventure):
    """Each state of a game that fetches every key and takes every stair, a step at a time."""
    game = new_game(adventure, alone=True)
    for index, dungeon in enumerate(adventure.floors):
        while game.floor == index and not game.won:
            stairs = {dungeon.goal, dungeon.start} - {game.party}
            locked = {it.cell for it in dungeon.doors if it.key and it.key not in game.keys}
            shut = locked.union(dungeon.secret_doors())
            wanted = [key.cell for key in dungeon.keys if key.name not in game.keys]
            paths = (
                route(dungeon, game.party, cell, shut | stairs - {cell})
                for cell in wanted or [dungeon.goal]
            )
            for row, column in next(filter(None, paths))[1:]:
                yield (
                    game := stepped(adventure, game, (row - game.party[0], column - game.party[1]))
                )
            if any(key.held and key.cell == game.party for key in dungeon.keys):
                game = searched(adventure, game)


def route(dungeon, start, end, shut):
    return shortest_path(
        start, end, lambda cell: [it for it in dungeon.ways[cell] if it not in shut]
    )


@pytest.mark.parametrize(("method", "seed"), [("compact", 1), ("compact", 4), ("caves", 2)])
def test_floors_can_be_played_to_the_end_and_the_kept_blocks_are_as_fresh_ones(method, seed):
    texts = {"method": method, "seed": str(seed), "floors": "2", "rows": "27", "columns": "31"}
    adventure, kept = make_adventure(read_settings(texts)), PlayersMap()
    for game in to_the_end(adventure):
        scene = kept.scene(adventure, game)
        if game.steps % 9 == 0:
            assert scene == PlayersMap().scene(adventure, game)
            assert game_from_values(game_to_values(game), adventure) == game
    assert (game.won, game.floor) == (True, 1)
