"""The flags that make the mazes of a set differ: a range of levels, mixed shapes and names."""

import argparse

from gridarium.cli.arguments import given_settings
from gridarium.cli.files import read_input
from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work, done
from gridarium.maze import Mask, MazeSettings
from gridarium.pictures.maze.class_list import UnclearError, class_text, read_names
from gridarium.pictures.maze.lettering import mask_of_letters
from gridarium.pictures.maze.print_series import BOOK_LEVELS, BOOK_MAZES, MIXED, Series
from gridarium.pictures.maze.print_settings import PrintSettings

_SIZES = ("level", "rows", "columns", "route", "mask")


def add_names(parser: argparse.ArgumentParser) -> None:
    about = "Print a sheet for each name in FILE: a list, CSV, pasted cells, xlsx or Markdown."
    parser.add_argument("--names", metavar="FILE", help=about)
    about = "The heading or the number of the column that holds the names. 2+1 joins two columns."
    parser.add_argument("--names-column", metavar="COLUMN", default="", help=about)
    about = "With --names, make each maze in the shape of its name."
    parser.add_argument("--name-shapes", action="store_true", help=about)


def read_series(
    arguments: argparse.Namespace, texts: dict[str, str], options: PrintSettings
) -> tuple[MazeSettings, Series]:
    """The first maze's settings, and how the rest follow from them."""
    texts = dict(texts)
    if options.book and not any(map(texts.get, _SIZES)):
        texts["level"] = "..".join(BOOK_LEVELS)
    if options.book and texts.get("level") and not texts.get("mask") and not _is_own(arguments):
        texts.setdefault("shape", MIXED)
    if mixed := texts.get("shape", "").strip().lower() == MIXED:
        del texts["shape"]
    texts["level"], dots, last = texts.get("level", "").replace("…", "..").partition("..")
    last_level = MazeSettings.parse({"level": last}).level or ""
    settings = MazeSettings.parse(texts)
    if dots and not (settings.level and last_level):
        raise InputError("A range of levels needs both its ends, as in age-6..teen.")
    names = _names(arguments, settings, options)
    return settings, Series(last_level, mixed, names, _spell if arguments.name_shapes else None)


def count_of(arguments: argparse.Namespace, series: Series, options: PrintSettings) -> int:
    if arguments.count is not None:
        return int(arguments.count)
    return len(series.names) or (BOOK_MAZES if options.book else 1)


def _is_own(arguments: argparse.Namespace) -> bool:
    """Whether the algorithm is the user's own file, which may work only on squares."""
    return given_settings(arguments).get("algorithm", "").endswith(".py")


def _names(
    arguments: argparse.Namespace, settings: MazeSettings, options: PrintSettings
) -> tuple[str, ...]:
    if arguments.names is None:
        if arguments.name_shapes or arguments.names_column:
            flag = "--name-shapes" if arguments.name_shapes else "--names-column"
            raise InputError(f"{flag} needs --names FILE.")
        return ()
    if options.book or options.per_page > 1 or arguments.count is not None:
        message = "--names prints one sheet for each name"
        raise InputError(f"{message}, so it cannot go with --book, --count or --per-page.")
    if arguments.name_shapes and (settings.mask or settings.route):
        raise InputError("--name-shapes cannot go with another mask, or with a route.")
    try:
        names = read_names(class_text(read_input(arguments.names)), arguments.names_column.strip())
    except UnclearError as error:
        raise InputError(f"{error} --names-column says which column to take.", "names") from None
    if not names:
        raise InputError(f"There are no names in {quoted(arguments.names)}.")
    return names


def _spell(name: str) -> Work[Mask]:
    return done(mask_of_letters(name))
