"""Dungeons, in the page."""

from gridarium.toys.common.view import Parts
from gridarium.toys.dungeon.panel import dungeon_panel
from gridarium.toys.dungeon.toy import DungeonToy
from gridarium.toys.dungeon.view import DungeonView

PARTS = Parts(DungeonToy, DungeonView, dungeon_panel)
