"""A program written against a released version keeps working.

pinned.json lists the names that the manual shows or the built-in algorithm files import, with their
parameters. scripts/pin_names.py adds to it. A changed line needs a step in the changelog.
"""

import json

import pytest

from scripts.pin_names import PINNED, ROOT, exported, find, parameters, public_today

NAMES = json.loads(PINNED.read_text("utf-8"))


def breaks(old, new):
    """Whether some call that fitted the old parameters does not fit the new, or means another."""
    by_place = [[each for each in side if each[0] != "*"] for side in (old, new)]
    if by_place[1][: len(by_place[0])] != by_place[0] or not set(old) <= set(new):
        return True
    return any("=" not in added and added[:2] not in ("..", "**") for added in set(new) - set(old))


def test_every_pinned_name_takes_the_same_arguments():
    now = {path: parameters(find(path)) for path in NAMES}
    assert {path: now[path] for path, old in NAMES.items() if old and breaks(old, now[path])} == {}


def test_every_public_name_of_today_is_pinned():
    assert sorted(public_today().keys() - NAMES.keys()) == []


@pytest.mark.parametrize(
    ("new", "broken"),
    [
        (["a", "b=1", "c=2", "*d=3"], False),
        (["a", "c=2", "b=1"], True),
        (["a", "b=2"], True),
        (["a", "b=1", "*c"], True),
        (["a"], True),
    ],
)
def test_what_counts_as_a_break(new, broken):
    assert breaks(["a", "b=1"], new) == broken


def test_the_api_page_names_everything_that_is_exported():
    page = (ROOT / "docs/api.md").read_text("utf-8")
    assert [path for path in exported() if f"`{path.partition(':')[2]}" not in page] == []
