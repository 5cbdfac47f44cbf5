"""What a pattern, a maze, a dungeon and a cat's board look like in a notebook."""

from gridarium.cat.board import Board
from gridarium.draw.scene import Scene
from gridarium.draw.svg import to_svg
from gridarium.dungeon.model import Dungeon
from gridarium.life.pattern import Pattern
from gridarium.maze.maze import Maze
from gridarium.pictures.cat import board_scene
from gridarium.pictures.dungeon import MapSettings, map_scene
from gridarium.pictures.life.dish import pattern_scene
from gridarium.pictures.maze import maze_scene

PIXELS = 640  # Along the longer side, at most.


def svg_of(value: Pattern | Maze | Dungeon | Board) -> str:
    if isinstance(value, Pattern):
        return to_svg(*pattern_scene(value, PIXELS))
    if isinstance(value, Maze):
        return _fitted(maze_scene(value), 24)
    if isinstance(value, Dungeon):
        return _fitted(map_scene(value, MapSettings()), 24)
    return _fitted(board_scene(value), 40)


def _fitted(scene: Scene, largest_scale: int) -> str:
    return to_svg(scene, min(largest_scale, PIXELS / max(scene.box.width, scene.box.height)))
