import pytest

from gridarium import InputError
from gridarium.life import LifeSettings, new_pattern, parse_rule, search_soups, take_census
from gridarium.life.analysis.search import SOUP_SIZES, soup_settings
from gridarium.life.cells.cells import Cells
from gridarium.life.rules import LIFE
from gridarium.life.settings import SYMMETRIES
from gridarium.life.shapes.turns import same_shape
from gridarium.life.soup import small_soups

# Of a point counted in half cells from the middle.
MOVES = {
    "half": lambda x, y: (-x, -y),
    "quarter": lambda x, y: (-y, x),
    "rows": lambda x, y: (x, -y),
    "columns": lambda x, y: (-x, y),
    "diagonal": lambda x, y: (y, x),
    "other diagonal": lambda x, y: (-y, -x),
}
KEPT = {
    "C1": set(),
    "C2": {"half"},
    "C4": {"half", "quarter"},
    "D2_+": {"rows"},
    "D2_x": {"diagonal"},
    "D4_+": {"half", "rows", "columns"},
    "D4_x": {"half", "diagonal", "other diagonal"},
    "D8": set(MOVES),
}


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_a_soup_has_its_symmetry_and_no_more(symmetry):
    cells = new_pattern(LifeSettings("soup", None, 30, 21, "none", seed=3, symmetry=symmetry)).cells
    x, y, width, height = cells.bounds
    points = {(2 * (i - x) - width + 1, 2 * (j - y) - height + 1) for i, j in cells.points()}
    kept = {name for name, move in MOVES.items() if {move(*it) for it in points} == points}
    assert kept == next(moves for name, moves in KEPT.items() if symmetry.startswith(name))
    if "half" in kept:
        assert (2 - width % 2) * (2 - height % 2) == int(symmetry[-1])
    elif "rows" in kept:
        assert 2 - height % 2 == int(symmetry[-1])


@pytest.mark.parametrize("symmetry", ["D8_1", "c2_2", "1x256"])
def test_each_find_leads_back_to_its_soup(symmetry):
    haul = search_soups(4, 1, symmetry=symmetry)
    rarest = next(iter(haul.objects))
    soup = new_pattern(haul.soup_with(rarest))
    assert rarest in take_census(soup).counts
    assert soup.cells.bounds[3] <= SOUP_SIZES[haul.symmetry][1]
    assert haul.counts != search_soups(4, 1).counts


@pytest.mark.parametrize("symmetry", SOUP_SIZES)
def test_soups_made_together_are_those_that_their_settings_make(symmetry):
    settings = [soup_settings(LIFE, 7, number, symmetry) for number in range(2)]
    seeds = [each.seed for each in settings]
    soups = small_soups(*SOUP_SIZES[symmetry], seeds, settings[0].symmetry)
    for states, each in zip(soups, settings, strict=True):
        assert same_shape(Cells.from_array(states), new_pattern(each).cells, LIFE)


def test_a_symmetry_that_does_not_exist_is_refused():
    with pytest.raises(InputError, match=r"D8_4, .*; not “D9”"):
        search_soups(1, 1, symmetry="D9")
    with pytest.raises(InputError, match="hexagons cannot have the symmetry C4_1"):
        search_soups(1, 1, parse_rule("B2/S34H"), "C4_1")
