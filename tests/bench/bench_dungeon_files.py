"""Universal VTT from the command, start-up included, beside the Tiled map that needs no picture."""

import subprocess
import sys
from tempfile import TemporaryDirectory
from time import perf_counter

REQUESTS = (
    "",
    "--method rooms-and-mazes --rows 131 --columns 131",
    "--method rooms-and-mazes --rows 301 --columns 301",
    "--method caves --rows 301 --columns 301",
)


def run(bench):
    rows = [
        [f"`{flags or '--seed 1'}`", timed(flags, "dd2vtt"), timed(flags, "tmj")]
        for flags in REQUESTS
    ]
    bench.table("Writing a dungeon in the command", ["Flags", "Universal VTT, s", "Tiled, s"], rows)


def timed(flags, suffix):
    with TemporaryDirectory() as folder:
        command = ["dungeon", "--seed", "1", *flags.split(), "-o", f"{folder}/a.{suffix}"]
        started = perf_counter()
        subprocess.run([sys.executable, "-m", "gridarium", *command], check=True)
        return f"{perf_counter() - started:.1f}"
