"""Ten minutes of each toy at full speed, side by side."""

import random
import time
from contextlib import ExitStack
from itertools import count

import psutil

from gridarium.toys.common.history import MOST_STEPS

MINUTES = 10
MINUTES_BETWEEN_SAMPLES = 2
ROUTES = {
    "cat": "cat",
    "life": "life?columns=512&rows=512",
    "maze": "maze?algorithm=backtracker&rows=40&columns=60",
    "dungeon": "dungeon",
}
TURNS_TO_A_BOARD = {"cat": 3, "life": 3, "maze": 2, "dungeon": 1}


def take_turn(toy, visitor, turn, chance):
    """Keep a toy busy: Life and the maze play by themselves, the others need a visitor."""
    if turn % TURNS_TO_A_BOARD[toy] == 0:
        visitor["new"].dispatch_event("click")
    if toy in ("cat", "dungeon"):
        for _ in range(4 if toy == "cat" else 1):
            visitor.page.mouse.click(chance.uniform(250, 850), chance.uniform(200, 800))
    visitor.python("0")  # Waits for Python, so that input does not pile up.


def fill_undo(visitor):
    """Undo grows until it is full, which would hide a leak or pass for one."""
    for _ in range(MOST_STEPS):
        visitor["new"].dispatch_event("click")
        visitor.python("0")


def keep_busy(visitors, seconds, turns, chance):
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        turn = next(turns)
        for toy, visitor in visitors.items():
            take_turn(toy, visitor, turn, chance)


def sample(toy, visitor):
    devtools = visitor.context.new_cdp_session(visitor.page)
    devtools.send("HeapProfiler.collectGarbage")
    page_heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    nodes = devtools.send("Memory.getDOMCounters")["nodes"]
    devtools.detach()
    [worker] = visitor.page.workers
    objects = visitor.python("import gc; gc.collect(); len(gc.get_objects())")
    return {
        f"{toy}: WebAssembly heap, MB": worker.evaluate("pyodide._module.HEAP8.length") / 1e6,
        f"{toy}: Python's objects, thousands": objects / 1e3,
        f"{toy}: the page's JavaScript heap, MB": page_heap / 1e6,
        f"{toy}: DOM nodes": nodes,
    }


def resident_megabytes(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = [each["id"] for each in processes if each["type"] == "renderer"]
    return sum(psutil.Process(tab).memory_info().rss for tab in tabs) / 1e6


def run(bench):
    minutes = range(MINUTES_BETWEEN_SAMPLES, MINUTES + 1, MINUTES_BETWEEN_SAMPLES)
    turns, chance, samples = count(), random.Random(1), []
    with ExitStack() as visits:
        visitors = {toy: visits.enter_context(bench.visit(ROUTES[toy])) for toy in ROUTES}
        visitors["maze"].reveal("speed").press("End")
        for visitor in visitors.values():
            fill_undo(visitor)
        visitors["life"]["speed"].press("End")
        for _ in minutes:
            keep_busy(visitors, 60 * MINUTES_BETWEEN_SAMPLES, turns, chance)
            figures = {"Turns so far": next(turns)}
            for toy, visitor in visitors.items():
                figures |= sample(toy, visitor)
            samples.append(figures | {"All tabs, resident MB": resident_megabytes(bench.browser)})
        assert [error for visitor in visitors.values() for error in visitor.errors] == []
    bench.table(
        "Memory, with the four toys at full speed",
        ["After", *(f"{minute} min" for minute in minutes)],
        [[name, *(f"{each[name]:.0f}" for each in samples)] for name in samples[0]],
    )
