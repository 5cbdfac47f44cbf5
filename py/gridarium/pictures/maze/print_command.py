"""The command that makes a set of mazes again, and how it is printed so that it can be pasted."""

import shlex
from typing import NamedTuple

from gridarium.draw.text import fitting_size, text_width
from gridarium.maze.settings import MazeSettings
from gridarium.pictures.maze.print_series import MIXED, Series

_SIZE = 7
_OUTPUT = " -o maze.pdf"


class Reprint(NamedTuple):
    """The command that makes a set again: `start`, then any mask's or route's `code` in quotes."""

    start: str
    code: str

    def __str__(self) -> str:
        return self.start + (f'"{self.code}"' if self.code else "") + _OUTPUT

    def lines(self, width: float) -> tuple[list[str], float]:
        """Lines that fit a width, and their size.

        A shell reads on over a line's end only inside quotes, and a code may have spaces in it.
        So the command is broken only within the code, and is set smaller if that is not enough.
        """
        if not self.code:
            return [str(self)], fitting_size(str(self), _SIZE, width)
        end = '"' + _OUTPUT
        size = fitting_size(f'{self.start}"{self.code[:8]}{end}', _SIZE, width)
        lines, room = [self.start + '"'], width - text_width(end, size)
        for letter in self.code:
            # Some readers drop a hyphen from the end of a line.
            if text_width(lines[-1] + letter, size) > room and not lines[-1].endswith("-"):
                lines.append("")
            lines[-1] += letter
        return [*lines[:-1], lines[-1] + end], size


def reprint(settings: MazeSettings, count: int, series: Series, algorithm_flag: str) -> Reprint:
    texts = settings.unusual_texts() | {"algorithm": algorithm_flag or settings.algorithm_name}
    if not settings.level:
        rows, columns = settings.size
        texts |= {"rows": str(rows), "columns": "" if settings.shape == "circle" else str(columns)}
    elif series.last_level not in ("", settings.level):
        texts["level"] += f"..{series.last_level}"
    if series.mixed:
        texts["shape"] = MIXED
        texts["algorithm"] = algorithm_flag or settings.algorithm or ""
    if count > 1:
        texts["count"] = str(count)
    coded = "mask" if settings.mask else "route"
    code = "".join(texts.pop(coded, "").split())
    given = [name for name in (*settings.texts(), "count") if texts.get(name)]
    flags = "".join(f" --{name} {shlex.quote(texts[name])}" for name in given)
    return Reprint(f"gridarium maze{flags}" + (f" --{coded} " if code else ""), code)
