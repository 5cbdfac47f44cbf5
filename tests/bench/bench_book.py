"""A book of 100 mazes and a class list of 30: from the click to the download, and as a command."""

import io
import subprocess
import sys
from statistics import median
from time import perf_counter

from pypdf import PdfReader

NAMES = (
    "Emma Noah Olivia Liam Ava Lucas Mia Ethan Sofia Leo Amelia Oscar Isla Hugo Freya "
    "Theo Zara Omar Priya Mateo Chloe Finn Ruby Jonas Alice Kai Nora Felix Ivy Sam"
)
BOOK = {"count": "100"}
CASES = {
    "A book of 100, age 6 to teen": ("book", BOOK),
    "The same with a Japanese title, fonts fetched": ("book", BOOK | {"title": "めいろの本"}),
    "30 names as shapes, age 8": ("class", {"names": NAMES.replace(" ", ", ")}),
}


def run(bench):
    rows = [[name, *in_the_page(bench, *case)] for name, case in CASES.items()]
    rows.append(["A book of 100, by the command", *by_the_command()])
    bench.table("Printing mazes", ["What", "Pages", "Size", "Time"], rows)


def figures(document, seconds):
    pages = len(PdfReader(io.BytesIO(document)).pages)
    return pages, f"{len(document) / 1000:,.0f} kB", f"{seconds:.1f} s"


def in_the_page(bench, kind, fields):
    with bench.visit(f"maze?level={'age-6' if kind == 'book' else 'age-8'}&seed=1") as visitor:
        visitor["print"].click()
        visitor["print-as"].locator(f"[value={kind}]").dispatch_event("click")
        visitor["last-level" if kind == "book" else "names"].wait_for()
        for name, text in fields.items():
            visitor.enter(name, text)
        if kind == "class":
            visitor["name-shapes"].click()
        visitor.page.set_default_timeout(120_000)
        started = perf_counter()
        _, document = visitor.download("pdf")
        return figures(document, perf_counter() - started)


def by_the_command():
    command = [sys.executable, "-m", "gridarium", "maze", "--book", "--count", "100", "--seed", "1"]
    times = []
    for _ in range(3):
        started = perf_counter()
        document = subprocess.check_output(command)
        times.append(perf_counter() - started)
    return figures(document, median(times))
