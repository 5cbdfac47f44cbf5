import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridarium.cat import Board
from gridarium.cat.positions import read_position, read_positions, write_position
from gridarium.core.errors import InputError

FENCE = [[1, 1], [1, 2], [2, 1], [3, 1], [3, 2]]
PEN = {"size": 5, "cat": [2, 2], "barriers": FENCE, "note": "ignored"}
OPEN = {"size": 9, "cat": [4, 4], "barriers": []}
WON = {"player_wins": True, "winning_moves": [[2, 3]]}
LOST = {"player_wins": False, "winning_moves": []}


@pytest.fixture
def solve(command, tmp_path):
    def run(text, *flags):
        (tmp_path / "in.json").write_bytes(text.encode())
        return command("cat", "solve", tmp_path / "in.json", *flags or ["--format", "json"])

    return run


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        (json.dumps(PEN), [WON]),
        (json.dumps([PEN, OPEN], indent=2), [WON, LOST]),
        (f"\ufeff{json.dumps(OPEN)}\r\n\r\n{json.dumps(PEN)}\r\n", [LOST, WON]),
        (json.dumps(PEN | {"cat": [0, 3]}), [LOST]),
        (json.dumps(PEN | {"barriers": [*FENCE, [2, 3]]}), [WON | {"winning_moves": []}]),
        (json.dumps(PEN | {"size": 5.0, "cat": [2.0, 2.0]}), [WON]),
        ("[]", []),
    ],
)
def test_solve_reads_an_object_a_list_or_lines(solve, text, answers):
    outcome = solve(text)
    assert (outcome.status, outcome.json_lines()) == (0, answers)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"cat": [5, 0]}, "The cat at “[5, 0]” is off the board"),
        ({"barriers": [[0, -1]]}, "A barrier at “[0, -1]” is off the board"),
        ({"cat": [1, 1]}, "is on a barrier"),
        ({"cat": [1.5, 1]}, "whole numbers"),
        ({"size": 500}, "from 3 to 11"),
        ({"barriers": None}, "must be a list"),
    ],
)
def test_a_bad_position_is_refused_by_name_before_any_answer(solve, change, cause):
    outcome = solve(json.dumps([PEN, PEN | change]))
    assert (outcome.status, outcome.text) == (2, "")
    assert "Position 2" in outcome.error
    assert cause in outcome.error


@pytest.mark.parametrize("text", ["", "{", "[" * 100_000, "7", '{"size": 9}', "9" * 5000])
def test_other_text_is_refused(solve, text):
    assert solve(text).status == 2


@given(st.text() | st.text('[]{},:"-0123456789 sizecatbarriers'))
def test_any_text_gives_boards_or_a_refusal(text):
    with suppress(InputError):
        assert all(read_position(write_position(board)) == board for board in read_positions(text))
    with suppress(InputError):
        assert Board.from_rows(*text.split()).size


def test_what_deal_writes_solve_finds_won(command, solve):
    dealt = command("cat", "deal", "--seed", 4, "--count", 3, "--format", "json")
    summary = [(each["seed"], each["size"], len(each["barriers"])) for each in dealt.json_lines()]
    assert summary == [(4, 9, 6), (5, 9, 6), (6, 9, 6)]
    assert [each["player_wins"] for each in solve(dealt.text).json_lines()] == [True] * 3
    drawn = command("cat", "deal", "--seed", 5).text.strip().splitlines()[1:]
    assert Board.from_rows(*drawn) == read_position(dealt.json_lines()[1])


@pytest.mark.parametrize(("suffix", "start"), [("svg", b"<svg"), ("png", b"\x89PNG")])
def test_deal_draws_pictures(command, tmp_path, suffix, start):
    assert command("cat", "deal", "--puzzle", 3, "-o", tmp_path / f"a.{suffix}").status == 0
    assert (tmp_path / f"a.{suffix}").read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--barriers 0", "no fair board"),
        ("--size 5 --barriers 24", "at most 16"),
        ("--size 8", "one of 5, 7, 9, 11"),
        ("--daily 2030-02-30", "must be a date"),
        ("--puzzle 1 --size 5", "no other setting"),
    ],
)
def test_a_refused_deal_leaves_the_file_alone(command, tmp_path, flags, cause):
    (tmp_path / "a.json").write_text("kept")
    outcome = command("cat", "deal", *flags.split(), "-o", tmp_path / "a.json")
    assert (outcome.status, (tmp_path / "a.json").read_text()) == (2, "kept")
    assert cause in outcome.error
