"""The longest that an engine keeps the page's Python from answering, and its peak memory."""

import json

from tests.bench.life_race import MOST_MEMORY

IN_THE_PAGE = """
import json, time, pyodide_js
from gridarium.life import Universe, parse_rule
from gridarium.life.soup import soup

universe = Universe(soup((0, 0, {side}, {side}), 1), parse_rule({rule!r}), engine={engine!r})
longest, tables, end = 0, 0, time.perf_counter() + {seconds}
while (started := time.perf_counter()) < end and not universe.advance_to(10**12, started + 0.02):
    longest = max(longest, time.perf_counter() - started)
    tables = max(tables, getattr(universe._driver.engine, "used", 0))
json.dumps([longest, universe.generation, pyodide_js._module.HEAPU8.length + tables])
"""
JUMPS = [  # The first fills HashLife's memory, which is then collected.
    (512, "B34/S34", "hashlife", 25),
    (4096, "B3/S23", "auto", 20),
    (8192, "B3/S23", "auto", 5),
]


def run(bench):
    rows = []
    for side, rule, engine, seconds in JUMPS:
        code = IN_THE_PAGE.format(side=side, rule=rule, engine=engine, seconds=seconds)
        with bench.visit("life") as visitor:
            longest, generation, memory = json.loads(visitor.python(code))
        assert memory <= MOST_MEMORY, f"{memory >> 20} MB"
        title = f"{side}x{side} soup, {rule}, {engine}, at most {seconds} s"
        rows.append([title, f"{generation:,}", f"{1000 * longest:.0f} ms", f"{memory >> 20} MB"])
    headings = ["Going to 10^12", "Reached", "Longest slice", "Memory"]
    bench.table("Life: slices of 20 ms in a long jump", headings, rows)
