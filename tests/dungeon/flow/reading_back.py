"""Reads a map's graph from its JSON, with none of the layout's code, and compares it to a flow."""

from collections import Counter

from gridarium.dungeon import read_flow
from tests.dungeon.checks import Survey, beside, covered, flood, place


def passages(survey, name_at):
    """For each passage, the rooms at its ends and its tiles."""
    left = survey.floor.difference(name_at)
    while left:
        tiles = flood(min(left), left).keys()
        left -= tiles
        ends = [name_at[other] for cell in tiles for other in beside(cell) if other in name_at]
        yield ends, tiles


def check_against(dungeon, text):
    """Returns the lengths of the passages."""
    flow, survey = read_flow(text), Survey(dungeon)
    document, tile = survey.document, survey.tile
    rooms = {room["node"]: room for room in document["rooms"]}
    assert sorted(room["node"] for room in document["rooms"]) == sorted(flow.node)
    name_at = {cell: name for name, room in rooms.items() for cell in survey.rooms[room["id"]]}
    assert all(
        name_at.get(it, name) == name for cell, name in name_at.items() for it in beside(cell)
    )
    for room in rooms.values():
        floor = survey.rooms[room["id"]]
        assert flood(min(floor), floor).keys() == floor
    assert (name_at[survey.start], name_at[survey.goal]) == (flow.start, flow.goal)
    assert survey.start != survey.goal
    assert all(0 < r < dungeon.rows - 1 and 0 < c < dungeon.columns - 1 for r, c in survey.floor)
    for cell in survey.doors:
        assert "".join(tile[other] for other in beside(cell)).replace("+", ".") in ("##..", "..##")

    found, lengths = Counter(), []
    for ends, tiles in passages(survey, name_at):
        doors = [survey.doors[cell] for cell in tiles if tile[cell] == "+"]
        assert len(ends) == 2
        assert doors
        keys = "".join(door["key"].split()[0] for door in doors if door["kind"] == "locked")
        found[frozenset(ends), keys, any(door["kind"] == "secret" for door in doors)] += 1
        lengths.append(len(tiles))
    assert found == Counter(
        (frozenset((join.first, join.second)), join.key, join.secret) for join in flow.joins
    )
    holders = {key["name"].split()[0]: name_at[place(key)] for key in document["keys"]}
    assert holders == {key: node.name for node in flow.nodes for key in node.keys}

    depths, queue = {flow.start: 0}, [flow.start]
    for name in queue:
        for other in (it for pair, *_ in found if name in pair for it in pair if it not in depths):
            depths[other] = depths[name] + 1
            queue.append(other)
    assert {name: room["depth"] for name, room in rooms.items()} == depths
    assert {name for name, room in rooms.items() if room["main_path"]} == set(flow.main_path)

    things = [survey.start, survey.goal, *map(place, document["keys"] + document.get("stairs", []))]
    assert len(set(things)) == len(things)
    standing = [*map(place, document.get("bridges", []) + document.get("water", [])), *things]
    standing += [cell for dais in document.get("daises", []) for cell in covered(dais)]
    assert {tile[cell] for cell in standing} == {"."}
    assert all(tile[place(chasm)] == "#" for chasm in document.get("chasms", []))
    return lengths
