"""Laying out random flat flows in Chromium: how many are met, and how soon."""

import json
from statistics import median, quantiles

from tests.dungeon.flow.random_flows import BUILDS, random_flow

FLOWS = {15: 225, 30: 90}  # By rooms.
TARGETS = {15: 150, 30: 1000}  # Milliseconds, by rooms.
LOOPS = (1, 2, 3, 4, 4)
TIMER = """
import json
from time import perf_counter
from gridarium.core.errors import InputError
from gridarium.dungeon import Excavation, FlowSettings
def milliseconds(seed, flow):
    started = perf_counter()
    try:
        for _ in Excavation(FlowSettings(seed=seed, flow=flow)).steps:
            pass
    except InputError:
        return None
    return 1000 * (perf_counter() - started)
json.dumps([milliseconds(*each) for each in {!r}])
"""


def run(bench):
    rows = []
    with bench.visit("dungeon?seed=1") as visitor:
        for rooms, target in TARGETS.items():
            flows = [
                (n, random_flow(n, rooms, LOOPS[n % 5], BUILDS[n // 5 % len(BUILDS)]))
                for n in range(FLOWS[rooms])
            ]
            batches = (flows[first : first + 10] for first in range(0, len(flows), 10))
            results = [
                it for each in batches for it in json.loads(visitor.python(TIMER.format(each)))
            ]
            times = [each for each in results if each is not None]
            figures = (
                median(times),
                quantiles(times, n=100, method="inclusive")[-1],
                max(times),
                target,
            )
            rows.append(
                [
                    rooms,
                    len(flows),
                    f"{len(times) / len(flows):.1%}",
                    *(f"{it:.0f}" for it in figures),
                ]
            )
    headings = [
        "Rooms",
        "Flows",
        "Laid out",
        "Median, ms",
        "99% within, ms",
        "Slowest, ms",
        "Target, ms",
    ]
    bench.table(
        "Random flat flows of nine builds, with up to 4 loops, from text to tiles", headings, rows
    )
