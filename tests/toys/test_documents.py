"""What a document holds, when one is made, and that work on one never reaches another."""

import zlib
from dataclasses import replace
from datetime import date

import pytest

from gridarium.core.snapshot import pack_json, read_query
from gridarium.dungeon import Excavation, adventure_to_json, for_players, tables_text
from gridarium.maze import growth
from gridarium.maze.levels.bands import LEVELS
from gridarium.maze.play import dealer
from gridarium.pictures.cat.layout import centre
from gridarium.toys.dungeon import moves
from tests.fixtures.contents import every_word, walls_of
from tests.toys.life.test_life_toy import Life
from tests.toys.player import Player
from tests.toys.test_losses import annotated, cat_under_way, file, on_the_shelf


def told(player):
    return player.last("tell")["message"]


def make(player, move):
    player.exchange.session.perform(move)
    player.send()


def test_a_stored_dungeon_needs_no_generator(monkeypatch):
    player = annotated("seed=3&floors=2")
    player.act("link")
    link = player.last("copy")["text"].partition("?")[2]
    monkeypatch.delattr(Excavation, "remaining")
    assert Player("dungeon", link).board == player.reloaded().board == player.board


def test_a_dungeon_that_was_dug_otherwise_is_not_replayed_as_another():
    link = Player("dungeon", "seed=3").link
    player = Player("dungeon", link.replace("seed=3", "seed=4"))
    player.do("step")
    assert ("another release" in player.problem, player.view.digging) == (True, None)


@pytest.mark.parametrize("request_", ["level=age-8&seed=2", "stage=5&seed=2", "daily=2030-01-31"])
def test_a_chosen_maze_is_not_chosen_again(monkeypatch, request_):
    player = Player("maze", request_)
    player.settle()
    monkeypatch.setitem(LEVELS, "age-8", LEVELS["teen"])
    monkeypatch.delattr(dealer, "AIMS")
    monkeypatch.setattr(growth, "weave", lambda *_: ())
    again = Player("maze", player.link.replace("grown=true", "steps=3&playing=true"))
    again.settle()
    assert walls_of(again.view.playout.maze) == walls_of(player.view.playout.maze)


@pytest.mark.parametrize(
    "damage",
    [
        {"size": [900, 900]},
        {"openings": "0f"},
        {"ends": [0, 999]},
        {"tunnels": [[0, 9]]},
        {"openings": "00" * 25},
        {"openings": "02" * 25},
        {"doors": [[1]]},
        {"steps": "x"},
    ],
)
def test_a_damaged_maze_is_refused(damage):
    player = Player("maze", "level=age-4&seed=1")
    maze = pack_json({**vars(replace(player.board.kept)), **damage})
    player.follow(read_query(player.link)._replace(attachments={"maze": maze}).query())
    assert "damaged" in player.problem


@pytest.mark.parametrize(("view", "button"), [("gm", "players-link"), ("player", "link")])
def test_a_link_for_the_players_holds_only_their_map(view, button):
    player = annotated("seed=987654&secrets=2&floors=2&theme=crypt&rooms=12")
    player.do("view", view)
    player.act(button)
    link = player.last("copy")["text"].partition("?")[2]
    snapshot, floors = read_query(link), player.board.adventure.floors
    assert Player("dungeon", link).board.adventure.floors == tuple(map(for_players, floors))
    assert (list(snapshot.attachments), list(snapshot.state)) == (["dungeon"], ["by-hand"])
    assert not any(word in str(snapshot.settings) for word in ("987654", "crypt", "secrets"))


@pytest.mark.parametrize("toy", ["dungeon", "life"])
def test_undo_never_walks_into_another_document(toy):
    player = annotated() if toy == "dungeon" else Life("pattern=blank")
    if toy == "life":
        player.stroke((0, 0), (5, 0))
    first, board, shelf = player.document, player.board, player.browser.queries()
    player.follow("seed=8")
    player.rest()
    other = player.board
    for _ in range(2):
        player.press("z")
    assert (player.board, player.browser.queries()) == (other, shelf)
    player.follow("", first)
    player.press("z")
    assert player.board != board


def test_undo_goes_back_through_boards_that_were_only_looked_at_until_one_is_stored():
    player = Player("dungeon", "seed=1")
    first = player.board
    for button in "new", "undo":
        player.do(button)
    assert (player.board, player.browser.shelf) == (first, {})
    player.do("new")
    second = player.board
    make(player, moves.Rewrite(0, 0, "Mine"))
    for _ in range(3):
        player.press("z")
    assert on_the_shelf(player) == [second]


def test_a_board_with_no_move_is_not_stored_and_work_that_is_left_has_a_way_back():
    cat = cat_under_way()
    game = cat.board
    cat.follow("puzzle=1")
    for _ in range(31):
        cat.press("]")
    assert (on_the_shelf(cat), cat.board.settings.puzzle) == ([game], 32)
    master = Player("dungeon", "seed=1")
    master.do("open-tables", file(tables_text()))
    stocked = master.board
    master.do("new")
    assert on_the_shelf(master) == [stocked]
    master.go(master.last("tell")["back"])
    assert master.board == stocked


def test_a_dungeon_too_long_for_a_link_outlasts_a_reload_unstored():
    player = Player("dungeon", "seed=1&floors=10&rooms=20")
    player.do("new")
    assert (player.reloaded().board, player.browser.shelf) == (player.board, {})


def test_own_words_outlast_a_reroll_of_all_rooms_even_through_a_file():
    player = annotated("seed=3&traps=2&locks=1")
    player.do("open-file", file(adventure_to_json(player.board.adventure)))
    for path in ("traps", 0, "sign"), ("keys", 0, "holder"):
        make(player, moves.Reword(0, path, f"my {path[0]}"))
    player.do("open-file", file(adventure_to_json(player.board.adventure)))
    before = every_word(player.board.adventure)
    make(player, moves.Reroll(5))
    words = adventure_to_json(player.board.adventure)
    assert every_word(player.board.adventure) != before
    assert [text for text in ("A goose.", "my traps", "my keys") if text not in words] == []


def test_a_game_outlasts_new_tables_and_a_key_that_is_renamed():
    player = Player("dungeon", "seed=3&locks=1&mode=play")
    key = player.board.dungeon.keys[0]
    make(player, moves.PlaceParty(False, 0, key.cell))
    make(player, moves.Search(False))
    game, story = player.board.games[0], player.board.dungeon.story
    player.send({"type": "drop", "file": file(tables_text(), "mine.csv")})
    assert (player.board.games, game.keys) == ((game,), {key.name})
    met = {it.kind for room in player.board.dungeon.rooms for it in room.occupants}
    assert met & {"bog sprite", "marsh troll"}
    assert player.board.dungeon.story == story  # The plot that is being played goes on.
    make(player, moves.Reword(0, ("keys", 0, "name"), "bone"))
    assert player.board.games[0].keys == {"bone"} <= {it.key for it in player.board.dungeon.doors}


def test_an_edit_ends_the_future_that_it_replaces():
    life = Life("pattern=block")
    life.do("go-to", "5")
    life.keys("a", "Delete", "b", "F2")
    life.stroke((8, 8), (9, 8), (9, 9), (8, 9))
    assert "generation 5 no longer happens" in told(life)
    life.keys("Space")
    assert (len(life.points), len(life.browser.shelf)) == (8, 2)
    life = Life("pattern=glider")
    for step in [("go-to", "50"), ("rule", "B2/S"), ("go-to", "0"), ("rule", "B36/S23")]:
        life.do(*step)
    life.do("go-to", "100")
    assert (life.view.replayer.universe.rule.name, len(life.points)) == ("B36/S23", 5)


def test_reset_says_what_it_takes_away_and_undo_brings_it_back():
    life = Life("pattern=glider")
    life.do("go-to", "9")
    life.stroke((20, 20), (25, 20))
    drawn = life.board
    life.do("reset")
    assert (told(life)[:32], on_the_shelf(life)) == ("What you changed at generation 9", [drawn])
    life.do("undo")
    assert life.board == drawn


def walk_a_little(player):
    maze = player.view.playout.maze
    player.drag(*map(maze.grid.centre, maze.solution()[:3]))


@pytest.mark.parametrize("toy", ["cat", "maze"])
def test_daily_goes_on_with_the_game_that_has_been_begun(toy):
    player = Player(toy, f"daily={date.today()}")
    player.settle()
    if toy == "cat":
        player.drag(centre(next(filter(player.view.game.allows, player.view.game.board.cells()))))
    else:
        walk_a_little(player)
    game = player.board
    player.do("today")
    assert (player.board, on_the_shelf(player)) == (game, [game])
    player.do("new" if toy == "cat" else "next")
    player = player.reloaded()
    player.do("today")
    assert (player.board, len(player.browser.shelf)) == (game, 1)


@pytest.mark.parametrize("title", ["", "For Emma"])
def test_leave_finds_the_earlier_maze_after_a_reload(title):
    player = Player("maze", "rows=5&columns=6&seed=7")
    player.do("picture-title", title)
    earlier, document = player.board, player.document
    player.do("game")
    walk_a_little(player)
    player = player.reloaded()
    player.do("leave")
    assert (player.board, player.document) == (earlier, document)


def test_an_age_keeps_picked_ends_and_says_when_it_drops_a_drawn_answer():
    player = Player("maze", "rows=21&columns=21&seed=1&entrance=0,10&exit=20,20")
    player.do("level", "age-4")
    assert (player.board.settings.entrance, player.board.settings.exit) == ("0,2", "4,4")
    player = Player("maze", "rows=12&columns=14")
    player.do("sketch")
    player.drag((1.5, 9.5), (5.5, 9.5))
    player.do("grow")
    drawn = player.board
    player.do("level", "age-8")
    assert ("your drawn answer" in told(player), on_the_shelf(player)[0]) == (True, drawn)
    player.do("undo")
    assert player.board == drawn


def test_a_long_rule_file_is_kept():
    names = "".join(f"{n % 2} {zlib.crc32(str(n).encode()):x}{n**9:x}\n" for n in range(40_000))
    table = "n_states:2\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,1\n"
    life = Life()
    life.open(f"@RULE Long\n@NAMES\n{names}@TABLE\n{table}")
    assert len(life.browser.records["life/rule/Long"]) > 300_000
    assert Player("life", "pattern=glider&rule=Long", browser=life.browser).problem == ""
