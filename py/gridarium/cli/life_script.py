"""`gridarium life run --script`."""

import sys

from gridarium.cli.files import write_output
from gridarium.cli.own_code import is_file_name, own_code
from gridarium.cli.progress import with_bar
from gridarium.core.errors import InputError
from gridarium.life.formats.collection import zipping
from gridarium.life.pattern import Pattern
from gridarium.workshop.life_script import scripting


def scripted(pattern: Pattern, name: str, gallery: str | None) -> Pattern:
    """Run a script and return its result. Its finds go to `gallery`, even if it is cut short."""
    if not is_file_name(name):
        raise InputError("A script is a file whose name ends in .py.", "script")
    if gallery and not gallery.lower().endswith(".zip"):
        raise InputError("A gallery is a file whose name ends in .zip.", "gallery")
    finds: list[Pattern] = []
    try:
        with own_code(name) as program:
            assert program
            steps = scripting(program, pattern)
            while True:
                try:
                    found = next(steps)
                except StopIteration as end:
                    if not (end.value or finds):
                        print(
                            f"gridarium: {name} returned nothing, so the pattern is as it was.",
                            file=sys.stderr,
                        )
                    result: Pattern = end.value or pattern
                    return result
                if found:
                    finds.append(found)
                    print(f"{len(finds):,}: {found.name or 'A pattern'}", file=sys.stderr)
    finally:
        if gallery and finds:
            write_output(gallery, [with_bar("Writing", zipping(finds))])
        elif finds:
            print("gridarium: Give --gallery FILE.zip to keep what is yielded.", file=sys.stderr)
