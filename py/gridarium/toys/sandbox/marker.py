"""Marks handed-in work for the class view. Each pupil's work gets a Python of its own."""

from collections.abc import Sequence
from typing import Any

from gridarium.core.errors import InputError
from gridarium.learn.marking import Mark, confirmed, marked
from gridarium.learn.task import lesson_in
from gridarium.workshop.user_code import checked_length


class Marker:
    def exchange(
        self, events: Sequence[dict[str, str]], _elapsed: float, _epoch: int
    ) -> dict[str, Any]:
        """Mark one piece of work.

        The event has a `lesson` or a teacher's `task`, and either the work's `source` or the
        `results` that it produced in another Python.
        """
        [piece] = events
        try:
            lesson = lesson_in(piece["lesson"], piece.get("task", ""))
            if "results" in piece:
                mark = confirmed(lesson, piece["results"])
            else:
                mark = marked(lesson, checked_length(piece["source"]))
        except InputError as error:
            mark = Mark(False, str(error), None, str(error))
        return {"mark": mark._asdict()}
