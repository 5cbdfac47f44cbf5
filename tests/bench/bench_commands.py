"""The command's largest jobs, each as a whole process."""

import subprocess
import sys
from tempfile import TemporaryDirectory
from time import perf_counter

JOBS = {
    "A PDF of 500 expert mazes": "maze --level expert --count 500 -o a.pdf",
    "Forty 100x100 hexagonal mazes as SVG": (
        "maze --shape hex --rows 100 --columns 100 --count 40 -o a.svg"
    ),
    "A 1000x1000 maze as PNG": "maze --rows 1000 --columns 1000 -o a.png",
    "Ten floors of 301x301": (
        "dungeon --method rooms-and-mazes --rows 301 --columns 301 --floors 10 -o a.json"
    ),
    "Thirty hard 11x11 cat deals": "cat deal --size 11 --difficulty hard --count 30 -o a.json",
}


def run(bench):
    rows = [[job, f"{timed(words):.1f}"] for job, words in JOBS.items()]
    bench.table("Large jobs in the command", ["Work", "Seconds"], rows)


def timed(words):
    with TemporaryDirectory() as folder:
        started = perf_counter()
        command = [sys.executable, "-m", "gridarium", *words.split(), "--seed", "1"]
        subprocess.run(command, cwd=folder, check=True)
        return perf_counter() - started
