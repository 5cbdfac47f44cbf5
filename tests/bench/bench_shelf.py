"""The shelf in Chromium: reopening a 30 MB pattern, and restoring a backup of 500 boards."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import expect

from gridarium.life import Pattern, write_pattern
from gridarium.life.soup import soup
from tests.browser.shelf import backed_up, play_cat

SIDE, BOARDS = 6300, 500


def run(bench):
    rows = [*reopening(bench), restoring(bench)]
    bench.table("The shelf", ["Work", "Seconds"], [[work, f"{it:.1f}"] for work, it in rows])


def reopening(bench):
    cells = soup((0, 0, SIDE, SIDE), 1)
    with TemporaryDirectory() as folder, bench.visit("life?pattern=blank") as visitor:
        file = Path(folder, "soup.rle")
        megabytes = file.write_text(write_pattern(Pattern(cells))) / 1e6

        def until_shown():
            shown = expect(visitor["population"])
            shown.to_have_attribute("data-value", str(cells.population), timeout=120_000)
            return perf_counter() - started

        started = perf_counter()
        visitor["open-file"].set_input_files(file)
        yield f"Opening {megabytes:.0f} MB of RLE", until_shown()
        visitor.page.wait_for_url("**board=**")
        visitor.open("life?pattern=glider").open("shelf")
        started = perf_counter()
        visitor["shelf-item"].first.click()
        yield "Reopening it from the shelf", until_shown()


def restoring(bench):
    with bench.visit("") as visitor:
        backup = backed_up(play_cat(visitor, 1))
    [board] = backup["boards"]
    backup["boards"] = [
        board | {"id": f"{n:x}", "query": board["query"].replace("seed=1", f"seed={n}")}
        for n in range(BOARDS)
    ]
    with TemporaryDirectory() as folder, bench.visit("") as visitor:
        file = Path(folder, "backup.json")  # Playwright is slow to pass so many bytes itself.
        file.write_text(json.dumps(backup))
        started = perf_counter()
        visitor["import-all"].set_input_files(file)
        expect(visitor["notice"]).to_contain_text(str(BOARDS))
        return f"Restoring a backup of {BOARDS} boards", perf_counter() - started
