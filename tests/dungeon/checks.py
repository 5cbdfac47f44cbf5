"""What must hold of every dungeon, worked out from its JSON with none of the engine's code."""

import json
from itertools import product

from gridarium.dungeon import to_json


def beside(cell):
    row, column = cell
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)


def flood(start, passable):
    """Steps to every tile that can be reached."""
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for other in beside(cell):
            if other in passable and other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


def place(thing):
    return thing["row"], thing["column"]


def covered(thing):
    row, column = place(thing)
    return set(product(range(row, row + thing["rows"]), range(column, column + thing["columns"])))


class Survey:
    def __init__(self, dungeon):
        self.document = document = json.loads(to_json(dungeon))
        self.tile = {
            (row, column): tile
            for row, line in enumerate(document["tiles"])
            for column, tile in enumerate(line)
        }
        self.floor = {cell for cell, tile in self.tile.items() if tile != "#"}
        self.start, self.goal = tuple(document["start"]), tuple(document["goal"])
        self.doors = {place(door): door for door in document["doors"]}
        self.rooms = {room["id"]: self.floor & covered(room) for room in document["rooms"]}

    def played(self, *, without_key=None, carried=frozenset()):
        """All that a party reaches by picking up keys, never finding a secret door."""
        held = set(carried)
        while True:
            shut = {
                cell
                for cell, door in self.doors.items()
                if door["kind"] == "secret"
                or (door["kind"] == "locked" and door["key"] not in held)
            }
            reached = flood(self.start, self.floor - shut)
            found = {key["name"] for key in self.document["keys"] if place(key) in reached}
            found |= carried
            if found - {without_key} == held:
                return reached
            held = found - {without_key}

    def links(self):
        owner = {cell: number for number, cells in self.rooms.items() for cell in cells}
        passages = self.floor.difference(owner)
        pairs = set()
        for number, cells in self.rooms.items():
            reached = flood(min(cells), passages | cells)
            touched = {owner.get(other, 0) for cell in reached for other in beside(cell)}
            pairs |= {(number, other) for other in touched if other > number}
        return sorted(map(list, pairs))


def check(dungeon, settings, carried=frozenset()):
    """`carried` are the keys from the floors above."""
    survey = Survey(dungeon)
    document, floor, tile = survey.document, survey.floor, survey.tile
    rows, columns = len(document["tiles"]), len(document["tiles"][0])
    assert len(tile) == rows * columns
    assert settings.rows in (None, rows)
    assert settings.columns in (None, columns)
    assert all(0 < row < rows - 1 and 0 < column < columns - 1 for row, column in floor)
    assert flood(survey.start, floor).keys() == floor
    assert survey.start != survey.goal
    assert tile[survey.start] == tile[survey.goal] == "."

    assert survey.doors.keys() == {cell for cell in floor if tile[cell] == "+"}
    for cell in survey.doors:
        assert "".join(tile[other] for other in beside(cell)) in ("##..", "..##")

    assert list(survey.rooms) == list(range(1, len(survey.rooms) + 1))
    assert all(survey.rooms.values())
    assert sum(map(len, survey.rooms.values())) == len(set().union(*survey.rooms.values()))
    assert document["links"] == survey.links()
    roles = [room["role"] for room in document["rooms"]]
    assert (roles.count("entrance"), roles.count("boss")) == (len(roles) > 0, len(roles) > 1)
    assert ("treasure" in roles) == (len(roles) > 2)

    reached = survey.played(carried=carried)
    assert survey.goal in reached
    assert all(place(key) in reached for key in document["keys"])
    locks = {door["key"] for door in document["doors"] if door["kind"] == "locked"}
    names = [key["name"] for key in document["keys"]]
    assert locks <= carried.union(names) if settings.floors else sorted(locks) == sorted(names)
    for room in document["rooms"]:
        may_hide = ("treasure", "ordinary") if settings.secrets else ("treasure",)
        assert room["role"] in may_hide or not survey.rooms[room["id"]].isdisjoint(reached)

    things = [survey.start, survey.goal, *map(place, document["keys"] + document["traps"])]
    things += [cell for piece in document["furniture"] for cell in covered(piece)]
    assert len(set(things)) == len(things)
    assert {tile[cell] for cell in things} == {"."}
    solid = (piece for piece in document["furniture"] if piece["kind"] not in ("pool", "circle"))
    clear = floor.difference(*map(covered, solid))
    assert flood(survey.start, clear).keys() == clear

    secrets = sum(door["kind"] == "secret" for door in document["doors"])
    assert settings.rooms in (None, len(survey.rooms))
    assert settings.locks in (None, len(locks))
    assert settings.secrets in (None, secrets)
    assert settings.traps in (None, len(document["traps"]))
    return survey
