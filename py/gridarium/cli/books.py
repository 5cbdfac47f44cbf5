"""The flags and files of a book, whatever its puzzles."""

import argparse
from pathlib import Path

from gridarium.cli.files import write_output
from gridarium.cli.progress import with_bar
from gridarium.core.errors import InputError
from gridarium.pictures.paper.printout import Printout

_OF_A_COVER = "design", "cream", "blurb", "instructions", "rights"


def add_cover(parser: argparse.ArgumentParser) -> None:
    about = "Write a book’s wrap-round cover to FILE, and make its pages ready for a printer."
    parser.add_argument("--cover", metavar="FILE", help=about)


def with_cover(arguments: argparse.Namespace, texts: dict[str, str]) -> dict[str, str]:
    """The settings that were given, with those that --cover implies."""
    if arguments.cover is None:
        if given := [name for name in _OF_A_COVER if name in texts]:
            raise InputError(f"--{given[0]} needs --cover FILE.")
        return texts
    if Path(arguments.cover).suffix.lower() != ".pdf":
        raise InputError("A cover is a PDF, so end the name after --cover in .pdf.")
    if arguments.output and Path(arguments.output).resolve() == Path(arguments.cover).resolve():
        raise InputError("--cover and -o name the same file. The cover needs one of its own.")
    if not Path(arguments.cover).resolve().parent.is_dir():
        raise InputError(f"The folder for {arguments.cover} does not exist.")
    return {"design": "night"} | texts | {"book": "true"}


def write_pdfs(arguments: argparse.Namespace, printout: Printout) -> None:
    """Write a book's pages and any cover. Neither file is touched until both have been made."""
    pages = with_bar("Making the PDF", printout.pdf())
    if arguments.cover:
        write_output(arguments.cover, [with_bar("Making the cover", printout.cover_pdf())])
    write_output(arguments.output, [pages])
