"""The board can show its cells' names, as an algorithm knows them."""

import pytest

from gridarium.draw.scene import Group, Text
from gridarium.pictures.cat.layout import cell_at
from tests.toys.player import Player
from tests.workshop import examples
from tests.workshop.test_sandbox import Sandbox


def showing(toy, query):
    player = Player(toy, query)
    player.settle()
    player.do("coordinates")
    return player


def texts(player):
    shapes = list(player.view.coordinates())
    shapes += [part for shape in shapes if isinstance(shape, Group) for part in shape.shapes]
    return [shape for shape in shapes if isinstance(shape, Text)]


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle"])
def test_each_number_of_a_maze_lies_in_its_cell(shape):
    player = showing("maze", f"rows=5&columns=6&shape={shape}")
    grid = player.view.playout.maze.grid
    found = {text.text: grid.cell_at((text.x, text.y)) for text in texts(player)}
    assert all(found[str(cell)] == cell for cell in grid.cells)
    assert all(text in (str(cell), str(grid.place(cell))) for text, cell in found.items())


def test_a_large_maze_is_numbered_only_where_it_can_be_read():
    player = showing("maze", "rows=100&columns=100&algorithm=sidewinder")
    assert [text.text[:7] for text in texts(player)] == ["Zoom in"]
    player.send({"type": "zoom", "pixel": [500, 400], "factor": 8})
    assert "5050" in [text.text for text in texts(player)]
    assert len(texts(player)) < 1000


def test_each_name_on_the_cats_board_lies_in_its_cell():
    player = showing("cat", "size=5&seed=1")
    board = player.board.game.board
    found = {text.text: cell_at(board, (text.x, text.y)) for text in texts(player)}
    assert found == {f"{r},{c}": (r, c) for r, c in board.cells() if (r, c) != board.cat}


def test_a_dungeons_rulers_stay_in_view():
    player = showing("dungeon", "seed=1")
    player.send({"type": "zoom", "pixel": [500, 400], "factor": 4})
    scale, left, top = player.frame["view"]
    for text in texts(player):
        at_top, at_left = 0 < text.y * scale + top < 20, 0 < text.x * scale + left < 20
        assert (at_top and text.text == str(int(text.x))) or (
            at_left and text.text == str(int(text.y))
        )
    assert len(texts(player)) > 10


@pytest.mark.parametrize("toy", ["cat", "maze", "dungeon"])
def test_they_are_a_look_that_a_reload_keeps(toy):
    player = Player(toy, "seed=1&rows=21&columns=21" if toy != "cat" else "seed=1")
    player.settle()
    plain, link = len(player.frame["picture"]["order"]), player.link
    player.press("#")
    assert len(player.frame["picture"]["order"]) > plain
    assert (player.browser.shelf, player.exchange.session.status.can_undo) == ({}, False)
    assert player.reloaded().widget("coordinates").pressed
    player.press("#")
    assert player.link == link


def test_they_go_into_a_run_of_code_and_come_back():
    player = showing("maze", "rows=3&columns=3&code=")
    player.send({"type": "code", "name": "run-code", "value": None})
    sandbox = Sandbox("maze", player.last("run")["query"], examples.COMB_MAZE)
    sandbox.settle()
    assert sandbox.widget("coordinates").pressed
    sandbox.do("coordinates")
    player.send({"type": "code", "name": "start", "value": sandbox.frame["start"]})
    assert not player.widget("coordinates").pressed
