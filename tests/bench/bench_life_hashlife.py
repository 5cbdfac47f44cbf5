"""Long runs of patterns from Golly's collection, beside its HashLife."""

from statistics import geometric_mean

from tests.bench.life_race import HEADINGS, race_file

RUNS = {
    "Life/Methuselahs/acorn.lif": 20,
    "Life/Breeders/breeder.lif": 20,
    "Life/Methuselahs/lidka-predecessor.rle": 20,
    "Life/Guns/Cordership-gun-p784.rle": 20,
    "HashLife/metacatacryst.mc": 20,
    "Life/Signal-Circuitry/Turing-Machine-3-state.rle": 12,
    "HashLife/metapixel-galaxy.mc.gz": 16,
}


def run(bench):
    results = [race_file(bench, name, power) for name, power in RUNS.items()]
    mean = geometric_mean(result.ours / result.theirs for result in results)
    summary = ["Geometric mean", "HashLife", "", "", f"{mean:.1f} times as long", "", ""]
    bench.table("Life: long runs", HEADINGS, [*(result.row() for result in results), summary])
