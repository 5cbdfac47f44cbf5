"""Times the same Life run in the page and in native bgolly, in turn, each from a cold start.

Neither side's time includes reading the pattern. Ours includes tracing and compiling any kernel
that the page has not needed yet. It runs in slices and chooses its engine, as for a visitor.
"""

import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import numpy as np

from gridarium.life import read_pattern
from gridarium.life.rules import in_folders
from gridarium.life.soup import soup
from tests.oracles import program

PATTERNS = Path(os.environ.get("GOLLY_PATTERNS", "/usr/share/golly/Patterns"))
RULES = PATTERNS.parent / "Rules"
# LIFE_VISITS=1 gives a quick, rough figure.
FEWEST_VISITS, MOST_VISITS = (int(os.environ.get("LIFE_VISITS", n)) for n in (3, 31))
ENOUGH_SECONDS = 12  # Short runs vary most, so they are repeated until both sides add up to this.
MOST_MEMORY = 10**9  # Bytes, for the whole of Python in the page and HashLife's tables.
HEADINGS = ["Work", "Peer", "Gridarium", "Peer's time", "Ratio", "Ends on", "Memory"]

IN_THE_PAGE = """
import json, time, pyodide_js
from gridarium.life.formats import read_pattern
from gridarium.life.rules import in_text, parse_rule
from gridarium.life.soup import soup
from gridarium.life.universe import Universe

cells, rule = {start}
started = time.perf_counter()
universe = Universe(cells, rule)
while not universe.advance_to({generations}, time.perf_counter() + 0.05):
    pass
seconds = time.perf_counter() - started
memory = pyodide_js._module.HEAPU8.length + getattr(universe._driver.engine, "used", 0)
json.dumps([seconds, universe.population, universe.description, memory])
"""


@dataclass
class Result:
    title: str
    peer: str
    ours: float
    theirs: float
    engine: str
    memory: int

    def row(self):
        verdict = _verdict(self.theirs / self.ours)
        times = f"{self.ours:.3f} s", f"{self.theirs:.3f} s"
        return [self.title, self.peer, *times, verdict, self.engine, f"{self.memory >> 20} MB"]


def race_soup(bench, title, side, rule, generations, algorithms=("QuickLife",)):
    rect = (-side // 2, -side // 2, side, side)
    letters = np.frombuffer(b"bo", np.uint8)[soup(rect, 1).to_array(rect)]
    header = f"x = {side}, y = {side}, rule = {rule}\n".encode()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "soup.rle")
        path.write_bytes(header + b"$\n".join(row.tobytes() for row in letters) + b"!\n")
        start = f"soup({rect}, 1), parse_rule({rule!r})"
        return _race(bench, title, start, path, generations, algorithms)


def _verdict(ratio):
    return f"{ratio:.1f} times as fast" if ratio >= 1 else f"{1 / ratio:.1f} times as long"


def race_file(bench, name, power, algorithm="HashLife"):
    path = PATTERNS / name
    rule_file = read_pattern(path.read_bytes(), find=in_folders(RULES)).rule.file
    pattern = f"read_pattern({path.read_bytes()!r}, find=in_text({rule_file!r}))"
    start = f"(pattern := {pattern}).cells, pattern.rule"
    title = f"{path.name.partition('.')[0]} to 2^{power}"
    return _race(bench, title, start, path, 2**power, [algorithm])


def _race(bench, title, start, path, generations, algorithms):
    code = IN_THE_PAGE.format(start=start, generations=generations)
    expected = int(_bgolly(path, generations, algorithms[0])[-1].split()[-1].replace(",", ""))
    ours, memories, theirs = [], [], {algorithm: [] for algorithm in algorithms}
    while _needs_more(ours, theirs):
        with bench.visit("life") as visitor:
            time.sleep(1)  # Let the browser finish compiling Python itself.
            visitor["play"].click()  # Pause the opening board, as painting it keeps a core busy.
            time.sleep(0.5)
            seconds, population, description, memory = json.loads(visitor.python(code))
        assert population == expected, f"{title}: {population} cells, but bgolly has {expected}"
        assert memory <= MOST_MEMORY, f"{title}: {memory >> 20} MB"
        ours.append(seconds)
        memories.append(memory)
        time.sleep(0.5)  # Nor should bgolly share the machine with a tab that is closing.
        for algorithm, times in theirs.items():
            lines = _bgolly(path, generations, algorithm, "-q", "-b")
            stamps = [float(line.split()[0]) for line in lines if line[0].isdigit()]
            times.append(stamps[-1] - stamps[0])
    best = min(theirs, key=lambda algorithm: median(theirs[algorithm]))
    return Result(
        title, best, median(ours), median(theirs[best]), description.split(",")[0], max(memories)
    )


def _needs_more(ours, theirs):
    seconds = sum(ours) + sum(map(sum, theirs.values()))
    return len(ours) < FEWEST_VISITS or (len(ours) < MOST_VISITS and seconds < ENOUGH_SECONDS)


def _bgolly(path, generations, algorithm, *options):
    """In one step, which is its quickest way."""
    steps = ["-m", str(generations), "-i", str(generations), "-s", f"{RULES}/"]
    command = [program("bgolly"), "-a", algorithm, "-M", "1000", *steps, *options, path]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
