import csv
import io

import pytest

from gridarium.core.errors import InputError
from gridarium.tabular.files import text_of
from gridarium.tabular.sheets import read_sheets
from gridarium.tabular.writing import to_csv
from tests.tabular.saving import workbook


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Prénom;Nom\nLéa;Martel\nZoë;Roux\n"),
        ("cp1252", "Name\nJosé\nMuñoz\nBjørn\nJürgen\n"),
        ("cp1252", "Seán\nSiobhán\nFrançois\nInês\nJoão\nAnaïs"),
        ("cp1252", "table,name\nloot,épée"),
        ("cp1252", "table,name\nloot,Bob’s ring – old"),
        ("cp1252", "Name\nZoë\nTom"),
        ("cp1250", "Imię;Nazwisko\nŁucja;Żak\nMichał;Wąs\n"),
        ("cp1251", "Имя;Фамилия\nИван;Петров\nОля;Сидорова\n"),
        ("cp1253", "Όνομα\nΝίκος\nΜαρία"),
        ("gbk", "姓名\n李娜\n黄磊\n陈静\n"),
        ("cp932", "氏名\n田中太郎\n佐藤花子\n"),
        ("cp949", "이름\n김민수\n이영희\n"),
        ("mac_roman", "Prénom\nZoë\nLéa\n"),
        ("utf-16", "Name\tClass\nZoë\t3\n李娜\t3\n"),
    ],
)
def test_excels_encodings_are_read(encoding, text):
    assert text_of(text.encode(encoding), "a list", {"Imię", "姓名", "Prénom"}.__contains__) == text


def test_a_workbook_gives_each_sheet_with_its_name():
    content = workbook(
        {"Rats": [["Name", "HP"], ['a "big", wet rat', 7.0]], "Empty": [], "B": [[1]]}
    )
    sheets = read_sheets(text_of(content, "a list"), lambda cell: cell == "Name")
    assert [(it.title, [line.cells for line in it.lines]) for it in sheets] == [
        ("Rats", [("Name", "HP"), ('a "big", wet rat', "7")]),
        ("B", [("1",)]),
    ]


def test_other_files_are_refused_by_name():
    with pytest.raises(InputError, match="a PDF, not a list"):
        text_of(b"%PDF-1.7", "a list")


def test_saved_text_stays_text_and_reads_back():
    texts = ["=1+1", "+44 20", "-x", "@SUM(A1)", "1/4", "2-5", "007", "Zoë", "2d6", "'tis", "a,b"]
    text = to_csv([texts, [-3, 0.5]])
    assert text.startswith("\ufeff")
    words, numbers = csv.reader(io.StringIO(text[1:]))
    assert words == [*(f"'{it}" for it in texts[:7]), *texts[7:]]
    assert numbers == ["-3", "0.5"]
    [sheet] = read_sheets(text_of(text.encode(), "a list"), lambda cell: cell == "Zoë")
    assert list(sheet.lines[0].cells) == texts
