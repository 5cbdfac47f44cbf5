"""Runs benchmarks: each module here with a `run(bench)`. `memory` runs only when it is named."""

import importlib
import pkgutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench.harness import Bench
from tests.browser.chromium import BROWSERS, launch
from tests.browser.host import Host

HERE = Path(__file__).parent
available = [
    module.name for module in pkgutil.iter_modules([str(HERE)]) if module.name.startswith("bench_")
]
names = [f"bench_{name}" for name in sys.argv[1:]] or [n for n in available if n != "bench_memory"]
if not set(names) <= set(available):
    sys.exit("The benchmarks are: " + ", ".join(name.removeprefix("bench_") for name in available))

with sync_playwright() as playwright:
    # What is timed is the browser that visitors have, where there is one.
    browser = launch(playwright, names=(*BROWSERS, "chromium-headless-shell"))
    bench = Bench(browser, Host(HERE.parents[1] / "dist"))
    bench.describe_machine()
    for name in names:
        importlib.import_module(f"tests.bench.{name}").run(bench)
