"""Identify's answer, collisions, labels, galleries, and what a view or an edit must keep."""

import html
import io
import re
import zipfile

import pytest
from PIL import Image

from gridarium.draw.scene import Text
from gridarium.life import new_pattern, read_pattern, take_census, write_pattern
from gridarium.life.shapes.turns import same_shape
from tests.toys.player import Player

RULE_FILE = (
    "@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n"
)


def opened(content, name="mine.rle"):
    life = Player("life", "pattern=blank")
    content = content if isinstance(content, bytes | str) else write_pattern(content)
    life.do(
        "open-file",
        {"name": name, "data": content.encode() if isinstance(content, str) else content},
    )
    return life


def select(life, first, last):
    life.act("tool-select")
    life.drag(life.view.centre(first), life.view.centre(last))


def run_on(life, generations):
    """Without fitting the view again, as play does."""
    life.exchange.session.perform(life.view.step(generations))
    life.send()
    life.settle()


def texts(life):
    return [shape.text for shape in life.view.scene().shapes if isinstance(shape, Text)]


def test_identify_paints_periods_and_copies_the_infobox():
    life = opened(new_pattern("pulsar") | new_pattern("blinker").moved(17, 0))
    life.do("identify")
    assert dict(life.widget("identity-facts").rows)["Strict volatility"] == "0.00"
    assert {period: texts(life).count(period) for period in "123"} == {"1": 25, "2": 4, "3": 64}
    life.act("copy-infobox")
    assert "|p           = 6" in life.last("copy")["text"]
    life.act("paint-periods", "false")
    assert not texts(life)


@pytest.mark.parametrize(
    ("button", "answer"), [("identify", "identity"), ("census", "census-summary")]
)
def test_an_answer_goes_on_going_back(button, answer):
    life = opened(new_pattern("diehard"))
    life.do("go-to", "140")
    life.do(button)
    life.do("step")
    assert answer in life.widgets()
    life.do("reset")
    assert answer not in life.widgets()


def test_the_census_of_a_selection_and_its_cards():
    life = opened(new_pattern("toad") | new_pattern("r-pentomino").moved(30, 0))
    select(life, (-2, -2), (6, 4))
    life.do("census")
    assert [card.label for card in life.widget("census-objects").children] == ["1 × Toad"]
    shapes = len(life.view.scene().shapes)
    life.do("object-xp2_7e")
    assert life.widget("identity").text == "Toad. An oscillator of period 2."
    assert (life.view.replayer.generation, len(life.view.scene().shapes)) == (0, shapes + 2)


def test_the_grid_of_collisions():
    life = opened(new_pattern("block"))
    life.do("collide")
    assert "71 different ways" in life.widget("collisions-tally").text
    life.act("collision-outcome", "Pond")
    ponds = [name for name in life.widgets() if re.fullmatch("collision-[0-9]+", name)]
    assert len(ponds) == 2
    life.do("collider-2", "own")
    assert "in 6 different ways" in life.widget("collisions-tally").text
    life.do("collider-1", "boat")
    assert "Neither of these moves" in life.widget("collisions-tally").text
    life.do("collider-1", "glider")
    life.do(
        next(it.name for it in life.widgets().values() if getattr(it, "label", "") == "Honey farm")
    )
    assert take_census(life.view.replayer.pattern).counts == {"xs6_696": 4}


def test_a_piece_in_hand_says_what_it_would_lead_to():
    life, seen = opened(new_pattern("block")), set()
    life.act("library")
    life.act("adding", "true")
    life.act("pattern-glider")
    for lane in range(-5, 7):
        life.view.editor.piece = life.view.editor.piece.centred_on((lane - 8, -8))
        life.send()
        life.settle()
        seen.add(life.frame.get("headline", "").rpartition(": ")[2])
    assert seen >= {"Nothing.", "Honey farm.", "Block."}


def test_labels_and_arrows_are_kept_with_the_board():
    life = opened(new_pattern("glider"))
    life.do("go-to", "4")
    life.act("tool-label")
    life.drag(life.view.centre((2, -3)))
    for typed in ("H", "Hi <b>"):
        life.act("label-text", typed)
    life.act("label-done")
    life.drag(life.view.centre((-6, 4)), life.view.centre((0, 4)))
    life.drag(life.view.centre((2, -3)), life.view.centre((3, -4)))
    life.do("reset")
    assert texts(life) == texts(life.reloaded()) == ["Hi <b>"]
    life.do("copy-rle")
    copied = read_pattern(life.last("copy")["text"]).annotations
    assert [each[:2] for each in copied] == [(((3, -4),), "Hi <b>"), (((-6, 4), (0, 4)), "")]
    life.drag(life.view.centre((-3, 4)))
    assert len(life.board.annotations) == 1
    for _ in range(5):
        life.do("undo")
    assert (life.board.annotations, life.board.generation) == ((), 4)


def test_a_scripts_view_and_speed_are_followed_and_written_back():
    life = opened('#C [[ X 10 Y -5 ZOOM 12 GPS 8 LABEL 9 -4 12 "here" ]]\n2o$2o!')
    assert (life.view.look().view, life.view.look().speed, texts(life)) == ("11,-4,20", 8, ["here"])
    life.do("zoom-in")
    life.do("copy-rle")
    assert "[[ X 10 Y -5 ZOOM 24 GPS 8 STEP 1 ]]" in life.last("copy")["text"]


def test_a_gun_that_has_outgrown_the_view_is_shown_as_on_screen():
    life = opened(new_pattern("gosper-glider-gun"))
    size = life.view.camera.cell_size
    run_on(life, 1800)
    assert life.reloaded().view.camera.cell_size == pytest.approx(size)
    life.act("copy-embed")
    embed = Player(
        "life", html.unescape(life.last("copy")["text"]).split("?")[1].split("&embed")[0]
    )
    assert embed.view.camera.cell_size == pytest.approx(size * 0.48)
    life.do("save-gif")
    gif = Image.open(io.BytesIO(life.last("download")["data"]))
    assert gif.n_frames == 30
    assert gif.width > 400


def test_the_selection_and_the_labels_go_with_the_cells_into_a_dish():
    life = opened(new_pattern("glider").labelled("it", 1, 1).moved(500, 300))
    life.press("a")
    life.do("edges", "wrap")
    assert life.board.selection == life.view.replayer.pattern.bounds == (-1, -1, 3, 3)
    assert life.board.annotations[0].places == ((0, 0),)


def test_a_rule_from_a_link_is_remembered():
    life = Player("life", opened(f"x = 1, y = 1, rule = Mine\nA!\n{RULE_FILE}").link)
    life.do("classic")
    life.do("rule", "Mine")
    assert life.view.replayer.universe.rule.states == 3


@pytest.mark.parametrize("rule", ["B2/S34H", "R1,C2,S3-6,B4-5,NL"])
def test_edited_hexagons_and_triangles_run_as_before(rule):
    pattern = read_pattern(f"x = 0, y = 0, rule = {rule}\nb5obo$3ob2o$ob4o$2obo!")
    life, later = opened(pattern), pattern.after(3)
    life.press("a")
    for _ in range(6):
        life.do("rotate")
        later = later.rotated()
        assert same_shape(life.view.replayer.pattern.after(3).cells, later.cells, later.rule)
    assert life.view.replayer.pattern.cells == pattern.cells
    life.press("Alt+Shift+ArrowRight")
    life.do("flip-y")
    life.do("cut")
    life.do("paste")
    life.press("ArrowDown")
    life.do("flip-x")
    life.do("put-down")
    turned = life.reloaded().view.replayer.pattern
    assert same_shape(turned.after(3).cells, later.rotated(3).cells, later.rule)


FILES = {
    "all/pulsar.rle": write_pattern(new_pattern("pulsar")),
    "all/x/one.cells": "!Name: Little ship\n!Found beside a p3.\n.O\n..O\nOOO\n",
    "all/gun.RLE": write_pattern(new_pattern("gosper-glider-gun")),
    "all/mine.rle": "x = 1, y = 1, rule = Mine\nA!",
    "all/Mine.rule": RULE_FILE,
    "all/broken.rle": "x = 3, y = 1\n3?!",
    "all/readme.html": "<p>",
    "__MACOSX/._pulsar.rle": "\0",
}


def zipped():
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, text in FILES.items():
            archive.writestr(name, text)
    return opened(packed.getvalue(), "all.zip")


def as_folder():
    life = Player("life", "pattern=blank")
    files = [{"name": name, "data": text.encode()} for name, text in FILES.items()]
    life.send({"type": "folder", "name": "all", "files": files})
    life.settle()
    return life


@pytest.mark.parametrize("bring", [zipped, as_folder])
def test_a_gallery_is_searched_by_name_comment_and_period(bring):
    life = bring()

    def found(query):
        life.do("gallery-search", query)
        return [card.label for card in life.widget("exhibits").children]

    assert found("") == ["broken", "Gosper glider gun", "mine", "Pulsar", "Little ship"]
    assert [bool(card.svg) for card in life.widget("exhibits").children] == [False] + [True] * 4
    assert found("LITTLE") == found("found beside") == found("p4") == ["Little ship"]
    assert (found("period 3"), found("gun p30")) == (["Pulsar"], ["Gosper glider gun"])
    found("")
    life.do("exhibit-all/mine.rle")
    assert life.reloaded().view.replayer.universe.rule.name == "Mine"
    life.do("show-gallery")
    life.do("exhibit-all/broken.rle")
    assert "Line 2" in life.problem


def test_each_symmetry_has_a_search_of_its_own():
    life = Player("life", "pattern=blank", records={"life/search/B3/S23/D8_1": "7"})
    life.act("search-soups")
    life.act("search-symmetry", "D8_1")
    while not life.view.analysis._search._haul.soups:
        life.send()
    life.act("search-go")
    assert life.browser.records["life/search/B3/S23/D8_1/7"]
    life.do(life.widget("search-objects").children[0].name)
    soup = life.reloaded().board.timeline.start
    assert soup.population > 100
    assert soup.cells == soup.rotated().cells == soup.flipped_x().cells
