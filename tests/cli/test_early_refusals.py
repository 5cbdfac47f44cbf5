"""What is sure to fail at the end of a command is refused at its start."""

import pytest


@pytest.mark.parametrize(
    "words",
    [
        ("maze", "--picture", "absent.png", "-o"),
        ("maze", "--picture", "absent.png", "--book", "--cover"),
        ("dungeon", "--open", "absent.json", "-o"),
        ("life", "run", "absent.rle", "-o"),
        ("cat", "solve", "absent.json", "-o"),
    ],
)
def test_a_missing_folder_is_refused_before_anything_is_read(command, tmp_path, words):
    outcome = command(*words, tmp_path / "absent" / "out.json")
    assert (outcome.status, "There is no folder" in outcome.error) == (2, True)


@pytest.mark.parametrize("form", ["png", "dd2vtt"])
def test_an_oversized_picture_is_refused_before_the_dungeon_is_dug(command, monkeypatch, form):
    monkeypatch.setattr("gridarium.cli.commands.dungeon.making_adventure", None)
    outcome = command("dungeon", "--rows", 201, "--columns", 201, "--pixels", 200, "--format", form)
    assert (outcome.status, "too large" in outcome.error) == (2, True)
