import io
import subprocess
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageStat
from pypdf import PdfReader

from gridarium.cli.exporting import written as written_as
from gridarium.core.errors import InputError
from gridarium.draw.png import to_png
from gridarium.dungeon import SETTINGS, Door, Dungeon, for_players, make_dungeon, read_settings
from gridarium.dungeon.editing.notes import with_notes
from gridarium.exports.dungeon import FORMATS, DungeonExport
from gridarium.pictures.dungeon import MapSettings, map_scene
from tests.dungeon.checks import Survey, beside, flood
from tests.oracles import program

DUNGEON = make_dungeon(read_settings({"seed": "7", "plot": "heist"}))


def written(dungeon, form, **options):
    return written_as(FORMATS[form], DungeonExport(dungeon, MapSettings(**options)))


def words_in(svg):
    return [node.text for node in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def page_texts(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def test_the_map_has_its_title_numbers_and_legend():
    words = set(words_in(written(DUNGEON, "svg")))
    assert {DUNGEON.title, "Stairs in", "Locked", "Secret", "Trap", "Boss", "N"} <= words
    assert "1 square is 5 feet" in words
    assert {str(room.id) for room in DUNGEON.rooms} <= words


@pytest.mark.parametrize("method", SETTINGS)
def test_the_players_map_is_that_of_a_dungeon_with_no_secrets(method):
    dungeon = make_dungeon(SETTINGS[method](seed=1))
    survey = Survey(dungeon)
    secret = {cell for cell, door in survey.doors.items() if door["kind"] == "secret"}
    seen = flood(survey.start, survey.floor - secret)
    tiles = tuple(
        "".join(tile if (row, column) in seen else "#" for column, tile in enumerate(line))
        for row, line in enumerate(dungeon.tiles)
    )
    doors = [Door(door.cell, door.kind.replace("locked", "plain")) for door in dungeon.doors]
    innocent = Dungeon(99, tiles, dungeon.start, dungeon.goal, natural=dungeon.natural)
    innocent = replace(innocent, title=dungeon.title, doors=[d for d in doors if d.cell in seen])
    in_view = [room for room in dungeon.rooms if room.rect.middle in seen]
    innocent = replace(
        innocent,
        rotundas=[room.rect for room in in_view if room.shape == "round"],
        octagons=[room.rect for room in in_view if room.shape == "octagon"],
        daises=[dais for dais in dungeon.daises if dais.middle in seen],
        pillars=[(y, x) for y, x in dungeon.pillars if (int(y), int(x)) in seen],
        water=[cell for cell in dungeon.water if cell in seen],
    )
    assert secret
    for form in "svg", "text":
        assert written(dungeon, form, view="player") == written(innocent, form)
    assert written(dungeon, "pdf", view="player") == written(innocent, "pdf", view="player")


@pytest.mark.parametrize("method", ["rooms-and-mazes", "tinykeep", "templates", "caves"])
def test_no_dead_end_on_the_players_map_points_at_a_secret_door(method):
    for seed in range(6):
        dungeon = make_dungeon(SETTINGS[method](seed=seed))
        seen = Survey(for_players(dungeon)).floor
        for cell in seen.intersection(c for door in dungeon.secret_doors() for c in beside(door)):
            assert len(seen.intersection(beside(cell))) >= 2


def test_the_table_map_has_furniture_and_no_marks():
    svg = written(DUNGEON, "svg", view="table", legend=False)
    assert words_in(svg) == []
    assert svg == written(replace(DUNGEON, traps=(), keys=()), "svg", view="table", legend=False)
    bare = written(replace(DUNGEON, furniture=()), "svg", view="table", legend=False)
    assert svg != bare == written(DUNGEON, "svg", view="table", legend=False, furniture=False)


def test_low_ink_uses_about_half_the_ink():
    def ink(style):
        scene = replace(map_scene(DUNGEON, MapSettings(style=style)), background="card")
        return 253 - ImageStat.Stat(Image.open(io.BytesIO(to_png(scene, 8))).convert("L")).mean[0]

    assert 0 < ink("low-ink") < 0.6 * ink("inked")


def test_the_pdf_is_the_map_the_key_and_the_players_map():
    first, *key, last = page_texts(written(DUNGEON, "pdf"))
    assert ("Secret" in first, "Secret" in last, DUNGEON.title in last) == (True, False, True)
    for room in DUNGEON.rooms:
        assert f"{room.id}. {room.name}" in " ".join(key)
    for text in DUNGEON.story, DUNGEON.traps[0].description, *DUNGEON.encounters:
        assert " ".join(text.split()) in " ".join(key)
    assert "Bestiary" in key[-1] + key[-2]


def test_a_battle_map_prints_at_one_inch_a_square(tmp_path):
    tiles = ("#" * 12, "#" + "." * 10 + "#", *["#.###" + "#" * 7] * 2, "#" * 12)
    pdf = written(Dungeon(1, tiles, (3, 1), (1, 10)), "pdf", battle_map=True, style="low-ink")
    assert ["piece 1-2" in text for text in page_texts(pdf)] == [False, False, True]
    command = [program("pdftoppm"), "-r", "50", "-f", "2", "-l", "2", "-gray", "-"]
    page = Image.open(io.BytesIO(subprocess.run(command, input=pdf, capture_output=True).stdout))
    top = next(y for y in range(page.height) if page.getpixel((page.width // 2 + 9, y)) < 60)
    across = [page.getpixel((x, top + 25)) < 235 for x in range(page.width)]
    lines = [x for x in range(1, page.width) if across[x] and not across[x - 1]]
    assert lines[6] - lines[2] == pytest.approx(4 * 50, abs=1)


def test_own_words_stay_text_and_a_pdf_names_a_letter_that_it_lacks():
    dungeon = with_notes(DUNGEON, {0: ("<script>&竜", "")})
    assert "<script>&竜" in words_in(written(dungeon, "svg"))
    assert ElementTree.fromstring(written(dungeon, "tmx"))[0][0].get("value") == "<script>&竜"
    assert "<script>&竜" in page_texts(written(dungeon, "pdf"))[1]
    with pytest.raises(InputError, match="cuneiform sign a"):
        written(with_notes(DUNGEON, {0: ("𒀀", "")}), "pdf")
