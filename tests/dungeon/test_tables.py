import csv
import io
import json
from collections import Counter
from fractions import Fraction

import pytest

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.core.snapshot import Snapshot, pack, unpack
from gridarium.core.work import finish
from gridarium.dungeon import CompactSettings, make_adventure, read_tables, tables_text, to_markdown
from gridarium.dungeon.stocking.tables import Dice, Row, draw
from gridarium.dungeon.tables.layout import find_layouts, layouts_text
from gridarium.migrations.dungeon import from_format_2
from tests.tabular.saving import markdown, saved, workbook

ROWS = list(csv.reader(io.StringIO(tables_text())))


@pytest.mark.parametrize(
    "content",
    [
        saved(ROWS).encode("utf-8-sig"),
        saved(ROWS, delimiter=";", lineterminator="\r"),
        saved(ROWS, delimiter="\t", quoting=csv.QUOTE_ALL),
        saved([["My marsh"], [], *ROWS[:3], [""] * 11, ROWS[0], *ROWS[3:], []]),
        saved([[*ROWS[0], "source"], *ROWS[1:]]),
        saved(ROWS).encode("utf-16"),
        workbook({"Sheet1": ROWS}),
        markdown(ROWS),
        layouts_text(find_layouts(tables_text())),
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
    assert "Now {smell} <folk> holds the place." in story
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
        "ghost,a\nloot,\nloot,ring,,1.200\noccupant,rat,2 or 3\nloot,a cup, chipped,,,5\n"
    )
    with pytest.raises(InputError) as refusal:
        read_tables(text)
    lines = str(refusal.value).splitlines()
    causes = ["table must be", "name is empty", "value must be", "count must be", "more cells"]
    for number, (line, cause) in enumerate(zip(lines, causes, strict=True), 6):
        assert line.startswith(f"Line {number}: ")
        assert cause in line


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "no rows"),
        (b"table,name\n", "no rows"),
        (b"table,name,levle\nloot,a,1", "Line 1: the column “levle”"),
        (b'table,name\nloot,"a cup\nloot,a ring\n', "Line 2: a quotation mark"),
        (b"d4 In the cellar\n1 A goose.\n2 A cat.", "Which table is “In the cellar”"),
        (b"table,name,name\nloot,a,b", "“name” comes twice"),
        (b"Bestie,Ort,CR\nWolf,Wald,1", "Which column"),
        (b'{"rooms": []}', "not a rollable table"),
        (b"PK\x03\x04 xl/workbook.xml", "damaged"),
        (b"PK\x03\x04", "office document"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(content, words):
    with pytest.raises(InputError, match=words):
        read_tables(content)


FOUNDRY = {
    "name": "Crypt monsters",
    "formula": "1d6",
    "results": [
        {"text": "<p>@UUID[Actor.x]{cave rat}</p>", "range": [1, 5]},
        {"name": "red dragon", "description": "", "range": [6, 6]},
    ],
}


@pytest.mark.parametrize(
    "content",
    [
        "d6,Monster\n1-5,cave rat\n6,red dragon",
        "Crypt monsters\n\nRoll;Result\n01–05;cave rat\n06;red dragon",
        "d6,Creature\n05-Jan,cave rat\n6,red dragon",
        "table,d100,name\nmonster,41-90,cave rat\nmonster,91-00,red dragon",
        "```csv\nd6,Monster\n1-5,cave rat\0\n6,red dragon\nTotal,2\n```",
        "From,To,Monster\n1,5,cave rat\n6,,red dragon\n7,8,Nothing",
        "Monster,Weight\ncave rat,5\nred dragon,1",
        "2d6,Monster\n6,cave rat\n12,red dragon",
        "Monsters\n1-5\tcave rat\n6\tred dragon",
        "d6 Monsters of the crypt\n1-5 cave rat\n6 red dragon",
        "Monsters:\n1-5. cave rat\n6. red dragon",
        "# Notes\nRoll often.\n## Foes\n"
        "| **d6** | Entry |\n|-|-|\n| 1–5 | [[cave rat]] |\n|6|*red dragon*|",
        workbook({"Monsters": [["d6", "What"], ["1-5", "cave rat"], [6, "red dragon"]]}),
        json.dumps(FOUNDRY),
    ],
)
def test_a_roll_and_an_entry_are_a_table(content):
    tables = read_tables(content)
    rat, dragon = tables.pop("occupant")
    assert (rat.name, dragon.name, tables) == ("cave rat", "red dragon", {})
    assert rat.weight == pytest.approx(5 * dragon.weight)
    assert rat.others == dragon.others == ()


@pytest.mark.parametrize(
    "content",
    [
        "d2,Monster\n1,rat\n2,bat\n\nd2,Treasure\n1,a cup\n2,a ring",
        "Monsters\nd2,Entry\n1,rat\n2,bat\n\nTreasure\nd2,Entry\n1,a cup\n2,a ring",
        "d2,Monster,,d2,Treasure\n1,rat,,1,a cup\n2,bat,,2,a ring",
        "d2,Monster,Treasure\n1,rat,a cup\n2,bat,a ring",
        "Monsters\n1. rat\n2. bat\n\nTreasure\n1. a cup\n2. a ring",
        "Monsters\nrat\nbat\n\nTreasure\na cup\na ring",
        "## Monsters\n- rat\n- bat\n## Treasure\n- a cup\n- a ring",
        "monster,rat\nmonster,bat\nloot,a cup\nloot,a ring",
        workbook({"Monsters": [["rat"], ["bat"]], "Loot": [["Name"], ["a cup"], ["a ring"]]}),
    ],
)
def test_a_file_may_hold_several_tables(content):
    expected = {"occupant": (Row("rat"), Row("bat")), "loot": (Row("a cup"), Row("a ring"))}
    assert read_tables(content) == expected
    if isinstance(content, str):
        assert read_tables(layouts_text(find_layouts(content))) == expected


def test_the_usual_headings_are_used_and_other_columns_are_carried():
    text = "Name,CR,No. Appearing,AC,HP,Type\nimp,1/4,1d4-1,13,7 (2d6),fiend\nogre,2,varies,—,59,"
    imp, ogre = read_tables(text)["occupant"]
    assert (imp.rating, imp.level, imp.number) == (Fraction(1, 4), 1, Dice(1, 4, -1))
    assert imp.notes == "AC 13, HP 7 (2d6), Type fiend"
    assert (ogre.level, ogre.number, ogre.notes) == (2, None, "No. Appearing varies, HP 59")
    chance = Chance(1)
    assert {imp.count(chance) for _ in range(60)} == {1, 2, 3}


@pytest.mark.parametrize(
    ("line", "name", "values"),
    [
        ("a cup,2d2 x 10 gp", "a cup", {20, 30, 40}),
        ('a cup,"1,200 gp"', "a cup", {1200}),
        ("a cup,30 sp", "a cup", {3}),
        ("a cup,priceless", "a cup", {0}),
        ("1d2 × 100 gp,", "gold coins", {100, 200}),
        ("a ruby (50 gp),", "a ruby", {50}),
        ("a potion that heals 2d4 hit points,5", "a potion that heals 2d4 hit points", {5}),
        ("3d1 opals,5", "3 opals", {5}),
    ],
)
def test_prices_are_read_as_rulebooks_write_them(line, name, values):
    rows, chance = read_tables(f"Item,Cost\n{line}")["loot"], Chance(1)
    drawn = {(row.name, row.value) for row in (draw(rows, chance) for _ in range(50))}
    assert drawn == {(name, value) for value in values}


def test_dice_in_an_entry_are_its_count():
    goblins, rats = read_tables("Monsters\n2d4 goblins\ngiant rats (1d6)")["occupant"]
    assert goblins == Row("goblins", number=Dice(2, 4))
    assert rats == Row("giant rats", number=Dice(1, 6))


def test_one_can_say_which_column_is_which():
    text = "Name,Ort,Anzahl,Level\nWolf,Wald,2d4,3"
    [wolf] = read_tables(text, "monsters", {"anzahl": "count", "2": "skip", "Level": "other"})[
        "occupant"
    ]
    assert wolf == Row("Wolf", number=Dice(2, 4), others=(("Level", "3"),))


def test_weights_and_other_columns_reach_the_key():
    tables = read_tables("d100,Monster,AC\n01-95,cave rat,12\n96-00,red dragon,19")
    made = [make_adventure(CompactSettings(seed=n, party_level=1), tables=tables) for n in range(4)]
    met = Counter(it.name for each in made for room in each.top.rooms for it in room.occupants)
    assert met["cave rat"] > 4 * met["red dragon"]
    assert "AC 12" in to_markdown(made[0])


def test_tables_that_format_2_took_still_open():
    text = "table,name,roll,CR\noccupant,rat,often,1\noccupant,bat,3,about 2"
    query = {"method": "compact", "rooms": "4", "party-level": "1", "seed": "1"}
    upgraded = finish(from_format_2(Snapshot(query, {}, {"tables": pack(text)}, 2)))
    assert read_tables(unpack(upgraded.attachments["tables"])) == {
        "occupant": (Row("rat"), Row("bat"))
    }
