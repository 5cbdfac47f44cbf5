"""The command beside bgolly: the whole process, with starting up, reading and writing."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gridarium.life import read_pattern
from tests.bench.life_race import PATTERNS
from tests.oracles import program

LOAFER_GUN = str(PATTERNS / "HashLife/loafer-gun-p8388608-linear.mc.gz")
RUNS = [  # The title, what to run, how far, and the algorithm that suits it in Golly.
    ("The loafer gun to 2^13", [LOAFER_GUN], 2**13, "HashLife"),
    (
        "A glider on T10000,10000 to 10^6",
        ["glider", "--rule=B3/S23:T10000,10000"],
        10**6,
        "QuickLife",
    ),
    ("Gosper's gun to 10^7", ["gosper-glider-gun"], 10**7, "HashLife"),
]
# An installed package has its bytecode, so the first, untimed run must be allowed to write ours.
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}


def run(bench):
    rows = []
    for title, source, generations, algorithm in RUNS:
        with tempfile.TemporaryDirectory() as folder:
            start, ours, theirs = (Path(folder, f"{name}.rle") for name in ("start", "a", "b"))
            command = [sys.executable, "-m", "gridarium", "life", "run", *source, "--format=rle"]
            _timed([*command, "--generations=0"], start)
            seconds = _timed([*command, f"--generations={generations}"], ours)
            steps = ["-m", str(generations), "-i", str(generations), "-q", "-q", "-o", theirs]
            path = source[0] if Path(source[0]).is_file() else start
            peer = _timed([program("bgolly"), "-a", algorithm, *steps, path], Path(folder, "log"))
            own, other = (read_pattern(end.read_bytes()).cells for end in (ours, theirs))
            assert (own.population, own.bounds[2:]) == (other.population, other.bounds[2:]), title
        rows.append([title, f"{seconds:.2f} s", f"{peer:.2f} s", f"{2 * peer + 1:.2f} s"])
    bench.table("Life: the command, writing RLE", ["Work", "Gridarium", "bgolly", "Target"], rows)


def _timed(command, output):
    started = time.perf_counter()
    with output.open("wb") as file:
        subprocess.run(command, check=True, stdout=file, stderr=subprocess.DEVNULL, env=ENVIRONMENT)
    return time.perf_counter() - started
