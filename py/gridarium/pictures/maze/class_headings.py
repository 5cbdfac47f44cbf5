"""What the columns of a class list are called, and what else is in one besides names."""

import re
from functools import lru_cache

_WHOSE = r"(what is )?(your )?((child|pupil|student|learner|legal|official)(['’]?s)? ?)*"
_OF_WHOM = r"( (of|de|del|des|do|du) .*)?"
_HEADINGS = {
    "preferred": r"(preferred|chosen|known as|goes by|nick)( ?(first|fore))?( ?names?)?|rufname"
    r"|roepnaam|prénom d['’]usage",
    "first": r"(first|given|fore|christian)( ?names?)?|f ?name|vorname|voornaam|pr[ée]noms?"
    r"|nombres?"
    r"|imi[ęe]|имя|ім['’]я|tên|όνομα|ονομα|שם פרטי|ال[اإ]سم ال[أا]ول|f[öo]rnamn|forn[ae]vn|etunimi"
    r"|jm[ée]no|keresztnév|prenume|adı|名",
    "whole": r"(full ?|display ?)?names?|naam|nom|nom (et )?pr[ée]nom|nom complet|nome( completo)?"
    r"|nombre (completo|y apellidos?)|apellidos? y nombres?|namn|navn|nimi|név|nama( siswa)?"
    r"|фио|ф и о|піб|imię i nazwisko|nazwisko i imię|họ (và )?tên|ονοματεπώνυμο|adı? soyadı?"
    r"|שם( מלא| התלמיד)?|ال[اإ]سم|اسم الطالب|(학생 ?)?(이름|성명)|(学生|學生)?(姓名|名字)"
    r"|(児童|生徒)?(名前|氏名)|なまえ|नाम|ชื่อ",
    "pupil": r"(pupil|student|learner|kid|boy|girl)s?|child(ren)?|roster|register|class list"
    r"|[ée]l[èe]ves?|schüler(in(nen)?)?|kinder|leerling(en)?|alumn[oa]s?|estudiantes?|alun[oa]s?"
    r"|alunn[oi]|elev(er)?|uczeń|ученик|учащиеся|学生|學生|生徒|학생",
    "last": r"(last|family|sur|second)( ?names?)?|l ?name|nachname|familienname|achternaam"
    r"|nom de famille|apellidos?|cognome|sobrenome|nazwisko|фамилия|прізвище|họ|επώνυμο|soyadı?"
    r"|שם משפחה|efterna[mv]n|etternavn|sukunimi|příjmení|姓",
    "other": r"(user )?id|no|nr|number|#|e ?-?mail( address)?|class|grade|year( group)?"
    r"|form|section|gender|sex|dob|date of birth|age|teacher|room"
    r"|group|notes?|klasse|classe|学号|番号|번호|№",
}
NAME_ROLES = ("preferred", "first", "whole", "pupil", "last")
"""The columns that can give a child's name. Of those that are filled in, the first does."""

NOT_A_CHILD = re.compile(
    r"(points possible|(grand )?totals?|(class )?average|manual posting|muted|count"
    r"|date|(max )?points|student, test|test student)"
    r"\W*(\d.*)?|(printed|generated|exported|created|source|total|page)"
    r"\b.*[\d:].*|end of (report|list)|(teacher|tutor|school|class|room)\b.*:.*"
    r"|\d+ (pupils|students|children)|(group|table|team) \w{1,2}:?",
    re.IGNORECASE,
)
"""The rows that a gradebook or a report adds to its pupils'."""

SURE_HEADING = re.compile(r"name|student|pupil|child", re.IGNORECASE)
"""Headings that cannot be a child's name. Nimi is left out: it is a name, and Finnish for one."""

TITLE = re.compile(r"[\d:]|\b(class|grade|year|room|list|roster|register|klasse|classe)\b", re.I)
"""What a class's title has, and a child's name does not."""


@lru_cache(maxsize=4096)
def role_of(heading: str) -> str:
    """What a heading says its column holds: one of `NAME_ROLES`, or "other" for a column such as
    E-mail.

    The result is empty if the text is not a heading.
    """
    words = re.sub(r"\([^()]*\)|[_.:*?]|(?<=\w)-(?=name)", " ", heading[:60].lower())
    words = " ".join(words.split())
    matches = (
        role
        for role, known in _HEADINGS.items()
        if re.fullmatch(f"{_WHOSE}({known}){_OF_WHOM}", words)
    )
    return next(matches, "")
