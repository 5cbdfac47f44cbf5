"""The flow that settings ask for, with as many rooms, locks and secret doors as they say."""

from collections.abc import Iterator
from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.dungeon.arranging.siting import may_resize
from gridarium.dungeon.finishing.locks import METALS
from gridarium.dungeon.flow.checks import in_view
from gridarium.dungeon.flow.graph import Flow, Join, Node
from gridarium.dungeon.flow.reading import read_flow
from gridarium.dungeon.refusals import ShortfallError
from gridarium.dungeon.settings import FlowSettings
from gridarium.dungeon.site import Site

ROOMS_TO_A_LOOP = 9
NARROW = 15  # A map with a shorter side than this has no space for side rooms.


def flow_for(site: Site, settings: FlowSettings, chance: Chance) -> Flow:
    """The designer's flow, or the site's, or else a plain one. Exact counts add to its doors."""
    locks, secrets = settings.locks, settings.secrets
    if not (flow := read_flow(settings.flow) if settings.flow else site.flow):
        narrow = min(site.rows, site.columns) < NARROW and not may_resize(settings)
        rooms = settings.room_count(chance)
        if narrow and not settings.rooms:
            rooms = min(rooms, max(1, max(site.rows, site.columns) // 9))
        flow = _plain_flow(rooms, rooms if narrow else 1 + round(1.3 * rooms**0.5), chance)
        locks = min(4, 1 + len(flow.nodes) // 12) if locks is None else locks
        if secrets is None:
            flow = _with_hoards(flow, 1 + len(flow.nodes) // 9, chance)
    while _secrets(flow) < (secrets or 0) and (more := next(_with_a_secret(flow, chance), None)):
        flow = more
    while _locks(flow) < (locks or 0) and (more := next(_with_a_lock(flow, chance), None)):
        flow = more
    counts = {"rooms": len(flow.nodes), "locks": _locks(flow), "secrets": _secrets(flow)}
    for name, count in counts.items():
        if (asked := getattr(settings, name)) not in (None, count):
            raise ShortfallError(f"The flow has {count} {name}, not {asked}.", name, count)
    return flow


def _secrets(flow: Flow) -> int:
    return sum(join.secret for join in flow.joins)


def _locks(flow: Flow) -> int:
    return len({join.key for join in flow.joins} - {""})


def _plain_flow(rooms: int, on_the_path: int, chance: Chance) -> Flow:
    """A main path, with side rooms and now and then a second way between two of its rooms."""
    names = [f"room{n + 1}" for n in range(rooms)]
    path = names[:on_the_path]
    parent = dict(zip(path[1:], path, strict=False))
    for count, name in enumerate(names[len(path) :], len(path)):
        options = [it for it in names[:count] if it != path[-1]]
        parent[name] = min(
            chance.choice(options), chance.choice(options), key=[*parent.values()].count
        )
    joins = [Join(before, name) for name, before in parent.items()]
    # A room and its parent's parent's other child are near each other, and these loops never cross.
    used = {path[-1]}
    for name in chance.shuffled(names[len(path) :]):
        loop = [name, above := parent[name], parent.get(above, "")]
        others = [it for it in parent if parent[it] == loop[2] and it not in (*used, above)]
        if others and used.isdisjoint(loop) and len(joins) - rooms < rooms // ROOMS_TO_A_LOOP:
            joins.append(Join(name, others[0]))
            used.update([*loop, others[0]])
    return Flow(tuple(map(Node, names)), tuple(joins), tuple(path))


def _with_hoards(flow: Flow, count: int, chance: Chance) -> Flow:
    """With some of its dead ends made into hidden treasure rooms."""
    ends = [
        it for it in flow.joins if len(flow.joins_of[it.second]) == 1 and it.second != flow.goal
    ]
    for join in chance.shuffled(ends)[:count]:
        flow = _changed(flow, join, replace(join, secret=True))
        hoard = Node(join.second, ("treasure",))
        flow = replace(
            flow, nodes=tuple(hoard if it.name == hoard.name else it for it in flow.nodes)
        )
    return flow


def _changed(flow: Flow, old: Join, new: Join) -> Flow:
    return replace(flow, joins=tuple(new if join == old else join for join in flow.joins))


def _with_a_secret(flow: Flow, chance: Chance) -> Iterator[Flow]:
    """Each way to hide a door that cuts off no key and none of the main path; dead ends first."""
    holders = [node.name for node in flow.nodes if node.keys]
    needed = set(in_view(flow)).intersection([*flow.main_path, *holders])

    def doors(join: Join) -> int:
        return min(len(flow.joins_of[join.first]), len(flow.joins_of[join.second]))

    for join in sorted(chance.shuffled(flow.joins), key=doors):
        if not (join.key or join.secret):
            hidden = _changed(flow, join, replace(join, secret=True))
            if needed.issubset(in_view(hidden)):
                yield hidden


def _with_a_lock(flow: Flow, chance: Chance) -> Iterator[Flow]:
    """Each way to lock a door with its key before it: first those that bar the goal, or a key."""
    used = {key for node in flow.nodes for key in node.keys}
    metal = chance.choice([each for each in METALS if each not in used] or [f"spare{len(used)}"])
    reached = in_view(flow)
    prizes = [node.name for node in flow.nodes if node.keys] or [flow.goal]
    joins = [it for it in chance.shuffled(flow.joins) if not (it.key or it.secret)]
    joins.sort(key=lambda join: join.first not in prizes and join.second not in prizes)
    for must_bar in True, False:
        for join in (it for it in joins if it.first in reached and it.second in reached):
            locked = _changed(flow, join, replace(join, key=metal))
            before = in_view(locked)
            holders = [name for name in before[must_bar:] if not flow.node[name].keys]
            if holders and not (must_bar and len(before) == len(reached)):
                holder = max(
                    holders, key=lambda name: (name not in flow.main_path, before.index(name))
                )
                keeper = replace(flow.node[holder], keys=(metal,))
                nodes = tuple(keeper if node.name == holder else node for node in flow.nodes)
                yield replace(locked, nodes=nodes)
