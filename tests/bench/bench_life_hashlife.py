"""Long runs of patterns from Golly's collection, beside its HashLife."""

from tests.bench.life_race import race_files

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
    race_files(bench, "Life: long runs", RUNS)
