"""A first visit, beside a page that loads stock Pyodide, micropip and NumPy."""

import gzip
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from gridarium.publish.downloads import MICROPIP, NUMPY, PYODIDE, npm_files
from tests.browser.host import SUB_PATH, Host
from tests.browser.test_loading import LATER
from tests.browser.visitor import Visitor

RUNS = 5
# As Pyodide's own guide has it, but in a worker like ours, and with every file served locally.
STOCK_WORKER = """
import {{ loadPyodide }} from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("{micropip}", location).href);
await pyodide.pyimport("micropip").install(new URL("{numpy}", location).href);
pyodide.runPython("import numpy");
postMessage("ready");
"""
STOCK_PAGE = """<!doctype html><html data-state="loading"><script>
new Worker("worker.js", { type: "module" }).onmessage = () => {
  document.documentElement.dataset.state = "ready";
};
</script>"""
STOPWATCH = """window.ready = new Promise((done) => new MutationObserver(() => {
  if (document.documentElement.dataset.state === "ready") done(performance.now() / 1000);
}).observe(document, { subtree: true, attributeFilter: ["data-state"] }))"""


def write_stock_site(folder):
    micropip, numpy = MICROPIP.fetch(), NUMPY.fetch()
    files = npm_files(PYODIDE) | {wheel.name: wheel.read_bytes() for wheel in (micropip, numpy)}
    files["worker.js"] = STOCK_WORKER.format(micropip=micropip.name, numpy=numpy.name).encode()
    for name, content in (files | {"index.html": STOCK_PAGE.encode()}).items():
        (folder / name).write_bytes(content)


def seconds_until_ready(browser, address):
    visitor = Visitor.arrive(browser, address, service_workers="allow")
    visitor.page.add_init_script(STOPWATCH)
    visitor.page.wait_for_timeout(1000)  # The visit before is still being cleared away.
    visitor.page.goto(address)
    seconds = visitor.page.evaluate("ready")
    visitor.context.close()
    return seconds


def megabytes(paths):
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) / 1e6


def run(bench):
    host = bench.host
    with TemporaryDirectory() as scratch:
        write_stock_site(Path(scratch))
        pages = {
            "Stock Pyodide, micropip and NumPy": (Host(Path(scratch)).address, ""),
            "The cat can be played": (f"{host.address}#/cat", "0.30"),
            "Life is running": (f"{host.address}#/life", "0.55"),
        }
        rounds = [
            [seconds_until_ready(bench.browser, address) for address, _ in pages.values()]
            for _ in range(RUNS)
        ]
    times = [median(column) for column in zip(*rounds, strict=True)]
    bench.table(
        f"A first visit, over loopback (median of {RUNS})",
        ["Until", "Seconds", "Share of stock", "Target"],
        [
            [name, f"{time:.2f}", f"{time / times[0]:.2f}", target]
            for (name, (_, target)), time in zip(pages.items(), times, strict=True)
        ],
    )

    host.requests.clear()
    with bench.visit("cat"):
        # The rest of the package and NumPy are asked for once the cat is ready.
        names = {path.removeprefix(f"/{SUB_PATH}") or "index.html" for path in host.requests}
        first = [host.folder / name for name in names if Path(name).name not in LATER]
    everything = [path for path in host.folder.rglob("*") if path.is_file()]
    everything = [path for path in everything if not path.name.startswith(("font-", "reader-"))]
    bench.table(
        "Download, gzipped",
        ["What", "MB", "Target"],
        [
            ["Before the first play", f"{megabytes(first):.1f}", 7.9],
            ["In all, but for fonts", f"{megabytes(everything):.1f}", 14],
        ],
    )
