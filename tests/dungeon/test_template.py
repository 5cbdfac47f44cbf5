import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from textwrap import indent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridarium.core.errors import InputError
from gridarium.dungeon import TemplatesSettings, make_dungeon, read_templates, stock_text
from tests.arbitrary import SLIPS, slips
from tests.dungeon.checks import check

ROOMS = Path(__file__).with_name("rooms.txt").read_text("utf-8")
SPACED = ROOMS.replace(".", " ")
AS_SAVED = {
    "CRLF and a byte-order mark": ROOMS.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": ROOMS.replace("\n", "\r"),
    "trailing blanks": ROOMS.replace("\n", " \t\n"),
    "double spaced": ROOMS.replace("\n", "\n\n"),
    "no blank lines": ROOMS.replace("\n\n", "\n").rstrip(),
    "indented": indent(ROOMS, "\t"),
    "a title and comments": "# My rooms: first try\n\n" + ROOMS.replace("\n\n", "\n; A note.\n"),
    "other case": ROOMS.replace("dead end:", "Dead-End :").replace("T:", "t:"),
    "spaces for floor": SPACED,
    "those spaces trimmed": re.sub(" +\n", "\n", SPACED),
    "doors drawn in": ROOMS.replace("\n.....", "\n+...+"),
}


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert read_templates(saved) == read_templates(ROOMS)


def test_a_level_is_made_of_the_designers_rooms_turned_to_fit():
    templates = {each.name: each for each in read_templates(ROOMS)}
    assert templates["Bend"].tiles == ("#####", "#...#", "#.#..", "#...#", "##.##")
    settings = TemplatesSettings(grid="5x7", rooms=35)
    dungeon = make_dungeon(settings, templates=list(templates.values()))
    check(dungeon, settings)
    for room in dungeon.rooms:
        top, left = ((side - 1) // 4 * 4 for side in room.rect[:2])
        tiles = [line[left : left + 5].replace("+", ".") for line in dungeon.tiles[top : top + 5]]
        turns = [tiles := ["".join(row) for row in zip(*tiles[::-1], strict=True)] for _ in "NESW"]
        assert list(templates[room.template].tiles) in turns


def test_the_stock_has_several_of_each_kind():
    kinds = Counter(each.kind for each in read_templates(stock_text()))
    assert (len(kinds), min(kinds.values()) >= 3) == (7, True)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("#.#..", "#.x..", "“Bend”, line 32: “x” is not a tile"),
        ("#.#..", "#.#...", "“Bend”, line 32: this row has 6 tiles"),
        ("#.#..\n", "", "“Bend”, line 29: .* needs 5 rows, not 4"),
        ("#.#..", "..#..", "“Bend”, line 29: a corner room has two .* this has three"),
        ("Bend\n#####", "Bend\n#.###", "“Bend”, line 30: the outer wall"),
        ("Cupboard\n#####\n#####", "Cupboard\n#####\n#.###", "“Cupboard”, line 17: .* walled off"),
        ("corner:", "bend:", "Line 29: “bend” is not a kind"),
        ("corner: Bend", "corner: B\x07d", "Line 29: it has a character"),
        ("start: Porch\n", "", "Line 1: a template needs a heading"),
        ("end: Throne", "start: Throne", "no template of the kind end"),
        ("Porch", "Porch" + " " * 200_000, "up to 200,000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_template_is_reported_by_name_and_line(old, new, words):
    with pytest.raises(InputError, match=words):
        read_templates(ROOMS.replace(old, new))


def test_other_sizes_and_encodings_are_refused():
    with pytest.raises(InputError, match=r"“Stair hall”, .* the first one is 5"):
        read_templates(ROOMS + stock_text())
    with pytest.raises(InputError, match="UTF-8"):
        read_templates(ROOMS.encode("utf-16"))


@given(st.text() | st.binary() | st.text("#. +\n\t:;T"))
def test_arbitrary_text_is_refused(text):
    with pytest.raises(InputError):
        read_templates(text)


def test_a_slip_of_the_pen_gives_a_sound_dungeon_or_a_refusal():
    settings, sound = TemplatesSettings(grid="3x4"), 0
    for text in slips(ROOMS, "#. +\n:"):
        with suppress(InputError):
            check(make_dungeon(settings, templates=read_templates(text)), settings)
            sound += 1
    assert SLIPS // 5 < sound < SLIPS
