"""A teacher's own task, as a link brings it. site/js/learn/tasks/link.js writes such links.

Anyone may have written its model answer, so that runs only in the isolated Python.
"""

from gridarium.core.errors import InputError
from gridarium.core.nesting import read_json
from gridarium.core.snapshot import refusing_damage, unpack
from gridarium.learn.course import KINDS, Lesson, lesson_named
from gridarium.workshop.user_code import LONGEST_SOURCE, checked_length

VERSION = 1
_DAMAGED = "This task’s link is damaged, perhaps cut short. Ask for it again."


def lesson_in(name: str, task: str = "") -> Lesson:
    """The task that is packed in `task` or, without one, the lesson of that name."""
    if not task:
        return lesson_named(name)
    try:
        with refusing_damage():
            fields = read_json(unpack(task, 4 * LONGEST_SOURCE))
            version, kind = fields["version"], fields["kind"]
            start, answer = (fields[key].encode().decode() for key in ("start", "answer"))
            known = version == VERSION and kind in KINDS
    except InputError:
        known = False
    if not known:
        raise InputError(_DAMAGED)
    # Packed text ends with its checksum, so two tasks do not share a name, or their drafts.
    return Lesson(
        f"task-{task[-12:]}", kind, checked_length(start), checked_length(answer), task=task
    )
