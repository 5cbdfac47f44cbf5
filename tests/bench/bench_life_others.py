"""More of Golly's collection, one of each kind, the worst that we know of included."""

from tests.bench.life_race import race_files

RUNS = {
    "Life/Methuselahs/iwona.rle": 20,
    "Life/Puffers/puffer-train.rle": 20,
    "Life/Breeders/switch-engine-breeder.rle": 18,
    "Life/Guns/2c5-spaceship-gun-p416.rle": 20,
    "Life/Oscillators/DRH-oscillators.rle": 16,
    "Life/Miscellaneous/twinprimes.rle": 16,
    "Life/Signal-Circuitry/Unit-Life-Deep-Cell.rle": 20,
    "HashLife/gotts-dots.mc": 24,
    "HashLife/hexadecimal.mc.gz": 16,
}


def run(bench):
    race_files(bench, "Life: other long runs", RUNS)
