"""How long the cat's solver thinks in Chromium, and how often each cat escapes a novice."""

import json
from statistics import median, quantiles

from gridarium.cat import CATS, CatSettings, deal
from gridarium.cat.deals import game_on
from gridarium.cat.novice import novice_move

BOARDS = 200

# Times fair deals, then every hint and perfect cat's step of whole games, then the step that
# punishes a bad first move. A slice is the work between two chances to answer the visitor.
TIMINGS = """
import json
from time import perf_counter
from gridarium.cat import CatSettings
from gridarium.cat.coach import hinting
from gridarium.cat.deals import dealing, game_on
from gridarium.cat.novice import novice_move

def measure(size, barriers, deals, games):
    times, slices = {"Fair deal": [], "Hint": [], "Perfect cat’s step": []}, []

    def timed(task, thinking):
        started = perf_counter()
        while True:
            resumed = perf_counter()
            try:
                next(thinking)
            except StopIteration as stop:
                times[task].append(perf_counter() - started)
                return stop.value
            finally:
                slices.append(perf_counter() - resumed)

    for seed in range(1, deals + 1):
        settings = CatSettings("perfect", size=size, barriers=barriers, seed=seed)
        game = game_on(timed("Fair deal", dealing(settings)), settings)
        if seed <= games:
            timed("Perfect cat’s step", game.playing(novice_move(game.board)))
            while not game.over:
                cell = timed("Hint", hinting(game.board)).cell
                game = timed("Perfect cat’s step", game.playing(cell))
    return json.dumps([times, max(slices)])
"""


def run(bench):
    thinking_times(bench)
    escape_rates(bench)


def thinking_times(bench):
    rows = []
    with bench.visit("cat?seed=1") as visitor:
        visitor.python(TIMINGS)
        for size, barriers, deals, games in [(9, 6, 100, 10), (11, 8, 40, 4)]:
            board = f"{size}×{size}, {barriers} barriers"
            times, longest = json.loads(visitor.python(f"measure{size, barriers, deals, games}"))
            for task, each in times.items():
                figures = median(each), quantiles(each, n=20)[-1], max(each)
                target = 1000 if size == 11 else 500 if task == "Fair deal" else 100
                rows.append([board, task, len(each), *(round(1000 * x) for x in figures), target])
            rows.append([board, "Longest without a pause", "", "", "", round(1000 * longest), ""])
    headings = ["Board", "Task", "Runs", "Median", "95th percentile", "Worst", "Target for 95th"]
    bench.table("The cat’s solver, in milliseconds", headings, rows)


def escape_rates(bench):
    rows = []
    for difficulty in ("easy", "medium", "hard", "fair", "random"):
        escapes = dict.fromkeys(CATS, 0)
        for seed in range(1, BOARDS + 1):
            board = deal(CatSettings(difficulty=difficulty, seed=seed))
            for cat in CATS:
                game = game_on(board, CatSettings(cat, seed=seed))
                escapes[cat] += game.played_out(novice_move).board.escaped
        rows.append([difficulty, *(f"{count / BOARDS:.1%}" for count in escapes.values())])
    bench.table(f"Escapes from the novice, on {BOARDS} boards of 9×9", ["Board", *CATS], rows)
