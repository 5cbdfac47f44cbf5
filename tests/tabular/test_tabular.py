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


CLASSES = [
    ("cp1252", "Léa Zoë Chloé Hugo Inès Noël François Anaïs Maëlle"),
    ("cp1252", "José María Muñoz Lucía Iñigo Pablo Álvaro O’Brien"),
    ("cp1250", "Łucja Michał Paweł Żaneta Małgorzata Jędrzej Staś"),
    ("cp1250", "Jiří Šárka Ondřej Tomáš Eliška Matěj Anežka"),
    ("cp1251", "Иван Оля Пётр Мария Анна Дмитрий Саша"),
    ("cp1253", "Νίκος Μαρία Ελένη Γιώργος Σοφία"),
    ("cp1254", "Ayşe Çağla Yiğit Ömer Işıl İpek"),
    ("cp1255", "דוד שרה נועה יוסף משה"),
    ("cp1256", "محمد فاطمة أحمد ليلى عمر"),
    ("cp1257", "Jānis Līga Žydrūnas Eglė"),
    ("cp874", "สมชาย มาลี อรุณ นภา"),
    ("gbk", "李娜 黄磊 陈静 王伟 张敏 刘洋"),
    ("big5", "陳怡君 林志豪 黃淑芬 張家瑋 王小明"),
    ("cp932", "田中太郎 佐藤花子 さくら 鈴木一郎 高橋葵"),
    ("cp949", "김민수 이영희 박지훈 최서연 정하늘"),
    ("mac_roman", "Léa Zoë Chloé Hugo Inès Jürgen José"),
]


def test_a_short_list_with_no_heading_is_read_rightly_or_refused():
    lists = [
        (encoding, "\r\n".join(names.split()[:count]))
        for encoding, names in CLASSES
        for count in (1, 2, 3, 9)
    ]
    refusals = []
    for encoding, text in lists:
        try:
            assert text_of(text.encode(encoding), "a list") == text
        except InputError as error:
            refusals.append(str(error))
    assert 0 < len(refusals) < len(lists) / 2
    assert all("is not UTF-8, and could say" in refusal for refusal in refusals)


def test_a_doubtful_list_is_refused_with_both_readings_unless_it_is_shown():
    content = "Tom\nÖmer\nAyşe".encode("cp1254")
    with pytest.raises(InputError, match=r"“Ayşe”.*Save it as xlsx"):
        text_of(content, "a list")
    assert text_of(content, "a list", shown=True).startswith("Tom\nÖmer\nAy")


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
