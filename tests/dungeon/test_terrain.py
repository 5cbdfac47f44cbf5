"""The quick searches over a map's tiles agree with the plain ones over a dictionary."""

import json
import random
from itertools import combinations

import pytest

from gridarium.core.search import distances
from gridarium.dungeon import (
    Rect,
    from_json,
    make_dungeon,
    making_adventure,
    read_settings,
    to_json,
)
from gridarium.dungeon.formats import record
from gridarium.dungeon.graphs import RoomGraph
from gridarium.dungeon.grid import open_cells, regions, ways_between
from gridarium.dungeon.terrain import Terrain


@pytest.mark.parametrize("seed", range(20))
def test_searches_of_random_tiles_that_reach_the_edges(seed):
    chance = random.Random(seed)
    rows, columns = chance.randint(1, 9), chance.randint(2, 9)
    tiles = ["." + "".join(chance.choices("#..+", k=columns - 1)) for _ in range(rows)]
    terrain, cells = Terrain(tiles), open_cells(tiles)
    assert {cell: list(beside) for cell, beside in terrain.ways.items()} == ways_between(cells)

    shut = chance.sample(cells[1:], len(cells) // 6)
    left = ways_between([cell for cell in cells if cell not in shut])
    steps = terrain.steps((0, 0), shut)
    assert list(steps.items()) == list(distances([(0, 0)], left.__getitem__).items())
    assert not {(-1, columns + 1), (1, -columns - 1), (99, 0), (-99, 0)} & steps.keys()
    numbered = {cell: number for number, part in enumerate(regions(left)) for cell in part}
    assert terrain.regions(cells, shut) == numbered
    for cell in cells:
        about = Rect(*cell, 1, 1).grown(1).cells()
        assert terrain.rock_by(cell) == sum(other not in cells for other in about)


@pytest.mark.parametrize("seed", range(10))
def test_a_junction_links_each_two_of_its_rooms(seed):
    chance, rooms = random.Random(seed), range(1, 13)
    junctions = [chance.sample(rooms, chance.randint(1, 5)) for _ in range(5)]
    pairs = sorted({pair for each in junctions for pair in combinations(sorted(each), 2)})
    graph = RoomGraph(rooms, junctions)
    assert [(a, b) for a, others in graph.links() for b in others] == pairs
    beside = {n: sorted(a + b - n for a, b in pairs if n in (a, b)) for n in rooms}
    assert {room: graph.linked_to(room) for room in rooms} == beside
    assert graph.steps_from(1) == distances([1], beside.__getitem__)


def test_the_links_are_written_as_json_would_write_them():
    dungeon = make_dungeon(read_settings({"method": "rooms-and-mazes", "seed": "1"}))
    text = to_json(dungeon.but(title='"links": []'))
    assert text == json.dumps(fields := json.loads(text)) + "\n"
    assert fields["links"] == [list(pair) for pair in dungeon.links] != []
    assert all(dungeon.room_near(cell) == room for cell, room in dungeon.nearest_room.items())


def test_links_do_not_count_towards_the_size_of_a_file(monkeypatch):
    dungeon = make_dungeon(read_settings({"method": "rooms-and-mazes", "seed": "1"}))
    monkeypatch.setattr(record, "LARGEST_FILE", len(to_json(dungeon, links=False)) + 1000)
    many = to_json(dungeon).replace('"links": [', '"links": [' + "[1, 2], " * 1000)
    assert from_json(many) == dungeon


def test_making_an_adventure_tells_how_much_is_done():
    shares = list(making_adventure(read_settings({"floors": "3", "seed": "1"})))
    assert shares == sorted(shares)
    assert len(set(shares)) > 6
    assert 0.8 < shares[-1] <= 1
