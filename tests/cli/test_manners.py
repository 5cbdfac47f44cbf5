"""How the command behaves in a shell."""

import os
import subprocess
import sys

import pytest

from gridarium import __version__
from gridarium.publish.sources import PACKAGE

ENVIRONMENT = os.environ | {"PYTHONPATH": str(PACKAGE.parent)}
COMMAND = [sys.executable, "-m", "gridarium"]
SMALL_MAZE = ["maze", "--rows", "3", "--columns", "3", "--seed", "1"]


def test_version(command):
    assert command("--version").text == f"gridarium {__version__}\n"


@pytest.mark.parametrize(
    "name",
    ["serve", "site", "maze", "dungeon", "cat solve", "cat deal", "life run", "life identify"],
)
def test_help_has_examples(command, name):
    assert f"examples:\n  gridarium {name}" in command(*name.split(), "--help").text


def test_a_closed_pipe_is_no_error():
    arguments = [*COMMAND, "maze", "--count", "500"]
    with subprocess.Popen(
        arguments, env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize("arguments", [SMALL_MAZE, ["dungeon", "--help"], ["maze", "--rows", "é"]])
def test_a_console_that_is_not_utf_8_gets_no_traceback(arguments):
    environment = ENVIRONMENT | {"PYTHONIOENCODING": "ascii"}
    result = subprocess.run([*COMMAND, *arguments], env=environment, capture_output=True)
    assert result.returncode == (2 if "é" in arguments else 0)
    assert b"Traceback" not in result.stderr
    assert b"\\u" not in result.stderr


def test_bad_input_leaves_an_existing_file_untouched(command, tmp_path):
    target = tmp_path / "maze.svg"
    target.write_text("mine")
    outcome = command("maze", "--rows", "0", "-o", target)
    assert (outcome.status, target.read_text()) == (2, "mine")
    assert "Rows must be" in outcome.error

    assert command(*SMALL_MAZE, "-o", target).status == 0
    assert target.read_text().startswith("<svg")
    assert list(tmp_path.iterdir()) == [target]


def test_a_missing_folder_and_an_unknown_suffix_are_named(command, tmp_path):
    assert "nowhere" in command(*SMALL_MAZE, "-o", tmp_path / "nowhere/maze.svg").error
    assert "does not show a format" in command(*SMALL_MAZE, "-o", tmp_path / "maze.doc").error
