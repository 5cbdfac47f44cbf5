"""A large pattern as a document holds it: its tiles as they lie in memory, which need no parsing.

The first line is `SIGN`. The second is JSON: the corner's x and y, and the quadtree's distinct
nodes, children first. A tile is its bytes in base 64, and any other node is the numbers of its
four quarters, counted from 1. The rest is RLE without cells, for the rule, name and comments.
"""

import base64
import json

from gridarium.core.errors import InputError
from gridarium.core.nesting import read_json
from gridarium.core.snapshot import DAMAGED, refusing_damage
from gridarium.core.work import Work
from gridarium.life.cells import quadtree
from gridarium.life.cells.cells import Cells
from gridarium.life.cells.quadtree import Node, Tree
from gridarium.life.cells.tiles import MOST_PLANES, PLANE_BYTES
from gridarium.life.formats import reading, rle
from gridarium.life.pattern import Pattern

SIGN = "#Gridarium tiles\n"
LONGEST_TEXT = 500_000  # Characters. A shorter file is read quickly enough, and is kept as it came.


def to_store(pattern: Pattern, text: str) -> Work[str]:
    """The text that a document stores for a pattern: that of its file, or else its tiles."""
    cells = pattern.cells
    if len(text) <= max(LONGEST_TEXT, cells.nbytes):
        return text
    heading = yield from rle.write(pattern.with_cells(Cells()))
    if (yield from reading(heading)).with_cells(cells) != pattern:
        return text  # The pattern's comments would not read back unchanged from RLE.
    numbers: dict[Tree, int] = {None: 0}
    nodes: list[str | list[int]] = []
    for layer in reversed(list(quadtree.layers(cells.tree))):
        for node in layer:
            quarters = [numbers[quarter] for quarter in node.quarters]
            nodes.append(base64.b64encode(node.tile).decode() or quarters)
            numbers[node] = len(nodes)
        yield None
    return f"{SIGN}{json.dumps([cells.x, cells.y, nodes], separators=(',', ':'))}\n{heading}"


def reading_stored(text: str) -> Work[Pattern]:
    if not text.startswith(SIGN):
        return (yield from reading(text))
    with refusing_damage():
        _, tree, heading = text.split("\n", 2)
        x, y, listed = read_json(tree)
        yield None
        nodes: list[Tree] = [None]
        for item in listed:
            nodes.append(_leaf(item) if isinstance(item, str) else _branch(item, nodes))
        if type(x) is not int or type(y) is not int:
            raise InputError(DAMAGED)
    return (yield from reading(heading)).with_cells(Cells(nodes[-1], x, y))


def _leaf(text: str) -> Tree:
    tile = base64.b64decode(text, validate=True)
    if len(tile) % PLANE_BYTES or len(tile) > MOST_PLANES * PLANE_BYTES:
        raise InputError(DAMAGED)
    return quadtree.leaf(tile)


def _branch(numbers: list[int], nodes: list[Tree]) -> Node:
    quarters = tuple(nodes[number] for number in numbers)
    [below] = {quarter.level for quarter in quarters if quarter}
    if len(quarters) != 4:
        raise InputError(DAMAGED)
    quadtree.check_level(below + 1)
    return Node(below + 1, quarters)
