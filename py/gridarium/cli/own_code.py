"""Flags that take the path of a Python file in place of a built-in algorithm's name."""

from collections.abc import Iterator
from contextlib import contextmanager

from gridarium.cli.files import read_input
from gridarium.core.errors import InputError
from gridarium.workshop.user_code import UserCode, explain, own_file, source_text


def is_file_name(name: str) -> bool:
    return name.lower().endswith(".py")


@contextmanager
def own_code(name: str | None) -> Iterator[UserCode | None]:
    """The program, if `name` is a .py file. Its errors become refusals that give its line."""
    if not (name and is_file_name(name)):
        yield None
        return
    source = source_text(read_input(name))
    try:
        yield UserCode(source, name)
    except (Exception, SystemExit) as error:
        words, line = explain(error)
        if line is None and isinstance(error, InputError | OSError):
            raise
        name = own_file(error) or name  # A command may be given two files.
        raise InputError(f"{name}, line {line}: {words}" if line else f"{name}: {words}") from None
