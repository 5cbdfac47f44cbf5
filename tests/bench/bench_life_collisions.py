"""Collisions in the page, from the press of the button until the grid is on screen."""

import time

from playwright.sync_api import expect

MOST_SECONDS = 2


def run(bench):
    with bench.visit("life?pattern=blank") as visitor:
        time.sleep(1)  # Let the browser finish compiling Python itself.
        button, started = visitor.reveal("collide"), time.perf_counter()
        button.click()
        visitor["collision-70"].wait_for()
        seconds = {"Two gliders, the first time": time.perf_counter() - started}
        expect(visitor["collisions-tally"]).to_contain_text("71 different ways")
        started = time.perf_counter()
        visitor["collider-2"].select_option("lightweight-spaceship")
        visitor["collision-200"].wait_for()
        seconds["A glider and a lightweight spaceship"] = time.perf_counter() - started
    rows = [[title, f"{taken:.2f} s"] for title, taken in seconds.items()]
    bench.table("Life: every collision, in Chromium", ["Objects", "Time"], rows)
    assert next(iter(seconds.values())) < MOST_SECONDS
