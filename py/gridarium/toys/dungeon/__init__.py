"""Dungeons, in the page."""

from gridarium.toys.dungeon.toy import DungeonToy

TOY = DungeonToy
