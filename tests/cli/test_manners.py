"""How the command behaves in a shell."""

import io
import os
import subprocess
import sys
from contextlib import suppress
from unittest.mock import Mock

import pytest

from gridarium import __version__
from gridarium.cli.main import main
from gridarium.publish.sources import PACKAGE

ENVIRONMENT = os.environ | {"PYTHONPATH": str(PACKAGE.parent)}
COMMAND = [sys.executable, "-m", "gridarium"]
SMALL_MAZE = ["maze", "--rows", "3", "--columns", "3", "--seed", "1"]


def test_version(command):
    assert command("--version").text == f"gridarium {__version__}\n"


def test_with_no_arguments_the_commands_are_listed(command):
    assert "Make mazes" in command().text


@pytest.mark.parametrize(
    "name",
    ["serve", "site", "maze", "dungeon", "cat solve", "cat deal", "life run", "life identify"],
)
def test_help_has_examples(command, name):
    assert f"examples:\n  gridarium {name}" in command(*name.split(), "--help").text


def test_a_refusal_names_the_flag(command):
    assert command("maze", "--braid", "50%").error.startswith("gridarium: --braid: ")


def test_a_closed_pipe_is_no_error():
    arguments = [*COMMAND, "maze", "--count", "500"]
    with subprocess.Popen(
        arguments, env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.fixture
def ascii_console(monkeypatch):
    """Runs the command on a terminal that has only ASCII, and returns what appears there."""

    class Terminal(io.BytesIO):
        def isatty(self):
            return True

    def run(*arguments):
        console = io.TextIOWrapper(Terminal(), "ascii", write_through=True)
        with monkeypatch.context() as patch, suppress(SystemExit):
            patch.setattr(sys, "stdout", console)
            patch.setattr(sys, "stderr", console)
            main(arguments)
        return console.buffer.getvalue().decode()

    return run


def test_an_ascii_console_gets_a_maze_and_messages_that_can_be_read(ascii_console, command):
    plain, fine = ascii_console(*SMALL_MAZE), command(*SMALL_MAZE).text
    assert set(plain) <= set("+-| \n")
    assert [letter.isspace() for letter in plain] == [letter.isspace() for letter in fine]
    assert ascii_console("maze", "--rows", "é").endswith('not "?".\n')
    assert "?" not in ascii_console("dungeon", "--help")


def test_a_picture_is_not_poured_on_a_console(ascii_console):
    assert "Give -o FILE" in ascii_console(*SMALL_MAZE, "--format", "png")


def test_a_pipe_gets_utf_8_whatever_the_locale(command):
    environment = ENVIRONMENT | {"PYTHONIOENCODING": "cp1252"}
    piped = subprocess.check_output([*COMMAND, *SMALL_MAZE], env=environment)
    assert piped == command(*SMALL_MAZE).data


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


def in_a_shell(line):
    script = f'gridarium() {{ "{sys.executable}" -m gridarium "$@"; }}; {line}'
    return subprocess.run(["bash", "-c", script], env=ENVIRONMENT, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("line", "status", "error"),
    [
        ("gridarium maze >&-", 2, "gridarium: Standard output is closed. Give -o FILE.\n"),
        ("gridarium cat solve - <&-", 2, "gridarium: Standard input is closed.\n"),
        ("gridarium maze --rows 0 2>&-", 2, ""),
        ("gridarium cat deal --count 2 --format json -o /dev/null >&- 2>&-", 0, ""),
    ],
)
def test_closed_streams(line, status, error):
    result = in_a_shell(line)
    assert (result.returncode, result.stdout, result.stderr) == (status, "", error)


def test_standard_output_can_be_named_as_a_file(command):
    assert command(*SMALL_MAZE, "-o", "/dev/stdout").text == command(*SMALL_MAZE).text


def test_a_read_only_file_is_left_alone(command, tmp_path):
    target = tmp_path / "maze.svg"
    target.write_text("mine")
    target.chmod(0o444)
    assert "maze.svg was not written: It is read-only" in command(*SMALL_MAZE, "-o", target).error
    assert target.read_text() == "mine"


def test_a_file_that_does_not_fit_is_not_left_in_part(tmp_path):
    result = in_a_shell(f"trap '' XFSZ; ulimit -f 1; gridarium maze -o {tmp_path}/maze.svg")
    assert result.stderr == f"gridarium: {tmp_path}/maze.svg was not written: File too large.\n"
    assert list(tmp_path.iterdir()) == []


def test_an_interrupt_while_the_commands_load_is_quiet(command, monkeypatch):
    monkeypatch.setattr("importlib.import_module", Mock(side_effect=KeyboardInterrupt))
    outcome = command(*SMALL_MAZE)
    assert (outcome.status, outcome.error) == (130, "")


@pytest.mark.parametrize("reader", ["cat solve", "maze --algorithm", "life run", "dungeon --open"])
def test_a_pdf_given_as_input_is_called_a_pdf(command, tmp_path, reader):
    (file := tmp_path / "given.py").write_bytes(b"%PDF-1.7\n%\xf0\x9f\x96\xa4\n\x00\xff")
    assert "a PDF" in command(*reader.split(), file).error
