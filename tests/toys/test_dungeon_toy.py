import io
import zipfile
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridarium.core.snapshot import Snapshot
from gridarium.dungeon import METHODS, from_json, make_dungeon, read_settings, to_json, to_markdown
from gridarium.pictures.dungeon.symbols import middle_of
from tests.dungeon.test_template import ROOMS
from tests.toys.player import Player

SMALL = {
    "method": "rooms-and-mazes",
    "party-level": "none",
    "rows": "21",
    "columns": "25",
    "seed": "3",
}
DUNGEON = make_dungeon(read_settings(SMALL))


def opened(query="method=rooms-and-mazes&party-level=none&rows=21&columns=25&seed=3"):
    player = Player("dungeon", query)
    player.settle()
    return player


def act(player, name, value=None):
    player.act(name, value)
    player.settle()


def reopened(player):
    return opened(player.link).view


def file(text, name="file"):
    return {"name": name, "data": text.encode()}


def test_a_click_or_an_arrow_key_shows_a_rooms_entry():
    player, room = opened(), DUNGEON.rooms[2]
    assert player.widget("entry-text").text == DUNGEON.story
    player.drag(middle_of(room.rect.middle))
    assert player.widget("entry-text").text == f"Read aloud: {room.read_aloud}"
    assert reopened(player).key.number == room.id
    player.press("ArrowRight")
    assert player.widget("entry-heading").text.startswith("4. ")
    player.drag(middle_of(room.rect.middle), (0, 0), middle_of(room.rect.middle))
    assert player.view.key.number == 4


def test_the_players_view_shows_nothing_of_the_key_or_the_plan():
    player = opened("method=templates&seed=1")
    dungeon = player.board.dungeon
    player.drag(middle_of(dungeon.start))
    assert player.widget("plan").text == dungeon.plan
    act(player, "view", "player")
    shown = repr((player.exchange.panel(), player.view.scene()))
    secrets = dungeon.plan[:9], dungeon.story, dungeon.rooms[0].name, dungeon.encounters[3]
    assert [text for text in secrets if text in shown] == []
    assert opened(player.link).view.options.view == "player"


def test_own_words_reach_the_link_and_the_exports_and_can_be_undone():
    player = opened()
    act(player, "edit-entry")
    act(player, "own-name", "Tuesday")
    act(player, "next-room")
    act(player, "own-text", "Two  rats\nand a cheese.")
    mine = player.board.dungeon
    assert (mine.title, mine.rooms[0].description) == ("Tuesday", "Two rats\nand a cheese.")
    assert reopened(player).board.dungeon == mine
    act(player, "export")
    act(player, "md")
    assert player.last("download")["name"] == "tuesday-3.md"
    assert bytes(player.last("download")["data"]).decode() == to_markdown(mine)
    player.act("own-name", "x" * 101)
    assert "at most 100" in player.problem
    player.press("z")
    assert player.board.dungeon.rooms == DUNGEON.rooms


@pytest.mark.parametrize("method", METHODS)
def test_every_phase_has_a_caption_and_a_picture_of_its_own(method):
    player = opened(f"method={method}&seed=2&plot=heist")
    made, seen = player.board.dungeon, {}
    act(player, "step")
    while player.view.digging:
        seen[player.frame["headline"]] = player.view.scene().shapes
        act(player, "next-phase")
    assert list(seen) == list(player.board.phases)
    assert len(set(seen.values())) == len(seen) >= 8
    assert player.board.dungeon == made


def test_each_press_of_next_phase_counts_on_a_slow_device(slow):
    player = opened()
    act(player, "step")
    slow()
    for _ in range(3):
        player.act("next-phase")
    player.work()
    ends = list(accumulate(player.board.phases.values()))
    assert player.view.digging.steps == [end for end in ends if end > 1][2]


def test_digging_plays_pauses_steps_back_and_is_in_the_link():
    player = opened()
    player.act("play")
    for _ in range(30):
        player.send(elapsed=0.1)
    act(player, "play")
    steps, tiles = player.view.digging.steps, player.view.digging.excavation.site.tiles
    assert steps > 5
    assert reopened(player).digging.excavation.site.tiles == tiles
    act(player, "back")
    assert player.widget("steps").value == str(steps - 1)
    act(player, "play")
    assert (player.view.digging, player.board.dungeon) == (None, DUNGEON)


@pytest.mark.parametrize("slowly", [False, True], ids=["at once", "after a progress bar"])
def test_a_refused_request_leaves_the_map(slow, slowly):
    player = opened()
    if slowly:
        slow()
    player.act("rooms", "200")
    while player.busy:
        player.send()
    assert player.frame["problem"]["field"] == "rooms"
    assert (player.board.dungeon, player.board.settings.rooms) == (DUNGEON, None)


def test_a_new_method_keeps_the_seed_the_size_and_the_theme():
    player = opened("seed=3&theme=crypt&rooms=9")
    act(player, "size", "small")
    act(player, "method", "templates")
    assert player.link.startswith("method=templates&seed=3&theme=crypt&grid=4x4")


def test_a_designers_rooms_are_checked_kept_and_shared():
    player = opened()
    act(player, "edit-templates")
    act(player, "templates", wrong := ROOMS.replace("#.#..", "#.?.."))
    player.act("use-templates")
    assert "“Bend”, line 32" in player.problem
    assert (player.board.dungeon, player.widget("templates").value) == (DUNGEON, wrong)
    act(player, "open-templates", file(ROOMS))
    act(player, "new")
    assert player.board.dungeon.rooms[0].template == "Porch"
    assert reopened(player).board.dungeon == player.board.dungeon
    act(player, "stock")
    assert player.board.dungeon.rows == 49


def test_exported_json_opens_again_and_is_in_the_link():
    player = opened()
    act(player, "export")
    act(player, "json")
    assert from_json(player.last("download")["data"]) == DUNGEON
    player = opened("method=caves&seed=1")
    act(player, "open-file", file(to_json(DUNGEON)))
    assert reopened(player).board.dungeon == DUNGEON
    player.act("open-file", file("{}"))
    assert ("JSON of another kind" in player.problem, player.board.dungeon) == (True, DUNGEON)


def test_a_tiled_map_comes_with_its_tileset():
    player = opened()
    act(player, "export")
    act(player, "tmx")
    player.send({"type": "answer", "ticket": player.effects[-1]["ticket"], "value": b"picture"})
    archive = zipfile.ZipFile(io.BytesIO(player.last("download")["data"]))
    assert archive.read("gridarium-tileset.png") == b"picture"
    assert b'source="gridarium-tileset.png"' in archive.read(archive.namelist()[0])


def test_a_large_map_is_hatched_only_where_it_is_looked_at():
    def size(player):
        return len(repr(player.view.scene().shapes))

    player = opened("rows=121&columns=121&seed=1")
    assert size(player) < size(opened("rows=101&columns=101&seed=1")) / 2
    for _ in range(5):
        act(player, "zoom-in")
    before = player.view.scene()
    player.view.pan(1500, 0)
    assert player.view.scene().shapes != before.shapes


VALUES = st.recursive(
    st.integers(-2, 400) | st.text(max_size=5) | st.none(), st.lists, max_leaves=5
)


@given(
    st.dictionaries(st.sampled_from(["templates", "dungeon", "room", "notes", "steps"]), VALUES),
    st.dictionaries(st.sampled_from(["method", "view", "rooms", "theme"]), st.text(max_size=2)),
)
def test_a_mangled_link_gives_a_dungeon_or_a_message(state, texts):
    player = opened(
        Snapshot({"rows": "9", "columns": "11", **texts}, state)._replace(version=1).query()
    )
    assert player.board.dungeon
