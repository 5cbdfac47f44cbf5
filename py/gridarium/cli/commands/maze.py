"""gridarium maze"""

import argparse
import io
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from gridarium.cli.arguments import (
    Commands,
    add_command,
    add_count,
    add_settings,
    given_settings,
    seeds,
)
from gridarium.cli.exporting import check_options, written
from gridarium.cli.files import add_output, chosen_format, read_input, with_progress, write_output
from gridarium.cli.own_code import own_code
from gridarium.core.errors import InputError, quoted
from gridarium.core.settings import specs
from gridarium.exports.maze import FORMATS, MazeExport
from gridarium.maze import (
    Mask,
    Maze,
    MazeSettings,
)
from gridarium.maze.masks import LONGEST_SIDE
from gridarium.maze.solvers import SOLVERS
from gridarium.maze.text import check_shape
from gridarium.pictures.maze.lettering import lettering
from gridarium.pictures.maze.page_layout import PrintSettings
from gridarium.pictures.maze.sheets import LEGIBLE
from gridarium.workshop.maze import algorithm_in, cut_off, loops
from gridarium.workshop.program import Program

MOST_PICTURE_PIXELS = 80_000_000
EXAMPLES = (
    "maze --rows 10 --columns 30 --seed 7",
    "maze --shape circle --rows 12 --solve -o round.svg",
    "maze --level age-8 --count 30 --title 'Class 3B' -o class.pdf",
    "maze --text ANNA --shape hex -o anna.pdf",
    "maze --route heart --rows 30 --columns 40 --solve -o heart.png",
    "maze --algorithm ./mine.py",
)


def register(commands: Commands) -> None:
    parser = add_command(commands, "maze", "Make mazes, as text, data or pictures.", run, EXAMPLES)
    add_settings(parser, MazeSettings, PrintSettings)
    mask = parser.add_mutually_exclusive_group()
    mask.add_argument("--text", help="Make the maze in the shape of these letters.")
    about = "Make the maze in the shape of a picture’s dark parts."
    mask.add_argument("--picture", metavar="FILE", help=about)
    parser.add_argument(
        "--solve",
        nargs="?",
        const="breadth-first",
        type=str.lower,
        choices=SOLVERS,
        metavar="SOLVER",
        help="Draw the answer in SVG or PNG, or add a solver’s result to JSON. "
        f"(one of {', '.join(SOLVERS)}; default breadth-first)",
    )
    about = "Colour an SVG or PNG by the distance from the entrance."
    parser.add_argument("--heat", action="store_true", help=about)
    about = "Write lines or blocks for a CJK font, one character to a square."
    parser.add_argument("--full-width", action="store_true", help=about)
    add_count(parser)
    add_output(parser, list(FORMATS))


def run(arguments: argparse.Namespace) -> None:
    texts = given_settings(arguments)
    with own_code(texts.get("algorithm")) as program:
        if program:
            del texts["algorithm"]
        _make(arguments, texts, program)


def _judge(maze: Maze) -> None:
    if fault := cut_off(maze):
        raise InputError(f"With seed {maze.settings.seed}, {fault}")
    if fault := loops(maze):
        print(f"gridarium: Seed {maze.settings.seed} is not perfect. {fault}", file=sys.stderr)


def _make(arguments: argparse.Namespace, texts: dict[str, str], program: Program | None) -> None:
    algorithm = algorithm_in(program, _judge) if program else None
    options = PrintSettings.parse({n: texts.pop(n) for n in specs(PrintSettings) if n in texts})
    if mask := _mask(arguments):
        if "mask" in texts:
            raise InputError("Give only one of --mask, --text and --picture.")
        texts["mask"] = mask.code()
    settings = MazeSettings.parse(texts)
    wanted = seeds(arguments, settings)
    usual = "lines" if settings.shape == "square" else "svg"
    form = chosen_format(arguments, usual, {"txt": "lines", "jsonl": "json"})
    _check_flags(arguments, settings, form)
    export = MazeExport(
        replace(settings, seed=wanted[0]),
        options,
        algorithm,
        program.name if program else "",
        len(wanted),
        arguments.solve or "",
        arguments.heat,
        arguments.full_width,
    )
    if form == "pdf":
        write_output(arguments.output, [written(FORMATS[form], export)])
        if export.sheets.millimetres < LEGIBLE:
            width = f"{export.sheets.millimetres:.1f} mm"
            print(f"gridarium: The paths are only {width} wide on paper.", file=sys.stderr)
        return

    def pieces() -> Iterator[str | bytes]:
        for seed in with_progress(wanted, "mazes"):
            if form in ("lines", "blocks") and seed != wanted[0]:
                yield "\n"
            yield written(FORMATS[form], replace(export, settings=replace(settings, seed=seed)))

    if form in ("svg", "png") and len(wanted) > 1:
        path = Path(arguments.output)
        for seed, piece in zip(wanted, pieces(), strict=True):
            write_output(str(path.with_stem(f"{path.stem}-{seed}")), [piece])
    else:
        write_output(arguments.output, pieces())


def _check_flags(arguments: argparse.Namespace, settings: MazeSettings, form: str) -> None:
    if form in ("lines", "blocks"):
        check_shape(settings)
    if form in ("svg", "png") and arguments.count > 1 and arguments.output in (None, "-"):
        raise InputError(
            f"One {form.upper()} holds one maze. With --count, give -o FILE for a file a seed, "
            "or ask for PDF or JSON."
        )
    given = {"solve": arguments.solve, "heat": arguments.heat, "full-width": arguments.full_width}
    check_options(FORMATS, form, [name for name in given if given[name]])


def _mask(arguments: argparse.Namespace) -> Mask | None:
    if arguments.text is not None:
        from gridarium.draw.png import to_png

        try:
            return _picture_mask(to_png(*lettering(arguments.text)), "The text", shrink=False)
        except InputError as error:
            raise InputError(
                str(error).replace("SVG can show any script", _OTHER_SCRIPTS)
            ) from None
    if arguments.picture is not None:
        return _picture_mask(read_input(arguments.picture), quoted(arguments.picture), shrink=True)
    return None


_OTHER_SCRIPTS = "Use the page, or give a picture of the letters with --picture"


def _picture_mask(content: bytes, name: str, *, shrink: bool) -> Mask:
    from PIL import Image, ImageOps

    too_large = InputError(f"{name} is past the limit of {MOST_PICTURE_PIXELS:,} pixels.")
    try:
        picture = Image.open(io.BytesIO(content))
        if picture.width * picture.height > MOST_PICTURE_PIXELS:
            raise too_large
        upright = ImageOps.exif_transpose(picture)
        if upright.mode.startswith("I"):  # Sixteen bits a pixel, which Pillow would clip.
            upright = upright.convert("I").point(lambda level: level / 257)
        layer = upright.convert("RGBA")
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise InputError(f"{name} is not a picture that can be read. Try PNG or JPEG.") from None
    if shrink:
        layer.thumbnail((2 * LONGEST_SIDE, 2 * LONGEST_SIDE))
    grey = Image.alpha_composite(Image.new("RGBA", layer.size, "white"), layer).convert("L")
    return Mask.from_grey(grey.width, grey.tobytes())
