"""The example scripts, and others, through the command."""

import json
import zipfile
from pathlib import Path

import pytest

from gridarium.cli.main import main
from gridarium.life import identify, new_pattern, read_pattern, scripts, take_census

EXAMPLES = Path(scripts.__file__).parent


@pytest.fixture
def run(capsys, tmp_path):
    def run(pattern, source, *flags):
        (tmp_path / "mine.py").write_text(source, encoding="utf-8")
        status = main(["life", "run", pattern, "--script", str(tmp_path / "mine.py"), *flags])
        return status, *capsys.readouterr()

    return run


def example(name):
    return (EXAMPLES / f"{name}.py").read_text(encoding="utf-8")


def test_every_example_is_listed():
    assert {path.stem for path in EXAMPLES.glob("[a-z]*.py")} == set(scripts.EXAMPLES)


@pytest.mark.parametrize(("name", "gliders"), [("glider_stream", 12), ("glider_text", 43)])
def test_gliders(run, name, gliders):
    made = read_pattern(run("blank", example(name))[1])
    assert take_census(made).counts == {"xq4_153": gliders}
    _, out, printed = run("blank", example(name), "--generations", "7", "--format", "json")
    assert (json.loads(out)["generation"], json.loads(out)["population"]) == (7, 5 * gliders)
    assert not printed


def test_the_kaleidoscope_mirrors_the_whole_pattern(run):
    made = read_pattern(run("acorn", example("kaleidoscope"))[1])
    assert made.population == 28
    assert made.flipped_x() == made.flipped_y() == made


def test_removing_gliders(run, tmp_path):
    main(["life", "run", "r-pentomino", "--generations", "1103", "-o", str(tmp_path / "ash.rle")])
    _, out, printed = run(str(tmp_path / "ash.rle"), example("remove_gliders"))
    assert (read_pattern(out).population, printed) == (116 - 30, "Gliders removed: 6\n")


@pytest.mark.parametrize("name", ["methuselah_hunt", "one_cell_more"])
def test_what_is_yielded_goes_to_the_gallery(run, tmp_path, name):
    source = example(name).replace("300, 1", "8, 1")
    _, out, _ = run("boat", source, "--gallery", str(tmp_path / "found.zip"))
    assert read_pattern(out).cells == new_pattern("boat").cells
    with zipfile.ZipFile(tmp_path / "found.zip") as archive:
        finds = [read_pattern(archive.read(member)) for member in archive.namelist()]
    assert finds
    for each in finds:
        assert each.name.removeprefix("Settles") in str(identify(each))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def lives(): ...", "must define the function script(pattern)"),
        ("def script(pattern):\n    return {(0, 0)}", "must return a pattern, not set"),
        ("def script(pattern):\n    return pattern | 3", "line 2: TypeError"),
        ("def script(pattern):\n    yield pattern\n    1 / 0", "line 3: ZeroDivisionError"),
    ],
)
def test_mistakes(run, source, cause):
    status, out, printed = run("glider", source)
    assert (status, out) == (2, "")
    assert cause in printed


def test_cells_that_leave_the_dish_are_reported(run):
    _, _, printed = run("classic", "def script(pattern, by=9):\n    return pattern.moved(by, 0)")
    assert "Cells outside the grid" in printed


def test_collide(capsys):
    main(["life", "collide", "glider", "xs4_33", "--format", "json"])
    found = json.loads(capsys.readouterr().out)["collisions"]
    assert len(found) == 6
    for each in found:
        assert each["rle"].startswith("x = ")
        assert take_census(read_pattern(each["rle"])).counts == each["objects"]
