"""Traced functions, run by wasmtime, against the same Python run on plain numbers."""

import random
from operator import and_, or_, xor

import numpy as np
import pytest

from gridarium.simd.runtimes import in_wasmtime
from gridarium.simd.tracer import Module, Number, repeat, when


def compiled(body, *parameters):
    module = Module()
    module.function(body, *parameters)
    function, memory, _ = in_wasmtime(bytes(module), 256)
    return function(body.__name__), memory


@pytest.mark.parametrize("seed", range(20))
def test_a_bitwise_function_gives_what_numpy_does(seed):
    def formula(*planes):
        chance, planes = random.Random(seed), list(planes)
        for _ in range(12):
            a, b = (~p if chance.random() < 0.5 else p for p in (planes[-1], chance.choice(planes)))
            planes.append(chance.choice([and_, or_, xor, xor])(a, b))
        return planes[-1] << 3 ^ ~planes[-2] >> 7

    def kernel(at):
        at.store(48, formula(*(at.bits(16 * index) for index in range(3))))

    run, memory = compiled(kernel, Number)
    memory[:48] = list(random.Random(seed).randbytes(48))
    run(0)
    words = memory.view(np.uint32).reshape(-1, 4)
    assert words[3].tolist() == formula(*words[:3]).tolist()


@pytest.mark.parametrize("times", [0, 1, 10])
def test_loops_count_and_nest(times):
    def kernel(at, count):
        total = at.counter()
        for outer in repeat(count):
            for inner in repeat(outer):
                total.add(inner * 3 + (at + 200))
        at.write(0, total.now() + (at + 200))  # Also computed in a loop that may never run.

    run, memory = compiled(kernel, Number, Number)
    run(0, times)
    expected = sum(inner * 3 + 200 for outer in range(times) for inner in range(outer)) + 200
    assert memory.view(np.uint32)[0] == expected


@pytest.mark.parametrize(("flag", "expected"), [(0, [0, 7]), (1, [8, 8]), (4, [11, 11])])
def test_a_condition_guards_only_its_own_body(flag, expected):
    def kernel(at, condition):
        with when(condition):
            at.write(0, condition + 7)
        at.write(4, condition + 7)

    run, memory = compiled(kernel, Number, Number)
    run(0, flag)
    assert memory.view(np.uint32)[:2].tolist() == expected


def test_branching_on_data_is_refused():
    with pytest.raises(TypeError, match="cannot branch"):
        compiled(lambda at: at.bits(0) or at.bits(16), Number)


@pytest.mark.parametrize(("a", "b"), [(0, 1), (7, 2), (2, 7), (5, 5), (-3, 9)])
def test_numbers_have_no_sign(a, b):
    def kernel(at, first, second):
        for place, result in enumerate([first // second, first.at_most(second), first.is_zero()]):
            at.write(4 * place, result)
        at.write_byte(13, 0x1FE)

    run, memory = compiled(kernel, Number, Number, Number)
    run(0, a, b)
    a %= 2**32
    assert memory.view(np.uint32)[:5].tolist() == [a // b, min(a, b), a == 0, 0xFE00, 0]


@pytest.mark.parametrize("skipped", range(4))
def test_words_move_between_vectors_and_numbers(skipped):
    def kernel(at):
        joined = at.bits(0).then(at.word_spread(20), skipped)
        at.store(32, joined)
        at.write(48, joined.word(1) & 0xF0000000)
        at.write(52, joined.any() * 2 + (joined ^ joined).any())

    run, memory = compiled(kernel, Number)
    words = memory.view(np.uint32)
    words[:8] = [0x11111111 * n for n in range(8, 16)]
    run(0)
    expected = [*words[skipped:4], *[words[5]] * skipped]
    assert words[8:14].tolist() == [*expected, expected[1] & 0xF0000000, 2]
