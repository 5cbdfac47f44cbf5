import json
from collections import Counter

import pytest

from gridarium.core.errors import InputError
from gridarium.core.work import Stopped, finish
from gridarium.life import new_pattern, parse_rule
from gridarium.life.analysis.batches import search_soups
from gridarium.life.analysis.search import Haul, Searcher, soup_settings
from gridarium.life.census.arena.dish import Arena
from gridarium.life.census.taking import take_census
from gridarium.life.rules import LIFE
from tests.lifelib_census import build_lifelib, lifelib_censuses

# lifelib's census of the first 200 soups of the seed 1.
FROM_LIFELIB = {
    "xs4_33": 1354, "xp2_7": 1303, "xs6_696": 715, "xq4_153": 384, "xs5_253": 200, "xs7_2596": 185,
    "xs6_356": 132, "xs8_6996": 39, "xs4_252": 36, "xs7_25ac": 13, "xp2_7e": 7,
    "xs12_g8o653z11": 7, "xs6_25a4": 5, "xs8_69ic": 2, "xs14_g88m952z121": 2, "xs8_35ac": 1,
    "xs7_178c": 1, "xq4_6frc": 1, "xp2_318c": 1, "xs8_25ak8": 1, "xs14_g88b96z123": 1,
}  # fmt: skip


def soups(count, seed=1, rule=LIFE):
    return [new_pattern(soup_settings(rule, seed, number)) for number in range(count)]


def test_a_seed_gives_what_lifelib_finds_in_its_soups():
    assert search_soups(200, 1).objects == FROM_LIFELIB


@pytest.mark.sweep
def test_soup_by_soup_against_lifelib(tmp_path):
    theirs, _ = lifelib_censuses(build_lifelib(tmp_path), soups(20_000), hasty=False)
    assert sum(map(Counter, theirs[:200]), Counter()) == FROM_LIFELIB
    searcher, total = Searcher(LIFE), Haul(LIFE, 1)
    for number, expected in enumerate(theirs):
        haul = searcher.batch(1, range(number, number + 1))
        assert haul.objects == expected or (haul.unsettled and "PATHOLOGICAL" in expected), number
        total.add(haul)
    assert search_soups(len(theirs), 1) == total


def test_each_object_leads_back_to_its_soup_and_the_rarest_come_first():
    haul = search_soups(60, 2, parse_rule("B36/S23:T100,100"))
    assert list(haul.objects.values()) == sorted(haul.objects.values())
    for code in haul.objects:
        assert code in take_census(new_pattern(haul.soup_with(code))).counts


def test_stopping_resuming_and_batches_change_nothing():
    haul, searcher = Haul(LIFE, 3), Searcher(LIFE)
    for pauses in (7, 40, 101):
        work = searcher.extending(haul, 10**6)
        for _ in range(pauses):
            next(work)
        with pytest.raises(Stopped):
            work.throw(Stopped())
    haul.add(Searcher(LIFE).batch(3, range(haul.soups, haul.soups + 30)))
    finish(searcher.extending(haul, total := haul.soups + 30))
    assert haul == search_soups(total, 3)


@pytest.mark.parametrize(
    ("rule", "symmetry"), [("B3/S23", "C1"), ("12/34/3", "D4_x1"), ("R2,C0,S6-9,B7-8", "2x128")]
)
def test_the_slow_way_finds_the_same(monkeypatch, rule, symmetry):
    search = 4, 5, parse_rule(rule), symmetry
    quick = search_soups(*search)
    monkeypatch.setattr(Arena, "suits", lambda _: False)
    assert search_soups(*search) == quick
    assert quick.objects


@pytest.mark.parametrize("rule", ["B3/S23", "B2-a/S12"])
def test_soups_counted_together_add_up_to_their_own_censuses(rule):
    """Some of these have ships that are yet to meet, or parts that do not come back alone."""
    rule, counts, firsts = parse_rule(rule), Counter(), {}
    searcher = Searcher(rule)
    haul = searcher.batch(1, range(300))
    for number, soup in enumerate(soups(300, rule=rule)):
        for _, _, specimen in finish(searcher.settling(soup.cells)).ash:
            for each in specimen.objects:
                counts[each.code] += 1
                firsts.setdefault(each.code, number)
    assert (haul.objects, {code: haul.first_soups[code] for code in counts}) == (counts, firsts)


def test_a_haul_comes_back_from_json():
    haul, copy = search_soups(30, 2), Haul(LIFE, 2)
    copy.add_found(30, json.loads(json.dumps(haul.found())))
    assert copy == haul


@pytest.mark.parametrize("count", [2, 10**6])
@pytest.mark.parametrize("rule", ["B2/S", "B34/S34"])
def test_a_rule_whose_soups_explode_is_reported(rule, count):
    with pytest.raises(InputError, match="explode"):
        search_soups(count, 1, parse_rule(rule))
