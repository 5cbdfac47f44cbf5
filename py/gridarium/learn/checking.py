"""Runs a learner's code on each of a lesson's boards, up to the first that it gets wrong."""

from collections.abc import Callable
from importlib import import_module
from urllib.parse import parse_qsl

from gridarium.core.errors import BoardError
from gridarium.learn.advice import with_advice
from gridarium.learn.check import Check, Finding, MistakeError
from gridarium.learn.course import Lesson
from gridarium.workshop.user_code import UserCode, explain


def check_of(lesson: Lesson) -> Check:
    """Imported only now, since the checks for Life need NumPy."""
    check: Check = import_module(f"gridarium.learn.{lesson.toy}").CHECKS[lesson.name]
    return check


def checked(lesson: Lesson, load: Callable[[], UserCode]) -> Finding:
    """`load` runs the file anew for each board, so that nothing is left over from the last."""
    judge, boards = check_of(lesson)
    for passed, board in enumerate(boards):
        try:
            judge(load(), dict(parse_qsl(board)))
        except MistakeError as mistake:
            shown, marks = mistake.board or board, (mistake.cells, mistake.wanted)
            return Finding(passed, len(boards), shown, str(mistake), None, *marks)
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            words, line = explain(error)
            marked = error.cells if isinstance(error, BoardError) else ()
            return Finding(passed, len(boards), board, with_advice(words), line, marked)
    return Finding(len(boards), len(boards), boards[0])
