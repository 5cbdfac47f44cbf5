"""The grid on which an answer is drawn before there is a maze."""

from gridarium.draw.outline import circle, line, rectangle
from gridarium.draw.scene import Box, Path, Scene
from gridarium.maze.play.sketch import Sketch


def sketch_scene(sketch: Sketch) -> Scene:
    rows, columns = sketch.grid.rows, sketch.grid.columns
    rules = [line((x, 0), (x, rows)) for x in range(columns)]
    rules += [line((0, y), (columns, y)) for y in range(rows)]
    points = [sketch.grid.centre(cell) for cell in sketch.route]
    shapes = (
        Path(rectangle(0, 0, columns, rows), fill="card"),
        Path("".join(rules), stroke="line", width=0.05),
        Path(rectangle(0, 0, columns, rows), stroke="ink", width=0.14),
        Path(line(*points), stroke="accent", width=0.4),
        Path("".join(circle(*point, 0.4) for point in points[-1:]), fill="accent"),
    )
    return Scene(Box(0, 0, columns, rows).grown(1), shapes, "A grid to draw the answer on")
