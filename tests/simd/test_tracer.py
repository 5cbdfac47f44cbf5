"""Traced bitwise functions, run by wasmtime, against the same Python run on NumPy's numbers."""

import random
from operator import and_, or_, xor

import numpy as np
import pytest

from gridarium.simd.arrays import Array
from gridarium.simd.program import Program, compiled, translated


class Formula(Program):
    def __init__(self, seed):
        self.seed, self.rows = seed, Array(np.uint32, 4, 4)

    def of(self, *planes):
        chance, planes = random.Random(self.seed), list(planes)
        for _ in range(12):
            a, b = (~p if chance.random() < 0.5 else p for p in (planes[-1], chance.choice(planes)))
            planes.append(chance.choice([and_, or_, xor, xor])(a, b))
        return planes[-1] << 3 ^ ~planes[-2] >> 7

    @compiled
    def run(self) -> None:
        self.rows.set_vector(3, self.of(*map(self.rows.vector, range(3))))


@pytest.mark.parametrize("seed", range(20))
def test_a_bitwise_function_gives_what_numpy_does(seed):
    formula = translated(Formula(seed))
    words = np.frombuffer(random.Random(seed).randbytes(48), np.uint32).reshape(3, 4)
    formula.rows.write(0, words)
    formula.run()
    assert formula.rows.read(3, 4).tolist() == formula.of(*words).tolist()
