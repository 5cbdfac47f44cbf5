"""Runs a learner's code on each of a lesson's boards, up to the first that it gets wrong."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from urllib.parse import parse_qsl

from gridarium.learn.check import Check, Finding, MistakeError, Texts
from gridarium.learn.course import Lesson
from gridarium.learn.watched import WatchedCode
from gridarium.workshop.user_code import UserCode, explain

Comparison = Callable[[UserCode, UserCode, Texts], None]


def check_of(lesson: Lesson) -> Check:
    """A lesson's check. A teacher's task has none, so it is compared with its model answer."""
    checks = import_module(f"gridarium.learn.checks.{lesson.kind}")
    if lesson.task:
        return Check(partial(_compare, checks.like, lesson.answer), checks.BOARDS)
    check: Check = checks.CHECKS[lesson.name]
    return check


def _compare(like: Comparison, answer: str, program: UserCode, board: Texts) -> None:
    """Judge a pupil's code against a task's model answer.

    The model answer is first compared with itself, so that no pupil is blamed for its faults.
    """
    model = partial(WatchedCode, answer, "answer.py", print=lambda *_, **__: None)
    try:
        like(model(), model(), board)
    except Exception as error:
        words, line = explain(error)
        if isinstance(error, MistakeError):
            line = error.line
        at = f" at its line {line}" if line else ""
        raise MistakeError(
            f"The task’s model answer fails{at}, or does not do the same twice. {words}"
        ) from None
    like(model(), program, board)


def checked(lesson: Lesson, load: Callable[[], UserCode]) -> Finding:
    """Check a learner's code on each of a lesson's boards, up to the first that it fails.

    `load` runs the file anew for each board, so that nothing is left over from the last.
    """
    judge, boards = check_of(lesson)
    for passed, board in enumerate(boards):
        try:
            judge(load(), dict(parse_qsl(board)))
        except BaseException as error:  # A learner's code can raise any kind, or call exit().
            mistake = MistakeError.of(error)
            return Finding(passed, len(boards), mistake.board or board, mistake)
    return Finding(len(boards), len(boards), boards[0])
