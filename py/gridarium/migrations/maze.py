"""Mazes as formats 1 and 2 stored them."""

from collections.abc import Mapping

from gridarium.core.settings import as_text, specs
from gridarium.core.snapshot import Snapshot
from gridarium.core.work import Work
from gridarium.maze import MazeSettings
from gridarium.maze.formats.kept import KeptMaze
from gridarium.maze.growth import Growth, choosing
from gridarium.maze.play.playout import TO_THE_END
from gridarium.maze.play.rounds import day_of
from gridarium.maze.routes import read_route
from gridarium.maze.shapes import SquareGrid
from gridarium.migrations.maze_dailies import daily_maze


def from_format_1(snapshot: Snapshot) -> Snapshot:
    """Format 1 kept the look in the state, with a vast number of steps for a finished maze."""
    state = dict(snapshot.state)
    if not state:
        return snapshot
    look = {"steps": 0} | {
        name.replace("_", "-"): state.pop(name)
        for name in ("steps", "playing", "solver", "solver_steps", "heat")
        if name in state
    }
    if look["steps"] == TO_THE_END:
        look |= {"steps": None, "grown": True}
    texts = {name: as_text(value) for name, value in look.items()}
    if state.get("walk") and (route := snapshot.settings.get("route")):
        texts |= _ends_as_drawn(route, snapshot.settings)
    return Snapshot({**snapshot.settings, **texts}, state)


def from_format_2(snapshot: Snapshot) -> Work[Snapshot]:
    """Format 2 stored a daily maze as its date, and a stage or a level as its settings."""
    texts = dict(snapshot.settings)
    if texts.get("daily"):
        settings = yield from daily_maze(day_of(texts["daily"]))
    elif "seed" in texts and (texts.get("level") or {"stage", "rows"} <= texts.keys()):
        settings = MazeSettings.parse({it: texts[it] for it in specs(MazeSettings) if it in texts})
    else:
        return snapshot
    # Format 2 tuned a maze to its level only under a mask.
    trial = yield from choosing(settings)
    maze = yield from Growth(settings, None, trial, tuned=bool(settings.mask)).finishing()
    attached = {"maze": KeptMaze.of(maze, trial).packed}
    return Snapshot(texts | settings.unusual_texts(), snapshot.state, attached)


def _ends_as_drawn(route: str, texts: Mapping[str, str]) -> dict[str, str]:
    """Format 1 did not lead a route on to the rim, and a walk fits only its own maze."""
    size = {name: texts[name] for name in ("rows", "columns") if name in texts}
    grid = SquareGrid(*MazeSettings.parse(size).size)
    cells = read_route(route, grid)
    ends = {"entrance": cells[0], "exit": cells[-1]}
    return {end: "{},{}".format(*grid.place(at)) for end, at in ends.items() if at not in grid.rim}
