"""The soup search on one core, in the page and natively, beside lifelib on the same soups."""

import json
import tempfile
import time
from collections import Counter

from gridarium.life import new_pattern
from gridarium.life.analysis.batches import search_soups
from gridarium.life.analysis.search import soup_settings
from gridarium.life.rules import LIFE
from tests.lifelib_census import build_lifelib, lifelib_censuses

SOUPS, SEED = 10_000, 1
IN_THE_PAGE = f"""
import json, time
from gridarium.life.analysis.batches import search_soups

started = time.perf_counter()
haul = search_soups({SOUPS}, {SEED})
json.dumps([time.perf_counter() - started, haul.objects])
"""
# Soups, a rule and a symmetry. The second has replicators, and the last has large new objects.
OTHERS = (
    (100, "Bosco", "C1"),
    (300, "HighLife", "D2_x"),
    (2000, "12/34/3", "C1"),
    (500, "B3678/S34678", "D8_4"),
)
ANOTHER = """
from gridarium.life import parse_rule

started = time.perf_counter()
search_soups({}, 1, parse_rule({!r}), {!r})
time.perf_counter() - started
"""


def soups_shown(visitor):
    return int(visitor["search-tally"].inner_text().split()[0].replace(",", ""))


def run(bench):
    started = time.perf_counter()
    native = search_soups(SOUPS, SEED).objects
    seconds = {"Gridarium, CPython and wasmtime": time.perf_counter() - started}
    with bench.visit("life?pattern=blank") as visitor:
        time.sleep(1)  # Let the browser finish compiling Python itself.
        seconds["Gridarium, Chromium"], in_the_page = json.loads(visitor.python(IN_THE_PAGE))
        assert in_the_page == native
        others = {search: visitor.python(ANOTHER.format(*search)) for search in OTHERS}
        visitor.reveal("search-soups").click()
        time.sleep(8)  # The other cores' Pythons have started by then.
        before = soups_shown(visitor)
        time.sleep(10)
        shown = f"{(soups_shown(visitor) - before) / 10:,.0f}"
    soups = [new_pattern(soup_settings(LIFE, SEED, number)) for number in range(SOUPS)]
    with tempfile.TemporaryDirectory() as folder:
        binary = build_lifelib(folder)
        censuses, seconds["lifelib, native"] = lifelib_censuses(binary, soups, hasty=True)
    theirs = sum(map(Counter, censuses), Counter())
    assert abs(theirs.total() - sum(native.values())) < SOUPS / 100
    rows = [[name, f"{SOUPS / taken:,.0f}"] for name, taken in seconds.items()]
    rows.insert(2, ["Gridarium, Chromium, on all cores with its cards shown", shown])
    for (count, rule, symmetry), taken in others.items():
        title = f"Gridarium, Chromium, the first {count:,} under {rule}, {symmetry}"
        rows.append([title, f"{count / taken:,.0f}"])
    bench.table("Life: soups of 16x16 searched", ["Program", "Soups a second"], rows)
