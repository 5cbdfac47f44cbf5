"""The lessons in Chromium: marking a class, and moving the stepper's slider."""

from statistics import median, quantiles
from time import perf_counter

from playwright.sync_api import expect

from gridarium.core.chance import Chance
from gridarium.core.snapshot import pack
from gridarium.learn.course import lessons
from tests.browser.pupils import answer, link_of, results

PUPILS = 30
SIXTEEN = [it for it in lessons() if it.part in ("Mazes", "Life", "The cat", "Dungeons")]
ENDLESS = answer("backtracker", "trail.pop()", "pass")
# From the slider's event until the step is on the canvas, which reading a pixel back finishes.
TIMER = """async (steps) => {
  const find = (id) => document.querySelector(`[data-testid="${id}"]`);
  const [slider, place, board] = ["step-slider", "step-place", "board"].map(find);
  const times = [];
  for (const step of steps) {
    await new Promise((resolve) => setTimeout(resolve, 150));
    const shown = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(place, { childList: true });
    });
    const started = performance.now();
    slider.value = step;
    slider.dispatchEvent(new Event("input"));
    await shown;
    board.getContext("2d").getImageData(0, 0, 1, 1);
    times.push(performance.now() - started);
  }
  return times;
}"""
RUNS = {
    "Kruskal, 12x14 cells": ("rows=12&columns=14", answer("kruskal")),
    "Backtracker, 65x65 cells": ("rows=65&columns=65", answer("backtracker")),
}


def run(bench):
    marking(bench)
    rows = [[name, *sliding(bench, *how)] for name, how in RUNS.items()]
    headings = ["Run", "Steps", "Median, ms", "9 in 10 within, ms", "Slowest, ms"]
    bench.table("Moving the stepper's slider to a random step", headings, rows)


def marking(bench, pupils=PUPILS):
    """No two pupils have the same text. Each has two pieces unfinished, and one in five loops."""
    links, wanted = [], {}
    for pupil in range(pupils):
        wrong = {it.name: it.start for it in Chance(pupil).shuffled(SIXTEEN)[:2]}
        wrong |= {"backtracker": ENDLESS} if pupil % 5 == 0 else {}
        pieces = {it.name: f"{wrong.get(it.name, it.answer)}# {pupil}\n" for it in SIXTEEN}
        links.append(link_of(f"Pupil {pupil}", pieces))
        wanted |= {(f"Pupil {pupil}", it): "failed" if it in wrong else "passed" for it in pieces}
    with bench.visit("learn?class") as visitor:
        visitor["class-links"].fill("\n".join(links))
        started = perf_counter()
        visitor["class-check"].click()
        expect(visitor["class-status"]).to_contain_text("passed", timeout=600_000)
        seconds = perf_counter() - started
        assert results(visitor) == wanted
    row = [pupils, len(wanted), f"{seconds:.1f}"]
    bench.table("Marking a class", ["Pupils", "Pieces of work", "Seconds"], [row])


def sliding(bench, size, code):
    with bench.visit(f"maze?algorithm=backtracker&seed=1&{size}&code={pack(code)}") as visitor:
        visitor["step-code"].click()
        visitor["step-slider"].wait_for()
        count = int(visitor["step-slider"].get_attribute("max")) + 1
        times = visitor.page.evaluate(TIMER, Chance(1).shuffled(range(1, count))[:60])
    figures = median(times), quantiles(times, n=10, method="inclusive")[-1], max(times)
    return [f"{count:,}", *(f"{each:.0f}" for each in figures)]
