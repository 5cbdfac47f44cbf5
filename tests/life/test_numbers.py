import pytest

from gridarium.core.errors import InputError
from gridarium.life.numbers import abbreviated, read_count


@pytest.mark.parametrize(
    "text", ["1000000", " 1,000,000 ", "1 000 000", "1e6", "0.1E7", "10^6", "1000**2"]
)
def test_ways_to_write_a_million(text):
    assert read_count(text, 10**6) == 10**6


@pytest.mark.parametrize(
    "text", ["", "-1", "1.5", "1,5", "1.000", "1e-3", "ten", "9^9999", "9" * 9000, "²"]
)
def test_what_is_no_count_is_refused(text):
    with pytest.raises(InputError):
        read_count(text, 10**100)


def test_large_counts_are_abbreviated():
    assert [abbreviated(n) for n in (999_999_999, 10**12, 166_666_666_713)] == [
        "999,999,999",
        "1×10¹²",
        "1.666×10¹¹",
    ]
