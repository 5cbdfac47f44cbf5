"""A program written against a released version keeps working.

Each released-N.json lists that release's names: those exported, those that the manual shows, and
those that the algorithm files import, since visitors' drafts are copies of these. Never edit one.
"""

import json
from pathlib import Path

import pytest

from tests.api.surface import exported, find, parameters

ROOT = Path(__file__).parents[2]
RELEASES = sorted(Path(__file__).parent.glob("released-*.json"))


def breaks(old, new):
    """Whether some call that fitted the old parameters does not fit the new, or means another."""
    by_place = [[each for each in side if each[0] != "*"] for side in (old, new)]
    if by_place[1][: len(by_place[0])] != by_place[0] or not set(old) <= set(new):
        return True
    return any("=" not in added and added[:2] not in ("..", "**") for added in set(new) - set(old))


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_name_takes_the_same_arguments(release):
    released = json.loads(release.read_text("utf-8"))
    now = {path: parameters(find(path)) for path in released}
    assert {
        path: now[path] for path, old in released.items() if old and breaks(old, now[path])
    } == {}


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
