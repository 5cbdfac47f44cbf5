"""Stocking a finished dungeon, such as one from another program."""

import pytest

from gridarium.dungeon import (
    Adventure,
    make_adventure,
    read_settings,
    read_tables,
    reroll_unpinned,
    stock_adventure,
    to_markdown,
)
from tests.dungeon.formats.test_opening import DONJON, ONE_PAGE, opened


def test_a_files_story_notes_and_walls_stay():
    before = opened(ONE_PAGE)
    tables = read_tables("table,name\noccupant,goose")
    after = stock_adventure(Adventure((before,)), 4, seed=1, tables=tables, size=1).top
    assert (after.title, after.story, after.tiles) == (before.title, before.story, before.tiles)
    assert after.rooms[0] == before.rooms[0]
    assert after.rooms[0].description == "A chest.\nA rat."
    assert all(room.description or room.read_aloud for room in after.rooms)
    assert [each.name for each in after.rooms[-1].occupants] == ["goose"]
    assert (after.party_level, len(after.encounters)) == (4, 6)


def test_a_bare_map_gets_a_story_whose_villain_is_in_the_last_room():
    after = stock_adventure(Adventure((opened(DONJON),)), 2, seed=1, theme="crypt").top
    last = after.rooms[-1]
    assert (last.role, after.theme, after.plot) == ("boss", "crypt", "raid")
    assert last.occupants[0].name in after.story


@pytest.mark.parametrize("theme", ["crypt", "keep", "workshops"])
def test_an_unstocked_dungeon_keeps_its_theme_and_its_boss(theme):
    texts = {"method": "rooms-and-mazes", "seed": "3", "theme": theme, "party-level": "none"}
    before = make_adventure(read_settings(texts))
    after = stock_adventure(before, 5, seed=1)
    assert after.top.theme == theme
    assert [it.read_aloud for it in after.top.rooms] == [it.read_aloud for it in before.top.rooms]
    assert after.top.rooms[-1].occupants[0].name in before.top.story


def test_a_stocked_dungeon_can_be_stocked_for_another_level():
    before = make_adventure(read_settings({"seed": "3"}))
    after = stock_adventure(before, 9, seed=1)
    villains = [it.top.rooms[-1].occupants[0] for it in (before, after)]
    assert (after.top.party_level, after.top.story) == (9, before.top.story)
    assert villains[1].name == villains[0].name
    assert villains[1].stats.xp > 4 * villains[0].stats.xp


def test_a_reroll_of_all_rooms_keeps_a_files_notes():
    assert "A rat." in to_markdown(reroll_unpinned(Adventure((opened(ONE_PAGE),)), seed=1))


def test_a_files_exits_tell_of_its_other_stairs_and_of_secret_doors_further_on():
    tiles = "F F . . . F F .\nF F F DSR F F F .\n. . . . F . . .\n. . . F F . . .\n. . . F F . . ."
    key = to_markdown(opened(tiles.replace(" ", "\t").replace(".", "")))
    assert "East: opening and passage to 2 and 3 (each past a secret door)" in key
    assert "another way up" in to_markdown(opened(ONE_PAGE))
