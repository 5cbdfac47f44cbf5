"""Dungeons in Chromium: adventures, each method at three sizes, hard requests, and the page."""

import json
from statistics import median
from time import perf_counter

from playwright.sync_api import expect

from gridarium.dungeon import METHODS

SEEDS = range(5)
TIMER = """
from time import perf_counter
from gridarium.core.errors import InputError
from gridarium.dungeon import make_dungeon, read_settings
started = perf_counter()
try:
    make_dungeon(read_settings({}))
    outcome = "made"
except InputError:
    outcome = "refused"
f'[{{perf_counter() - started}}, "{{outcome}}"]'
"""
HARD_REQUESTS = (
    {"rooms": 39},
    {"rooms": 250},
    {"rooms": 399, "dead-ends": 0},
    {"rooms": 400, "dead-ends": 0},
    {"rooms": 400, "dead-ends": 1},
    {"rooms": 400, "start": "9,9", "end": "9,10", "dead-ends": 0},
    {"rooms": 399, "start": "0,1", "end": "1,0"},
    {"rooms": 400, "start": "0,1", "end": "1,0"},
)


def run(bench):
    with bench.visit("dungeon?seed=1") as visitor:
        adventures(bench, visitor)
        sizes(bench, visitor)
        hard_requests(bench, visitor)
        in_the_page(bench, visitor)


def timed(visitor, **settings):
    texts = {name: str(value) for name, value in settings.items()}
    return json.loads(visitor.python(TIMER.format(texts)))


def adventures(bench, visitor):
    rows = []
    single = [(method, "") for method in ("flow", "compact", "rooms-and-mazes", "caves")]
    for method, floors in *single, ("flow", 10):
        asked = {"method": method, "rooms": 16, "floors": floors}
        times = [timed(visitor, seed=n, **asked, **{"party-level": 3})[0] for n in range(11)]
        rows.append(
            [method, floors or 1, f"{1000 * median(times):.0f}", f"{1000 * max(times):.0f}"]
        )
    title = "A stocked adventure of 16 rooms a floor: 11 seeds"
    bench.table(title, ["Method", "Floors", "Median, ms", "Slowest, ms"], rows)


def sizes(bench, visitor):
    rows = []
    # Whole templates fill 63 and 200 tiles with 7 and 24 rooms a side, which is 11.8 times as many.
    # The last pair has ten times the area and 9.8 times the rooms.
    for method, sides in [*((name, (63, 200)) for name in METHODS), ("templates", (65, 206))]:
        # The sizes take turns, so that a busy moment slows them all.
        asked = {}, *({"rows": side, "columns": side} for side in sides)
        rounds = [[timed(visitor, method=method, seed=n, **s)[0] for s in asked] for n in range(11)]
        usual, small, large = map(median, zip(*rounds, strict=True))
        slowest = max(each[2] for each in rounds)
        times = [f"{1000 * each:.0f}" for each in (usual, small, large, slowest)]
        rows.append([method, "{} and {}".format(*sides), *times, f"{large / small:.1f}"])
    headings = ["Method", "Sides", "Default, ms", "Small, ms", "Large, ms", "Slowest, ms", "Ratio"]
    bench.table("A dungeon with its room key and furniture: median of 11 seeds", headings, rows)


def hard_requests(bench, visitor):
    rows = []
    for asked in HARD_REQUESTS:
        results = [timed(visitor, method="templates", grid="20x20", seed=n, **asked) for n in SEEDS]
        seconds, outcome = max(results)
        flags = " ".join(f"--{name} {value}" for name, value in asked.items())
        rows.append([f"`{flags}`", outcome, f"{1000 * seconds:.0f}"])
    title = "Templates on a grid of 20x20 rooms: slowest of 5 seeds"
    bench.table(title, ["Request", "Answer", "Time, ms"], rows)


def in_the_page(bench, visitor):
    rows = []
    for method in METHODS:
        times = []
        for seed, size in (11, ""), (12, "&rows=200&columns=200"):
            started = perf_counter()
            visitor.open(f"dungeon?method={method}&seed={seed}{size}")
            expect(visitor["seed"]).to_have_value(str(seed))
            visitor["room-count"].wait_for()
            times.append(f"{perf_counter() - started:.2f}")
        rows.append([method, *times])
    title = "From following a link to the finished map, with Python running"
    bench.table(title, ["Method", "Default, s", "200x200, s"], rows)
