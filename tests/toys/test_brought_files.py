"""Class lists and tables, as the page shows them and takes corrections."""

import io

from pypdf import PdfReader

from gridarium.core.snapshot import unpack
from gridarium.dungeon import read_tables
from gridarium.dungeon.stocking.tables import Dice, Row
from tests.tabular.saving import workbook
from tests.toys.player import Player


def opened(toy, query):
    (player := Player(toy, query)).settle()
    return player


def file(name, content):
    return {"name": name, "data": content if isinstance(content, bytes) else content.encode()}


def tables_of(player):
    return read_tables(unpack(player.board.tables))


def test_a_workbook_of_tables_is_used_and_saved_as_csv():
    player = opened("dungeon", "method=compact&rooms=4&party-level=1&seed=1")
    book = workbook(
        {"Foes": [["Name", "AC"], ["Zoë’s rat", "1/2"]], "Loot": [["a cup"], ["a ring"]]}
    )
    player.do("open-tables", file("mine.xlsx", book))
    assert player.last("tell")["message"] == "Your tables have 1 creature and 2 treasures."
    player.do("save-tables")
    saved = player.last("download")["data"]
    assert saved.startswith("\ufeff# Foes\r\nName,AC\r\nZoë’s rat,'1/2\r\n".encode())
    assert read_tables(saved) == tables_of(player) == read_tables(book)


def test_the_page_asks_what_it_cannot_tell_and_keeps_the_answer():
    player = opened("dungeon", "method=compact&rooms=4&party-level=1&seed=1")
    player.do("open-tables", file("wald.csv", "W6;Bestie;Anzahl\n1-6;Wolf;2d4"))
    assert "Which table" in player.widget("tables-read").text
    assert (player.board.tables, player.widget("use-tables").enabled) == ("", False)
    player.do("kind-0", "occupant")
    player.do("column-0-2", "count")
    assert player.widget("tables-read").text == "1 creature."
    player.do("use-tables")
    assert "tables-dialog" not in player.widgets()
    assert tables_of(player.reloaded()) == {"occupant": (Row("Wolf", number=Dice(2, 4)),)}


def test_a_files_name_can_say_what_its_table_holds():
    player = opened("dungeon", "method=compact&rooms=4&party-level=1&seed=1")
    player.do("open-tables", file("cellar-rumours.txt", "The well is dry.\nThe cat talks."))
    assert [row.name for row in tables_of(player)["rumour"]] == [
        "The well is dry.",
        "The cat talks.",
    ]


def printing():
    player = opened("maze", "level=age-4&seed=1")
    player.do("print")
    return player


def test_a_class_list_shows_its_names_and_takes_another_column():
    player = printing()
    player.do("print-as", "class")
    player.do("names", "Emma")
    rows = [["Name", "Buddy"], ["Ife", "Bo"], ["Maja", "Al"]]
    player.do("open-names", file("3b.xlsx", workbook({"3B": rows})))
    assert player.widget("names-read").text == "2 names: Ife, Maja"
    assert "Emma" in player.widget("earlier-names").choices[1][1]
    player.do("names-column", "2")
    player.do("pdf")
    assert "Bo" in PdfReader(io.BytesIO(player.last("download")["data"])).pages[0].extract_text()
    player.do("print")
    player.do("names", "Emma\nNoah")
    assert player.widget("names-read").text == "2 names: Emma, Noah"


def test_a_number_that_is_refused_stops_the_download_that_follows_it():
    player = printing()
    player.do("count", "2")
    player.send(
        {"type": "act", "name": "count", "value": "600"},
        {"type": "act", "name": "pdf", "value": None},
    )
    player.settle()
    assert "500" in player.problem
    assert "download" not in [effect["service"] for effect in player.effects]
    player.do("pdf")
    assert player.last("download")


def test_pasted_cells_are_shown_before_they_are_used():
    player = opened("dungeon", "method=compact&rooms=4&party-level=1&seed=1")
    player.send({"type": "paste", "text": "d6\tTrap\n1-3\tA pit\n4-6\tA net"})
    assert (player.widget("tables-read").text, player.board.tables) == ("2 traps.", "")


def test_a_class_list_that_is_dropped_on_the_maze_opens_for_printing():
    player = opened("maze", "level=age-4&seed=1")
    player.send({"type": "drop", "file": file("3b.csv", "Name,Class\nIfe,3B")})
    player.settle()
    assert player.widget("names-read").text == "1 name: Ife"
