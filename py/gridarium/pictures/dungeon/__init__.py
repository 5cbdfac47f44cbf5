"""Pictures of dungeons."""

from gridarium.draw.scene import Scene
from gridarium.dungeon import RoomsAndMazesSettings, make_dungeon
from gridarium.pictures.dungeon.printing import pages, sheet_scene
from gridarium.pictures.dungeon.sheet import MapSettings, map_scene

__all__ = ["MapSettings", "cover", "map_scene", "pages", "sheet_scene"]


def cover() -> Scene:
    """The picture on the home page: a small, finished map."""
    dungeon = make_dungeon(RoomsAndMazesSettings(seed=5, rows=19, columns=19, rooms=5))
    return map_scene(dungeon, MapSettings(legend=False))
