"""`gridarium cat`: solve positions of Surround the Cat, deal fair boards, and print the puzzles."""

import argparse
import json
from dataclasses import asdict, replace
from functools import partial

from gridarium.cat import Board, CatSettings, deal, solve
from gridarium.cat.cats import CATS
from gridarium.cat.coach import Verdict
from gridarium.cat.positions import read_positions, write_position
from gridarium.cli.arguments import (
    Commands,
    add_command,
    add_count,
    add_settings,
    given_settings,
    seeds,
)
from gridarium.cli.books import add_cover, with_cover, write_pdfs
from gridarium.cli.cores import shared_out
from gridarium.cli.files import add_output, chosen_format, read_input, with_progress, write_output
from gridarium.cli.own_code import own_code
from gridarium.core.errors import InputError
from gridarium.core.file_kinds import read_text
from gridarium.core.work import finish
from gridarium.pictures.cat.printed import CatPrintSettings, CatSheets
from gridarium.workshop.cat import BOARDS, Match, strategy_in

SUFFIXES = {"txt": "text", "jsonl": "json"}
PIXELS_A_CELL = 64


def register(commands: Commands) -> None:
    group = add_command(commands, "cat", "Solve, deal and print boards of Surround the Cat.")
    actions = group.add_subparsers(title="commands", metavar="COMMAND", required=True)

    summary = "Say whether the player, who is to move, beats a perfect cat, and with which moves."
    examples = ["cat solve position.json", "cat deal --format json | gridarium cat solve -"]
    solver = add_command(actions, "solve", summary, run_solve, examples)
    about = (
        'JSON such as {"size": 9, "cat": [4, 4], "barriers": [[0, 3]]}: one position, a list, or '
        "one a line. - is standard input."
    )
    solver.add_argument("file", metavar="FILE", help=about)
    add_output(solver, ["text", "json"])

    summary = "Deal a board that the player can win against a perfect cat."
    examples = [
        "cat deal --seed 1",
        "cat deal --size 7 --difficulty hard --seed 1 --count 10 --format json",
        "cat deal --puzzle 12 -o puzzle.svg",
    ]
    dealer = add_command(actions, "deal", summary, run_deal, examples)
    add_settings(dealer, CatSettings, skip=["cat"])
    add_count(dealer)
    add_output(dealer, ["text", "json", "svg", "png"])

    summary = "Play a cat against the solver on random boards, and count its escapes."
    examples = ["cat match --cat sly", "cat match --cat ./mine.py --size 7 --format json"]
    matcher = add_command(actions, "match", summary, run_match, examples)
    about = f"One of {', '.join(CATS)}, or a .py file."
    matcher.add_argument("--cat", required=True, help=about)
    add_settings(matcher, CatSettings, skip=["cat", "difficulty", "puzzle", "daily"])
    add_count(matcher)
    add_output(matcher, ["text", "json"])
    matcher.set_defaults(count=BOARDS)

    summary = "Print the puzzles as sheets or as a book, with their answers."
    examples = [
        "cat print --last 12 --per-page 4 -o sheets.pdf",
        "cat print --paper 6x9 --greys --cover cover.pdf -o interior.pdf",
    ]
    printer = add_command(actions, "print", summary, run_print, examples)
    add_settings(printer, CatPrintSettings)
    add_cover(printer)
    add_output(printer, ["pdf"])


def run_print(arguments: argparse.Namespace) -> None:
    chosen_format(arguments, "pdf")
    options = CatPrintSettings.parse(with_cover(arguments, given_settings(arguments)))
    write_pdfs(arguments, CatSheets(options))


def run_match(arguments: argparse.Namespace) -> None:
    as_json = chosen_format(arguments, "text", SUFFIXES) == "json"
    with own_code(arguments.cat) as program:
        named = {} if program else {"cat": arguments.cat}
        settings = CatSettings.parse({"difficulty": "random"} | given_settings(arguments) | named)
        match = Match(strategy_in(program) if program else CATS[settings.cat])
        # Without --seed the boards are those of the page's match, so that the scores compare.
        for seed in with_progress(seeds(arguments, settings, usual=1), "boards"):
            finish(match.playing(replace(settings, seed=seed)))
    score = {name: getattr(match, name) for name in ("boards", "escapes", "possible_escapes")}
    write_output(arguments.output, [f"{json.dumps(score) if as_json else match}\n"])


def run_solve(arguments: argparse.Namespace) -> None:
    as_json = chosen_format(arguments, "text", SUFFIXES) == "json"
    boards = read_positions(read_text(read_input(arguments.file), "a position’s JSON"))
    lines = shared_out(partial(_solved, as_json=as_json), enumerate(boards, 1))
    write_output(arguments.output, with_progress(lines, "positions", len(boards)))


def _solved(numbered: tuple[int, Board], *, as_json: bool) -> str:
    number, board = numbered
    try:
        verdict = solve(board)
    except InputError as error:
        raise InputError(f"Position {number}: {error}") from None
    return (json.dumps(asdict(verdict)) if as_json else _in_words(board, verdict)) + "\n"


def _in_words(board: Board, verdict: Verdict) -> str:
    if board.over:
        return "The cat is trapped already." if board.trapped else "The cat has escaped already."
    if not verdict.player_wins:
        return "The cat escapes, whatever the player does."
    cells = " ".join(f"{row},{column}" for row, column in verdict.winning_moves)
    return f"The player wins by blocking any of: {cells}"


def run_deal(arguments: argparse.Namespace) -> None:
    given = given_settings(arguments)
    settings = CatSettings.parse(given)
    form = chosen_format(arguments, "text", SUFFIXES)
    chosen = seeds(arguments, settings)
    if (settings.puzzle or settings.daily) and (len(given) > 1 or len(chosen) > 1):
        raise InputError("--puzzle and --daily each name one board, and take no other setting.")
    if form in ("svg", "png") and len(chosen) > 1:
        raise InputError("A picture holds one board. Leave out --count, or write text or json.")
    deals = shared_out(partial(_dealt, form=form), (replace(settings, seed=it) for it in chosen))
    write_output(arguments.output, with_progress(deals, "deals", len(chosen)))


def _dealt(settings: CatSettings, form: str) -> str | bytes:
    board = deal(settings)
    origin = next(
        name for name in ("puzzle", "daily", "seed") if getattr(settings, name) is not None
    )
    label = getattr(settings, origin)
    if form == "json":
        return json.dumps({origin: label} | write_position(board)) + "\n"
    if form == "text":
        return f"{origin.title()} {label}\n{board}\n\n"

    # Pillow is slow to import, so drawing is kept off the other formats' start-up.
    from gridarium.draw.png import to_png
    from gridarium.draw.svg import to_svg
    from gridarium.pictures.cat import board_scene

    return (to_svg if form == "svg" else to_png)(board_scene(board), PIXELS_A_CELL)
