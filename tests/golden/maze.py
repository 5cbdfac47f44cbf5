from hashlib import sha256

from gridarium.core.work import finish
from gridarium.maze import Mask, MazeSettings, as_json, make_maze, solve
from gridarium.maze.algorithms import ALGORITHMS
from gridarium.maze.play.dealer import dealing
from gridarium.maze.play.rounds import Round
from gridarium.maze.routes import READY
from gridarium.maze.shapes import SHAPES


def results():
    stripes = Mask.from_grey(
        12, bytes(255 * (n % 12 % 5 > 2 or n % 7 == 0) for n in range(96))
    ).code()
    cases = {"classic": MazeSettings(seed=7)}
    cases |= {name: MazeSettings(name, rows=9, columns=13, seed=2) for name in ALGORITHMS}
    cases |= {name: MazeSettings(rows=20, columns=24, route=name) for name in READY}
    for shape in SHAPES:
        cases[f"{shape} braided"] = MazeSettings(None, shape, 7, 9, seed=3, braid=0.5)
        cases[f"{shape} masked"] = MazeSettings(None, shape, 10, 16, seed=4, mask=stripes)
        cases[f"{shape} level"] = MazeSettings(shape=shape, level="age-8", seed=5)
        cases[f"{shape} ends"] = MazeSettings(None, shape, 7, 9, entrance="top", exit="centre")
        cases[f"{shape} masked level"] = MazeSettings(shape=shape, level="age-6", mask=stripes)
    for shape in ("square", "hex"):
        cases[f"{shape} woven"] = MazeSettings(None, shape, 9, 11, weave=0.7, braid=0.2)
    cases["no short cuts"] = MazeSettings(
        None, "square", 20, 24, route="star", braid=1, short_cuts=False
    )
    mazes = {name: make_maze(settings) for name, settings in cases.items()}
    texts = {name: as_json(maze, solve(maze, "a-star")) for name, maze in mazes.items()}
    for day in range(1, 8):
        texts[f"daily {day}"] = repr(finish(dealing(Round(daily=f"2030-01-0{day}"), 0, (5, 5)))[1])
    return {name: sha256(text.encode()).hexdigest()[:12] for name, text in texts.items()}
