"""Parses the command line, runs a command, and turns refusals into exit status 2."""

import argparse
import gc
import importlib
import os
import pkgutil
import sys
from collections.abc import Sequence

from gridarium import __version__
from gridarium.cli import commands
from gridarium.cli.console import prepare_streams
from gridarium.cli.files import check_output
from gridarium.core.errors import InputError

_OUTPUTS = "output", "cover"  # The flags, of any command, that name a file to write.
# A large board is millions of small objects, which Python would search for garbage far too often.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def build_parser(wanted: str = "") -> argparse.ArgumentParser:
    """If `wanted` names a command, only that one is imported, which starts it sooner."""
    parser = argparse.ArgumentParser(
        prog="gridarium",
        description="Four grid toys: Surround the Cat, Conway's Life, mazes and dungeons.",
        epilog="Each command has examples under its own --help.",
    )
    parser.add_argument("--version", action="version", version=f"gridarium {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [wanted] if wanted in names else names:
        importlib.import_module(f"{commands.__name__}.{name}").register(subparsers)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = (sys.argv[1:] if argv is None else argv) or ["--help"]
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        prepare_streams()
        # Building the parser imports the command, which takes long enough to be interrupted.
        arguments = build_parser(words[0]).parse_args(words)
        for flag in _OUTPUTS:
            check_output(getattr(arguments, flag, None))
        arguments.run(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except BrokenPipeError:
        # A program such as `head` has closed the pipe. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except InputError as error:
        # A message calls a setting by its label in the page, which may not be the flag's name.
        flag, named = f"--{error.field}", error.field in str(error).lower()
        return _refuse(f"{flag}: {error}" if flag in words and not named else str(error))
    except OSError as error:
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130
    return 0


def _refuse(message: str) -> int:
    print(f"gridarium: {message}", file=sys.stderr)
    return 2
