"""Deeply nested JSON is refused by every reader before Python's parser sees it."""

import json
import re

import pytest

from gridarium.cat.positions import read_positions
from gridarium.core.errors import InputError
from gridarium.core.nesting import DEEPEST, read_json
from gridarium.core.snapshot import pack, read_query
from gridarium.dungeon.formats.record import parsed
from gridarium.publish.sources import PACKAGE


def nested(depth):
    return "[" * depth + "]" * depth


def test_the_limit_is_exact_and_brackets_in_text_do_not_count():
    for text in (nested(DEEPEST), json.dumps(['\\"' + "[{" * 99, {"a": [[], []]}] * 99)):
        assert read_json(text) == json.loads(text)
    with pytest.raises(InputError, match="limit of 64 levels"):
        read_json(nested(DEEPEST + 1))


@pytest.mark.parametrize("text", [nested(10_000), '{"a":' * 10_000], ids=["lists", "objects"])
@pytest.mark.parametrize(
    "read", [parsed, read_positions, lambda text: read_query(f"v=3&state={pack(text)}")]
)
def test_each_reader_names_the_limit(read, text):
    with pytest.raises(InputError, match="limit of 64 levels"):
        read(text)


def test_only_our_own_json_goes_straight_to_the_parser():
    direct = {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        if re.search(r"json\.loads?\(", path.read_text("utf-8")) and "publish" not in path.parts
    }
    assert direct == {"core/nesting.py", "draw/lettering.py", "draw/text.py", "toys/common/host.py"}


@pytest.mark.parametrize("text", ['{"size": 9,', "size 9", '{"size": ' + "9" * 5000 + "}"])
def test_wrong_positions_are_refused_in_our_own_words(text):
    with pytest.raises(InputError, match=r"A position looks like|far too large") as refusal:
        read_positions(text)
    assert not re.search("Expecting|char \\d|sys\\.", str(refusal.value))
