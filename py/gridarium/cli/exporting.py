"""The command's use of the export tables."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from gridarium.cli.files import write_output
from gridarium.cli.progress import with_bar
from gridarium.core.errors import InputError
from gridarium.core.work import Work, done, finish
from gridarium.draw.scene import Scene
from gridarium.exports.table import Format

T = TypeVar("T")


def written(form: Format[T], subject: T) -> str | bytes:
    return with_bar(f"Making the {form.label}", form.write(subject, _png))


def write_beside(form: Format[Any], output: str | None) -> None:
    """Write the files that a format needs. One that exists may have been repainted, so it stays."""
    for name, make in form.beside.items():
        if output and output != "-" and not (path := Path(output).with_name(name)).exists():
            write_output(str(path), [finish(make(_png))])


def check_options(formats: Mapping[str, Format[Any]], chosen: str, given: Iterable[str]) -> None:
    """Refuse a flag that the chosen format would ignore."""
    for option in given:
        if option not in formats[chosen].options:
            takers = ", ".join(name for name, form in formats.items() if option in form.options)
            raise InputError(f"--{option} does not work with {chosen}, only with {takers}.")


def _png(scene: Scene, scale: float) -> Work[bytes]:
    from gridarium.draw.png import to_png  # Pillow and NumPy are slow to import.

    return done(to_png(scene, scale))
