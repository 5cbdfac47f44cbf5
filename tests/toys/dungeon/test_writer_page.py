"""The party, the plot and the story's names in the page, and edits that carry through the key."""

import re

import pytest

from gridarium.core.errors import InputError
from gridarium.dungeon import FlowSettings, make_adventure, to_markdown
from gridarium.dungeon.editing import DeleteRoom, edited
from gridarium.dungeon.editing.words import rewritten
from gridarium.dungeon.lore.themes import PLOTS
from gridarium.dungeon.writing.revising import stock_adventure
from gridarium.pictures.dungeon.symbols import middle_of
from tests.toys.player import Player


def villains_path(adventure):
    return next(
        (index, ("rooms", n, "occupants", 0, "name"), room.occupants[0].name)
        for index, floor in enumerate(adventure.floors)
        for n, room in enumerate(floor.rooms)
        if room.occupants and room.occupants[0].name in adventure.top.story.split(". ")[-1]
    )


def test_rewritten_figures_stay_when_the_dungeon_is_stocked_again():
    adventure = make_adventure(FlowSettings(party_level=3, seed=1))
    peopled = [n for n, room in enumerate(adventure.top.rooms) if room.occupants]
    assert len(peopled) > 3
    for n in peopled:
        own = rewritten(adventure, 0, ("rooms", n, "occupants", 0, "stats", "hp"), "123")
        stocked = stock_adventure(own, 9, seed=5)
        assert stocked.top.party_level == 9
        assert stocked.top.rooms[n].occupants[0].stats == own.top.rooms[n].occupants[0].stats


@pytest.mark.parametrize("plot", PLOTS)
def test_renaming_the_villain_changes_every_mention(plot):
    before = make_adventure(FlowSettings(seed=2, rooms=6, floors=2, plot=plot, theme="keep"))
    floor, path, old = villains_path(before)
    after = to_markdown(rewritten(before, floor, path, "Major Tom"))
    assert old.split()[1] not in after
    assert after.count("Major Tom") == to_markdown(before).count(old) >= 5
    with pytest.raises(InputError, match="needs a name"):
        rewritten(before, floor, path, "")


def test_deleting_a_room_leaves_no_text_pointing_at_another():
    adventure = make_adventure(FlowSettings(seed=1, rooms=9, floors=2, plot="raid", traps=2))
    gone = next(it.id for it in adventure.top.rooms[1:] if not (it.points or it.occupants))
    text = f"See room 9, room {gone} and room 9 of floor 2."
    for path in ("rumours", 0, "description"), ("encounters", 0), ("traps", 0, "sign"):
        adventure = rewritten(adventure, 0, path, text)
    adventure = rewritten(adventure, 1, ("story",), "See room 9, and rooms 1 and 9 on floor 1.")
    top, below = edited(adventure, 0, DeleteRoom(gone)).adventure.floors
    assert (
        top.rumours[0].description
        == top.encounters[0]
        == "See room 8, room ? and room 9 of floor 2."
    )
    assert not any("room 9," in trap.sign for trap in top.traps)
    assert below.story == "See room 9, and rooms 1 and 8 on floor 1."


def test_a_rewritten_rumour_loses_its_verdict():
    adventure = make_adventure(FlowSettings(seed=1, rooms=6))
    for place in range(6):
        adventure = rewritten(adventure, 0, ("rumours", place, "description"), "Geese rule.")
    assert len(re.findall(r"^\d\. Geese rule\.$", to_markdown(adventure), re.MULTILINE)) == 6


def test_the_page_sets_the_party_and_restocks_and_deepens_an_edited_dungeon():
    player = Player("dungeon", "seed=3&rooms=6")
    for name, value in ("plot", "hunt"), ("system", "old-school"), ("party-size", "2"):
        player.do(name, value)
    top = player.board.dungeon
    assert (top.plot, top.system, top.party_size) == ("hunt", "old-school", 2)
    assert player.widget("briefing-0").text.startswith("What is going on: ")
    assert "morale" in player.widget("creature-0").text

    player.view.key.number, player.view.key.rewriting = 6, True
    player.send()
    assert not player.widget("rooms-5-occupants-0-name").live
    player.do("rooms-5-occupants-0-name", "Fluffy")
    player.do("system", "5e")
    player.do("stock-level", "8")
    player.do("add-floor")
    adventure = player.reloaded().board.adventure
    assert adventure == player.board.adventure
    assert [(it.party_level, it.party_size, it.system) for it in adventure.floors] == [
        (8, 2, "5e")
    ] * 2
    assert "The beast is called Fluffy" in to_markdown(adventure)
    player.do("undo")
    assert len(player.board.adventure.floors) == 1


def test_a_game_goes_on_when_a_floor_is_added():
    player = Player("dungeon", "seed=3&rooms=6&mode=play")
    player.drag(middle_of(player.board.dungeon.start))
    player.do("mode", "read")
    player.do("add-floor")
    player.do("mode", "play")
    assert [len(game.known) for game in player.reloaded().board.games] == [2]


def test_a_new_dungeon_has_the_next_plot_and_the_next_place():
    player = Player("dungeon", "seed=0&rooms=6")
    player.do("new")
    assert (player.board.dungeon.plot, player.board.dungeon.theme) == ("heist", "temple")
