"""A first visit, beside a page that loads stock Pyodide, micropip and NumPy."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from gridarium.publish.downloads import MICROPIP, NUMPY, PYODIDE, npm_files
from gridarium.publish.home import TOYS
from tests.browser.host import Host
from tests.browser.visitor import Visitor

RUNS = 5
SLOW = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": -1}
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
  if (document.documentElement.dataset.state !== "ready") return;
  const sizes = performance.getEntries().map((entry) => entry.transferSize ?? 0);
  done([performance.now() / 1000, sizes.reduce((total, size) => total + size)]);
}).observe(document, { subtree: true, attributeFilter: ["data-state"] }))"""


def write_stock_site(folder):
    micropip, numpy = MICROPIP.fetch(), NUMPY.fetch()
    files = npm_files(PYODIDE) | {wheel.name: wheel.read_bytes() for wheel in (micropip, numpy)}
    files["worker.js"] = STOCK_WORKER.format(micropip=micropip.name, numpy=numpy.name).encode()
    for name, content in (files | {"index.html": STOCK_PAGE.encode()}).items():
        (folder / name).write_bytes(content)


def seconds_until_ready(browser, address, link=None):
    visitor = Visitor.arrive(browser, address, service_workers="allow")
    visitor.page.add_init_script(STOPWATCH)
    if link:
        network = visitor.context.new_cdp_session(visitor.page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", link)
    visitor.page.wait_for_timeout(1000)  # The visit before is still being cleared away.
    visitor.page.goto(address, timeout=0)
    seconds, fetched = visitor.page.evaluate("ready")
    visitor.context.close()
    return seconds, fetched / 1e6


def run(bench):
    with TemporaryDirectory() as scratch:
        write_stock_site(Path(scratch))
        pages = {"Stock Pyodide, micropip and NumPy": Host(Path(scratch)).address}
        pages |= {toy.name: f"{bench.host.address}#/{toy.name}" for toy in TOYS}
        rounds = [
            [seconds_until_ready(bench.browser, address)[0] for address in pages.values()]
            for _ in range(RUNS)
        ]
    times = [median(column) for column in zip(*rounds, strict=True)]
    bench.table(
        f"A first visit, over loopback (median of {RUNS})",
        ["Page", "Seconds until it is ready", "Share of stock"],
        [
            [name, f"{it:.2f}", f"{it / times[0]:.2f}"]
            for name, it in zip(pages, times, strict=True)
        ],
    )

    host = Host(bench.host.folder, gzipped=True)
    slowly = (seconds_until_ready(bench.browser, f"{host.address}#/{it.name}", SLOW) for it in TOYS)
    bench.table(
        "A first visit at 1.6 Mbit/s, from a host that gzips",
        ["Toy", "Seconds until it is ready", "MB fetched by then"],
        [[toy.name, f"{it[0]:.0f}", f"{it[1]:.1f}"] for toy, it in zip(TOYS, slowly, strict=True)],
    )
