"""The flow that settings ask for, with as many rooms, locks and secret doors as they say."""

from collections.abc import Iterator
from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.dungeon.finishing.locks import METALS
from gridarium.dungeon.flow.checks import in_view
from gridarium.dungeon.flow.graph import Flow, Join
from gridarium.dungeon.flow.reading import read_flow
from gridarium.dungeon.refusals import ShortfallError
from gridarium.dungeon.settings import FlowSettings
from gridarium.dungeon.site import Site


def flow_for(site: Site, settings: FlowSettings, chance: Chance) -> Flow:
    """The designer's flow, or else the one that a plot gave the site. Exact counts add doors."""
    flow = site.flow or read_flow(settings.flow or "")
    locks, secrets = settings.locks, settings.secrets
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
