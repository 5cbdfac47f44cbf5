"""Each entry's claim, proved with bgolly and a naive Life, and not with our own engines."""

import re
import subprocess
from collections import Counter
from math import lcm

import pytest

from gridarium.life import library, read_pattern, write_pattern
from gridarium.life.library.entry import Grows, Moves, Reflects, Repeats, Settles
from tests.bench.life_race import PATTERNS
from tests.oracles import program


def entries(*claims):
    chosen = [entry for entry in library.ENTRIES if isinstance(entry.claim, claims)]
    return pytest.mark.parametrize("entry", chosen, ids=lambda entry: entry.name)


def ants_step(world):
    """States 2 to 9 are an ant facing north, east, south or west, on a light or a dark square."""
    ants = {cell: divmod(state - 2, 4) for cell, state in world.items() if state > 1}
    new = world | {cell: 1 - dark for cell, (dark, _) in ants.items()}
    for (x, y), (dark, facing) in ants.items():
        facing = (facing + (-1 if dark else 1)) % 4
        cell = x + (0, 1, 0, -1)[facing], y + (-1, 0, 1, 0)[facing]
        new[cell] = 2 + 4 * new.get(cell, 0) + facing
    return {cell: state for cell, state in new.items() if state}


def naive_step(world, rule):
    """`world` maps cells to states."""
    if rule == "Langtons-Ant":
        return ants_step(world)
    births, survivals, states = {
        "B3/S23": ({3}, {2, 3}, 2),
        "B36/S23": ({3, 6}, {2, 3}, 2),
        "/2/3": ({2}, set(), 3),
        "WireWorld": ({1, 2}, set(), 4),
    }[rule]
    around = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    counts = Counter((x + dx, y + dy) for (x, y), s in world.items() if s == 1 for dx, dy in around)
    if rule == "WireWorld":
        return {
            at: 1 if s == 3 and counts[at] in births else min(s + 1, 3) for at, s in world.items()
        }
    new = {cell: 1 for cell, count in counts.items() if count in births and cell not in world}
    for cell, state in world.items():
        new[cell] = 1 if state == 1 and counts[cell] in survivals else (state + 1) % states
    return {cell: state for cell, state in new.items() if state}


def placed(world):
    left, top = min(x for x, _ in world), min(y for _, y in world)
    return {(x - left, y - top): state for (x, y), state in world.items()}, left, top


def populations(entry, generations, folder):
    (folder / "entry.rle").write_text(write_pattern(entry.pattern), encoding="utf-8")
    command = [program("bgolly"), "-m", str(generations), "-i", "1", folder / "entry.rle"]
    if entry.pattern.rule.tree:
        command[1:1] = ["-a", "RuleLoader", "-s", f"{PATTERNS.parent}/Rules/"]
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return [int(n) for n in re.findall(r"^\d+: (\d+)$", printed.replace(",", ""), re.MULTILINE)]


def objects(entry, generation, folder):
    """The shapes of the connected parts, wherever they are."""
    command = [program("bgolly"), "-q", "-q", "-m", str(generation), "-i", "1", "-o"]
    subprocess.run(
        [*command, folder / "then.rle", folder / "entry.rle"], check=True, capture_output=True
    )
    left, shapes = set(read_pattern((folder / "then.rle").read_bytes()).cells.points()), Counter()
    while left:
        part = [left.pop()]
        for x, y in part:
            touching = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} & left
            part += touching
            left -= touching
        shapes[frozenset(placed(dict.fromkeys(part))[0])] += 1
    return shapes


@entries(Repeats, Moves)
def test_period_and_speed(entry):
    cells = entry.pattern.cells
    world = {point: cells[point] for point in cells.points()}
    first, left, top = placed(world)
    for age in range(1, entry.claim.period + 1):
        world = naive_step(world, entry.rule)
        now, x, y = placed(world)
        assert (now == first) == (age == entry.claim.period)
    moves = [entry.claim.near, entry.claim.far] if isinstance(entry.claim, Moves) else [0, 0]
    assert sorted([abs(x - left), abs(y - top)]) == moves


def heading(glider):
    world = dict.fromkeys(glider, 1)
    shape, left, top = placed(world)
    for _ in range(4):
        world = naive_step(world, "B3/S23")
    later, x, y = placed(world)
    assert (len(shape), later) == (5, shape)
    return complex(x - left, y - top)


@entries(Reflects)
def test_reflection(entry):
    first = world = dict.fromkeys(entry.pattern.points(), 1)
    for _ in range(360):
        world = naive_step(world, "B3/S23")
    turn = heading(world.keys() - first.keys()) / heading(first.keys() - world.keys())
    assert turn in {90: (1j, -1j), 180: (-1,)}[entry.claim.degrees]
    reflector = world = dict.fromkeys(first.keys() & world.keys(), 1)
    for age in range(1, entry.claim.period + 1):
        world = naive_step(world, "B3/S23")
        assert (world == reflector) == (age == entry.claim.period)


@entries(Settles)
def test_lifespan(entry, tmp_path):
    age, period = entry.claim.generation, entry.claim.period
    counts = populations(entry, age + 1000, tmp_path)
    assert counts[age] == entry.claim.population
    assert counts[age:-period] == counts[age + period :]

    def unchanging(generation):
        later = generation + lcm(4, period)
        return objects(entry, generation, tmp_path) == objects(entry, later, tmp_path)

    assert (unchanging(age - 1), unchanging(age)) == (False, True)


@entries(Grows)
def test_growth(entry, tmp_path):
    period, cells = entry.claim.period, entry.claim.cells
    counts = populations(
        entry, 22_000 if entry.pattern.rule.tree else 3000 if cells else 400, tmp_path
    )
    late = counts[len(counts) // 2 :]
    gains = [after - before for before, after in zip(late, late[period:], strict=False)]
    if cells:
        assert set(gains) == {cells}
    else:
        (acceleration,) = {
            after - before for before, after in zip(gains, gains[period:], strict=False)
        }
        assert acceleration > 0


def test_names_are_distinct_and_forgiving():
    assert len({entry.name for entry in library.ENTRIES}) == len(library.ENTRIES) >= 40
    assert library.find("Kok's Galaxy").name == "koks-galaxy"
    assert library.find("LWSS").title == "Lightweight spaceship"


def test_search_puts_titles_first():
    assert [entry.name for entry in library.search("GUN")] == [
        "gosper-glider-gun",
        "simkin-glider-gun",
        "kaleidoscope",
    ]
    assert library.search("block")[0].name == "block"
    assert [entry.name for entry in library.search("eppstein 2c/7")] == ["weekender"]
