"""Turns what formats 1 and 2 stored into today's format. It is loaded only for such data.

Those formats stored dungeons, levels and daily mazes as seeds, so they must be made here exactly as
they were made then. A generator that is still the same is used as it is. Before one is changed, the
old one moves into this package; tests/fixtures fails until it has.
"""

from importlib import import_module

from gridarium.core.snapshot import VERSION, Snapshot
from gridarium.core.work import Work

_UNCHANGED = ("cat",)  # The toys that store their boards as they always have.


def upgrading(toy: str, snapshot: Snapshot) -> Work[Snapshot]:
    """A snapshot of an older version, as one of the current version."""
    if toy not in _UNCHANGED:
        steps = import_module(f"{__name__}.{toy}")
        if snapshot.version == 1:
            snapshot = steps.from_format_1(snapshot)
        snapshot = yield from steps.from_format_2(snapshot)
    return snapshot._replace(version=VERSION)
