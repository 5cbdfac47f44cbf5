"""The proof that a flow can be built and finished, or the line that prevents it."""

from bisect import bisect_left
from dataclasses import replace

from gridarium.core.errors import InputError, quoted
from gridarium.core.search import distances
from gridarium.dungeon.flow.flat import is_flat
from gridarium.dungeon.flow.graph import Flow
from gridarium.dungeon.tags import FIGHTS, SAFE, meant_by

MOST_LOOPS = 40


def fault(line: int, reason: str) -> InputError:
    return InputError(f"Line {line} of the flow: {reason}", "flow")


def checked(flow: Flow) -> Flow:
    """The flow, if every room can be reached and no two passages need cross."""
    joined = distances([flow.start], flow.joins_of.__getitem__)
    for node in flow.nodes:
        tags = meant_by(node.tags)
        if node.name not in joined:
            raise fault(node.line, f"nothing joins {quoted(node.name)} to {quoted(flow.start)}.")
        if SAFE in tags and (fight := next(filter(FIGHTS.__contains__, tags), None)):
            raise fault(node.line, f"{quoted(node.name)} cannot be both “safe” and “{fight}”.")
    _check_locks(flow)
    _check_flat(flow)
    return flow


def walk(flow: Flow) -> list[str]:
    """The rooms that a party reaches, in order, if it opens each lock once it has the key."""
    reached = [flow.start]
    keys = {"", *flow.node[flow.start].keys}

    def onward(name: str) -> list[str]:
        return [other for other, join in flow.joins_of[name].items() if join.key in keys]

    while len(further := list(distances(reached, onward))) > len(reached):
        reached = further
        keys.update(key for name in reached for key in flow.node[name].keys)
    return reached


def in_view(flow: Flow) -> list[str]:
    """The rooms that a party reaches if it finds no secret door."""
    return walk(replace(flow, joins=tuple(join for join in flow.joins if not join.secret)))


def _check_locks(flow: Flow) -> None:
    holder = {key: node.name for node in flow.nodes for key in node.keys}
    for join in flow.joins:
        if join.key and join.key not in holder:
            advice = f"Write {quoted(f'[{join.key}]')} after a room’s name."
            raise fault(join.line, f"no room holds the key {quoted(join.key)}. {advice}")
    reached = set(walk(flow))
    for join in flow.joins:
        if (join.first in reached) != (join.second in reached):
            raise fault(
                join.line,
                f"the lock {quoted(join.key)} can never be opened, since its key is in "
                f"{quoted(holder[join.key])}, which cannot be reached before it.",
            )


def _check_flat(flow: Flow) -> None:
    if flow.loops > MOST_LOOPS:
        raise fault(flow.joins[-1].line, f"a flow may have at most {MOST_LOOPS} loops.")
    edges = [(join.first, join.second) for join in flow.joins]
    if not is_flat(edges):
        last = bisect_left(range(len(edges)), True, key=lambda n: not is_flat(edges[: n + 1]))
        join = flow.joins[last]
        raise fault(
            join.line,
            f"this cannot be drawn flat. Wherever the rooms go, the way from {quoted(join.first)} "
            f"to {quoted(join.second)} would cross another.",
        )
