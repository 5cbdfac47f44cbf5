"""Checks that read a maze only through its JSON, as another program would."""

import json
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

from PIL import Image

from gridarium.maze import as_json

HEARTS = sorted((Path(__file__).parent / "masks").iterdir())
"""One shape as people bring it, with the clean one first."""


def plain(maze):
    return tupled(json.loads(as_json(maze)))


def tupled(data):
    return data | {
        "cells": [tuple(cell) for cell in data["cells"]],
        "passages": [(tuple(a), tuple(b)) for a, b in data["passages"]],
        "solution": [tuple(cell) for cell in data["solution"]],
        "entrance": tuple(data["entrance"]),
        "exit": tuple(data["exit"]),
    }


def loops(data):
    """The passages beyond those of a tree. It fails unless every cell can be reached."""
    ways = defaultdict(set)
    for a, b in data["passages"]:
        ways[a].add(b)
        ways[b].add(a)
    reached, pending = set(), [data["entrance"]]
    while pending:
        reached.add(cell := pending.pop())
        pending += ways[cell] - reached
    assert reached == set(data["cells"])
    solution = data["solution"]
    assert (solution[0], solution[-1]) == (data["entrance"], data["exit"])
    assert all(b in ways[a] for a, b in pairwise(solution))
    return len(data["passages"]) - (len(data["cells"]) - 1)


def dead_ends(data):
    ways = Counter(cell for passage in data["passages"] for cell in passage)
    return sum(count == 1 for count in ways.values())


def grey(picture):
    """A drawing in # and . as the arguments of `Mask.from_grey`."""
    rows = picture.split()
    return len(rows[0]), bytes(0 if mark == "#" else 255 for mark in "".join(rows))


def likeness(mask, other):
    """The share of their black that two masks have in common, if they are the same way long."""
    ours, theirs = (
        Image.frombytes("L", (len(each.rows[0]), len(each.rows)), b"".join(each.rows))
        .resize((200, 200), Image.Resampling.NEAREST)
        .tobytes()
        for each in (mask, other)
    )
    assert 0.9 < mask.aspect / other.aspect < 1.1
    return sum(map(min, ours, theirs)) / sum(map(max, ours, theirs))
