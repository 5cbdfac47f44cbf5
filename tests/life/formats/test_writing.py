import subprocess
from dataclasses import replace

import numpy as np
import pytest

from gridarium.core.errors import InputError
from gridarium.life import Cells, Pattern, parse_rule, read_pattern, write_pattern
from tests.oracles import program

COMMENTS = ("x = 1, y = 2", "", "  indented", "Rule: see below", "!")


def random_pattern(rule, generation=0):
    rule = parse_rule(rule)
    chance = np.random.default_rng(7)
    states = chance.integers(0, rule.states, (30, 90)) * (chance.random((30, 90)) < 0.6)
    states[10:13] = 0
    cells = Cells.from_array(states.astype(np.uint8), -47, -11)
    return Pattern(cells, rule, generation, "Naïve <name>", "Ann", COMMENTS)


CASES = [
    *((kind, "B3/S23") for kind in ("rle", "cells", "mc")),
    *(
        (kind, rule)
        for kind in ("rle", "mc")
        for rule in ("B36/S23:T100,41", "345/2/40", "B01245/S0128")
    ),
]


@pytest.mark.parametrize(("kind", "rule"), CASES)
def test_what_is_written_reads_back_whole(kind, rule):
    pattern = random_pattern(rule, generation=10**20 + 1)
    assert read_pattern(write_pattern(pattern, kind)) == pattern


@pytest.mark.parametrize("kind", ["rle", "cells", "mc"])
def test_an_empty_pattern_reads_back(kind):
    assert read_pattern(write_pattern(Pattern(), kind)) == Pattern()


@pytest.mark.parametrize(("kind", "rule"), CASES)
def test_golly_opens_what_is_written(kind, rule, tmp_path):
    pattern = random_pattern(rule, generation=0 if kind == "cells" else 5)
    ours, theirs = tmp_path / f"ours.{kind}", tmp_path / "theirs.rle"
    ours.write_text(write_pattern(pattern, kind), encoding="utf-8")
    algorithm = (
        "Generations" if pattern.rule.states > 2 else "QuickLife" if kind != "mc" else "HashLife"
    )
    last = str(pattern.generation + 9)
    command = [program("bgolly"), "-a", algorithm, "-m", last, "-i", "1", "-o", theirs, ours]
    subprocess.run(command, check=True, capture_output=True)
    assert read_pattern(theirs.read_bytes()).centred().cells == pattern.after(9).centred().cells


def test_rle_is_as_others_write_it():
    text = write_pattern(read_pattern("#CXRLE Pos=2,-3 Gen=4\n.O\n\n\nOOO"))
    assert text.splitlines()[-2:] == ["x = 3, y = 4, rule = B3/S23", "bo3$3o!"]
    assert max(map(len, write_pattern(random_pattern("B3/S23")).splitlines())) <= 70


def test_a_comment_cannot_become_cells():
    pattern = replace(read_pattern("o!"), name="a\n3o!")
    assert read_pattern(write_pattern(pattern)).cells == pattern.cells


def test_what_a_format_cannot_hold_is_refused():
    with pytest.raises(InputError, match="only live and dead"):
        write_pattern(random_pattern("345/2/4"), "cells")
    nodes = [f"{level} {n} {n} {n} {n}" for n, level in enumerate(range(4, 40), 1)]
    vast = read_pattern("\n".join(["[M2]", "*$", *nodes]))
    for kind in ("rle", "cells"):
        with pytest.raises(InputError, match="macrocell"):
            write_pattern(vast, kind)
    assert read_pattern(write_pattern(vast, "mc")) == vast
