"""lifelib's census, as an oracle and as a peer."""

import subprocess
from importlib.util import find_spec
from pathlib import Path

import pytest

from gridarium.life.formats import write_pattern
from tests.oracles import program

SOURCE = Path(__file__).with_name("lifelib_census.cpp")


def build_lifelib(folder):
    """Compile it, which takes a while. It is written for x86 processors."""
    if not (library := find_spec("lifelib")):
        pytest.skip("python-lifelib is not installed")
    binary, include = Path(folder, "lifelib-census"), Path(library.origin).parent
    options = ["-std=c++11", "-O3", "-march=native", "-w", f"-I{include}"]
    subprocess.run([program("g++"), *options, SOURCE, "-o", binary], check=True)
    return binary


def lifelib_censuses(binary, patterns, *, hasty):
    """Each pattern's counts, and the seconds that they took."""
    bodies = (write_pattern(pattern).partition("B3/S23")[2] for pattern in patterns)
    text = "".join("".join(body.split()) + "\n" for body in bodies)
    run = subprocess.run(
        [binary, "hasty" if hasty else "careful"],
        input=text,
        text=True,
        capture_output=True,
        check=True,
    )
    *lines, [seconds] = map(str.split, run.stdout.splitlines())
    counts = [dict(zip(words[::2], map(int, words[1::2]), strict=True)) for words in lines]
    return counts, float(seconds)
