import pytest

from gridarium.core.errors import InputError
from gridarium.pictures.maze.class_list import class_text, columns_in, read_names
from tests.tabular.saving import workbook


@pytest.mark.parametrize(
    "text",
    [
        "Emma\nLi Na\nNoah",
        "\r\n Emma \r\n\r\nLi  Na\r\nNoah,\r\n",
        "Emma, Li Na; Noah",
        "1. Emma\n2) Li Na\n- Noah",
        "1\tEmma\t\n2\tLi\tNa\n3\tNoah\t",
        "Notes,Name\nfast; neat,Emma\n,Li Na\n,Noah",
        "Class 3B\n\nName\nEmma\nLi Na\nNoah",
        'sep=;\nNo;Last name;First name\n1;"Ash, Jr";Emma\n2;Wu;"Li Na"\n3;Oak;Noah',
        "Students;\nLast name;First name\nAsh;Emma\nWu;Li Na\nOak;Noah",
        "Student,Name\nS1,Emma\nS2,Li Na\nS3,Noah\nTotal,3",
        "Name;Vorname\nAsh;Emma\nWu;Li Na\nOak;Noah",
        'Name,Class\nEmma,3B\n"Li\nNa",3B\nNoah,3A',
        "IMIĘ\nEmma\nLi Na\nNoah",
        "Фамилия\tИмя\nAsh\tEmma\nWu\tLi Na\nOak\tNoah",
        "번호,이름\n1,Emma\n2,Li Na\n3,Noah",
        "Emma\t2019-03-04\nLi Na\t5/6/2019\n-----\nNoah\t1.2.2019",
        "Preferred name,First name,Last name\nEmma,Emmeline,Ash\n,Li Na,Wu\n,Noah,Oak",
        "First name,Last name\nEmma,Ash\nLi Na,Wu\n,Noah",
        'Student,ID,Sums\n    Points Possible,,10\nEmma,1,9\n"Na, Li",2,8\nNoah,3,',
        "Name\nEmma\nNa, Li\nNoah",
        "First\tLast\nEmma\tAsh\nLi Na\tWu\nNoah\tOak",
        "Emma\temma@example.org\nLi Na\tli@example.org\nNoah\tnoah@example.org",
        "Emma <emma@example.org>; Li Na <li@example.org>; Noah",
        "Name,,Name\nEmma,,Noah\nLi Na,,",
        "Student First Name,Student Last Name,Parent Name\nEmma,Ash,Bo\nLi Na,Wu,Al\nNoah,Oak,Di",
        "学号\t学生姓名\n1\tEmma\n2\tLi Na\n3\tNoah",
        "1 - Emma\n2 - Li Na\n3 – Noah",
        "Wer;Punkte\nEmma;3\nLi Na;4\nNoah;5",
        "Emma,3B,F\nLi Na,3B,F\nNoah,3A,M",
        "# Class 3B\n\n| # | Name |\n|---|---|\n| 1 | Emma |\n| 2 | **Li Na** |\n| 3 | Noah |",
        "Name,Class\nEmma,3B\nLi Na,3B\nName,Class\nNoah,3A\nPrinted 3 May 2026",
        "Last Name,First Name,Sums\nDate,,3 May\nPoints,,10\nAsh,Emma,9\nWu,Li Na,8\nOak,Noah,7",
        "Group 1\nEmma\nLi Na\n\nGroup 2\nNoah\nTeacher: Mrs Ash\n3 pupils",
        'Emma\n"Na, Li"\nNoah',
        "Preferred name,Name\nN/A,Emma\n-,Li Na\nNoah,Noah Oak",
        "Emma，Li Na、Noah",
    ],
)
def test_a_class_list_is_read_as_people_paste_it(text):
    assert read_names(text) == ("Emma", "Li Na", "Noah")


def test_a_list_that_could_mean_two_things_is_refused():
    with pytest.raises(InputError, match="“Smith, Emma” could be one name or several"):
        read_names("Smith, Emma\nOak, Noah")
    with pytest.raises(InputError, match="“Class 3B” could be a title"):
        read_names("Class 3B\n\n1. Emma\n2. Noah")
    with pytest.raises(InputError, match="quotation mark"):
        read_names('"Emma\nNoah')


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Name,E-mail\nEmma,e@example.org\n,li@example.org", "Line 3 has no name"),
        ("Emma Ash\tLi Na\nNoah Oak\tBo Elm", "Line 1: “Emma Ash, Li Na” could be one name"),
        ("Name,Class\nAsh, Emma,Blue", "Line 2: it has more cells"),
        ("Emma\nNimi\nNoah", "Line 2: “Nimi” could be a heading"),
        ("1\tEmma\t2\tBo\n3\tNoah\t4\tAl", "Line 1"),
        ("Emma, Noah,\nLi, Bo", "Line 1"),
        ("Robins\n1. Emma\n2. Noah", "“Robins” could be a title"),
        ("Emma, Li Na\nNoah\nBo\nAl", "Line 1"),
    ],
)
def test_no_child_is_lost_or_made_up(text, words):
    with pytest.raises(InputError, match=words):
        read_names(text)


def test_one_can_say_which_column_holds_the_names():
    assert read_names("Ash, Emma\nOak, Noah", "2") == ("Emma", "Noah")
    assert read_names("Ash, Emma\nOak, Noah", "2+1") == ("Emma Ash", "Noah Oak")
    assert read_names("Tuteur;Enfant\nBo;Emma\nAl;Noah", "enfant") == ("Emma", "Noah")
    assert columns_in("Class 3B\nName,Buddy\nEmma,Bo") == ["Name", "Buddy"]
    with pytest.raises(InputError, match=r"no column “Kid”\. The columns are “Name”, “Buddy”"):
        read_names("Name,Buddy\nEmma,Bo", "Kid")


def test_a_workbook_and_an_older_encoding_are_read():
    book = workbook({"About": [["Made on Monday"]], "3B": [["No", "Name"], [1, "Zoë"], [2, "Bo"]]})
    assert read_names(class_text(book)) == ("Zoë", "Bo")
    assert read_names(class_text("Imię\nMichał\nBo".encode("cp1250"))) == ("Michał", "Bo")


def test_a_child_may_have_the_name_of_a_heading():
    assert read_names("Name\nNimi\nBo") == ("Nimi", "Bo")
