"""A file of someone's own code, and its errors explained at its own lines."""

import ast
import sys
import traceback
from collections.abc import Callable, Iterable
from functools import partial
from importlib.util import decode_source
from types import FrameType, ModuleType
from typing import Any

from gridarium.core.errors import InputError, quoted
from gridarium.core.file_kinds import kind_of

MODULE = "your_code"
LONGEST_SOURCE = 200_000  # Characters: some twenty times the longest built-in algorithm.
_WATCH = "__watch__"
_LONGEST_MESSAGE = 400


def source_text(content: bytes) -> str:
    """A file's bytes, read as Python reads them."""
    if kind := kind_of(content):
        raise InputError(f"This is {kind}, not a Python file.")
    try:
        return checked_length(decode_source(content))
    except (SyntaxError, UnicodeError, LookupError):
        raise InputError("This file is not UTF-8 text. Save it as UTF-8.") from None


def checked_length(source: str) -> str:
    if len(source) > LONGEST_SOURCE:
        raise InputError(f"The limit for code is {LONGEST_SOURCE:,} characters.")
    return source


class UserCode:
    """Runs a file's top level, with all the rights of the process. `watch` is called on every turn
    of a `while` loop, and can end one that would never end by raising. `builtins` replace Python's.
    """

    watched_loops: tuple[type[ast.While | ast.For], ...] = (ast.While,)

    def __init__(
        self, source: str, name: str, watch: Callable[[], None] | None = None, **builtins: object
    ) -> None:
        self.name = name
        tree = ast.parse(source, name)
        if watch:
            _call_watch_in_loops(tree, self.watched_loops)
        # Dataclasses look for their module in `sys.modules`.
        module = sys.modules[MODULE] = ModuleType(MODULE)
        self.names = vars(module)
        # Standard output is for the result, which a stray `print` would spoil.
        self.names |= {"print": partial(print, file=sys.stderr), _WATCH: watch, **builtins}
        exec(compile(tree, name, "exec"), self.names)

    def function(self, signature: str) -> Callable[..., Any]:
        """The function that a protocol asks for, given as "choose(board, chance)"."""
        found: object = self.names.get(signature.partition("(")[0])
        if not callable(found):
            raise InputError(f"{self.name} must define the function {signature}.")
        return found


def _call_watch_in_loops(tree: ast.AST, kinds: tuple[type[ast.While | ast.For], ...]) -> None:
    for loop in ast.walk(tree):
        if isinstance(loop, kinds):
            call = ast.Expr(ast.Call(ast.Name(_WATCH, ast.Load()), [], []))
            loop.body.insert(0, ast.fix_missing_locations(ast.copy_location(call, loop)))


def own_line(stack: Iterable[tuple[FrameType, int]]) -> int | None:
    """The line of the first frame that belongs to the program."""
    return next((line for frame, line in stack if frame.f_globals.get("__name__") == MODULE), None)


def own_file(error: BaseException) -> str | None:
    """The name of the program that was running, if one was."""
    frames = reversed([frame for frame, _ in traceback.walk_tb(error.__traceback__)])
    return next(
        (f.f_code.co_filename for f in frames if f.f_globals.get("__name__") == MODULE), None
    )


def explain(error: BaseException) -> tuple[str, int | None]:
    """What went wrong in words, and the program's line that was running, if one was."""
    line = own_line(reversed(list(traceback.walk_tb(error.__traceback__))))
    match error:
        case InputError():
            words = str(error)
        case SyntaxError() if line is None:
            words, line = f"{type(error).__name__}: {error.msg}", error.lineno
        case MemoryError():
            words = "MemoryError: this asks for more memory than there is."
        case RecursionError():
            words = "RecursionError: the calls went too deep. Keep a list as a stack instead."
        case SystemExit():
            words = f"The code called exit({quoted(error.code) if error.code else ''})."
        case _:
            # Python's own wording, with its "Did you mean".
            report = traceback.TracebackException.from_exception(error, lookup_lines=False)
            words = "".join(report.format_exception_only()).strip()
    return words[:_LONGEST_MESSAGE], line
