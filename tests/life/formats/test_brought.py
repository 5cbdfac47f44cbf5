"""Patterns whose meaning is not all in their rows of cells."""

import pytest

from gridarium import InputError
from gridarium.core.snapshot import Snapshot, pack
from gridarium.life import parse_rule, read_pattern, write_pattern
from gridarium.life.rules import in_folders
from tests.toys.player import Player

GLIDER = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}
CREEP = "n_states:2\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,1\n"


def points(text):
    return set(read_pattern(text).cells.points())


def test_comments_after_the_cells_are_kept_and_say_nothing_of_the_cells():
    pattern = read_pattern("x = 3, y = 1\n3o! A blinker.\n#C [[ ZOOM 8 ]]\n#r B2/S\nBy Ann")
    assert pattern.comments == ("A blinker.", "[[ ZOOM 8 ]]", "#r B2/S", "By Ann")
    assert (read_pattern(write_pattern(pattern)), pattern.rule.name) == (pattern, "B3/S23")
    two = read_pattern("x = 1, y = 1\no!\n#C Mine\n#N Other\nx = 2, y = 1\n2o!")
    assert (two.comments, two.cells.population) == (("Mine",), 1)


@pytest.mark.parametrize("above", ["30 30", "3,3", "3 x 3", "Glider\n3 3\n"])
def test_a_size_above_a_picture_is_no_cell(above):
    assert points(f"{above}\n.*.\n..*\n***") == GLIDER


def test_a_header_may_have_the_offsets_of_old_programs():
    assert read_pattern("x = 3, y = 1, h = -1, v = -1, rule = B36/S23\n3o!").rule.name == "B36/S23"
    assert points("x = 3, y = 3, h = -1, v = -1\nbo$2bo$3o!") == GLIDER


@pytest.mark.parametrize(
    ("script", "place"),
    [
        ("RLE g bo$2bo$3o! ]]\n#C [[ PASTE g 4 5", lambda x, y: (x + 4, y + 5)),
        ("PASTE bo$2bo$\n3o! 4 5 RCW", lambda x, y: (4 - y, 5 + x)),
        ("RLE g bo$2bo$3o! 0 0 FLIPX PASTET 0 PASTE g -3 0", lambda x, y: (-x - 3, y)),
        ("RLE g bo$2bo$3o! PASTE g[8] 0 0 SWAPXY", lambda x, y: (y + 2, x + 2)),
        ("PASTEMODE XOR PASTE o! 1 0 PASTE 2o$2bo$3o! PASTE 2o!", lambda x, y: (x, y)),
    ],
)
def test_a_scripts_pastes_are_made_once(script, place):
    pattern = read_pattern(f"x = 0, y = 0\nb!\n[[ ZOOM 4 {script} ]]")
    assert set(pattern.cells.points()) == {place(*cell) for cell in GLIDER}
    assert (read_pattern(write_pattern(pattern)), pattern.comments) == (pattern, ("[[ ZOOM 4 ]]",))


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("PASTET 30 PASTE o!", "later generations"),
        ("PASTET EVERY 30 PASTE o!", "later generations"),
        ("PASTEMODE AND PASTE o!", "mode “AND”"),
        ("PASTE glider 1 1", "“glider”, which is no piece"),
        ("PASTE", "middle of a command"),
    ],
)
def test_a_script_that_cannot_be_followed_is_refused(script, words):
    with pytest.raises(InputError, match=words):
        read_pattern(f"x = 1, y = 1\no!\n[[ {script} ]]")


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("HexLife", "B2/S34H in Golly.*Which rule"),
        ("Bugs", "B3567/S15678 in LifeViewer"),
        ("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "Margolus"),
        ("Critters", "Margolus"),
        ("2PCA4,0,4,8,3,1,10,6,7,2,9,5,11,12,13,14,15", "partitioned"),
        ("B3/S23|B2/S", "alternate"),
        ("B456/S34L", "triangles"),
        ("B2o/S2m34H", "isotropic hexagonal"),
        ("Life-", "without its file"),
    ],
)
def test_a_rule_that_is_doubtful_or_not_run_is_named(rule, words):
    with pytest.raises(InputError, match=words):
        parse_rule(rule)


def test_names_and_old_tables_give_their_rules(tmp_path):
    assert parse_rule("Conway--") == parse_rule("B3/S2-ei3")
    assert parse_rule("Faders") == parse_rule("2/2/25")
    (tmp_path / "Creep.table").write_text(CREEP)
    creep = read_pattern("x = 1, y = 1, rule = Creep\no!", find=in_folders(tmp_path))
    assert creep.after(20).cells.population == 417
    player = Player("life", "pattern=blank")
    player.send({"type": "drop", "file": {"name": "Creep.table", "data": CREEP.encode()}})
    assert player.board.timeline.start.rule == creep.rule


@pytest.mark.parametrize("rule", ["B36/S23", "B3/S23:T9,9"])
def test_plaintext_is_not_written_where_others_would_run_it_otherwise(rule):
    with pytest.raises(InputError, match="Save this pattern as RLE"):
        write_pattern(read_pattern(f"x = 3, y = 1, rule = {rule}\n3o!"), "cells")


@pytest.mark.parametrize(
    ("source", "rule", "population"),
    [
        ("x = 3, y = 1, rule = Conway--\n3o!", "B3/S23", 3),
        ("x = 3, y = 1, rule = HexLife\n3o!", "B2/S34H", 3),
        ("x = 3, y = 1\n3o!\n[[ PASTET 9 PASTE o! 5 5 ]]", "B3/S23", 3),
        ("#N size\n30 30\n.**\n**.\n.*.", "B3/S23", 6),
    ],
)
def test_format_2_opens_a_stored_file_as_it_was_read_then(source, rule, population):
    player = Player("life", Snapshot({}, {}, {"source": pack(source)}, version=2).query())
    start = player.board.timeline.start
    assert (start.rule.name, start.cells.population) == (rule, population)
