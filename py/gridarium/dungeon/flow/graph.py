"""A flow as a value: rooms, and the joins between them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

LONGEST_FLOW = 20_000  # In characters.
MOST_NODES = 400


@dataclass(frozen=True)
class Node:
    """One room of a flow."""

    name: str
    tags: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()  # The keys that lie in this room.
    title: str = ""  # Its name in the room key, if the designer gave it one.
    line: int = 0  # The line of the text that first names it.


@dataclass(frozen=True)
class Join:
    """A way between two rooms, with no room between."""

    first: str
    second: str
    key: str = ""  # The key that opens its door, if that is locked.
    secret: bool = False
    line: int = 0

    def other(self, name: str) -> str:
        """The room at the far end from this one."""
        return self.second if name == self.first else self.first


@dataclass(frozen=True)
class Flow:
    """Which room comes after which. `main_path` runs from the start to the goal."""

    nodes: tuple[Node, ...]
    joins: tuple[Join, ...]
    main_path: tuple[str, ...]

    @property
    def start(self) -> str:
        return self.main_path[0]

    @property
    def goal(self) -> str:
        return self.main_path[-1]

    @property
    def loops(self) -> int:
        """How many more joins there are than it takes to connect the rooms."""
        return len(self.joins) - len(self.nodes) + 1

    @cached_property
    def node(self) -> Mapping[str, Node]:
        return {node.name: node for node in self.nodes}

    @cached_property
    def joins_of(self) -> Mapping[str, Mapping[str, Join]]:
        """For each room, its neighbours and the join to each."""
        found: dict[str, dict[str, Join]] = {node.name: {} for node in self.nodes}
        for join in self.joins:
            found[join.first][join.second] = found[join.second][join.first] = join
        return found

    def untitled(self) -> "Flow":
        """The same flow, with every room's name in the key left to the writer."""
        return replace(self, nodes=tuple(replace(node, title="") for node in self.nodes))
