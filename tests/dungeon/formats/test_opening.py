"""Other programs' files. The maps here are our own, written in their formats."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridarium.core.errors import InputError
from gridarium.dungeon import Note, Rect, Stairs, from_json, stock_text, to_json, to_text
from gridarium.dungeon.formats.opening import WHAT_OPENS, open_dungeon
from gridarium.exports.dungeon import FORMATS


def rect(x, y, w=1, h=1, **flags):
    return {"x": x, "y": y, "w": w, "h": h, **flags}


def note(x, y, text):
    return {"text": text, "ref": "1", "pos": {"x": x, "y": y}}


DOORS = {(-5, -3): 3, (0, 0): 3, (-4, -3): 0, (-8, 0): 1, (-10, 0): 2, (-12, 0): 4, (-14, 0): 5}
DOORS |= {(-4, 0): 0, (-6, 0): 9, (-2, 2): 6, (-2, 4): 7, (-2, 8): 8}
ONE_PAGE = {
    "version": "1.2.4b",
    "title": "Crypt of Examples",
    "story": "Nobody lives here.",
    "rects": [
        rect(-3, -3, 3, 5),
        rect(-13, 0, 9, 1),
        rect(-2, 3),
        rect(-3, 5, 3, 3, ending=True),
        rect(-17, -1, 3, 3, rotunda=True),
        *(rect(*place) for place in DOORS),
    ],
    "doors": [
        {"x": x, "y": y, "dir": {"x": 1, "y": 0}, "type": kind} for (x, y), kind in DOORS.items()
    ],
    "notes": [note(-1.5, -0.5, "A chest."), note(-2, 1, "A rat."), note(-6.5, 0.5, "A draught.")],
    "columns": [{"x": -2, "y": -1}, {"x": -15.25, "y": 0.5}],
    "water": [{"x": -2, "y": 6}, {"x": 40, "y": 40}],
}
ONE_PAGE_MAP = """\
####################
#############<....##
###############...##
#...###########...##
#...+.+.+.+.+.....<#
#...###########...##
################+###
################.###
################+###
###############...##
###############...##
###############...##
################>###
####################
"""
DONJON = """\
. . . . . . . . . .
. F F F . . . . . .
. F F F DR F F SD SDD .
. F F F . . DPB . . .
. . DST . . F F . . .
. SUU SU . . F F . . .
""".replace(" ", "\t").replace(".", "")


def opened(content):
    text = content if isinstance(content, str) else json.dumps(content)
    dungeon = open_dungeon(text.encode()).top
    assert from_json(to_json(dungeon)) == dungeon
    return dungeon


def test_one_page_dungeon_opens_with_all_that_it_holds():
    dungeon = opened(ONE_PAGE)
    assert to_text(dungeon) == ONE_PAGE_MAP
    assert (dungeon.title, dungeon.story) == ("Crypt of Examples", "Nobody lives here.")
    assert [door.kind for door in dungeon.doors] == [
        *("double", "portcullis", "gap", "plain", "steps", "secret", "steel")
    ]
    assert [(it.id, it.rect, it.role, it.shape, it.description) for it in dungeon.rooms] == [
        (1, Rect(1, 15, 5, 3), "entrance", "square", "A chest.\nA rat."),
        (2, Rect(3, 1, 3, 3), "ordinary", "round", ""),
        (3, Rect(9, 15, 3, 3), "boss", "square", ""),
    ]
    assert dungeon.round_walls == (Rect(3, 1, 3, 3),)
    assert dungeon.notes == (Note((4, 11), "A draught.", "a"),)
    assert (dungeon.pillars, dungeon.water) == (((3, 16), (4.5, 2.75)), ((10, 16),))
    assert dungeon.stairs == (Stairs((1, 13)),)


def test_with_no_stairs_down_the_goal_is_in_the_last_room():
    dungeon = opened(ONE_PAGE | {"doors": ONE_PAGE["doors"][:-1]})
    assert (dungeon.goal, dungeon.room_at[dungeon.goal].role) == ((10, 15), "boss")
    assert not any(down for _, down in dungeon.staircases)


def test_rectangles_alone_are_enough_even_if_they_overlap_or_lie_apart():
    dungeon = opened({"rects": [rect(0, 0, 3, 3), rect(2, 2, 2, 2), rect(9, 0, 2, 2)]})
    assert (len(dungeon.ways), len(dungeon.rooms), dungeon.edited) == (16, 2, True)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"rects": []}, "must hold rectangles"),
        ({"rects": [rect(0, 0, 10**9, 10**9)]}, "the most that opens is 299"),
        ({"rects": [rect(0, 0, 299, 299)] * 5}, "on top of each other"),
        ({"doors": [{"x": 10**9, "y": 0}]}, "the most that opens is 299"),
        ({"doors": [{"x": 0, "y": 0, "type": 12}]}, "x 0, y 0 has the type 12"),
        ({"notes": [{"text": "Lost."}]}, "“pos” in entry 1 of “notes”"),
        ({"notes": [note(float("nan"), 0, "Lost.")]}, "far outside"),
    ],
)
def test_a_faulty_one_page_dungeon_is_refused_with_the_cause(change, words):
    with pytest.raises(InputError, match=words):
        opened(ONE_PAGE | change)


@given(st.data())
def test_any_rectangles_and_doors_open_or_are_refused(data):
    place, side = st.integers(-4, 4), st.integers(1, 4)
    rects = st.builds(rect, place, place, side, side, ending=st.booleans(), rotunda=st.booleans())
    doors = st.fixed_dictionaries({"x": place, "y": place, "type": st.integers(0, 9)})
    content = data.draw(st.fixed_dictionaries({"rects": st.lists(rects), "doors": st.lists(doors)}))
    dungeon = None
    with suppress(InputError):
        dungeon = open_dungeon(json.dumps(content).encode()).top
    assert dungeon is None or from_json(to_json(dungeon)) == dungeon


def test_donjons_tsv_opens_with_its_doors_stairs_and_rooms():
    dungeon = opened(DONJON)
    assert to_text(dungeon).split() == [
        "##########",
        "#...######",
        "#...+...>#",
        "#...##+###",
        "##+##..###",
        "#<.##..###",
        "##########",
    ]
    assert [door.kind for door in dungeon.doors] == ["plain", "portcullis", "secret"]
    assert [room.rect for room in dungeon.rooms] == [Rect(1, 1, 3, 3), Rect(4, 5, 2, 2)]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + DONJON.replace("\n", "\r\n"),
        DONJON.replace("\t", ";").lower(),
        DONJON.replace("\t", ",").replace("F", '"F"'),
        "\n  \n".join(line.rstrip() for line in DONJON.splitlines()),
    ],
    ids=["Windows", "semicolons", "quotes", "trimmed and double spaced"],
)
def test_a_tsv_reads_the_same_however_it_was_saved(saved):
    assert opened(saved) == opened(DONJON)


def test_an_unknown_code_is_refused_by_line():
    with pytest.raises(InputError, match="Line 3, column 5: “DX”"):
        opened(DONJON.replace("DR", "DX"))


@pytest.mark.parametrize(
    ("form", "name"),
    [
        ("dd2vtt", "a Universal VTT file"),
        ("tmj", "a Tiled map"),
        ("tmx", "a Tiled map"),
        ("png", "a PNG picture"),
        ("svg", "an SVG picture"),
        ("pdf", "a PDF"),
        ("text", "a map drawn in text"),
    ],
)
def test_our_other_exports_are_refused_by_name_with_what_does_open(command, form, name):
    small = ["--pixels", 4] * ("pixels" in FORMATS[form].options)
    made = command("dungeon", "--rows", 11, "--columns", 11, "--format", form, *small)
    with pytest.raises(InputError, match=f"This is {name}.*{WHAT_OPENS}"):
        open_dungeon(made.data)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('{"tiles": [], "tilewidth": 32}', "a Tiled map or tileset"),
        ('{"name": "left-pad"}', "JSON of another kind"),
        ("<!DOCTYPE html>", "a web page"),
        (stock_text(), "a set of room templates"),
        ("\n", "an empty file"),
    ],
    ids=lambda text: text[:12],
)
def test_other_files_are_refused_by_name(text, name):
    with pytest.raises(InputError, match=f"This is {name}"):
        opened(text)


def test_a_note_beside_the_map_is_kept_at_its_edge():
    dungeon = opened(
        ONE_PAGE | {"notes": [note(50, 0, "Outside.")], "columns": [{"x": 50, "y": 0}]}
    )
    assert (dungeon.notes, dungeon.pillars) == ((Note((4, 19), "Outside.", "a"),), ())
