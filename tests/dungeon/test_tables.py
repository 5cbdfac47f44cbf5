import csv
import io

import pytest

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.dungeon import CompactSettings, make_adventure, read_tables, tables_text, to_markdown

ROWS = list(csv.reader(io.StringIO(tables_text())))


def saved(rows, **dialect):
    csv.writer(file := io.StringIO(), **dialect).writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        saved(ROWS).encode("utf-8-sig"),
        saved(ROWS, delimiter=";", lineterminator="\r"),
        saved(ROWS, delimiter="\t", quoting=csv.QUOTE_ALL),
        saved([["My marsh"], [], *ROWS[:3], [""] * 11, ROWS[0], *ROWS[3:], []]),
        saved([[*row, "source"] for row in ROWS]),
        saved([["", *row[::-1], ""] for row in ROWS]),
        saved(
            [
                [name.upper() for name in ROWS[0]],
                *([f" {r[0].title()}s ", *r[1:]] for r in ROWS[1:]),
            ]
        ),
    ],
)
def test_a_file_as_spreadsheets_save_it_is_the_same(content):
    assert read_tables(content) == read_tables(tables_text())


def test_own_tables_take_the_place_of_the_built_in_ones():
    adventure = make_adventure(CompactSettings(party_level=3), tables=read_tables(tables_text()))
    rooms, text = adventure.top.rooms, to_markdown(adventure)
    names = {it.name.removesuffix("s") for room in rooms for it in room.occupants}
    assert names == {"bog sprite", "marsh troll", "Granny Reedmace"}
    loot = {(it.name, it.value) for room in rooms for it in room.loot if not it.plot}
    assert loot == {("a necklace of river pearls", 120)}
    assert {trap.effect for trap in adventure.top.traps} == {"One sinks to the waist."}
    assert text.count("Eels hang in rows") == text.count("will-o'-the-wisp") == 1
    assert "Nothing in the marsh can cross running water.\n" in text
    assert "the Ferryman's Lantern" in adventure.top.story


def test_own_words_are_not_taken_for_slots():
    tables = read_tables("table,name\nvillain,{smell} <folk>\noccupant,{a|b}\nprize,a {egg")
    story = make_adventure(CompactSettings(rooms=4), tables=tables).top.story
    assert "Now {a|b} hold the place for {smell} <folk>," in story
    assert " a {egg" in story


@pytest.mark.parametrize(
    ("count", "rolls"),
    [("3", {3}), ("3.0", {3}), ("2 - 4", {2, 3, 4}), ("D2", {1, 2}), ("2d2 + 1", {3, 4, 5})],
)
def test_counts_are_numbers_ranges_or_dice(count, rolls):
    [row] = read_tables(f"table,name,count\noccupant,rat,{count}")["occupant"]
    chance = Chance(1)
    assert {row.number.roll(chance) for _ in range(60)} == rolls


def test_every_wrong_row_is_reported_by_its_line():
    text = (
        "Title\ntable,name,count,value\n"
        'loot,"a cup\nof gold",,"1,200 gp"\n\n'
        "ghost,a\nloot,\nloot,ring,,1.200\noccupant,rat,02-May\nloot,a cup, chipped,,,5\n"
    )
    with pytest.raises(InputError) as refusal:
        read_tables(text)
    lines = str(refusal.value).splitlines()
    causes = ["table must be", "name is empty", "whole number", "count must be", "more cells"]
    for number, (line, cause) in enumerate(zip(lines, causes, strict=True), 6):
        assert line.startswith(f"Line {number}: ")
        assert cause in line


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "No row names the columns"),
        (b"table,name\n", "no rows"),
        (b"table,name,levle\nloot,a,1", "Line 1: the column “levle”"),
        (b'table,name\nloot,"a cup\nloot,a ring\n', "Line 2: a quotation mark"),
        (b"table,name\nloot,\xe9p\xe9e", "UTF-8"),
        (b"PK\x03\x04", "office document"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(content, words):
    with pytest.raises(InputError, match=words):
        read_tables(content)
