"""The compiler, with the interpreter running the same source as its oracle."""

import itertools
import random

import numpy as np
import pytest

from gridarium.simd.arrays import Array, Variable
from gridarium.simd.compiler import CompileError
from gridarium.simd.lanes import U8x16, U16x8, U32x4
from gridarium.simd.program import Program, compiled, translated, varying


class Tally(Program):
    total = Variable()

    @compiled
    def add(self, amount: int) -> None:
        self.total += amount


class Numbers(Program):
    def __init__(self):
        self.tally, self.weights = Tally(), (3, -5, 7)
        self.table = Array(np.int32, 40, 3)
        self.table.write(0, range(-60, 60))

    @compiled
    def arithmetic(self, a: int, b: int) -> int:
        mixed = (a + b) * (3 - a) ^ ~b & (a | 9) ^ -a << 3 ^ b >> 1
        return mixed + abs(a) + min(a, b, 4) * max(a, b) + a.bit_count()

    @compiled
    def division(self, a: int, b: int) -> int:
        return a // b * 1000 + a % b + 50 // b - 50 % b if b else 0

    @compiled
    def comparisons(self, a: int, b: int) -> int:
        truths = a < b, a <= b, a == b, a != b, a >= b, a > b, 2 < a  # noqa: SIM300
        return sum(truth << place for place, truth in enumerate(truths))

    @compiled
    def counted(self, a: int) -> int:
        self.tally.add(1)
        return a

    @compiled
    def short_circuits(self, a: int, b: int) -> int:
        first = (self.counted(a) and self.counted(b)) or self.counted(7)
        second = not a or (b > 0 and not self.counted(a - b))
        return first * 10 + second

    @compiled
    def loops(self, a: int, b: int) -> int:
        total = 0
        for row in range(abs(a) % 40, -1, -2):
            if row == b:
                continue
            for column, weight in enumerate(self.weights):
                if self.table[row, column] == a:
                    break
                self.table[row, column] += weight
                total += self.table[row, column]
            b += 1
        while True:
            total = total // 2
            if abs(total) < 50:
                return total + b

    @compiled
    def old_values_stay(self, a: int, b: int) -> int:
        pair, less, before = [a, b], a < b, a + 1
        a, b = b, a
        for _ in range(a % 5):
            a += 1
        if less:
            b = 0
        return pair[0] * 1000 + before * 100 + (a + 1) * 10 + b

    @compiled
    def recursion(self, a: int, b: int) -> int:
        return self.recursion(b, a % b) if b else a

    @compiled
    def wrapping(self, a: int, b: int) -> int:
        return (a * 0x9E3779B97F4A7C15 + b * 0xFFFFFFFFFFFFFFF1) >> 20 & 0xFFFFFFFF


def test_numbers_behave_as_in_python():
    slow, fast = Numbers(), translated(Numbers())
    names = ["arithmetic", "division", "comparisons", "short_circuits", "loops"]
    for name in [*names, "old_values_stay", "recursion", "wrapping"]:
        for pair in itertools.product([-70001, -7, -1, 0, 1, 2, 7, 38, 2**20], repeat=2):
            assert getattr(fast, name)(*pair) == getattr(slow, name)(*pair), (name, pair)
    assert fast.tally.total == slow.tally.total > 0
    assert fast.table.read(0, 40).tolist() == slow.table.read(0, 40).tolist()


class Vectors(Program):
    def __init__(self, dtype, kind):
        self.kind, self.lanes = kind, 16 // kind.LANE_BYTES
        self.rows = Array(dtype, 24, self.lanes)

    @compiled
    def mix(self, number: int) -> int:
        a, b, constant = self.rows.vector(0), self.rows.vector((0, 3)), self.kind(77)
        picks = range(1, 2 * self.lanes, 2)
        results = [a + b, a - number, constant - a, a & ~b, ~a | 5, constant ^ b, a << 3]
        others = [a >> number % 8, a < b, a <= b, a > 99, a >= b, a == b, a != b, constant < a]
        moved = [a.shuffled(b, picks), constant.shuffled(a, picks), (U8x16(a) & 31).looked_up(b)]
        for row, vector in enumerate(results + others + moved, 3):
            self.rows.set_vector(row, vector)
        self.rows.clear(2, 3)
        return a.lane(1) + (a & number).any() + (b.signs() << 33)


@pytest.mark.parametrize("kinds", [(np.uint8, U8x16), (np.uint16, U16x8), (np.uint32, U32x4)])
def test_vectors_behave_as_in_the_interpreter(kinds):
    programs, chance = (Vectors(*kinds), translated(Vectors(*kinds))), random.Random(1)
    for number in range(20):
        start = np.frombuffer(bytes(chance.choices([0, 0, 0, 5, 130, 255], k=48)), kinds[0])
        outcomes = []
        for program in programs:
            program.rows.write(0, start)
            outcomes.append((program.mix(number), program.rows.read(0, 24).tolist()))
        assert outcomes[0] == outcomes[1]


class Scaled(Program):
    def __init__(self, factor):
        self.factor = factor

    @compiled
    def times(self, number: int) -> int:
        return number * self.factor


def test_programs_share_code_only_under_one_key():
    assert [translated(Scaled(n), key=n).times(5) for n in (2, 3, 2)] == [10, 15, 10]
    assert [translated(Scaled(n)).times(5) for n in (4, 5)] == [20, 25]


class Shifted(Scaled):
    def __init__(self, factor, offset):
        self.factor, self.offset = factor, offset

    @varying
    def line(self, number: int) -> int:
        return self.times(number) + self.offset


def test_another_variant_compiles_only_its_varying_methods():
    pairs = (2, 1), (3, 7), (3, 1)  # The factor is left out of the key, to show what is reused.
    programs = [translated(Shifted(*pair), key="line", variant=pair[1]) for pair in pairs]
    assert [program.line(5) for program in programs] == [11, 17, 11]


class Raises(Program):
    @compiled
    def run(self) -> None:
        raise ValueError


class ChangesAConstant(Program):
    @compiled
    def run(self) -> None:
        self.count = 1


class ChangesType(Program):
    @compiled
    def run(self, number: int) -> None:
        number = U8x16(number)


class ChoosesAList(Program):
    @compiled
    def run(self, number: int) -> int:
        pair = [1, 2]
        if number:
            pair = [3, 4]
        return pair[0]


class BranchesWithin(Program):
    @compiled
    def run(self, number: int) -> int:
        return 1 + (number or 2)


class AssignsWithin(Program):
    @compiled
    def run(self, number: int) -> int:
        return (number := number + 1) * number


class CountsFromTheEnd(Program):
    def __init__(self):
        self.numbers = Array(np.int32, 4)

    @compiled
    def run(self) -> int:
        return self.numbers[-1]


class Untyped(Program):
    @compiled
    def run(self, number) -> None:
        pass


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        (Raises, r"line \d+: Raise is not in the subset"),
        (ChangesAConstant, "declare it as a Variable"),
        (ChangesType, "expected Int, but this is U8x16"),
        (ChoosesAList, "assigned only once"),
        (BranchesWithin, "cannot branch"),
        (AssignsWithin, "does not support item assignment"),
        (Untyped, "annotate"),
        (CountsFromTheEnd, r"line \d+: an index cannot be negative"),
    ],
)
def test_what_is_beyond_the_subset_is_refused(kind, words):
    with pytest.raises(CompileError, match=words):
        translated(kind())
