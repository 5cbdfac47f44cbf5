"""Where a command's input comes from and where its results go."""

import argparse
import os
import shutil
import stat
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from gridarium.core.errors import InputError, quoted

T = TypeVar("T")

LARGEST_INPUT = 64_000_000
_STANDARD_OUTPUT = (None, "-", "/dev/stdout", "/dev/fd/1")


def read_input(name: str, limit: int = LARGEST_INPUT) -> bytes:
    """A file's bytes; "-" is standard input."""
    if name == "-":
        if sys.stdin is None:
            raise InputError("Standard input is closed.")
        content = sys.stdin.buffer.read(limit + 1)
    else:
        with Path(name).open("rb") as file:
            content = file.read(limit + 1)
    if len(content) > limit:
        raise InputError(f"{name} is larger than the limit of {limit:,} bytes.")
    return content


def add_output(parser: argparse.ArgumentParser, formats: Sequence[str]) -> None:
    parser.add_argument("--format", type=str.lower, choices=formats, help="What to write.")
    about = "Write to FILE, whose suffix picks the format, instead of standard output."
    parser.add_argument("-o", "--output", metavar="FILE", help=about)
    parser.set_defaults(formats=formats)


def chosen_format(
    arguments: argparse.Namespace, default: str, suffixes: Mapping[str, str] | None = None
) -> str:
    """The format asked for. `suffixes` are those that are not a format's own name, like "txt"."""
    if arguments.format or arguments.output in _STANDARD_OUTPUT:
        return str(arguments.format or default)
    suffix = Path(arguments.output).suffix.lower().removeprefix(".")
    known = {name: name for name in arguments.formats} | dict(suffixes or {})
    if suffix not in known:
        raise InputError(
            f"The name {quoted(arguments.output)} does not show a format. "
            f"End it in one of .{', .'.join(known)}, or give --format."
        )
    return str(known[suffix])


def check_output(name: str | None) -> None:
    """Refuse, before any work is done, a file that could not be written after it."""
    if name is None or name in _STANDARD_OUTPUT:
        return
    path = Path(name)
    if path.exists() and not (path.is_file() or path.is_dir()):
        return  # A device or a pipe has no folder to check.
    folder = path.resolve().parent
    faults = {
        "It is a folder": path.is_dir(),
        f"There is no folder {path.parent}": not folder.is_dir(),
        "It is read-only": path.is_file() and not path.stat().st_mode & stat.S_IWUSR,
        "Its folder is read-only": not os.access(folder, os.W_OK),
    }
    if fault := next(filter(faults.get, faults), None):
        raise InputError(f"{name} was not written: {fault}.")


def write_output(name: str | None, pieces: Iterable[str | bytes]) -> None:
    """Write to standard output, or replace a file once every piece has been made.

    Text is UTF-8 in a file or a pipe. A console gets its own encoding.
    """
    if name is None or name in _STANDARD_OUTPUT:
        for piece in pieces:
            _print(piece)
        return
    content = b"".join(piece.encode() if isinstance(piece, str) else piece for piece in pieces)
    try:
        check_output(name)
        _write_file(Path(name), content)
    except OSError as error:
        raise InputError(f"{name} was not written: {error.strerror}.") from None


def _write_file(path: Path, content: bytes) -> None:
    """A file is written whole or not at all. A device or a pipe cannot be replaced."""
    if path.exists() and not path.is_file():
        path.write_bytes(content)
        return
    target = path.resolve()
    draft = target.with_name(f".gridarium-{os.getpid()}")
    try:
        draft.write_bytes(content)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _print(piece: str | bytes) -> None:
    if sys.stdout is None:
        raise InputError("Standard output is closed. Give -o FILE.")
    if not sys.stdout.isatty():
        sys.stdout.buffer.write(piece.encode() if isinstance(piece, str) else piece)
    elif isinstance(piece, bytes):
        raise InputError("This format is not text. Give -o FILE, or redirect the output.")
    else:
        sys.stdout.write(piece)


def with_progress(items: Iterable[T], unit: str, count: int | None = None) -> Iterable[T]:
    """Show a progress bar on a terminal, once the work has taken a second."""
    return tqdm(items, total=count, unit=f" {unit}", delay=1, leave=False, disable=None)
