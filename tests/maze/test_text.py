import unicodedata
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from gridarium.maze import Growth, MazeSettings, as_blocks, as_lines, make_maze
from scripts.make_fonts import glyphs
from tests.maze.checks import plain

FONTS = Path(__file__).parents[2] / "site" / "fonts"
MAZE = make_maze(MazeSettings("kruskal", rows=14, columns=19, seed=2, braid=0.7))


def test_blocks_are_open_exactly_at_cells_passages_and_doors():
    data, rows = plain(MAZE), as_blocks(MAZE).splitlines()
    assert (len(rows), {len(row) for row in rows}) == (29, {78})
    spaces = {(y, x) for y, row in enumerate(rows) for x in range(39) if row[2 * x] == " "}
    cells = {(2 * row + 1, 2 * column + 1) for row, column in data["cells"]}
    gaps = {(a[0] + b[0] + 1, a[1] + b[1] + 1) for a, b in data["passages"]}
    assert {(y, x) for y, x in spaces if y % 2 or x % 2} == cells | gaps | {(28, 1), (0, 37)}


def test_each_corner_is_the_character_that_unicode_names_for_its_walls():
    blocks = as_blocks(MAZE, full_width=True).splitlines()
    solid = {(y, x) for y, row in enumerate(blocks) for x, mark in enumerate(row) if mark == "■"}
    arms = {"UP": (-1, 0), "DOWN": (1, 0), "LEFT": (0, -1), "RIGHT": (0, 1)}
    met = set()
    for y, row in enumerate(as_lines(MAZE).splitlines()):
        for x, corner in enumerate(row[::2]):
            name = unicodedata.name(corner)
            name = name.replace("VERTICAL", "UP DOWN").replace("HORIZONTAL", "LEFT RIGHT")
            walls = {arm for arm, (dy, dx) in arms.items() if (2 * y + dy, 2 * x + dx) in solid}
            assert walls == set(name.split()) & set(arms)
            assert row[2 * x + 1] == ("─" if "RIGHT" in walls else " ")
            met.add(corner)
    assert len(met) >= 15


def test_full_width_lines_take_one_character_a_corner():
    narrow = [row[::2].replace(" ", "\u3000") for row in as_lines(MAZE).splitlines()]
    assert as_lines(MAZE, full_width=True).splitlines() == narrow


def test_unused_cells_are_open_space():
    assert as_lines(Growth(MazeSettings(rows=3, columns=4)).maze).splitlines() == [
        "      ╷ ╷ ",
        "┌─────┘ │ ",
        "│ ┌─────┘ ",
        "╵ ╵       ",
    ]


def test_one_cell():
    assert as_blocks(make_maze(MazeSettings(rows=1, columns=1))) == "██  ██\n" * 3


@pytest.mark.parametrize(("file", "full_width"), [("grid.woff2", False), ("grid-wide.woff2", True)])
def test_the_site_has_every_character_at_one_width(file, full_width):
    inland = make_maze(MazeSettings(rows=5, columns=5, route="2,1:R2"))
    texts = [
        style(m, full_width=full_width) for style in (as_lines, as_blocks) for m in (MAZE, inland)
    ]
    font = TTFont(FONTS / file)
    names = font.getBestCmap()
    assert (
        set("".join(texts)) - {"\n"} <= set(map(chr, names)) == set(glyphs(full_width=full_width))
    )
    assert {font["hmtx"][name][0] for name in names.values()} == {1200 if full_width else 600}
