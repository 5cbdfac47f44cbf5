import io

from PIL import Image

from gridarium.core.work import finish
from gridarium.draw.png import to_png
from gridarium.maze import MazeSettings, make_maze, solve
from gridarium.pictures.maze.still import drawing, png_scale, walls_as_pixels


def test_walls_drawn_as_pixels_are_where_the_maze_has_them():
    maze = make_maze(MazeSettings("prim", rows=400, columns=12, seed=3))
    scene = finish(drawing(maze, walls=finish(walls_as_pixels(maze))))
    picture = Image.open(io.BytesIO(to_png(scene, png_scale(scene)))).convert("L")
    left, top = round(-5 * scene.box.x), round(-5 * scene.box.y)
    for cell in maze.grid.cells:
        y, x = (5 * each for each in maze.grid.place(cell))
        sides = (x + 2, y), (x + 5, y + 2), (x + 2, y + 5), (x, y + 2)
        pale = [picture.getpixel((left + x, top + y)) > 128 for x, y in sides]
        if cell not in (maze.entrance, maze.exit):
            assert [side for side in range(4) if pale[side]] == maze.open_sides(cell)
    assert picture.crop((0, 0, picture.width, top - 1)).getextrema()[0] < 128  # The word Finish.


def test_the_quick_solution_is_the_breadth_first_one():
    for shape in "square", "hex", "circle", "triangle":
        maze = make_maze(MazeSettings(shape=shape, rows=9, columns=9, braid=1, seed=2))
        assert maze.solution() == solve(maze).path
