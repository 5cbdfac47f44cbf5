"""Marks handed-in work for the class view. Each pupil's work gets a Python of its own."""

from collections.abc import Sequence
from typing import Any

from gridarium.core.errors import InputError
from gridarium.learn.marking import Mark, marked
from gridarium.learn.task import lesson_in
from gridarium.workshop.user_code import checked_length


class Marker:
    def exchange(
        self, events: Sequence[dict[str, str]], _elapsed: float, _epoch: int
    ) -> dict[str, Any]:
        """Mark one piece of work.

        The event has its `source`, and a `lesson` or a teacher's `task`.
        """
        [piece] = events
        try:
            lesson = lesson_in(piece["lesson"], piece.get("task", ""))
            mark = marked(lesson, checked_length(piece["source"]))
        except InputError as error:
            mark = Mark(False, str(error), None, str(error))
        return {"mark": mark._asdict()}
