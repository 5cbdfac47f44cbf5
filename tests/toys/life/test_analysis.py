"""Identify, the graph, the census, the search, the GIF and the embed, as the page uses them."""

import csv
import html
import io
import re
import subprocess
import sys

import pytest
from PIL import Image

from gridarium.life import read_pattern
from gridarium.life.analysis.batches import search_soups
from gridarium.life.census.taking import take_census
from gridarium.pictures.life.graph import WIDTH, population_graph
from gridarium.toys.common import jobs
from gridarium.toys.life.moves import Select
from tests.toys.player import Player

BLOCK_AND_BLINKER = "pattern=2o5b3o$2o!&generations=0"


def select(life, rect):
    life.exchange.session.perform(Select(rect))
    life.settle()


def rings(life):
    return life.view.scene().shapes[-1].outline.count("Z") if life.view.analysis.sheet() else 0


def search_for(life, soups):
    while soups_in(life) < soups:
        life.send()
    life.do("search-go")


def soups_in(life):
    return int(life.widget("search-tally").text.split()[0].replace(",", ""))


@pytest.fixture
def searching(monkeypatch):
    monkeypatch.setattr("gridarium.toys.life.search_dialog.SECONDS_BETWEEN_REPORTS", 0.02)
    monkeypatch.setattr(jobs, "SLICE", 0.01)
    life = Player("life", "pattern=blank", records={"life/search/B3/S23": "7"})
    life.act("search-soups")
    search_for(life, 25)
    return life


def test_an_answer_is_shown_only_under_its_own_selection():
    life = Player("life", BLOCK_AND_BLINKER)
    select(life, (0, 0, 2, 2))
    life.do("identify")
    assert life.widget("identity").text == "Block. A still life."
    for other in ((6, -1, 5, 3), None):
        select(life, other)
        assert "identity" not in life.widgets()


def test_the_lesson_is_about_the_cell_pointed_at_and_not_the_selections_corner():
    life = Player("life", BLOCK_AND_BLINKER)
    select(life, (0, 0, 2, 2))
    life.do("teaching", "true")
    life.view.analysis.pointed_at = (8, 1)
    assert "is born" in life.widget("explanation").text


def test_the_graph_has_no_line_across_a_jump():
    samples = [(generation, 5 + generation % 7) for generation in (*range(100), 1000, 1001)]
    stroke = next(it for it in population_graph(samples).shapes if getattr(it, "width", 0) == 1.5)
    stretches = [re.findall(r"(?:^|L)([0-9.]+)", it) for it in stroke.outline.split("M")[1:]]
    spans = [float(stretch[-1]) - float(stretch[0]) for stretch in stretches]
    assert spans == pytest.approx([WIDTH * 99 / 1001, WIDTH / 1001], abs=0.01)


def test_the_graph_of_ordinary_play_is_one_line_though_a_frame_is_late():
    samples = [(generation, 5 + generation % 7) for generation in (0, 1, 2, 5, 6, 10, 11)]
    stroke = next(it for it in population_graph(samples).shapes if getattr(it, "width", 0) == 1.5)
    assert (stroke.outline.count("M"), stroke.outline.count("L")) == (1, len(samples) - 1)


def test_choosing_from_the_census_shows_those_objects_until_the_pattern_changes():
    life = Player("life", "pattern=r-pentomino&generations=0")
    life.do("census")
    assert (life.widget("object-xs4_33").label, life.board.generation) == ("8 × Block", 0)
    for code, count in (("xs4_33", 8), ("xq4_153", 6)):
        life.do(f"object-{code}")
        assert life.board.generation >= 1103
        assert rings(life) == count
    life.do("blank")
    assert "census-objects" not in life.widgets()


def test_a_search_is_resumed_after_a_reload_and_is_the_librarys(searching):
    before, life = soups_in(searching), searching.reloaded()
    life.do("search-soups")
    assert (soups_in(life), life.widget("search-go").label) == (before, "Resume")
    life.act("search-go")
    search_for(life, before + 10)
    life.do("search-csv")
    rows = list(csv.DictReader(io.StringIO(life.last("download")["data"].decode())))
    expected = search_soups(soups_in(life), 7).objects
    assert [(row["apgcode"], int(row["count"])) for row in rows] == list(expected.items())
    assert rows[0]["apgcode"] in take_census(read_pattern(rows[0]["soup"])).counts


def test_another_seed_leaves_a_search_as_it_was(searching):
    before = soups_in(searching)
    searching.do("search-seed", "8")
    assert soups_in(searching) == 0
    searching.do("search-seed", "7")
    assert soups_in(searching) == before


def test_a_found_object_is_shown_in_its_soup(searching):
    card = searching.widget("search-objects").children[0]
    searching.do(card.name)
    assert searching.widget(card.name.replace("found", "object")).pressed
    assert rings(searching)
    assert "soup-search" not in searching.widgets()


@pytest.mark.parametrize("text", ["", "5", "5 []", '5 {"xs4_":[1,1]}', '5 {"xs4_33":[1e999,0]}'])
def test_a_damaged_search_starts_again(text):
    life = Player("life", records={"life/search/B3/S23": "7", "life/search/B3/S23/7": text})
    life.act("search-soups")
    assert life.widget("search-go").label == "Stop"


def test_a_search_says_why_it_cannot_go_on():
    life = Player("life", "pattern=blank&rule=B2/S")
    life.do("search-soups")
    assert "explode" in life.widget("search-refusal").text
    life = Player("life", "pattern=blank&rule=WireWorld")
    life.do("search-soups")
    assert "no census under WireWorld" in life.problem


def test_a_gif_of_the_selection():
    life = Player("life", BLOCK_AND_BLINKER)
    select(life, (6, -1, 5, 3))
    life.do("save-gif")
    image = Image.open(io.BytesIO(life.last("download")["data"]))
    assert (image.n_frames, image.size) == (2, (101, 61))


def test_an_embed_opens_the_same_board_and_waits_for_play():
    life = Player("life", "pattern=acorn&generations=0")
    life.do("step")
    life.drag((9.5, 9.5))
    life.do("copy-embed")
    source = html.unescape(re.search('src="(.*?)"', life.last("copy")["text"])[1])
    query = source.removeprefix("https://example.org/toys/#/life?").removesuffix("&embed=board")
    framed = Player("life", query)
    assert framed.board == life.board
    assert not framed.view.playback.playing


def test_life_opens_without_them():
    code = "import sys, gridarium.toys.life; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "gridarium.toys.life.analysis" in loaded
    assert not re.findall(
        r"gridarium\S*(?:census|life\.search|identity|gif|study|collision|collection|gallery|labelling|showing|scripted|scripts\.)\S*",
        loaded,
    )


@pytest.mark.parametrize(("code", "rule"), [("xq1_11_66_22", "345/2/4"), ("xp4_29", "B2/S34H")])
def test_a_census_of_another_family_has_pictures(code, rule):
    life = Player("life", f"pattern={code}&rule={rule}&generations=0")
    life.do("census")
    assert "<path" in life.widget(f"object-{code}").svg
