"""Makes a plot's flow as large as was asked.

Every plot's flow has the spare rooms `way`, `deep` and `side`. They are the first to go from a
small dungeon, and a large one grows from them.
"""

from dataclasses import replace
from functools import cache

from gridarium.core.chance import Chance
from gridarium.core.search import shortest_path
from gridarium.dungeon.flow.graph import Flow, Join, Node
from gridarium.dungeon.flow.reading import read_flow
from gridarium.dungeon.lore.book import plot_called

SPARE = ("side", "deep", "way")
# After the spare rooms, those that a small dungeon can best do without.
_DISPENSABLE = ("anchor3", "clue3", "picket", "anchor2", "clue2", "border", "post", "kill", "lure")
_DEAD_ENDS = ("cell", "vault", "refuge")  # No side room opens off these.
_SIZES = ("medium", "small", "large", "medium")
_SHAPES = ("round", "octagon", "cross", "alcoves")
SHARE_SHAPED = 0.3
MOST_DOORS = 3  # A room that has this many is given no new side room while another can take it.


def flow_for(plot: str, rooms: int, locks: int | None, secrets: int | None, chance: Chance) -> Flow:
    """A plot's flow with exactly that many rooms, and at most the locks and secrets asked for."""
    draft = _Draft(_flow_of(plot), chance)
    secrets = 1 + rooms // 16 if secrets is None and rooms > 8 else secrets
    nooks = max(0, (secrets or 0) - sum(join.secret for join in draft.joins))
    nooks = min(nooks, max(0, rooms - 4))
    draft.shrink_to(rooms - nooks)
    while len(draft.nodes) < rooms - nooks:
        draft.grow()
    if secrets is not None:
        draft.hide(secrets, rooms)
    draft.keep_locks(locks)
    return draft.flow()


@cache
def _flow_of(plot: str) -> Flow:
    return read_flow(plot_called(plot).flow).untitled()


class _Draft:
    def __init__(self, flow: Flow, chance: Chance) -> None:
        self.nodes, self.joins, self.chance = dict(flow.node), list(flow.joins), chance
        self.start, self.goal = flow.start, flow.goal
        self._added = 0

    def flow(self) -> Flow:
        line = shortest_path(self.start, self.goal, self._in_the_open)
        return Flow(tuple(map(self._dressed, self.nodes.values())), tuple(self.joins), tuple(line))

    def _dressed(self, node: Node) -> Node:
        tags = node.tags or (self.chance.choice(_SIZES),)
        shaped = "small" not in tags and self.chance.happens(SHARE_SHAPED)
        return replace(node, tags=tags + (self.chance.choice(_SHAPES),) * shaped)

    def _joins_of(self, name: str) -> list[Join]:
        return [join for join in self.joins if name in (join.first, join.second)]

    def _in_the_open(self, name: str) -> list[str]:
        return [join.other(name) for join in self._joins_of(name) if not join.secret]

    def shrink_to(self, rooms: int) -> None:
        others = (name for name in reversed(self.nodes) if name not in (self.start, self.goal))
        order = [*SPARE, *_DISPENSABLE, *others, self.goal]
        for name in dict.fromkeys(order):
            if name in self.nodes and len(self.nodes) > rooms:
                self._merge(name)

    def _merge(self, name: str) -> None:
        """Take a room out. The room before it gets its other doors."""
        del self.nodes[name]
        way_in = min(self._joins_of(name), key=lambda join: (join.second != name, join.secret))
        heir = way_in.other(name)
        self.goal = heir if name == self.goal else self.goal
        joins: dict[frozenset[str], Join] = {}
        for join in sorted(self.joins, key=lambda join: join.secret):
            first, second = (heir if end == name else end for end in (join.first, join.second))
            if first != second:
                joins.setdefault(
                    frozenset([first, second]), replace(join, first=first, second=second)
                )
        self.joins = list(joins.values())
        if any(join.key and heir in (join.first, join.second) for join in self.joins):
            self.keep_locks(None if name in SPARE else 0)  # The key could now lie behind its door.

    def grow(self) -> None:
        """Add a room: by turns a side room, and one on the way between two others."""
        plain = [
            join
            for join in self.joins
            if not (join.key or join.secret) and join.second.startswith(SPARE)
        ]
        if self._added % 2 == 0 or not plain:
            self._add_side_room(secret=False)
            return
        self.joins.remove(join := self.chance.choice(plain))
        name = self._add("way")
        self.joins += [Join(join.first, name), Join(name, join.second)]

    def _add(self, kind: str, *tags: str) -> str:
        self._added += 1
        name = f"{kind}{self._added}"
        self.nodes[name] = Node(name, tags)
        return name

    def _add_side_room(self, *, secret: bool) -> None:
        def unfitness(name: str) -> tuple[bool, bool, bool]:
            doors = self._joins_of(name)
            is_sealed = any(it.second == name and (it.secret or it.key) for it in doors)
            is_busy = len(doors) >= MOST_DOORS
            return (
                is_sealed or name in (self.goal, *_DEAD_ENDS),
                is_busy,
                not name.startswith(SPARE),
            )

        host = min(self.chance.shuffled(self.nodes), key=unfitness)
        name = self._add("nook", "small", "treasure") if secret else self._add("side")
        self.joins.append(Join(host, name, secret=secret))

    def hide(self, secrets: int, rooms: int) -> None:
        """The plot's own secret doors come first, and hidden side rooms make up the number."""
        for join in [join for join in self.joins if join.secret][secrets:]:
            self.joins[self.joins.index(join)] = replace(join, secret=False)
        while len(self.nodes) < rooms:
            self._add_side_room(secret=sum(join.secret for join in self.joins) < secrets)

    def keep_locks(self, most: int | None) -> None:
        """Keep only the first `most` locks, and none that has lost its key or its door."""
        doors = {join.key for join in self.joins}
        keys = [key for node in self.nodes.values() for key in node.keys if key in doors][:most]
        self.joins = [it if it.key in keys else replace(it, key="") for it in self.joins]
        for name, node in self.nodes.items():
            self.nodes[name] = replace(node, keys=tuple(key for key in node.keys if key in keys))
