"""Mazes: every algorithm beside mazelib in CPython, and small and large mazes in Chromium."""

import importlib
import random
from contextlib import nullcontext
from functools import partial
from statistics import geometric_mean, median
from time import perf_counter, process_time
from unittest.mock import patch

import numpy as np
import psutil
from playwright.sync_api import expect

from gridarium.maze import MazeSettings, make_maze
from gridarium.maze.algorithms import ALGORITHMS
from gridarium.maze.growth import grid_for

MAZELIB = {
    "backtracker": "BacktrackingGenerator",
    "prim": "Prims",
    "kruskal": "Kruskal",
    "wilson": "Wilsons",
    "aldous-broder": "AldousBroder",
    "hunt-and-kill": "HuntAndKill",
    "growing-tree": "GrowingTree",
    "eller": "Ellers",
    "sidewinder": "Sidewinder",
    "binary-tree": "BinaryTree",
    "division": "Division",
}
RANDOM_WALKS = ("wilson", "aldous-broder")
TIMER = """
from tempfile import TemporaryDirectory
from time import perf_counter
from gridarium.cli.main import main
from gridarium.maze import MazeSettings, growth, make_maze
growth.grid_for.cache_clear()
started = perf_counter()
make_maze(MazeSettings({!r}, rows={}, columns={}, seed={}))
perf_counter() - started
"""


def run(bench):
    beside_mazelib(bench)
    growth(bench)
    in_the_worker(bench)
    large_in_the_page(bench)


def seconds(*makers):
    """Each one's median CPU time, taking turns, over 25 seeds or as many as start in 3 seconds."""
    rounds = []
    while len(rounds) < 25 and sum(map(sum, rounds)) < 3:
        times = []
        for make in makers:
            started = process_time()
            make(len(rounds))
            times.append(process_time() - started)
        rounds.append(times)
    return [median(times) for times in zip(*rounds, strict=True)]


def our_maze(name, seed):
    grid_for.cache_clear()  # The time includes making the grid.
    make_maze(MazeSettings(name, rows=100, columns=100, seed=seed))


def mazelib_maze(name, seed):
    random.seed(seed)
    np.random.seed(seed)
    generator = getattr(importlib.import_module(f"mazelib.generate.{name}"), name)
    # Its Eller's numbers sets in 8 bits, and overflows at this size unless it is given more.
    with patch.object(np, "int8", np.int32) if name == "Ellers" else nullcontext():
        generator(100, 100).generate()


def beside_mazelib(bench):
    rows, ratios = [], []
    for ours, theirs in MAZELIB.items():
        mine, peer = seconds(partial(our_maze, ours), partial(mazelib_maze, theirs))
        ratios.append(peer / mine)
        rows.append([ours, f"{mine * 1000:.1f}", f"{peer * 1000:.1f}", f"{ratios[-1]:.1f}"])
    rows.append(["geometric mean", "", "", f"{geometric_mean(ratios):.1f}"])
    headings = ["Algorithm", "Gridarium, ms", "mazelib, ms", "Times as fast"]
    bench.table("A 100x100 maze in CPython", headings, rows)


def growth(bench):
    rows = []
    for side in 100, 316, 1000:
        [time] = seconds(lambda _, n=side: make_maze(MazeSettings("kruskal", rows=n, columns=n)))
        rows.append([f"Kruskal's, {side}x{side}", f"{time:.3f}"])
    bench.table("How the time grows with the size", ["Work", "CPU, s"], rows)


def in_the_worker(bench):
    with bench.visit("maze?rows=2&columns=2") as visitor:

        def timed(name):
            """The two sizes take turns, so that a busy moment slows both."""
            sizes = (30, 90), (95, 285)
            rounds = [
                [visitor.python(TIMER.format(name, *n, seed)) for n in sizes] for seed in range(7)
            ]
            return map(median, zip(*rounds, strict=True))

        rows = []
        for name in (name for name in ALGORITHMS if name not in RANDOM_WALKS):
            small, large = timed(name)
            rows.append(
                [name, f"{small * 1000:.0f}", f"{large * 1000:.0f}", f"{large / small:.1f}"]
            )
    headings = ["Algorithm", "30x90, ms", "95x285, ms", "Ratio"]
    bench.table("A maze, unanimated, in Chromium, and one with ten times the cells", headings, rows)


def renderer_megabytes():
    """The resident memory of the largest page process, which holds the worker too."""
    sizes = [0]
    for process in psutil.Process().children(recursive=True):
        try:
            if "--type=renderer" in " ".join(process.cmdline()):
                sizes.append(process.memory_info().rss)
        except psutil.Error:
            continue
    return max(sizes) / 1e6


def large_in_the_page(bench):
    rows = []
    for name in ("backtracker", "wriggle"):
        times = []
        with bench.visit("maze?rows=2&columns=2") as visitor:
            peak = before = renderer_megabytes()
            for side in (158, 500):
                started = perf_counter()
                visitor.open(f"maze?algorithm={name}&rows={side}&columns={side}&seed=1")
                expect(visitor["rows"]).to_have_value(str(side))
                while visitor["finish"].is_enabled():
                    visitor.page.wait_for_timeout(50)
                    peak = max(peak, renderer_megabytes())
                times.append(perf_counter() - started)
                while not visitor["figures"].count():
                    visitor.page.wait_for_timeout(100)
                    peak = max(peak, renderer_megabytes())
        figures = f"{times[0]:.2f}", f"{times[1]:.2f}", f"{times[1] / times[0]:.1f}"
        rows.append([name, *figures, f"{before:.0f}", f"{peak:.0f}"])
    headings = ["Algorithm", "158x158, s", "500x500, s", "Ratio", "Page before, MB", "Peak, MB"]
    bench.table("From opening a link to the finished maze, drawn as it grows", headings, rows)
