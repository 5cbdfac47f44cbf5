import io
import json

import pytest
from PIL import Image
from pypdf import PdfReader

from gridarium.dungeon import METHODS, make_dungeon, read_settings, to_json
from tests.dungeon.formats.test_opening import ONE_PAGE
from tests.dungeon.test_template import ROOMS

SMALL = ("dungeon", "--rows", 15, "--columns", 21, "--seed", 3)


@pytest.mark.parametrize("method", METHODS)
def test_json_has_one_dungeon_a_line(command, method):
    outcome = command("dungeon", "--method", method, "--seed", 5, "--count", 2, "--format", "json")
    made = (make_dungeon(read_settings({"method": method, "seed": seed})) for seed in "56")
    assert outcome.text == "".join(map(to_json, made))
    first = outcome.json_lines()[0]
    assert {"seed", "tiles", "start", "goal", "rooms", "links"} <= first.keys()
    assert {"id", "row", "column", "rows", "columns"} <= first["rooms"][0].keys()


def test_text_marks_the_stairs_and_ends_with_the_plan(command):
    asked = "--method templates --grid 6x6 --rooms 20 --start 0,0 --end 5,5 --seed 1"
    tiles, plan = command("dungeon", *asked.split()).text.split("\n\n")
    assert [len(line) for line in tiles.splitlines()] == [49] * 49
    assert (tiles.count("<"), tiles.count(">")) == (1, 1)
    assert (plan[:2], plan.split()[-1][0], plan.split().count(".")) == ("PS", "E", 16)


@pytest.mark.parametrize(
    ("suffix", "start"),
    [("PDF", b"%PDF"), ("svg", b"<svg"), ("txt", b"####"), ("md", b"# The"), ("uvtt", b'{"form')],
)
def test_the_suffix_picks_the_format(command, tmp_path, suffix, start):
    assert command(*SMALL, "-o", tmp_path / f"a.{suffix}").status == 0
    assert (tmp_path / f"a.{suffix}").read_bytes().startswith(start)


def test_a_png_has_the_chosen_pixels_to_a_square(command):
    png = command(*SMALL, "--format", "png", "--pixels", 10, "--legend", "false").data
    assert Image.open(io.BytesIO(png)).size == (210, 150)


def test_several_dungeons_make_one_pdf_or_a_file_each(command, tmp_path):
    pdf = command(*SMALL, "--count", 2, "--format", "pdf", "--paper", "letter").data
    sizes = [sorted(page.mediabox[2:]) for page in PdfReader(io.BytesIO(pdf)).pages]
    assert sizes == [[612, 792]] * 6
    (tmp_path / "gridarium-tileset.png").write_text("repainted")
    command(*SMALL, "--count", 2, "-o", tmp_path / "a.tmx")
    assert sorted(path.name for path in tmp_path.glob("*.tmx")) == ["a-3.tmx", "a-4.tmx"]
    assert (tmp_path / "gridarium-tileset.png").read_text() == "repainted"


def test_a_saved_dungeon_opens_again(command, tmp_path):
    command(*SMALL, "-o", tmp_path / "a.json")
    for form in "json", "md", "svg":
        opened = command("dungeon", "--open", tmp_path / "a.json", "--format", form)
        assert opened.text == command(*SMALL, "--format", form).text


def test_templates_come_from_a_file(command, tmp_path):
    file, asked = tmp_path / "rooms.txt", ("dungeon", "--seed", 1, "--format", "json")
    file.write_text(ROOMS)
    assert json.loads(command(*asked, "--templates", file).text)["rooms"][0]["template"] == "Porch"
    command("dungeon", "--print-templates", "-o", file)
    own = json.loads(command(*asked, "--templates", file).text)
    assert own["tiles"] == json.loads(command(*asked, "--method", "templates").text)["tiles"]
    assert all(room["named"] for room in own["rooms"])


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--rows 4", "from 5 to 301"),
        ("--rooms many", "“many”"),
        ("--method templates --grid 2x2 --rooms 9", "nearest that works is 3"),
        ("--method caves --grid 2x2", "only to templates"),
        ("--method rooms-and-mazes --rooms 900 --seed 3 --count 2", "Seed 3: Only"),
        ("--style low-ink --format json", "--style does not work with json, only with"),
        ("--templates OLD", "no template of the kind"),
        ("--open OLD", "not JSON"),
        ("--open OLD --seed 1", "do not apply"),
        ("--format png --pixels 300 --rows 99", "too large"),
    ],
)
def test_bad_input_exits_2_and_leaves_the_file(command, tmp_path, flags, words):
    old = tmp_path / "old.txt"
    old.write_text("kept")
    outcome = command("dungeon", *(old if f == "OLD" else f for f in flags.split()), "-o", old)
    assert (outcome.status, old.read_text()) == (2, "kept")
    assert words in outcome.error


def test_floors_share_a_pdf_and_a_json_and_have_a_vtt_or_tiled_file_each(command, tmp_path):
    asked = "dungeon", "--method", "compact", "--rooms", 3, "--floors", 2, "--seed", 1
    command(*asked, "-o", tmp_path / "a.json")
    top, below = json.loads((tmp_path / "a.json").read_text())["floors"]
    assert top["goal"] == below["start"]
    opened = "dungeon", "--open", tmp_path / "a.json"
    assert command(*opened, "--format", "md").text == command(*asked, "--format", "md").text
    pages = PdfReader(io.BytesIO(command(*opened, "--format", "pdf").data)).pages
    keyed = ["room key, page" in page.extract_text() for page in pages]
    # Each floor's map and its key, and then the players' two maps.
    assert (keyed[:2], keyed[-3:], keyed.count(False)) == ([False, True], [True, False, False], 4)
    command(*opened, "-o", tmp_path / "a.tmj")
    assert sorted(it.name for it in tmp_path.glob("*.tmj")) == ["a-floor-1.tmj", "a-floor-2.tmj"]
    assert "holds one floor" in command(*opened, "--format", "dd2vtt").error


def test_own_tables_come_from_a_file(command, tmp_path):
    file = tmp_path / "mine.csv"
    command("dungeon", "--print-tables", "-o", file)
    assert "Granny Reedmace" in command(*SMALL, "--tables", file, "--format", "md").text
    file.write_text("table,name,value\nloot,a cup,5 or 6\n")
    outcome = command(*SMALL, "--tables", file)
    assert (outcome.status, "Line 2: the value" in outcome.error) == (2, True)


def test_a_labyrinth_with_no_rooms_says_why(command):
    outcome = command("dungeon", "--method", "labyrinth", "--rows", 9, "--columns", 9, "--seed", 0)
    assert (outcome.status, "No room fits" in outcome.error) == (0, True)


def test_an_opened_dungeon_is_stocked_by_party_level(command, tmp_path):
    (file := tmp_path / "map.json").write_text(json.dumps(ONE_PAGE))
    asked = "dungeon", "--open", file, "--party-level", 4, "--seed", 1, "--format", "json"
    asked += "--party-size", 1, "--system", "old-school"
    [stocked] = command(*asked).json_lines()
    assert (stocked["title"], stocked["party_level"]) == (ONE_PAGE["title"], 4)
    assert stocked["rooms"][-1]["occupants"][0]["stats"]["hd"]
    assert command(*asked).json_lines() == [stocked]
