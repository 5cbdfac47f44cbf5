import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridarium.core.errors import InputError
from gridarium.core.work import done, finish
from gridarium.dungeon import SETTINGS, Door, from_json, make_dungeon, read_settings, to_json
from gridarium.exports.dungeon import FORMATS, DungeonExport
from gridarium.pictures.dungeon import MapSettings

LEAST = {"tiles": ["#####", "#.+.#", "#####"], "start": [1, 1], "goal": [1, 3]}
ROOM = {"id": 1, "row": 1, "column": 1, "rows": 1, "columns": 1}
SMALL = to_json(make_dungeon(read_settings({"rows": "11", "columns": "23", "rooms": "4"})))


@pytest.mark.parametrize("method", SETTINGS)
def test_json_opens_again(method):
    dungeon = make_dungeon(SETTINGS[method](seed=2))
    text = to_json(dungeon)
    assert (json.loads(text)["version"], text.count("\n")) == (1, 1)
    edited = json.dumps(json.loads(text), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert from_json(text) == from_json(edited.encode("utf-8-sig")) == dungeon


def test_a_file_of_version_1_opens_with_nothing_lost():
    text = (Path(__file__).parents[1] / "fixtures/v1/dungeon.json").read_text("utf-8")
    old, new = json.loads(text), json.loads(to_json(from_json(text)))
    for old_room, new_room in zip(old.pop("rooms"), new["rooms"], strict=True):
        assert new_room.items() >= old_room.items()
    assert new.items() >= old.items()


def test_tiles_and_stairs_are_enough():
    assert from_json(json.dumps(LEAST)).doors == (Door((1, 2), "plain"),)


def test_json_as_other_programs_write_it():
    loose = {"start": [1.0, 1.0], "story": None, "title": "🧙\u200d♀️", "level": 3}
    dungeon = from_json(json.dumps(LEAST | loose))
    assert (dungeon.start, dungeon.story, dungeon.title) == ((1, 1), "", loose["title"])


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 2}, "format version 2"),
        ({"tiles": ["###", "#.#x"]}, "Row 1"),
        ({"tiles": ["#####", "#.#.#", "#####"]}, r"\[1, 3\] cannot be reached"),
        ({"tiles": ["#" * 302]}, "up to 301"),
        ({"start": [0, 0]}, "start .* not on the floor"),
        ({"goal": [-2, 1]}, "goal .* not on the floor"),
        ({"goal": [1, 2.5]}, r"“goal” must be \[row, column\]"),
        ({"goal": "1,3"}, "“goal” must be a list"),
        ({"doors": [{"row": 1, "column": 1}]}, r"not a \+ between two walls"),
        ({"doors": [{"row": 1, "column": 2, "kind": "ajar"}]}, "one of plain"),
        ({"rooms": [ROOM, ROOM]}, "a number of its own"),
        ({"rooms": [ROOM, ROOM | {"id": 2}]}, "overlaps"),
        ({"rooms": [ROOM | {"rows": 10**9}]}, "not inside the map"),
        ({"traps": [{"row": 0, "column": 0}]}, "trap .* not on the floor"),
        ({"furniture": [ROOM | {"kind": "piano"}]}, "one of altar"),
        ({"furniture": [ROOM | {"kind": "bed", "rows": 10**9}]}, "from 1 to 9 tiles"),
        ({"title": "a\0b"}, "“title” must be printable"),
    ],
)
def test_a_wrong_document_is_refused_with_the_cause(change, words):
    with pytest.raises(InputError, match=words):
        from_json(json.dumps(LEAST | change))


@pytest.mark.parametrize(
    ("text", "words"),
    [(SMALL * 2, "holds one dungeon"), ("[" * 100_000, "limit of 64"), (b'{"\xe9": 1}', "UTF-8")],
    ids=["two", "deep", "Latin-1"],
)
def test_what_is_not_one_json_object_is_refused(text, words):
    with pytest.raises(InputError, match=words):
        from_json(text)


@given(st.text() | st.binary())
def test_arbitrary_text_is_refused(text):
    with pytest.raises(InputError):
        from_json(text)


@settings(max_examples=150)
@given(st.data())
def test_a_document_with_any_value_changed_is_refused_or_can_be_exported(data):
    holder = document = json.loads(SMALL)
    while True:
        slot = data.draw(st.sampled_from([*holder] if type(holder) is dict else range(len(holder))))
        if not holder[slot] or type(holder[slot]) not in (dict, list):
            break
        holder = holder[slot]
    holder[slot] = data.draw(st.integers(-2, 24) | st.text(max_size=9) | st.booleans() | st.none())
    with suppress(InputError):
        dungeon = from_json(json.dumps(document))
        assert from_json(to_json(dungeon)) == dungeon
        for form in "md", "svg", "tmx", "dd2vtt":
            assert finish(
                FORMATS[form].write(
                    DungeonExport(dungeon, MapSettings(style="low-ink")), lambda *_: done(b"png")
                )
            )
