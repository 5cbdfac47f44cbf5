"""A run of a visitor's code, recorded as one step for each line that ran."""

import ast
import io
import sys
from collections.abc import Callable, Mapping
from contextlib import redirect_stderr, redirect_stdout
from inspect import CO_OPTIMIZED
from operator import is_
from time import perf_counter
from types import FrameType
from typing import Any, NamedTuple

from gridarium.workshop.stepping.values import CONTAINERS, UNCHANGING, Copier
from gridarium.workshop.user_code import MODULE

MOST_STEPS = 200_000
MOST_ITEMS = 15_000_000  # In all the copies of lists, sets and tables together.
MOST_SECONDS = 10
RESULT = "return"  # What a function returns or yields is shown as a variable of this name.

Variables = Mapping[str, Any]
_FILE = "<module>"  # Python's name for the lines that are in no function.
_DEFINITIONS = ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom
_NOT_YET_CALLED: Variables = {}
_Listener = Callable[[FrameType, str, Any], Any]


class Step(NamedTuple):
    """How things stand once a line has run. Steps share whatever is the same in them.

    `printed` is how many characters have been printed. `before` holds the variables of the same
    call at its step before.
    """

    line: int
    function: str
    variables: Variables
    before: Variables
    board: Any
    printed: int

    @property
    def is_first(self) -> bool:
        """Whether the function has only just been called."""
        return self.before is _NOT_YET_CALLED

    def changed(self, name: str) -> bool:
        if name not in self.before:
            return True
        old, new = self.before[name], self.variables[name]
        return old is not new and (
            type(old) is not type(new) or type(old) not in UNCHANGING or old != new
        )


class _Full(BaseException):
    """Ends a run that has reached a limit. It is no Exception, so the code will not catch it."""


class Trace:
    """A run of a visitor's code, recorded as one step for each line that ran.

    `board` gives the board as it is now: the same object for as long as it is unchanged. `keeps` is
    shown each new object that is not plain data, and says whether it is a value too. A trace that
    reached one of its limits is `cut`. One that ended in an error has a `failure`.
    """

    def __init__(self, source: str, board: Callable[[], Any], keeps: Callable[[Any], bool]) -> None:
        self.steps: list[Step] = []
        self.cut, self._keeps = False, keeps
        self.failure: BaseException | None = None
        self._board, self._copier, self._output = board, Copier(), io.StringIO()
        self._printed, self._deadline = "", perf_counter() + MOST_SECONDS
        statements = [it for it in ast.walk(ast.parse(source)) if isinstance(it, ast.stmt)]
        loops = (it for it in statements if isinstance(it, ast.For | ast.While))
        self._one_line_loops = {it.lineno for it in loops if it.body[0].lineno == it.lineno}
        self._definitions = {
            line
            for it in statements
            if isinstance(it, _DEFINITIONS) or _is_docstring(it)
            for line in (it.lineno, *(each.lineno for each in getattr(it, "decorator_list", ())))
        }
        # Inner statements come later, so each line ends up with the innermost that holds it.
        self._first_line = {
            line: it.lineno
            for it in statements
            for line in range(it.lineno, (it.end_lineno or it.lineno) + 1)
        }

    def record(self, run: Callable[[], object]) -> None:
        other_tracer = sys.gettrace()
        with redirect_stdout(self._output), redirect_stderr(self._output):
            sys.settrace(self._called)
            try:
                run()
            except _Full:
                self.cut = True
            except BaseException as error:
                self.failure = error
            finally:
                sys.settrace(other_tracer)
        self._printed = self._output.getvalue()
        # The lines at the top of the file run before there is a board, and are shown the first.
        boards = enumerate(step.board for step in self.steps)
        early, first = next((it for it in boards if it[1] is not None), (0, None))
        self.steps[:early] = [step._replace(board=first) for step in self.steps[:early]]

    def watch(self) -> None:
        """The `watch` of `UserCode`. It ends a loop that has caught the tracer's signal to stop."""
        if perf_counter() > self._deadline:
            raise _Full

    def printed(self, step: Step, most: int = 600) -> str:
        """The last characters that the code had printed by a step."""
        return self._printed[max(0, step.printed - most) : step.printed]

    def first_repeat(self, line: int) -> int | None:
        """The first step at a line that found everything as it was at that line the last time."""
        last = None
        for number, step in enumerate(self.steps):
            if step.line == line:
                if last and step.board is last.board and step.variables == last.variables:
                    return number
                last = step
        return None

    def _called(self, frame: FrameType, _event: str, _value: Any) -> _Listener | None:
        """The trace function for each new call, which follows only the visitor's own functions.

        A lambda, a comprehension or the body of a class is part of the line that holds it.
        """
        code = frame.f_code
        is_function = code.co_flags & CO_OPTIMIZED and code.co_name[0] != "<"
        if frame.f_globals.get("__name__") != MODULE or not (is_function or code.co_name == _FILE):
            return None
        # A generator that resumes already has a listener.
        return frame.f_trace or self._listener(frame)

    def _listener(self, frame: FrameType) -> _Listener:
        """Follows one call. Python tells of a line before it runs, so it is noted at the next."""
        variables = _NOT_YET_CALLED
        running, failing = 0, False
        code = frame.f_code
        shared = [name for name in code.co_names if _is_data(frame.f_globals.get(name, print))]

        def note(line: int, **more: object) -> None:
            nonlocal variables
            if code.co_name == _FILE and line in self._definitions:
                return
            found = {**{name: frame.f_globals.get(name) for name in shared}, **frame.f_locals}
            before, variables = variables, self._copies(found | more, variables)
            board, printed = self._board(), self._output.tell()
            self.steps.append(Step(line, code.co_name, variables, before, board, printed))
            if len(self.steps) >= MOST_STEPS or self._copier.items > MOST_ITEMS:
                raise _Full

        def listen(frame: FrameType, event: str, value: Any) -> _Listener:
            nonlocal running, failing
            if event == "exception":
                failing = True
            elif event == "return" and running:
                note(running, **({} if failing or value is None else {RESULT: value}))
                running = 0
            elif event == "line":
                self.watch()
                line, failing = self._first_line.get(frame.f_lineno, frame.f_lineno), False
                # The parts of one long statement, or of a comprehension, are one step.
                if running and (line != running or line in self._one_line_loops):
                    note(running)
                running = line
            return listen

        if code.co_name == _FILE:
            variables = {}
        else:
            note(code.co_firstlineno)
        return listen

    def _copies(self, found: dict[str, Any], before: Variables) -> Variables:
        """The variables that hold data. An object of the code's own class shows its attributes."""
        copies = {}
        for name, value in found.items():
            if name.startswith("__"):
                continue
            if type(value) in UNCHANGING:
                copies[name] = value
            elif isinstance(value, CONTAINERS):
                copies[name] = self._copier.copied(value, before.get(name))
            elif value is before.get(name) or self._keeps(value):
                copies[name] = value
            elif type(value).__module__ == MODULE:
                for attribute, part in getattr(value, "__dict__", {}).items():
                    if _is_data(part):
                        key = f"{name}.{attribute}"
                        copies[key] = self._copier.copied(part, before.get(key))
        same = copies.keys() == before.keys() and all(map(is_, copies.values(), before.values()))
        return before if same and before else copies


def _is_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _is_data(value: object) -> bool:
    return type(value) in UNCHANGING or isinstance(value, CONTAINERS)
