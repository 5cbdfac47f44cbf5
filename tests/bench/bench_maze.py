"""Mazes: every algorithm beside mazelib in CPython, at ten times the size, and in Chromium."""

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

from gridarium.cli.exporting import written
from gridarium.exports.maze import FORMATS, MazeExport
from gridarium.maze import MazeSettings, make_maze
from gridarium.maze.algorithms import ALGORITHMS
from gridarium.maze.growth import grid_for
from gridarium.maze.shapes import SHAPES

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


def run(bench):
    beside_mazelib(bench)
    growth(bench)
    large_in_the_page(bench)


def seconds(*makers):
    """Each one's median CPU time, taking turns, over 25 seeds or as many as start in a second."""
    rounds = []
    while len(rounds) < 25 and sum(map(sum, rounds)) < 1:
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


def once(work):
    grid_for.cache_clear()
    started = process_time()
    result = work()
    return process_time() - started, result


def scaled(name, work, sides):
    """A row of the time at two sizes, the second with ten times the cells."""
    small, large = (once(partial(work, side))[0] for side in sides)
    return [f"{name}, to {sides[1]}", f"{small:.3f}", f"{large:.2f}", f"{large / small:.1f}"]


def sized(algorithm, shape, side):
    return make_maze(MazeSettings(algorithm, shape, *SHAPES[shape].size_for(side, side)))


def exported(form, mazes, side):
    export = MazeExport(mazes[side].settings, grown=mazes[side], large_bitmaps=True)
    return written(FORMATS[form], export)


def growth(bench):
    rows = []
    for name in ALGORITHMS:
        # These two are the ones whose work outgrows the processor's cache soonest.
        sides = (316, 1000) if name in ("kruskal", "growing-tree") else (100, 316)
        rows.append(scaled(name, partial(sized, name, "square"), sides))
    for shape in SHAPES:
        rows.append(scaled(shape, partial(sized, "backtracker", shape), (63, 200)))
        mazes = {side: sized("backtracker", shape, side) for side in (2, 63, 200)}
        for form in "json", "svg", "png", "pdf":
            exported(form, mazes, 2)  # The first use of a format imports its libraries.
            rows.append(scaled(f"{shape} as {form}", partial(exported, form, mazes), (63, 200)))
    headings = ["Work, and the larger side", "CPU, s", "With ten times the cells, s", "Ratio"]
    bench.table("How the time grows with the size", headings, rows)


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


def until_finished(visitor, name, side):
    """The seconds from opening a link to the finished maze."""
    started = perf_counter()
    visitor.open(f"maze?algorithm={name}&rows={side}&columns={side}&seed=1")
    expect(visitor["rows"]).to_have_value(str(side))
    visitor.page.wait_for_function("it => it.disabled", arg=visitor["finish"].element_handle())
    return perf_counter() - started


def large_in_the_page(bench):
    rows = []
    with bench.visit("maze?rows=2&columns=2") as visitor:
        for name in ALGORITHMS:
            small, large = (until_finished(visitor, name, side) for side in (158, 500))
            figures = f"{small:.2f}", f"{large:.2f}", f"{large / small:.1f}"
            rows.append([name, *figures, f"{renderer_megabytes():.0f}"])
    headings = ["Algorithm", "158x158, s", "500x500, s", "Ratio", "Page afterwards, MB"]
    bench.table("From opening a link to the finished maze, drawn as it grows", headings, rows)
