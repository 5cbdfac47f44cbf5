"""The one-page layout and the printed key, measured by poppler."""

import math
import re
import subprocess
from xml.etree import ElementTree

import pytest

from gridarium.core.errors import InputError
from gridarium.draw.pdf import to_pdf
from gridarium.draw.scene import Group, Text
from gridarium.draw.text import text_width
from gridarium.dungeon import CompactSettings, make_adventure, make_dungeon, read_settings
from gridarium.dungeon.contents import Note
from gridarium.dungeon.grid import bounds
from gridarium.dungeon.views.outlines import outlines
from gridarium.pictures.dungeon import MapSettings, pages, sheet_scene
from tests.oracles import program

ONE_PAGE = MapSettings(layout="one-page")


def printed(dungeon, settings):
    """For each page, its width and height, and each word with its left, top, right and bottom."""
    pdf = to_pdf(pages(dungeon, settings), "")
    run = subprocess.run(
        [program("pdftotext"), "-bbox", "-", "-"], input=pdf, capture_output=True, check=True
    )
    for page in ElementTree.fromstring(run.stdout).iterfind(".//{*}page"):
        words = [(word.text, *map(float, word.attrib.values())) for word in page]
        yield float(page.get("width")), float(page.get("height")), words


def overlap(a, b):
    across, down = (min(a[n + 2], b[n + 2]) - max(a[n], b[n]) for n in (1, 2))
    return across > 1 and down > 0.4 * min(a[4] - a[2], b[4] - b[2])


def test_fourteen_stocked_rooms_fit_one_page_in_order_round_a_large_map():
    adventure = make_adventure(read_settings({"rooms": "14", "seed": "3"}))
    [(width, height, words)] = printed(adventure, ONE_PAGE)
    assert all(
        15 < x0 < x1 < width - 15 and 15 < y0 < y1 < height - 15 for _, x0, y0, x1, y1 in words
    )
    words.sort(key=lambda word: word[2])
    assert not any(overlap(a, b) for n, a in enumerate(words, 1) for b in words[n : n + 80])
    top = adventure.top
    told = [top.title, top.story, *(it.description for it in top.traps)]
    told += [it.text for it in top.points]
    for room in top.rooms:
        told += [room.read_aloud] * bool(room.points) + [it.text for it in room.points]
        told += [it.name for it in (*room.occupants, *room.loot)]
    assert letters(told) <= letters(word[0] for word in words)
    check_the_sheet(adventure, ONE_PAGE)


def check_the_sheet(adventure, settings):
    """Its type is 8 points, its notes are in order and off the map, and the map is large."""
    top, [page] = adventure.top, pages(adventure, settings)
    notes = [it for it in page.shapes if type(it) is Text and it.align == "start"]
    assert min(it.size for it in notes) >= 8
    headings = [it for it in notes if it.lettered and it.text[0].isdigit()]
    pitch = page.box.width / (4 if page.box.width > page.box.height else 3)
    headings.sort(key=lambda it: ((it.x + 20) // pitch, it.y))
    assert [int(it.text.partition(".")[0]) for it in headings] == [it.id for it in top.rooms]
    plan = max((it for it in page.shapes if type(it) is Group), key=lambda it: len(it.shapes))
    for it in notes:
        for along in range(0, int(text_width(it.text, it.size, it.bold)), 4):
            square = (it.y - plan.y) // plan.scale, (it.x + along - plan.x) // plan.scale
            assert square not in top.open_air
    _, _, rows, columns = bounds(top.ways).grown(1)
    across, down = columns * plan.scale / page.box.width, rows * plan.scale / page.box.height
    assert across * down > 0.27 or max(across, down) > 0.85


def test_a_small_dungeon_is_told_in_full_and_a_far_label_is_on_the_sheet():
    dungeon = make_dungeon(CompactSettings(rooms=3, party_level=2))
    dungeon = dungeon.but(notes=(Note((0, dungeon.columns + 9), "", "Yonder"),))
    [(width, _, words)] = printed(dungeon, ONE_PAGE)
    told = [*dungeon.encounters, *(it.read_aloud for it in dungeon.rooms)]
    assert letters(told) <= letters(word[0] for word in words)
    assert next(word[3] for word in words if word[0] == "Yonder") < width - 15


def letters(texts):
    return set(re.findall(r"\w+", " ".join(texts).lower()))


@pytest.mark.sweep
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_fourteen_rooms_get_eight_points_and_a_large_map_for_any_seed(paper):
    for seed in range(100):
        texts = {"rooms": "14", "seed": str(seed), "party-level": str(1 + seed % 20)}
        settings = MapSettings(layout="one-page", paper=paper)
        check_the_sheet(make_adventure(read_settings(texts)), settings)


def test_too_many_rooms_for_a_page_are_refused_and_the_players_get_no_notes():
    dungeon = make_dungeon(CompactSettings(rooms=60, party_level=3))
    with pytest.raises(InputError, match="60 rooms do not fit"):
        sheet_scene(dungeon, ONE_PAGE)
    players = MapSettings(view="player", style="low-ink")
    assert sheet_scene(dungeon, players.changed({"layout": "one-page"})) == sheet_scene(
        dungeon, players
    )


@pytest.mark.parametrize("layout", ["booklet", "one-page"])
def test_a_long_address_stays_on_the_page_and_paragraphs_stay_apart(layout):
    address = "https://example.org/" + "maps/of/the/deep/" * 12
    dungeon = make_dungeon(CompactSettings(rooms=2)).but(story=f"First.\n\nSecond. {address}")
    width, _, words = next(
        it for it in printed(dungeon, MapSettings(layout=layout)) if len(it[2]) > 60
    )
    assert max(right for _, _, _, right, _ in words) < width - 15
    assert address in "".join(word[0] for word in words)
    first, second = sorted(word for word in words if word[0] in ("First.", "Second."))
    assert second[1] == first[1]
    assert second[2] > first[4]


def test_a_round_wall_is_a_circle_that_opens_at_its_doors():
    dungeon = make_dungeon(CompactSettings(seed=8, rooms=16))
    points = [at for loop in outlines(dungeon.ways, dungeon.round_walls) for at in loop]
    assert dungeon.round_walls
    for row, column, side, _ in dungeon.round_walls:
        centre = column + side / 2, row + side / 2
        on_it = [
            at
            for at in points
            if max(map(abs, (at[0] - centre[0], at[1] - centre[1]))) < side / 2 + 0.2
        ]
        assert len(on_it) > 30
        assert all(math.dist(at, centre) == pytest.approx(side / 2, abs=0.06) for at in on_it)
