"""Flags that take the path of a Python file in place of a built-in algorithm's name."""

from collections.abc import Iterator
from contextlib import contextmanager

from gridarium.cli.files import read_input
from gridarium.core.errors import InputError
from gridarium.workshop.program import Program, explain, source_text


@contextmanager
def own_code(name: str | None) -> Iterator[Program | None]:
    """The program, if `name` is a .py file. Its errors become refusals that give its line."""
    if not (name and name.lower().endswith(".py")):
        yield None
        return
    source = source_text(read_input(name))
    try:
        yield Program(source, name)
    except (Exception, SystemExit) as error:
        words, line = explain(error)
        if line is None and isinstance(error, InputError | OSError):
            raise
        raise InputError(f"{name}, line {line}: {words}" if line else f"{name}: {words}") from None
