import re
from collections import defaultdict
from itertools import permutations, product

import pytest

from gridarium.core.errors import InputError
from gridarium.dungeon import Excavation, TemplatesSettings, make_dungeon
from tests.dungeon.checks import beside, check, flood

STEPS = {"↑": (-1, 0), "→": (0, 1), "↓": (1, 0), "←": (0, -1)}


def check_plan(text, total, start, end):
    marks, ways = {}, {}
    for row, line in enumerate(text.splitlines()):
        for column, label in enumerate(line.split()):
            if label != ".":
                marks[row, column] = mark = label.rstrip("↑→↓←")
                steps = (STEPS[arrow] for arrow in label.removeprefix(mark))
                ways[row, column] = {(row + down, column + right) for down, right in steps}
    assert (len(marks), marks[start], marks[end]) == (total, "PS", "E")
    assert all(room in ways[other] for room in ways for other in ways[room])
    assert len(ways[start]) == len(ways[end]) == 1
    assert sum(map(len, ways.values())) == 2 * (total - 1)
    path = [start]
    while path[-1] != end:
        [onward] = [room for room in ways[path[-1]] if marks[room] != "X" and room not in path]
        path.append(onward)
    assert len(path) == total - list(marks.values()).count("X")
    return path


def possible_totals(cells):
    """By trying every set of rooms: the others must hang together, and touch both ends."""
    totals = defaultdict(set)
    for start, end in permutations(cells, 2):
        others = [cell for cell in cells if cell not in (start, end)]
        if end in beside(start):
            totals[start, end].add(2)
        for picks in product([False, True], repeat=len(others)):
            rooms = {cell for cell, picked in zip(others, picks, strict=True) if picked}
            touching = rooms.intersection(beside(start)) and rooms.intersection(beside(end))
            if touching and len(flood(min(rooms), rooms)) == len(rooms):
                totals[start, end].add(len(rooms) + 2)
    return totals


def plan_for(rows, columns, total, start, end, **options):
    places = {"start": "{},{}".format(*start), "end": "{},{}".format(*end)}
    settings = TemplatesSettings(grid=f"{rows}x{columns}", rooms=total, **places, **options)
    excavation = Excavation(settings)
    for _ in excavation.steps:
        pass
    return excavation.site.plan


@pytest.mark.parametrize("size", [(1, 4), (2, 2), (2, 4), (3, 3)], ids=str)
def test_exactly_the_impossible_requests_are_refused(size):
    cells = list(product(*map(range, size)))
    for (start, end), possible in possible_totals(cells).items():
        for total in range(1, len(cells) + 2):
            if total in possible:
                check_plan(plan_for(*size, total, start, end, seed=total), total, start, end)
                continue
            with pytest.raises(InputError, match=r"^Impossible") as refusal:
                plan_for(*size, total, start, end)
            offered = set(map(int, re.findall(r"\d+", str(refusal.value).split("nearest")[1])))
            assert min(possible, key=lambda n: abs(n - total)) in offered <= possible


@pytest.mark.parametrize(("total", "end"), [(400, (19, 19)), (399, (0, 1)), (39, (19, 19))])
def test_a_large_grid_is_filled_mostly_by_its_main_path(total, end):
    plan = plan_for(20, 20, total, (0, 0), end, dead_ends=0)
    assert len(check_plan(plan, total, (0, 0), end)) > 0.8 * total


def test_the_tiles_have_the_links_of_the_plan():
    settings = TemplatesSettings(grid="6x6", rooms=20, start="0,0", end="5,5")
    dungeon = make_dungeon(settings)
    check(dungeon, settings)
    check_plan(dungeon.plan, 20, (0, 0), (5, 5))
    assert (len(dungeon.links), len(dungeon.doors)) == (19, 19)
    assert [side // 8 for side in (*dungeon.start, *dungeon.goal)] == [0, 0, 5, 5]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"grid": "6x6", "rooms": 5}, "too far .* is 11"),
        ({"grid": "6x6", "rooms": 37}, "holds only 36"),
        ({"grid": "6x6", "rooms": 36, "start": "0,1", "end": "1,0"}, "cut off .* is 35"),
        ({"end": "6,0"}, "outside the grid"),
        ({"start": "2,2", "end": "(2, 2)"}, "different rooms"),
        ({"grid": "1x1"}, "need two rooms"),
        ({"grid": "6x6", "rows": 20}, "need 49 rows"),
        ({"grid": "six"}, "like 6x6"),
        ({"grid": "99x2"}, "from 1 to 37"),
    ],
)
def test_refusals_give_the_reason(options, words):
    with pytest.raises(InputError, match=words):
        make_dungeon(TemplatesSettings(**options))
