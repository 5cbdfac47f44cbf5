"""Ways in which ordinary use could lose work. Those that need a browser are in tests/browser."""

import pytest

from gridarium.dungeon import make_dungeon, read_settings, stock_text, to_json
from gridarium.pictures.cat.layout import centre
from gridarium.workshop.listing import source_of
from tests.dungeon.test_template import ROOMS
from tests.toys.life.test_life_toy import GLIDER, Life
from tests.toys.player import SCREEN, Player, whole_query
from tests.workshop.test_code_panel import DRAFT_KEY, PRIM, Reader
from tests.workshop.test_sandbox import Sandbox

DUNGEON = "method=rooms-and-mazes&rows=21&columns=25&seed=3"
MAZE = "rows=8&columns=9&seed=3"


def file(text, name="file"):
    return {"name": name, "data": text.encode()}


def on_the_shelf(player):
    """The board of each document."""
    return [
        Player(player.name, browser=player.browser, document=it).board
        for it in player.browser.shelf
    ]


def cat_under_way():
    player = Player("cat", "seed=1")
    for cell in (0, 0), (8, 8):
        player.drag(centre(cell))
    player.settle()
    return player


def annotated(query=DUNGEON):
    player = Player("dungeon", query)
    for step in [
        ("edit-entry",),
        ("own-name", "Tuesday"),
        ("next-room",),
        ("own-text", "A goose."),
    ]:
        player.do(*step)
    return player


def words(dungeon):
    return dungeon.title, "A goose." in [room.description for room in dungeon.rooms]


def half_walked():
    player = Player("maze", MAZE)
    player.settle()
    maze = player.view.playout.maze
    player.drag(*map(maze.grid.centre, maze.solution()[:9]))
    return player, maze.solution()[:9]


@pytest.mark.parametrize(
    ("name", "query", "looks"),
    [
        ("dungeon", DUNGEON, ["next-room", "zoom-in", "play", "play", "finish"]),
        ("maze", MAZE, ["solve", "zoom-in", "reset", "step", "play", "play"]),
        ("life", "pattern=acorn&playing=true", ["zoom-in", "play", "identify"]),
        ("cat", None, ["replay", "pause", "hint"]),
    ],
)
def test_only_looking_at_a_link_saves_nothing(monkeypatch, name, query, looks):
    monkeypatch.setitem(SCREEN, "reduced_motion", False)
    player = Player(name, query or cat_under_way().link)
    for look in looks:
        player.send(elapsed=0.1)
        player.send(
            {"type": "act", "name": look, "value": None},
            {"type": "zoom", "pixel": [9, 9], "factor": 2},
        )
    assert (player.browser.shelf, player.widget("undo").enabled) == ({}, name == "cat")


def test_life_saves_every_generation_that_it_plays():
    life = Life()
    life.press("Enter")
    for _ in range(9):
        life.send(elapsed=0.016)
    assert [board.generation for board in on_the_shelf(life)] == [10]


def test_stopping_life_as_it_catches_up_keeps_the_drawing(slow):
    life = Life("pattern=soup&columns=256&seed=5")
    life.do("go-to", "3000")
    life.stroke((0, 0), (9, 9))
    drawn, shelf = life.points, life.browser.queries()
    slow()
    again = Player("life", life.link, browser=life.browser, document=life.document)
    while "generation" not in again.widgets() or "progress" not in again.widgets():
        again.send()
    again.act("stop")
    assert "Your edits come back" in again.frame["headline"]
    assert again.browser.queries() == shelf
    again.do("go-to", "3000")
    assert set(again.view.replayer.pattern.cells.points()) == drawn


def test_undo_brings_back_the_selection_that_was_turned():
    life = Life()
    life.open("5o!")
    life.keys("a", ">")
    turned = life.board
    life.keys("z")
    assert life.board.selection == (0, 0, 5, 1)
    life.keys(">")
    assert (life.board, len(life.points)) == (turned, 5)


def edited_at_50():
    life = Life("pattern=acorn")
    start = life.points
    life.do("go-to", "50")
    life.keys("f")
    life.stroke((20, 8), (22, 8))
    return life, start


def test_reset_after_a_reload_goes_to_generation_0_and_shelves_the_edit():
    life, start = edited_at_50()
    edited, again = life.board, life.reloaded()
    again.do("reset")
    assert (again.figures[0], again.points) == (0, start)
    assert edited in on_the_shelf(again)


def test_stepping_back_past_an_edit_and_on_again_keeps_it():
    life, _ = edited_at_50()
    edited = life.points
    life.keys("b")
    for each in (life.reloaded(), life):
        each.keys("Space")
        assert each.points == edited


def test_play_makes_an_edit_again_when_its_generation_comes():
    life, _ = edited_at_50()
    life.do("go-to", "53")
    later = life.points
    life.do("go-to", "45")
    life.keys("+", "+")
    life.press("Enter")
    assert (life.figures[0], life.points) == (53, later)


def test_the_soups_density_leaves_a_pattern_alone_and_is_used_for_the_next_soup():
    life = Life("pattern=glider")
    life.do("density", "0.1")
    assert life.points == GLIDER
    life.do("new")
    assert life.board.settings.density == 0.1
    life.do("density", "0.2")
    assert life.board.settings.density == 0.2


@pytest.mark.parametrize("pasted", [False, True])
def test_a_selection_passes_over_live_cells(pasted):
    life = Life()
    life.open("2o3b2o$2o3b2o!")
    life.keys("F4")
    life.stroke((0, 0), (1, 1))
    if pasted:
        life.keys("Ctrl+x", "v", "Enter")
    x, y, _, _ = life.board.selection
    life.keys(*["Alt+Shift+ArrowUp"] * y, *["Alt+Shift+ArrowRight"] * (5 - x), "x")
    life = life.reloaded()
    life.keys(*["Alt+Shift+ArrowRight"] * 5)
    assert life.points == {(x, y) for x in (5, 6, 10, 11) for y in (0, 1)}


def test_a_copy_is_still_a_piece_after_a_reload():
    life = Life("pattern=glider")
    life.keys("a", "Ctrl+c", "F2")
    for pasting in (
        {"type": "paste", "text": life.last("copy")["text"]},
        {"type": "key", "key": "v"},
    ):
        again = life.reloaded()
        again.send(pasting)
        assert (again.view.editor.piece.cells.population, again.board) == (5, life.board)


def test_many_strokes_are_saved_as_their_result():
    life = Life("pattern=blank")
    for row in range(-14, 14):
        life.stroke((-9, row), (row, row))
    assert len(life.board.timeline.edits) < 10
    assert life.reloaded().points == life.points


@pytest.mark.parametrize(("name", "value"), [("theme", "crypt"), ("traps", "0"), ("locks", "0")])
def test_notes_stay_when_the_map_does(name, value):
    player = annotated()
    player.do(name, value)
    assert [words(board.dungeon) for board in on_the_shelf(player)] == [("Tuesday", True)]


@pytest.mark.parametrize("change", [("new",), ("method", "caves")])
def test_notes_stay_on_the_shelf_when_the_map_changes(change):
    player = annotated()
    noted = player.board
    player.do(*change)
    assert on_the_shelf(player)[0] == noted != player.board


def test_notes_go_with_a_run_of_ones_own_code_and_those_written_in_it_are_shelved():
    player = annotated(DUNGEON + "&code=")
    player.send({"type": "code", "name": "run-code", "value": None})
    source = source_of("gridarium.dungeon.methods.rooms_and_mazes")
    sandbox = Sandbox("dungeon", player.last("run")["query"], source)
    assert words(sandbox.board.dungeon) == ("Tuesday", True)
    sandbox.do("edit-entry")
    sandbox.do("own-name", "Wednesday")
    made = {"id": "run", "query": whole_query(sandbox.last("save"))}
    player.send({"type": "code", "name": "made", "value": made})
    assert [board.dungeon for board in on_the_shelf(player)] == [
        player.board.dungeon,
        sandbox.board.dungeon,
    ]


def test_a_dungeon_from_a_file_offers_no_setting_that_would_replace_it():
    player = Player("dungeon", "method=caves&seed=1")
    dungeon = make_dungeon(read_settings({"seed": "3"}))
    player.do("open-file", file(to_json(dungeon)))
    player.send({"type": "act", "name": "theme", "value": "crypt"})
    assert not {"theme", "method", "size", "traps", "seed"} & set(player.widgets())
    assert player.board.dungeon == dungeon
    player.do("new")
    assert on_the_shelf(player)[0].dungeon == dungeon
    assert [document["made"] for document in player.browser.shelf.values()] == [True]


def test_a_slow_refusal_leaves_redo(slow):
    player = Player("dungeon", "method=rooms-and-mazes&seed=1")
    player.do("theme", "crypt")
    themed = player.board
    player.do("undo")
    slow()
    player.do("rooms", "400")
    assert player.frame["problem"]["field"] == "rooms"
    player.do("redo")
    assert player.board == themed


def test_a_templates_file_sets_the_draft_aside():
    player = Player("dungeon", DUNGEON)
    player.do("edit-templates")
    player.do("templates", mine := stock_text() + "\nhalf a thought")
    player.do("open-templates", file(ROOMS))
    again = player.reloaded()
    again.do("edit-templates")
    for wanted in (mine, ROOMS):
        [_, (key, _)] = again.widget("earlier-templates").choices
        again.do("earlier-templates", key)
        assert again.widget("templates").value == wanted


def test_no_version_of_a_draft_is_lost():
    reader = Reader("maze", f"{PRIM}&code=")
    reader.type("# first")
    reader.use("restore-code")
    reader.type("# second")
    reader.use("restore-code")
    reader.use("unrestore")
    reader.use("open-code-file", file("# a file"))
    reader.type("# a file, changed")
    reader.use("open-code-file", file("# another file"))
    reader.use("keep-code")
    later = Reader("maze", reader.link, browser=reader.browser)
    kept = {
        text
        for key, text in later.browser.records.items()
        if key.startswith(f"earlier/{DRAFT_KEY}")
    }
    assert (later.text, kept) == ("# another file", {"# first", "# second", "# a file, changed"})
    chooser = later.code["below"][0]["children"][-1]
    later.use("earlier-code", chooser["choices"][-1][0])
    assert later.text == "# first"


@pytest.mark.parametrize("button", ["today", "new", "reset"])
def test_a_game_stays_on_the_shelf_when_another_begins(button):
    player = cat_under_way()
    game = player.board
    player.do(button)
    assert on_the_shelf(player) == [game]


def test_a_reload_during_a_replay_shows_the_whole_game():
    player = cat_under_way()
    player.act("replay")
    assert (player.view.game.moves, len(player.reloaded().view.game.moves)) == ((), 2)


@pytest.mark.parametrize(
    "looks", [["solve"], ["back", "step", "step"], ["reset", "finish"], ["play"]]
)
def test_a_walk_outlasts_looking_at_the_maze(looks):
    player, trail = half_walked()
    for look in looks:
        player.do(look)
    assert player.view.walker.walk.trail == player.reloaded().view.walker.walk.trail == trail


def test_a_drawn_answer_outlasts_undo_a_reload_and_cancel():
    player = Player("maze", "rows=12&columns=14")
    player.do("sketch")
    player.drag((1.5, 9.5), (5.5, 9.5))
    line = player.board.sketch
    assert (len(line.route), player.reloaded().board.sketch) == (5, line)
    player.do("grow")
    player.do("undo")
    assert player.board.sketch == line
    player.do("cancel")
    assert line in [board.sketch for board in on_the_shelf(player)]


def test_typing_is_one_undo_step_and_is_saved_letter_by_letter():
    player = Player("maze", MAZE)
    for length in range(1, 5):
        player.act("picture-title", "Emma"[:length])
        assert [document["name"] for document in player.browser.shelf.values()] == ["Emma"[:length]]
    player.do("undo")
    assert (player.board.title, player.widget("undo").enabled) == ("", False)


def test_a_large_file_is_sent_to_the_shelf_once():
    life = Life()
    life.open(
        "x = 400, y = 400\n"
        + "$".join(f"{row % 7 + 1}b{row % 90 + 1}o" for row in range(400))
        + "!"
    )
    life.keys("Space")
    assert life.last("save")["attachments"] == {"source": None}
    assert life.reloaded().points == life.points
