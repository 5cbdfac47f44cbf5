"""Long runs of patterns from Golly's collection, beside its HashLife and beside lifelib."""

import tempfile
import time
from pathlib import Path
from statistics import geometric_mean

from gridarium.core.work import finish
from gridarium.life import read_pattern
from gridarium.life.formats import macrocell
from tests.bench.life_race import PATTERNS, race_file

# Each runs to a power of two that takes Golly a third of a second or more. LWSS-breeder, iwona and
# lidka-predecessor may take less, since more generations add almost nothing to their time.
RUNS = {
    "Life/Guns/2c5-spaceship-gun-p690.rle": 20,
    "Life/Guns/7-in-a-row-Cordership-V-gun.rle": 12,
    "Life/Guns/golly-ticker.rle": 20,
    "Life/Breeders/LWSS-breeder.rle": 20,
    "Life/Breeders/one-cell-thick-quadratic-growth-2596x1.rle": 18,
    "Life/Breeders/pi-blink-breeder2.rle": 25,
    "Life/Breeders/switch-engine-ping-pong.rle": 22,
    "Life/Puffers/c4-diagonal-puffer.rle": 17,
    "Life/Puffers/line-puffer-unstable.rle": 14,
    "Life/Puffers/puffer-2c5.rle": 21,
    "Life/Rakes/c4-sideways-rake.rle": 17,
    "Life/Methuselahs/ark2.rle": 20,
    "Life/Methuselahs/iwona.rle": 20,
    "Life/Methuselahs/lidka-predecessor.rle": 20,
    "Life/Oscillators/DRH-oscillators.rle": 16,
    "Life/Miscellaneous/twinprimes.rle": 18,
    "Life/Signal-Circuitry/Turing-Machine-3-state.rle": 17,
    "HashLife/demonoid-c512-hashlife-friendly.mc.gz": 16,
    "HashLife/gotts-dots.mc": 26,
    "HashLife/hexadecimal.mc.gz": 16,
    "HashLife/jagged.mc": 21,
    "HashLife/metacatacryst.mc": 22,
    "HashLife/metapixel-galaxy.mc.gz": 19,
}
HEADINGS = ["Pattern", "Gridarium", "Golly", "lifelib", "Over Golly's", "Ends on", "Memory"]


def run(bench):
    import lifelib

    session = lifelib.load_rules("b3s23")  # It compiles itself the first time, with g++.
    rows, ours, lifelibs = [], [], []
    for name, power in RUNS.items():
        result, seconds = race_file(bench, name, power), _in_lifelib(session, name, power)
        ours.append(result.ours / result.theirs)
        lifelibs.append(seconds / result.theirs)
        times = (f"{each:.2f} s" for each in (result.ours, result.theirs, seconds))
        memory = f"{result.memory >> 20} MB"
        rows.append([result.title, *times, f"{ours[-1]:.2f}", result.engine, memory])
    means = (f"{geometric_mean(ratios):.2f}" for ratios in (ours, [1], lifelibs))
    rows.append(["Geometric mean, over Golly's time", *means, "", "", ""])
    bench.table("Life: long runs", HEADINGS, rows)


def _in_lifelib(session, name, power):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "start.mc")
        path.write_text(finish(macrocell.write(read_pattern((PATTERNS / name).read_bytes()))))
        pattern = session.lifetree(memory=1000, n_layers=1).load(str(path))
    started = time.perf_counter()
    pattern.advance(2**power)
    return time.perf_counter() - started
