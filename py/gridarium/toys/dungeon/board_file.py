"""Reads a dungeon's board file outside the page."""

from gridarium.core import board_file
from gridarium.core.settings import specs
from gridarium.core.snapshot import refusing_damage
from gridarium.core.work import finish
from gridarium.dungeon import Adventure
from gridarium.toys.common.page import Page
from gridarium.toys.dungeon.toy import DungeonToy
from gridarium.toys.dungeon.view import DungeonLook


def adventure_in(content: bytes) -> Adventure:
    """The dungeon in a board file of any version, with the game master's own words."""
    toy = DungeonToy(Page())
    snapshot = finish(toy.snapshot_in(board_file.query_in(content, toy.name)))
    with refusing_damage():
        return finish(toy.read(snapshot.parted(specs(DungeonLook))[0])).adventure
