"""Typing a flow in the page."""

from pathlib import Path
from xml.etree import ElementTree

from gridarium.dungeon import make_dungeon
from gridarium.dungeon.flow.ready import ready_flows
from gridarium.dungeon.methods import flow
from gridarium.workshop.dungeon import method_in
from gridarium.workshop.user_code import UserCode
from tests.dungeon.flow.reading_back import check_against
from tests.dungeon.flow.test_layout import PIECES_TEXT
from tests.toys.test_dungeon_toy import act, file, opened

MINE = "start > Moon shrine[k] >k> boss\nstart ~ a & b"


def writing(text=MINE):
    player = opened()
    act(player, "method", "own-flow")
    act(player, "flow", text)
    return player


def words_in_graph(player):
    svg = ElementTree.fromstring(player.widget("flow-graph").svg)
    return {node.text for node in svg.iterfind(".//{*}text")}


def test_the_map_and_the_graph_follow_the_typing_and_come_back_with_the_link():
    player = writing()
    check_against(player.board.dungeon, MINE)
    assert words_in_graph(player) == {"start", "Moon shrine", "k key", "k", "boss", "a & b"}
    assert player.widget("flow-verdict").text == "4 rooms, 1 key. It can be finished."
    again = opened(player.link)
    assert (again.widget("flow").value, again.board.dungeon) == (MINE, player.board.dungeon)


def test_a_flow_that_cannot_be_built_is_kept_with_its_reason_and_the_last_map():
    player = writing()
    act(player, "flow", MINE + "\nboss >")
    act(player, "party-level", "5")
    for each in player, opened(player.link):
        assert each.widget("flow").value == MINE + "\nboss >"
        assert each.widget("flow-problem").text.startswith("Line 3 of the flow")
        check_against(each.board.dungeon, MINE)
    act(player, "flow", MINE + "\nboss > more")
    assert "flow-problem" not in player.widgets()


def test_keystrokes_that_come_together_are_built_once_and_undone_together():
    player = writing(ready_flows()["line"].text)
    act(player, "ready-flow", "hub")
    typing = [{"type": "act", "name": "flow", "value": "a > b" + "c" * n} for n in range(9)]
    player.send(*typing)
    assert len(player.exchange.session.jobs.queue) <= 1
    player.settle()
    assert player.board.flow == "a > bcccccccc"
    act(player, "undo")
    assert player.board.flow == ready_flows()["hub"].text


def test_what_replaces_a_written_flow_says_so_and_can_be_undone():
    for name, value in ("ready-flow", "temple"), ("method", "caves"):
        player = writing()
        act(player, name, value)
        assert "the flow that you wrote" in str(player.last("tell"))
        act(player, "undo")
        assert player.widget("flow").value == MINE


def test_a_flow_that_is_dropped_on_the_map_is_built():
    player = opened()
    player.send({"type": "drop", "file": file(f"# Mine\r\n{MINE}", "level.txt")})
    player.settle()
    check_against(player.board.dungeon, MINE)


def test_a_flow_is_saved_and_opened_and_takes_the_designers_pieces():
    player = writing("a > Moon shrine > b")
    act(player, "open-templates", file(PIECES_TEXT))
    assert [room.template for room in player.board.dungeon.rooms][1] == "Moon shrine"
    act(player, "open-flow", file(MINE))
    act(player, "save-flow")
    assert player.last("download")["data"] in (MINE, MINE.encode())


def test_the_method_is_edited_in_the_code_panel_and_builds_the_same_flow():
    player = writing(ready_flows()["temple"].text)
    source = Path(flow.__file__).read_text("utf-8")
    edited = source.replace("CORRIDORS = 0.25", "CORRIDORS = 1")
    assert player.view.listing().algorithm == flow.__name__
    maps = [
        make_dungeon(player.board.settings, method_in(UserCode(code, "flow.py")))
        for code in (source, edited)
    ]
    usual, long = (sum(check_against(each, player.board.flow)) for each in maps)
    assert maps[0].tiles == player.board.dungeon.tiles
    assert long > usual
