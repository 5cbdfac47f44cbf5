"""`gridarium maze`: make mazes as text, data, pictures or worksheets."""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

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
from gridarium.cli.exporting import check_options, written
from gridarium.cli.files import add_output, chosen_format, with_progress, write_output
from gridarium.cli.masks import mask_in
from gridarium.cli.maze_race import write_race
from gridarium.cli.maze_series import add_names, count_of, read_series
from gridarium.cli.own_code import is_file_name, own_code
from gridarium.core.errors import InputError, quoted
from gridarium.core.settings import specs
from gridarium.core.work import finish
from gridarium.exports.maze import FORMATS, MazeExport
from gridarium.maze import Mask, Maze, MazeSettings, make_maze
from gridarium.maze.choices import notice
from gridarium.maze.formats.text import check_shape, text_obstacle
from gridarium.maze.searches import Search
from gridarium.maze.solving.solvers import SOLVERS, Solver
from gridarium.pictures.maze.lettering import mask_of_letters
from gridarium.pictures.maze.print_series import Series
from gridarium.pictures.maze.print_settings import PrintSettings
from gridarium.pictures.maze.sheets import LEGIBLE
from gridarium.workshop.maze import algorithm_in, cut_off, loops
from gridarium.workshop.solver import solver_in, verdict_on_path
from gridarium.workshop.user_code import UserCode
from gridarium.workshop.verdict import PathError

EXAMPLES = (
    "maze --rows 10 --columns 30 --seed 7",
    "maze --shape circle --rows 12 --solve -o round.svg",
    "maze --level age-8 --count 30 --title 'Class 3B' -o class.pdf",
    "maze --level age-6..teen --count 40 --book --title Mazes --paper 6x9 -o book.pdf",
    "maze --book --count 60 --paper 8x10 --greys --cover cover.pdf -o interior.pdf",
    "maze --level age-8 --names class.txt --name-shapes -o class.pdf",
    "maze --level age-6..age-10 --shape mixed --count 12 --per-page 2 -o rising.pdf",
    "maze --text ANNA --shape hex -o anna.pdf",
    "maze --route heart --rows 30 --columns 40 --solve -o heart.png",
    "maze --level age-6 --exit centre --weave 0.5 --pictures mouse -o woven.pdf",
    "maze --algorithm ./mine.py",
    "maze --solve ./mine.py --race --braid 0.5 --count 20",
)


def register(commands: Commands) -> None:
    parser = add_command(commands, "maze", "Make mazes, as text, data or pictures.", run, EXAMPLES)
    add_settings(parser, MazeSettings, PrintSettings)
    mask = parser.add_mutually_exclusive_group()
    mask.add_argument("--text", help="Make the maze in the shape of these letters.")
    about = "Make the maze in the shape that a picture, an SVG or a text mask shows."
    mask.add_argument("--picture", metavar="FILE", help=about)
    about = "Make the maze round the shape, instead of in it."
    parser.add_argument("--invert", action="store_true", help=about)
    parser.add_argument(
        "--solve",
        nargs="?",
        const="breadth-first",
        type=_solver_name,
        metavar="SOLVER",
        help="Draw the answer in SVG or PNG, or add a solver’s result to JSON. "
        f"(one of {', '.join(SOLVERS)}, or a .py file; default breadth-first)",
    )
    about = "Run every solver on the mazes, with any file given to --solve, and compare them."
    parser.add_argument("--race", action="store_true", help=about)
    about = "Colour an SVG or PNG by the distance from the entrance."
    parser.add_argument("--heat", action="store_true", help=about)
    about = "Write lines or blocks for a CJK font, one character to a square."
    parser.add_argument("--full-width", action="store_true", help=about)
    add_count(parser)
    parser.set_defaults(count=None)  # A book and a class list have counts of their own.
    add_names(parser)
    add_cover(parser)
    add_output(parser, list(FORMATS))


def _solver_name(text: str) -> str:
    if is_file_name(text):
        return text
    if text.lower() not in SOLVERS:
        known = ", ".join(SOLVERS)
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a .py file, or one of {known}")
    return text.lower()


def run(arguments: argparse.Namespace) -> None:
    texts = with_cover(arguments, given_settings(arguments))
    with own_code(texts.get("algorithm")) as program:
        if program:
            del texts["algorithm"]
        with own_code(arguments.solve) as solving:
            _make(arguments, texts, program, _solver_of(solving) if solving else None)


def _solver_of(program: UserCode) -> Solver:
    """A user's solver, whose faults name the maze's seed so that they can be seen in the page."""
    checked = solver_in(program).search

    def search(maze: Maze) -> Search:
        seed = f"{program.name}, with seed {maze.settings.seed}"
        try:
            path = yield from checked(maze)
        except PathError as fault:
            raise InputError(f"{seed}: {fault}") from None
        if not path:
            print(f"gridarium: {seed}: {verdict_on_path(maze, path).words}", file=sys.stderr)
        return path

    return Solver(program.name, search)


def _judge(maze: Maze) -> None:
    if fault := cut_off(maze):
        raise InputError(f"With seed {maze.settings.seed}, {fault}")
    if fault := loops(maze):
        print(f"gridarium: Seed {maze.settings.seed} is not perfect. {fault}", file=sys.stderr)


def _make(
    arguments: argparse.Namespace,
    texts: dict[str, str],
    program: UserCode | None,
    own_solver: Solver | None,
) -> None:
    algorithm = algorithm_in(program, _judge) if program else None
    options = PrintSettings.parse({n: texts.pop(n) for n in specs(PrintSettings) if n in texts})
    texts["mask"] = _mask(arguments, texts)
    settings, series = read_series(arguments, texts, options)
    arguments.count = count_of(arguments, series, options)
    wanted = seeds(arguments, settings)
    if warning := notice(settings):
        print(f"gridarium: {warning}", file=sys.stderr)

    # Text cannot show a path, so a solver's file with nowhere to draw it is raced.
    if arguments.race or (own_solver and not (arguments.format or arguments.output)):
        first, places = replace(settings, seed=wanted[0]), range(len(wanted))
        each = (_nth(first, series, it, len(wanted)) for it in with_progress(places, "mazes"))
        mazes = (make_maze(it, algorithm) for it in each)
        write_race(arguments, mazes, own_solver)
        return
    usual = "svg" if text_obstacle(settings) or series.mixed else "lines"
    only_pdf = options.book or series.names
    form = chosen_format(arguments, "pdf" if only_pdf else usual, {"txt": "lines", "jsonl": "json"})
    _check_flags(arguments, settings, options, form)
    export = MazeExport(
        replace(settings, seed=wanted[0]),
        options,
        algorithm,
        program.name if program else "",
        len(wanted),
        own_solver or arguments.solve or "",
        arguments.heat,
        arguments.full_width,
        series=series,
        large_bitmaps=True,
        share=shared_out,
    )
    if form == "pdf":
        write_pdfs(arguments, export.sheets)
        if export.sheets.remark:
            print(f"gridarium: {export.sheets.remark}", file=sys.stderr)
        if export.sheets.millimetres < LEGIBLE:
            width = f"{export.sheets.millimetres:.1f} mm"
            print(f"gridarium: The paths are only {width} wide on paper.", file=sys.stderr)
        return

    def pieces() -> Iterator[str | bytes]:
        # A user's code stays in this process.
        share = map if program or own_solver else shared_out
        made = share(partial(_piece, export, form), range(len(wanted)))
        for index, piece in enumerate(with_progress(made, "mazes", len(wanted))):
            if form in ("lines", "blocks") and index:
                yield "\n"
            yield piece

    if form in ("svg", "png") and len(wanted) > 1:
        path = Path(arguments.output)
        for seed, piece in zip(wanted, pieces(), strict=True):
            write_output(str(path.with_stem(f"{path.stem}-{seed}")), [piece])
    else:
        write_output(arguments.output, pieces())


def _nth(first: MazeSettings, series: Series, index: int, count: int) -> MazeSettings:
    return finish(series.settings_of(replace(first, seed=first.seed + index), index, count))


def _piece(export: MazeExport, form: str, index: int) -> str | bytes:
    settings = _nth(export.settings, export.series, index, export.count)
    return written(FORMATS[form], replace(export, settings=settings))


def _check_flags(
    arguments: argparse.Namespace, settings: MazeSettings, options: PrintSettings, form: str
) -> None:
    if form in ("lines", "blocks"):
        check_shape(settings)
    if form in ("svg", "png") and arguments.count > 1 and arguments.output in (None, "-"):
        raise InputError(
            f"One {form.upper()} holds one maze. With --count, give -o FILE for a file a seed, "
            "or ask for PDF or JSON."
        )
    given = {"solve": arguments.solve, "heat": arguments.heat, "full-width": arguments.full_width}
    given |= {"book": options.book, "names": arguments.names, "greys": options.greys}
    if not options.book and (options.subtitle or options.author):
        raise InputError("--subtitle and --author go on a cover, so they need --book.")
    check_options(FORMATS, form, [name for name in given if given[name]])


def _mask(arguments: argparse.Namespace, texts: dict[str, str]) -> str:
    """The code of the mask that the flags ask for."""
    code = texts.get("mask", "")
    if code and (arguments.text is not None or arguments.picture is not None):
        raise InputError("Give only one of --mask, --text and --picture.")
    if arguments.text is not None:
        code = mask_of_letters(arguments.text).code()
    elif arguments.picture is not None:
        code = mask_in(arguments.picture).code()
    if arguments.invert and not code:
        raise InputError("--invert needs --text, --picture or --mask.")
    return Mask.from_code(code).inverted().code() if arguments.invert else code
