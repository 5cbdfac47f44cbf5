"""Life soups on the unbounded plane, beside QuickLife."""

from tests.bench.life_race import HEADINGS, race_soup


def run(bench):
    results = [
        race_soup(bench, f"{side}x{side} soup, {count:,} generations", side, "B3/S23", count)
        for side, count in [(1024, 1000), (2048, 1000), (4096, 1000), (1280, 20_000)]
    ]
    bench.table("Life: soups", HEADINGS, [result.row() for result in results])
