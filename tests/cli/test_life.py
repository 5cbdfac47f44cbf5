import io
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image

from gridarium.cli.commands.life import FORMAT_NAMES
from gridarium.draw.palette import LIGHT, rgb
from gridarium.exports.life import FORMATS
from gridarium.life.analysis import batches
from gridarium.life.analysis.batches import search_soups


def facts(command, *arguments):
    (found,) = command("life", *arguments, "--format", "json").json_lines()
    return found


@pytest.mark.parametrize(
    ("generations", "population"), [(0, 585), (1, 519), (2, 457), (10, 315), (100, 96), (1000, 34)]
)
def test_the_classic_dish(command, generations, population):
    found = facts(command, "run", "classic", "--generations", generations)
    assert (found["population"], found["rule"]) == (population, "B3/S23:P32,32")


def test_generations_count_from_the_files_own(command, tmp_path):
    (tmp_path / "ship").write_text("#CXRLE Pos=10,20 Gen=7\nx = 3, y = 3\nbo$2bo$3o!")
    far = 10**12 // 4
    assert facts(command, "run", tmp_path / "ship", "--generations", "10^12") == {
        "generation": 10**12 + 7,
        "population": 5,
        "rule": "B3/S23",
        "bounds": [10 + far, 20 + far, 3, 3],
        "states": {"1": 5},
    }
    assert facts(command, "run", "diehard", "--generations", 130)["bounds"] is None


@pytest.mark.parametrize(
    ("flags", "rule"),
    [
        ("classic --rule highlife", "B36/S23:P32,32"),
        ("classic --rule B3/S23:T40,50", "B3/S23:T40,50"),
        ("classic --edges none", "B3/S23"),
        ("classic --edges wrap --columns 0", "B3/S23:T0,32"),
        ("glider --columns 20 --rows 10", "B3/S23:P20,10"),
        ("soup --columns 70", "B3/S23:T70,70"),
    ],
)
def test_flags_change_only_what_they_name(command, flags, rule):
    assert facts(command, "run", *flags.split())["rule"] == rule


def test_a_soup_follows_its_seed(command):
    one, again, other = (command("life", "run", "soup", "--seed", seed).text for seed in (1, 1, 2))
    assert one == again
    assert one.splitlines()[3:] != other.splitlines()[3:]


def test_text_and_pictures(command, tmp_path):
    assert (
        command("life", "run", "blinker", "--generations", 1, "--format", "text").text
        == "O\nO\nO\n"
    )
    svg = ElementTree.fromstring(command("life", "run", "glider", "--format", "svg").text)
    assert svg[0].text == "Glider: 5 cells at generation 0"
    command("life", "run", "glider", "-o", tmp_path / "glider.png")
    picture = Image.open(tmp_path / "glider.png")
    inked = [
        [picture.getpixel((20 * x + 30, 20 * y + 30)) == rgb("ink", LIGHT) for x in range(3)]
        for y in range(3)
    ]
    assert inked == [[0, 1, 0], [0, 0, 1], [1, 1, 1]]


def test_identify_reads_standard_input(command, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"bo$2bo$3o!")))
    found = {"kind": "spaceship", "period": 4, "displacement": [1, 1], "apgcode": "xq4_153"}
    found |= {"name": "Glider", "mod": 2, "heat": 4}
    assert facts(command, "identify", "-").items() >= found.items()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("nothing.rle", "no file “nothing.rle”"),
        ("glider --generations -5", "“-5”"),
        ("glider --rule Codd", "Codd.rule"),
        ("soup --columns 5000", "4,096"),
    ],
)
def test_bad_input_leaves_the_output_alone(command, tmp_path, flags, cause):
    (kept := tmp_path / "kept.rle").write_text("o!")
    outcome = command("life", "run", *flags.split(), "-o", kept)
    assert (outcome.status, kept.read_text()) == (2, "o!")
    assert cause in outcome.error


def test_other_commands_do_not_wait_for_numpy():
    code = f"import sys; sys.path = {sys.path}; import gridarium.cli.commands.life\n"
    code += "sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_flag_offers_every_format_of_the_export_table():
    assert tuple(FORMATS) == FORMAT_NAMES


def test_a_rule_file_is_found_beside_the_pattern_or_by_a_flag(command, tmp_path):
    (rules := tmp_path / "rules").mkdir()
    table = "@RULE Age\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n100002\n"
    (rules / "Age.rule").write_text(table)
    for folder in (tmp_path, rules):
        (folder / "dot.rle").write_text("x = 1, y = 1, rule = Age\nA!")
    for given in (
        [rules / "dot.rle"],
        [tmp_path / "dot.rle", "--rules", rules],
        [tmp_path / "dot.rle", "--rule", rules / "Age.rule"],
    ):
        outcome = command("life", "run", *given, "--generations", 1, "--format", "json")
        assert outcome.json_lines()[0]["states"] == {"2": 1}


def test_a_census(command):
    assert facts(command, "census", "pi-heptomino")["objects"] == {
        "xs4_33": 6, "xp2_7": 5, "xs8_6996": 2
    }  # fmt: skip
    assert command("life", "census", "glider").text.split() == ["1", "Glider", "xq4_153"]


def test_a_search_on_several_cores_is_the_librarys(command, monkeypatch):
    monkeypatch.setattr(batches, "SECONDS_ALONE", 0.005)
    found = facts(command, "search", "--soups", 70, "--seed", 1)
    haul = search_soups(70, 1)
    assert (found["soups"], found["objects"]) == (70, haul.objects)
    rarest, seed = next(iter(found["soup_seeds"].items()))
    flags = "--columns", 16, "--edges", "none", "--seed", seed
    assert rarest in facts(command, "census", "soup", *flags)["objects"]
