"""The places and plots, the figures, and what a designer or a game master asks of the writer."""

import csv
import json
import math
import re
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import product
from statistics import mean

import pytest

from gridarium.core.chance import Chance
from gridarium.dungeon import (
    SETTINGS,
    CompactSettings,
    FlowSettings,
    add_floor,
    from_json,
    make_adventure,
    make_dungeon,
    read_settings,
    read_tables,
    reroll_unpinned,
    stock_adventure,
    to_json,
    to_markdown,
)
from gridarium.dungeon.contents import Point
from gridarium.dungeon.finishing.furniture import KINDS, furnished
from gridarium.dungeon.key.entries import entry
from gridarium.dungeon.key.wording import point_words
from gridarium.dungeon.lore.book import common, place_called, plot_called, tales_of, ways_of
from gridarium.dungeon.lore.themes import BELOW, CAVE_THEMES, DEEP_PLOTS, FULL_PLOTS, PLOTS, THEMES
from gridarium.dungeon.stocking import wandering
from gridarium.dungeon.stocking.figures import ROLES, ratings, stats_of
from gridarium.dungeon.stocking.party import Party
from gridarium.dungeon.writing.opening import clock
from gridarium.dungeon.writing.premise import Request, seed_after
from tests.dungeon.test_adventure import check_adventure, check_story


@cache
def blank_map():
    bare = make_adventure(CompactSettings(seed=5, rooms=9, party_level=None))
    blank = tuple(replace(it, description="", read_aloud="", points=()) for it in bare.top.rooms)
    return bare.with_floor(0, bare.top.but(story="", title="", encounters=(), rooms=blank))


@pytest.mark.parametrize("theme", THEMES)
def test_every_place_tells_every_plot_on_a_map_that_it_did_not_shape(theme):
    told = [stock_adventure(blank_map(), 3, 1, theme, plot=plot) for plot in PLOTS]
    for adventure in told:
        check_story([json.loads(to_json(adventure.top))])
        labels = [point.label for room in adventure.top.rooms for point in room.points]
        assert [labels.count(it) for it in ("Set piece", "Puzzle", "Hint")] == [1, 1, 1]
    assert len({it.top.title for it in told}) == len(PLOTS)


@pytest.mark.parametrize("plot", FULL_PLOTS)
def test_every_way_of_a_plot_is_told_and_has_rules_and_rumours_of_its_own(plot):
    ways, tales = ways_of(plot), [tales_of(theme)[plot] for theme in THEMES]
    assert {tale["way"] for tale in tales} == ways.keys()
    assert len({way.briefing["How it ends"] for way in ways.values()}) == len(ways) > 1
    rumours = [words for way in ways.values() for _, words in way.rumours]
    assert len(set(rumours)) == len(rumours)
    for field in "title", "hook", "twist":
        assert len({tale[field] for tale in tales}) == len(THEMES)
    # A complication is drawn by chance, so the test above may not have filled its slots.
    for tale in tales:
        way = ways[tale["way"]]
        known = {
            *tale,
            *clock([]),
            "villain",
            "deputy",
            "village",
            "strays",
            "@start",
            "@showpiece",
        }
        known |= {f"@{beat.name}" for beat in way.beats}
        assert set(re.findall(r"\{(.+?)\}", " ".join(way.complications))) <= known


def test_no_plot_or_place_comes_round_again_within_a_run_of_new_dungeons():
    requests = [Request(1, Party(3))]
    for _ in THEMES:
        requests.append(Request(seed_after(requests[-1].seed), Party(3)))
    assert len({it.plot_for(13) for it in requests}) == len(FULL_PLOTS)
    assert len({it.themes_for(1, natural=False)[0] for it in requests[1:]}) == len(THEMES)
    for plots, places in product((FULL_PLOTS, DEEP_PLOTS), (THEMES, CAVE_THEMES)):
        assert math.gcd(len(plots), len(places)) == 1  # So that every place meets every plot.


def test_one_place_has_three_puzzles_and_one_of_them_many_answers():
    told = (stock_adventure(blank_map(), 3, seed, "keep", plot="raid") for seed in range(12))
    points = [(room.name, point) for it in told for room in it.top.rooms for point in room.points]
    puzzles = {(name, it.text.partition(". ")[2]) for name, it in points if it.label == "Puzzle"}
    assert len(puzzles) > len(dict(puzzles)) == 3


@pytest.mark.parametrize("method", ["flow", "compact", "caves"])
def test_nobody_lives_next_to_a_beasts_den(method):
    dungeon = make_dungeon(SETTINGS[method](seed=1, plot="hunt"))
    [den] = (room for room in dungeon.rooms if room.role == "boss")
    assert not any(dungeon.rooms[n - 1].occupants for n in dungeon.neighbours[den.id])


def test_every_room_has_furniture_that_exists_and_someone_who_is_doing_something():
    for rooms in common().rooms, *(place_called(theme).rooms for theme in THEMES):
        assert len({room.name for room in rooms}) == len(rooms)
        for room in rooms:
            assert {kind.rstrip("+") for kind in room.furniture.split()} <= KINDS.keys()
            assert bool(room.who) == bool(room.doing)


@cache
def one_of_each_plot():
    return [make_dungeon(read_settings({"seed": str(seed)})) for seed in range(len(FULL_PLOTS))]


def test_seeds_in_a_row_differ_in_plot_and_place_and_the_plots_in_shape():
    made = one_of_each_plot()
    assert sorted(it.plot for it in made) == sorted(FULL_PLOTS)
    assert {it.theme for it in made} == THEMES.keys()
    shapes = {frozenset(room.node.rstrip("0123456789") for room in it.rooms) for it in made}
    assert len(shapes) == len(made)
    for dungeon in made:
        assert len({room.name for room in dungeon.rooms}) == len(dungeon.rooms)
        for room in dungeon.rooms:
            assert not room.occupants or len(dungeon.floor_of(room)) >= 2 * (
                4 + sum(it.count for it in room.occupants)
            )
            here = {piece.kind for piece in dungeon.furniture if room.rect.encloses(piece.rect)}
            assert room.feature in here


@pytest.mark.parametrize(
    ("plot", "rooms"),
    [
        pytest.param(plot, rooms, marks=[pytest.mark.sweep] * ((place + rooms) % 14 > 0))
        for place, plot in enumerate(PLOTS)
        for rooms in [*range(1, 15), 25, 41, 90]
    ],
)
def test_a_plot_meets_exact_counts(plot, rooms):
    counts = {"locks": rooms // 5 % 4, "secrets": rooms // 4 % 3, "traps": rooms // 3}
    settings = FlowSettings(seed=rooms, plot=plot, rooms=rooms, **counts)
    check_adventure(adventure := make_adventure(settings), settings)
    assert adventure.top.plot == plot


def test_no_trap_lies_among_the_people_of_the_plot():
    for dungeon in one_of_each_plot():
        assert dungeon.traps
        assert not any(dungeon.room_at[trap.cell].occupants for trap in dungeon.traps)


def test_a_caves_exits_each_have_a_bearing_of_their_own():
    dungeon = make_dungeon(SETTINGS["caves"](seed=1))
    exits = [entry(dungeon, room).exits for room in dungeon.rooms]
    assert all(len(dict(each)) == len(each) for each in exits)
    assert any("; also " in words for each in exits for _, words in each)


def test_exits_can_be_told_apart_and_no_way_leads_through_a_private_room():
    for dungeon in one_of_each_plot():
        check_private_rooms(dungeon)


def check_private_rooms(dungeon):
    private = {it.name for it in place_called(dungeon.theme).rooms if not it.suits_a_thoroughfare}
    for room in dungeon.rooms:
        ways_out = entry(dungeon, room).exits
        assert len(dict(ways_out)) == len(ways_out)
        if room.name in private:
            assert sum("secret" not in words for _, words in ways_out) <= 1


def test_danger_rises_towards_the_end():
    early, late, last = [], [], []
    for seed in range(12):
        dungeon = make_dungeon(FlowSettings(seed=seed, party_level=5))
        for room in (room for room in dungeon.rooms if room.occupants):
            if room.occupants[0].peaceful and room.role != "boss":
                continue
            is_late = dungeon.depths[room.id] > max(dungeon.depths.values()) / 2
            fights = last if room.role == "boss" else late if is_late else early
            fights.append(sum(it.count * it.stats.xp for it in room.occupants))
    assert mean(early) < mean(late) < mean(last)


def test_fifth_edition_figures_are_within_those_of_real_creatures():
    text = files("gridarium.dungeon.stocking").joinpath("fifth-edition.tsv").read_text("utf-8")
    real = {row["cr"]: row for row in csv.DictReader(text.splitlines(), delimiter="\t")}
    for rating, role, kind in product(ratings(), [*ROLES, ""], ["", "ogre", "rat", "Old Gnaw"]):
        stats = stats_of(rating, role, "5e", kind)
        row = real[stats.cr]
        assert stats.xp == int(row["xp"])
        for name in "ac", "hp", "attack":
            assert int(row[f"{name}_low"]) <= getattr(stats, name) <= int(row[f"{name}_high"])
        assert re.fullmatch(r"[1-9]\d*d(4|6|8|10|12)(\+\d+)?", stats.damage)


@pytest.mark.parametrize(
    ("system", "wanted", "unwanted"),
    [
        ("5e", ["CR ", "DC 1", "d6 damage"], ["HD ", " in 6"]),
        ("old-school", ["HD ", "morale", " in 6 to pick", "d6 damage"], ["CR ", "DC "]),
        ("none", ["(level "], ["CR ", "HD ", "DC ", " hp", "d6"]),
    ],
)
def test_a_key_has_the_numbers_of_its_system_alone(system, wanted, unwanted):
    key = to_markdown(make_adventure(FlowSettings(seed=1, plot="heist", system=system)))
    assert [words for words in wanted + unwanted if words in key] == wanted
    assert key.rpartition("\n## ")[2].startswith("Bestiary")


def test_a_game_masters_own_figures_are_used_as_given():
    tables = read_tables("table,name,CR,count,AC,HP\nmonster,bog imp,1/4,3,19,77")
    dungeon = make_adventure(CompactSettings(seed=1), tables=tables).top
    imps = [it for room in dungeon.rooms for it in room.occupants if it.kind == "bog imp"]
    assert {(it.count, it.stats.cr, it.stats.ac, it.stats.hp) for it in imps} == {
        (3, "1/4", 19, 77)
    }
    assert "3 × bog imp (AC 19, HP 77)" in to_markdown(dungeon)


@pytest.mark.parametrize("seed", range(6))
def test_the_designers_word_stands(seed):
    flow = "start > ambush(tiny) > Moon shrine(safe, large) > Kennel(fight) > boss"
    made = make_adventure(FlowSettings(seed=seed, flow=flow, traps=3))
    for adventure in made, reroll_unpinned(made, 1), stock_adventure(made, 9, 1):
        rooms = {room.node: room for room in adventure.top.rooms}
        shrine = rooms["Moon shrine"]
        assert (shrine.name, rooms["Kennel"].name, shrine.occupants) == (
            "Moon shrine",
            "Kennel",
            (),
        )
        assert not any(shrine.rect.holds(trap.cell) for trap in adventure.top.traps)
        for name in "ambush", "Kennel", "boss":
            assert any(not it.peaceful for it in rooms[name].occupants)


def test_a_circle_never_covers_an_occupied_square():
    room = {"id": 1, "row": 1, "column": 1, "rows": 7, "columns": 7}
    tiles = ["#" * 9, *["#.......#"] * 7, "#" * 9]
    dungeon = from_json(
        json.dumps({"tiles": tiles, "start": [4, 4], "goal": [1, 1], "rooms": [room]})
    )
    [circle] = furnished(dungeon, Chance(1), {1: ["circle"]}).furniture
    assert not circle.rect.holds(dungeon.start)


@pytest.mark.parametrize(("level", "size", "system"), [(1, 2, "5e"), (14, 5, "5e"), (6, 4, "none")])
def test_restocking_keeps_every_word_and_fits_the_new_party(level, size, system):
    before = make_adventure(settings := FlowSettings(seed=3, party_level=6))
    after = stock_adventure(before, level, 1, size=size, system=system)
    check_adventure(after, settings)
    for old, new in zip(before.top.rooms, after.top.rooms, strict=True):
        assert (old.name, old.read_aloud, old.description) == (
            new.name,
            new.read_aloud,
            new.description,
        )
        assert [it.text for it in old.points] == [it.text for it in new.points]
    assert ("DC " in to_markdown(after)) == (system == "5e")


@pytest.mark.parametrize("method", ["flow", "caves"])
def test_another_floor_is_another_place_below_the_last(method):
    before = make_adventure(SETTINGS[method](seed=2))
    after = add_floor(add_floor(before, 1), 2)
    check_adventure(after, CompactSettings(floors=3))
    assert after.top.rooms == before.top.rooms
    assert len({floor.theme for floor in after.floors}) == 3
    assert all(any(it.is_someone for it in floor.rooms[-1].occupants) for floor in after.floors)


def test_a_wandering_roll_brings_the_creatures_of_its_line():
    adventure = make_adventure(CompactSettings(seed=1, plot="hunt", theme="crypt"))
    assert wandering(adventure, 0, 1) is None
    guards = wandering(adventure, 0, 4)
    assert adventure.top.encounters[3].startswith(f"{guards.count} {guards.name},")
    assert guards.stats.hp
    assert wandering(adventure, 0, 6).name == "Old Gnaw"
    rewritten = adventure.with_floor(0, adventure.top.but(encounters=("2d1 geese, hissing.",)))
    assert (wandering(rewritten, 0, 1).count, wandering(rewritten, 0, 1).name) == (2, "geese")


def test_a_reward_in_gold_suits_the_partys_level():
    told = (stock_adventure(blank_map(), level, 1, "ice", plot="hunt") for level in (1, 20))
    low, high = (re.search(r"offers ([\d,]+) gold", it.top.story)[1] for it in told)
    assert 15 * int(low) < int(high.replace(",", ""))


def test_villains_of_one_rating_and_role_differ_in_their_figures():
    names = [place_called(theme).villain[0].name for theme in THEMES]
    assert len({stats_of(ratings()[7], "brute", "5e", name) for name in names}) >= 10


def test_every_puzzle_has_its_slots_filled_and_every_place_a_last_stair():
    assert BELOW.keys() == THEMES.keys()
    for room in (room for theme in THEMES for room in place_called(theme).rooms_for("puzzle")):
        text, hint, meaning, steps = room.puzzle
        assert "{@puzzle}" in meaning
        assert bool(steps) == ("{a}" in text) == ("{a_clue}" in hint.lower())


def test_no_note_opens_with_a_pronoun_for_something_in_the_line_to_read_aloud():
    """In the key, a trap or the occupants may come between the two."""
    rooms = [*common().rooms, *common().closets]
    rooms += [room for theme in THEMES for room in place_called(theme).rooms]
    tales = [tale for theme in THEMES for tale in tales_of(theme).values()]
    notes = [room.note for room in rooms] + [it[1] for t in tales for it in t.get("things", ())]
    assert [note for note in notes if re.match(r"(It|Its|They|These|This)\b", note)] == []


def test_a_circle_in_a_crowded_room_is_not_walled_in():
    room = {"id": 1, "row": 1, "column": 1, "rows": 3, "columns": 3}
    tiles = ["#####", *["#...#"] * 3, "###+#", "#...#", "#####"]
    dungeon = from_json(
        json.dumps({"tiles": tiles, "start": [3, 1], "goal": [5, 2], "rooms": [room]})
    )
    pieces = furnished(dungeon, Chance(1), {1: ["cart", "rack", "circle", "mushrooms+"]}).furniture
    solid = [cell for it in pieces if it.kind != "circle" for cell in it.rect.cells()]
    assert dungeon.reach(shut=solid).keys() == set(dungeon.ways).difference(solid)


def test_a_clock_allows_for_the_walk_to_the_lair_and_grows_with_the_map():
    allowed = []
    for rooms in 8, 30:
        dungeon = make_dungeon(CompactSettings(seed=1, rooms=rooms, plot="mystery"))
        [lair] = (room for room in dungeon.rooms if room.role == "boss")
        allowed.append(int(re.search(r"Dawn is (\d+) turns", to_markdown(dungeon))[1]))
        assert allowed[-1] > dungeon.depths[lair.id] + 5  # The five other beats.
    assert allowed[0] < allowed[1]


def test_a_hazards_numbers_stand_in_the_sentence_that_calls_for_the_save():
    point = Point("Taking it", "Lift it and save or burn. It is safe to slit.", 14, "2d6")
    assert point_words(point) == "Lift it and save or burn (DC 14; 2d6 damage). It is safe to slit."
    assert point_words(replace(point, text="It burns.")) == "It burns. Save DC 14; 2d6 damage."


def test_a_plot_that_ends_floors_down_says_why():
    assert all(plot_called(plot).descent for plot in (*DEEP_PLOTS, "raid"))
    for plot, is_deep in ("race", True), ("siege", False):
        top = make_dungeon(CompactSettings(seed=1, rooms=6, floors=2, plot=plot))
        assert ("The floors below" in [point.label for point in top.points]) == is_deep


def test_a_tale_gets_the_rooms_that_it_speaks_of():
    for theme, plot in product(THEMES, FULL_PLOTS):
        tale = tales_of(theme)[plot]
        free = {it.name for it in place_called(theme).rooms if not (it.manned or it.restful)}
        assert set(tale.get("rooms", {}).values()) <= free
        assert tale.get("rooms", {}).keys() <= {it.name for it in ways_of(plot)[tale["way"]].beats}
    top = stock_adventure(blank_map(), 3, 1, "river", plot="mystery").top
    [pool] = (room for room in top.rooms if room.name == "Spawning pool")
    assert "Evidence" in [point.label for point in pool.points]


def test_an_exit_names_a_secret_door_only_if_there_is_no_open_way_round():
    tiles = ["#########", "#..#.+..#", "#..+.#..#", "####.##.#", "####....#", "#########"]
    rooms = [{"id": n, "row": 1, "column": c, "rows": 2, "columns": 2} for n, c in ((1, 1), (2, 6))]
    doors = [{"row": 1, "column": 5, "kind": "secret"}]
    document = {"tiles": tiles, "start": [1, 1], "goal": [1, 7], "rooms": rooms, "doors": doors}
    dungeon = from_json(json.dumps(document))
    assert entry(dungeon, dungeon.rooms[0]).exits == (("East", "door and passage to 2"),)


def test_in_a_maze_few_rooms_are_beside_the_den_and_the_key_finds_the_stairs():
    dungeon = make_dungeon(SETTINGS["labyrinth"](seed=122, plot="hunt"))
    assert max(map(len, dungeon.neighbours.values())) > 5
    assert dungeon.start not in dungeon.room_at
    key = to_markdown(dungeon)
    assert 1 <= key.count("**Deserted:**") <= 4
    assert "- Stairs in: They are in a passage near room " in key
