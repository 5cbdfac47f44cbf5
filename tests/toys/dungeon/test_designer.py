"""The template editor and the export dialog."""

import io
import zipfile

from pypdf import PdfReader

from gridarium.dungeon import stock_text
from tests.dungeon.test_template import ROOMS
from tests.dungeon.test_template_pieces import PIECES
from tests.toys.test_dungeon_toy import act, file, opened


def templates_in(player):
    return {room.template for room in player.board.dungeon.rooms}


def test_a_file_picks_its_method_and_stays_in_the_link():
    player = opened()
    act(player, "open-templates", file(PIECES))
    assert (player.board.settings.method, "Shrine" in templates_in(player)) == ("pieces", True)
    assert opened(player.link).board.dungeon == player.board.dungeon
    act(player, "method", "templates")  # A grid cannot use them, and they are kept for later.
    assert "Shrine" not in templates_in(player)
    act(player, "method", "pieces")
    assert "Shrine" in templates_in(player)
    act(player, "open-templates", file(ROOMS))
    assert (player.board.settings.method, "Porch" in templates_in(player)) == ("templates", True)


def test_either_built_in_set_is_a_start_and_the_draft_is_set_aside():
    player = opened()
    act(player, "edit-templates")
    assert player.widget("templates").value == stock_text("pieces")
    act(player, "templates", PIECES)
    act(player, "built-in-templates")
    assert len(player.widget("earlier-templates").choices) == 2
    act(player, "use-templates")
    assert (player.board.settings.method, player.board.templates) == ("templates", "")


def test_floors_come_as_a_file_each_or_as_one_pdf():
    player = opened("method=compact&rooms=4&floors=2&seed=3")
    act(player, "export")
    act(player, "svg")
    names = zipfile.ZipFile(io.BytesIO(player.last("download")["data"])).namelist()
    assert [name[-11:] for name in names] == ["floor-1.svg", "floor-2.svg"]
    act(player, "export-layout", "one-page")
    act(player, "pdf")
    assert len(PdfReader(io.BytesIO(player.last("download")["data"])).pages) == 2
