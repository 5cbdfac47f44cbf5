"""The four things to do with a finished dungeon, each with its picture and use of the pointer."""

from abc import ABC, abstractmethod
from dataclasses import replace

from gridarium.core.errors import InputError
from gridarium.draw.scene import Scene
from gridarium.dungeon.play.news import news
from gridarium.pictures.dungeon.editing import for_editing
from gridarium.pictures.dungeon.live import on_one_page
from gridarium.pictures.dungeon.play.live import PlayDrawing, extent_of
from gridarium.toys.common.actions import Action
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.view import Change
from gridarium.toys.dungeon import moves
from gridarium.toys.dungeon.board import DungeonBoard
from gridarium.toys.dungeon.editor import Editor
from gridarium.toys.dungeon.floor_map import FloorMap
from gridarium.toys.dungeon.live_check import LiveCheck
from gridarium.toys.dungeon.memo import Memo
from gridarium.toys.dungeon.play_tools import Explorer, TableTools


class Mode(ABC):
    def __init__(self, floor_map: FloorMap) -> None:
        self._map, self._key, self._camera = floor_map, floor_map.key, floor_map.camera

    @abstractmethod
    def scene(self, board: DungeonBoard) -> Scene: ...

    @abstractmethod
    def point(self, board: DungeonBoard, pointer: Pointer) -> Action: ...

    def follow(self, board: DungeonBoard, change: Change[DungeonBoard]) -> str:
        """Follow a change of the board, and say what it led to, if there is anything to say."""
        return ""


class Reading(Mode):
    def __init__(self, floor_map: FloorMap) -> None:
        super().__init__(floor_map)
        self._one_page = Memo(on_one_page)

    def one_page(self, board: DungeonBoard) -> Scene | InputError | None:
        """The sheet, if that layout is chosen, or else why it does not fit."""
        options, adventure = self._map.options, board.adventure
        if (options.view, options.layout) != ("gm", "one-page"):
            return None
        return self._one_page(adventure.floors[self._key.floor], options, adventure)

    def scene(self, board: DungeonBoard) -> Scene:
        sheet = self.one_page(board)
        return sheet if isinstance(sheet, Scene) else self._map.scene(board)

    def point(self, board: DungeonBoard, pointer: Pointer) -> None:
        has_rooms = self._map.options.view == "gm" and not isinstance(self.one_page(board), Scene)
        self._key.point(self._map.floor(board) if has_rooms else None, pointer)


class Editing(Mode):
    def __init__(self, floor_map: FloorMap) -> None:
        super().__init__(floor_map)
        self.tools, self.check = Editor(self._camera, self._key), LiveCheck()

    def scene(self, board: DungeonBoard) -> Scene:
        problems = self.check.problems(board.original) or []
        wrong = [it.cells for it in problems if it.floor == self._key.floor]
        scene = for_editing(self._map.scene(board, for_work=True), wrong, self._camera)
        return replace(scene, shapes=(*scene.shapes, *self.tools.shapes(self._map.floor(board))))

    def point(self, board: DungeonBoard, pointer: Pointer) -> Action:
        return self.tools.point(self._map.floor(board), pointer)


class GameMode(Mode):
    """A game, which is played `alone` or at a table."""

    alone: bool

    def __init__(self, floor_map: FloorMap, drawing: PlayDrawing) -> None:
        super().__init__(floor_map)
        self._drawing = drawing

    def follow(self, board: DungeonBoard, change: Change[DungeonBoard]) -> str:
        if board.games == change.before.games and not isinstance(change.cause, moves.Playing):
            return ""
        before, after = change.before.game(alone=self.alone), board.game(alone=self.alone)
        if after.party and (after.party, after.floor) != (before.party, before.floor):
            self._key.go_to_floor(after.floor)
            if room := self._map.floor(board).room_at.get(after.party):
                self._key.number = room.id
        match change.cause:
            case moves.StepParty(way=(down, right)) if before.party:
                heading = before.party[0] + down, before.party[1] + right
                return news(board.original, before, after, heading)
            case moves.WalkTo(cell=heading) | moves.PlaceParty(cell=heading):
                return news(board.original, before, after, heading)
            case moves.MoveToken(cell=heading) if after.party != before.party:
                return news(board.original, before, after, heading)
            case moves.StepToken(token=token_id, way=(down, right)):
                for row, column in (it.cell for it in before.characters if it.id == token_id):
                    return news(board.original, before, after, (row + down, column + right))
            case moves.Wander(roll=roll):
                return f"Rolled {roll}: {board.original.floors[after.floor].encounters[roll - 1]}"
            case moves.Search():
                return news(board.original, before, after) or "Nothing is hidden here."
        return ""


class AtTheTable(GameMode):
    alone = False

    def __init__(self, floor_map: FloorMap, drawing: PlayDrawing) -> None:
        super().__init__(floor_map, drawing)
        self.tools, self._extent = TableTools(self._camera, self._key), Memo(extent_of)

    def scene(self, board: DungeonBoard) -> Scene:
        floor, game = self._map.floor(board), board.game(alone=False)
        self._drawing.keep_in_view(game, self._key.floor)
        scene = replace(self._map.scene(board, for_work=True), box=self._extent(floor))
        self._camera.frame(scene.box)
        fog = self._drawing.for_the_master(board.original, game, self._key.floor, self._map.look)
        return replace(
            scene, shapes=(*scene.shapes, *fog, *self.tools.shapes(board.original, game))
        )

    def point(self, board: DungeonBoard, pointer: Pointer) -> Action:
        return self.tools.point(board.original, board.game(alone=False), pointer)


class Exploring(GameMode):
    alone = True

    def __init__(self, floor_map: FloorMap, drawing: PlayDrawing) -> None:
        super().__init__(floor_map, drawing)
        self._explorer = Explorer(self._camera)

    def scene(self, board: DungeonBoard) -> Scene:
        return self._drawing.for_the_party(board.original, board.game(alone=True), self._map.look)

    def point(self, board: DungeonBoard, pointer: Pointer) -> Action:
        return self._explorer.point(pointer)
