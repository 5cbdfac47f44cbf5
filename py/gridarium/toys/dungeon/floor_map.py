"""The map of the floor on show, which every mode but exploring draws on."""

from dataclasses import replace

from gridarium.draw.camera import Camera
from gridarium.draw.scene import Scene
from gridarium.dungeon import Dungeon
from gridarium.pictures.dungeon import MapSettings
from gridarium.pictures.dungeon.digging import digging_scene
from gridarium.pictures.dungeon.live import Drawing
from gridarium.pictures.dungeon.styles import Look
from gridarium.pictures.dungeon.symbols import highlight
from gridarium.toys.dungeon.board import DungeonBoard
from gridarium.toys.dungeon.digging import Digging
from gridarium.toys.dungeon.memo import Memo
from gridarium.toys.dungeon.room_key import RoomKey


class FloorMap:
    """The `key` says which floor and room are on show, and `options` how they are drawn."""

    def __init__(self, camera: Camera) -> None:
        self.camera, self.key, self.options = camera, RoomKey(camera), MapSettings()
        self._drawing, self._highlight = Drawing(camera), Memo(highlight)

    @property
    def look(self) -> Look:
        return self._drawing.ink(self.options)

    def floor(self, board: DungeonBoard) -> Dungeon:
        """The floor without its notes, which are not on the map: typing one draws nothing."""
        return board.original.floors[self.key.floor]

    def scene(self, board: DungeonBoard, *, for_work: bool = False) -> Scene:
        """With the chosen room marked. A map `for_work` is the game master's, with no margins."""
        options = replace(self.options, view="gm", legend=False) if for_work else self.options
        floor = self.floor(board)
        scene = self._drawing.scene(floor, options, board.dungeon.title)
        room = self.key.room(floor) if options.view == "gm" else None
        marks = self._highlight(floor, room) if room else ()
        return replace(scene, shapes=(*scene.shapes, *marks))

    def digging_scene(self, board: DungeonBoard, digging: Digging) -> Scene:
        options = self.options
        if digging.dungeon and not board.failure:
            return self._drawing.scene(digging.dungeon, options, digging.dungeon.title)
        floor = "card" if self.look.paper != "card" else self.look.floor
        return digging_scene(digging.excavation.site, digging.step, floor, legend=options.legend)
