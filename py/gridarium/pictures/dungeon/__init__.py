"""Pictures of dungeons."""

from gridarium.draw.scene import Scene
from gridarium.dungeon import CompactSettings, make_dungeon
from gridarium.pictures.dungeon.printing import pages, sheet_scene
from gridarium.pictures.dungeon.sheet import MapSettings, map_scene

__all__ = ["MapSettings", "cover", "map_scene", "pages", "sheet_scene"]


def cover() -> Scene:
    """The picture on the home page: a small, finished map."""
    dungeon = make_dungeon(CompactSettings(seed=1, rows=21, columns=21, rooms=7))
    return map_scene(dungeon, MapSettings(legend=False))
