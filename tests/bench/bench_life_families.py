"""Larger than Life and rule tables, beside Golly's algorithms for them."""

from tests.bench.life_race import HEADINGS, race_file, race_soup

BOSCO = "R5,C0,M1,S34..58,B34..45,NM"
TABLES = {
    "WireWorld/primes.mc": 21,
    "WireWorld/NylesHeise.mcl": 14,
    "Self-Rep/Codd/golly-constructor.rle.gz": 28,
    "Self-Rep/Codd/Goucher-replicator.mc.gz": 23,
}


def run(bench):
    results = [
        race_soup(bench, f"Bosco's rule, 1024x1024 {where}", 1024, rule, 500, ["Larger than Life"])
        for where, rule in (("torus", f"{BOSCO}:T1024,1024"), ("on the endless plane", BOSCO))
    ]
    results += [race_file(bench, name, power, "RuleLoader") for name, power in TABLES.items()]
    bench.table("Life: Larger than Life and rule tables", HEADINGS, [it.row() for it in results])
