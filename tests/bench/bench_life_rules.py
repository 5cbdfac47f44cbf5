"""Other families of rules on a torus, beside the best of Golly's algorithms for each."""

from tests.bench.life_race import HEADINGS, race_soup

# Three that stay busy: one close to Life, one far from it, and one with a long name.
NON_TOTALISTIC = [
    "B3/S23-a4ei6",
    "B2-a3i/S12-k3a",
    "B2ci3ai4-ejnqr5-cjkq6cn7/S1e2ack3-ey4-iqrt5ckn6ek",
]


def run(bench):
    races = [(rule, 1000, "QuickLife") for rule in NON_TOTALISTIC]
    races += [("345/2/4", 100, "Generations")]
    results = []
    for rule, count, algorithm in races:
        title = f"{rule}, {count} generations"
        results.append(race_soup(bench, title, 1024, f"{rule}:T1024,1024", count, [algorithm]))
    bench.table("Life: a 1024x1024 torus", HEADINGS, [result.row() for result in results])

    grids = ["K768*,768", "K768,768*+1", "C768,768", "S768", "T768+5,768"]
    results = [race_soup(bench, grid, 768, f"B3/S23:{grid}", 1000) for grid in grids]
    bench.table("Life: twisted grids, 1000 generations", HEADINGS, [it.row() for it in results])
