from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridarium import InputError
from gridarium.core.settings import Settings, setting, specs


@dataclass(frozen=True)
class Picnic(Settings):
    guests: int = setting(4, "", low=1, high=1000)
    sun_share: float = setting(0.5, "", low=0, high=1)
    place: str = setting("park", "", choices={"park": "Park", "beach": "Beach"})
    blanket: bool = setting(True, "")
    motto: str = setting("", "", high=10)
    cakes: int | None = setting(None, "", low=0, high=9)


def test_text_is_read_as_people_type_it():
    typed = {"guests": " 12 ", "sun-share": ".25", "place": "Beach", "blanket": "No", "cakes": ""}
    assert Picnic.parse(typed) == Picnic(12, 0.25, "beach", False, "", None)
    assert Picnic.parse({"guests": "1,000"}).guests == 1000


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("guests", "0", "Guests must be a whole number from 1 to 1,000, not “0”."),
        ("guests", "2.5", "not “2.5”"),
        ("guests", "2,5", "not “2,5”"),
        ("guests", "9" * 5000, "9…”"),
        ("sun-share", "nan", "a number from 0 to 1"),
        ("place", "moon", "one of park, beach"),
        ("blanket", "perhaps", "true or false"),
        ("motto", "x" * 11, "at most 10 characters"),
    ],
    ids=range(8),
)
def test_a_refusal_names_the_field_and_what_would_do(name, text, message):
    with pytest.raises(InputError, match=message) as refusal:
        Picnic.parse({name: text})
    assert refusal.value.field == name


def test_an_unknown_name_is_not_ignored():
    with pytest.raises(InputError, match="no setting “guest”"):
        Picnic.parse({"guest": "3"})


@pytest.mark.parametrize("guests", [True, "3", None, 2.0])
def test_the_library_checks_types_too(guests):
    with pytest.raises(InputError):
        Picnic(guests=guests)


@given(st.dictionaries(st.sampled_from(list(specs(Picnic))), st.text() | st.integers().map(str)))
def test_any_text_is_refused_or_survives_a_round_trip(texts):
    try:
        picnic = Picnic.parse(texts)
    except InputError:
        return
    assert Picnic.parse(picnic.texts()) == picnic
