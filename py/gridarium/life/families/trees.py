"""A rule file's @TREE: a decision tree written out, a node a line, children first."""

import re

import numpy as np

from gridarium.core.errors import quoted
from gridarium.core.work import Work
from gridarium.life.families.decision_tree import ORDER, DecisionTree
from gridarium.life.families.rule_file import Section, on_line

_SIZE = re.compile(r"num_(states|neighbors|nodes)\s*=\s*([0-9]{1,9})", re.IGNORECASE)
_NODE = re.compile(r"[0-9]{1,9}(?:[\s,]+[0-9]{1,9})+")


def reading_tree(section: Section) -> Work[DecisionTree]:
    sizes: dict[str, int] = {}
    depths: list[int] = []
    branches: list[int] = []
    number = section.number
    for number, text in section.statements():
        if size := _SIZE.fullmatch(text):
            sizes.setdefault(size[1].lower(), int(size[2]))
            continue
        if not _NODE.fullmatch(text):
            raise on_line(number, f"{quoted(text)} is not a node of a tree")
        if (
            not 2 <= (states := sizes.get("states", 0)) <= 256
            or sizes.get("neighbors") not in ORDER
        ):
            raise on_line(number, "a tree needs num_states (2 to 256) and num_neighbors (4 or 8)")
        depth, *children = map(int, text.replace(",", " ").split())
        if len(children) != states:
            raise on_line(number, f"a node needs {states + 1} numbers, not {len(children) + 1}")
        if depth == 1 and max(children) >= states:
            raise on_line(number, f"there is no state {max(children)}, only 0 to {states - 1}")
        if depth != 1 and any(at >= len(depths) or depths[at] != depth - 1 for at in children):
            raise on_line(number, "a node’s children must be earlier nodes, one level lower")
        depths.append(depth)
        branches += children if depth == 1 else [child * states for child in children]
        if len(depths) % 100 == 0:
            yield None
    if not depths or depths[-1] != sizes["neighbors"] + 1:
        raise on_line(number, "the tree ends before its root. Is the file cut short?")
    order, root = ORDER[sizes["neighbors"]], len(branches) - sizes["states"]
    return DecisionTree(sizes["states"], order, np.array(branches, np.int32), root)
