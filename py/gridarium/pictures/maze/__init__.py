"""Pictures of mazes: on the page, in a file and on paper."""

from gridarium.draw.scene import Scene
from gridarium.maze import MazeSettings, make_maze
from gridarium.pictures.maze import ends, marks, outlines
from gridarium.pictures.maze.still import maze_scene

__all__ = ["cover", "maze_scene"]


def cover() -> Scene:
    """The picture on the home page: a maze whose answer is a heart."""
    maze = make_maze(MazeSettings(rows=21, columns=21, seed=3, route="heart"))
    walls = marks.wall_path(maze, outlines.walls(maze, range(maze.grid.rows)))
    shapes = marks.trail(maze, maze.solution()), walls, *ends.end_marks(maze, 1)
    return Scene(marks.extent(maze.grid).grown(1.5), shapes, "A maze whose answer is a heart")
