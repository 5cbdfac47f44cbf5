"""The looks that take turns in a book: shapes, silhouettes, drawn answers, bridges and ends."""

import math
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, pairwise
from typing import Literal, NamedTuple

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.core.groups import Groups
from gridarium.core.work import Work
from gridarium.maze.algorithms import growing_tree
from gridarium.maze.books.pacing import Pace, pace, steering
from gridarium.maze.books.silhouettes import SILHOUETTES
from gridarium.maze.ends import PICTURES, read_place
from gridarium.maze.finishing.forks import fewer_forks
from gridarium.maze.finishing.weave import weave
from gridarium.maze.grid import Cell, Grid, Point
from gridarium.maze.maze import Maze
from gridarium.maze.routes import READY, led_to_rim, read_route
from gridarium.maze.settings import WEAVING_SHAPES, MazeSettings
from gridarium.maze.shapes import SHAPES, SquareGrid


class Look(NamedTuple):
    shape: str
    kind: Literal["plain", "silhouette", "drawn", "bridges", "clearing"] = "plain"


# Looks, ends and pictures each go round a list. The lists' lengths have no common factor, so the
# same three do not soon come together again.
_LOOKS = (
    Look("square"),
    Look("square", "silhouette"),
    Look("circle", "clearing"),
    Look("hex"),
    Look("square", "bridges"),
    Look("triangle"),
    Look("square", "drawn"),
    Look("circle"),
    Look("square", "silhouette"),
    Look("hex", "bridges"),
    Look("square", "clearing"),
    Look("hex"),
    Look("square", "drawn"),
    Look("triangle"),
    Look("square", "silhouette"),
    Look("circle", "clearing"),
    Look("square", "bridges"),
)
_ENDS = (
    ("top-left", "bottom-right"),
    ("bottom", "top"),
    ("top-right", "bottom-left"),
    ("bottom-right", "top-left"),
    ("top", "bottom"),
    ("bottom-left", "top-right"),
    ("top-left", "bottom"),
)
# The levels whose mazes have words at their ends, not pictures, unless pictures are asked for.
_WITH_WORDS = "adult", "expert"
_UPRIGHT = 1.12  # A page is taller than it is wide, and so is a maze: by the square of this.
_TRIES = 2
_MOST_TRIES = 70
_WITH_ITS_ENDS = 1.3  # How much the arrows and pictures can add to a maze's width or height.


class Plan:
    """Makes a book's mazes in order. Ends, bridges or pictures in `settings` hold for them all."""

    def __init__(
        self, settings: MazeSettings, levels: list[str], room: Point, *, mixed: bool
    ) -> None:
        """`levels` has the level of each maze, and `room` the passages that fit on a page."""
        self._settings, self._levels, self._room = settings, levels, room
        looks: tuple[Look, ...] = _LOOKS
        if not mixed or settings.weave or settings.has_chosen_ends:
            shapes = (WEAVING_SHAPES if settings.weave else SHAPES) if mixed else [settings.shape]
            inside = settings.exit and read_place(settings.exit, "exit") == "centre"
            looks = tuple(Look(shape, "clearing" if inside else "plain") for shape in shapes)
        self._looks = deque(looks)
        # Both lists begin with the name that has gone unused for longest.
        self._silhouettes, self._drawings = list(SILHOUETTES), list(READY)
        self._seen: set[bytes] = set()

    @staticmethod
    def suits(settings: MazeSettings) -> bool:
        """Whether a plan applies: the settings give a level, and no algorithm, mask or loops."""
        return bool(settings.level) and not (settings.algorithm or settings.mask or settings.braid)

    def making(self, index: int) -> Work[Maze]:
        """Make the book's maze number `index`, in the look whose turn it is.

        A look loses its turn if its maze misses the pace, or is too fine for the page while another
        look may fit.
        """
        level, levels = self._levels[index], self._levels
        wanted = pace(level, index - levels.index(level), levels.count(level))
        misses: dict[Maze, float] = {}
        for trial in range(_MOST_TRIES):
            chance = Chance(f"{self._settings.seed}/{index}/{trial}")
            maze = self._begun(self._looks[0], index, wanted, chance)
            if maze and (self._fits(maze.grid) or trial >= _TRIES * len(self._looks)):
                yield from (
                    None for step, _ in enumerate(_growing(maze, wanted, chance)) if not step % 500
                )
                miss = yield from steering(maze, wanted, chance)
                if bytes(maze.openings) not in self._seen:
                    misses[maze] = miss
            done = maze in misses and not misses[maze]
            if done or trial % _TRIES == _TRIES - 1:
                self._looks.rotate(-1)
            if done:
                break
        if not misses:
            raise InputError("There are not that many different mazes. Ask for fewer.", "count")
        maze = min(misses, key=misses.__getitem__)
        self._seen.add(bytes(maze.openings))
        return maze

    def _fits(self, grid: Grid) -> bool:
        width, height = self._room
        return _WITH_ITS_ENDS * max(grid.width / width, grid.height / height) <= 1

    def _begun(self, look: Look, index: int, wanted: Pace, chance: Chance) -> Maze | None:
        """A maze of a look, with its ends but no passage."""
        given, level = self._settings, self._levels[index]
        entrance, exit_ = _ENDS[index % len(_ENDS)]
        if given.has_chosen_ends:
            entrance, exit_ = given.entrance, given.exit
        side, route = math.sqrt(wanted.cells), list[Cell]()
        stretch = 1 if look.shape == "circle" else _UPRIGHT
        grid = SHAPES[look.shape](*SHAPES[look.shape].size_for(side / stretch, side * stretch))
        if look.kind == "silhouette":
            fitting = [it for it in self._silhouettes if SILHOUETTES[it].fewest <= wanted.cells]
            if not fitting:
                return None
            drawn = SILHOUETTES[_taken(self._silhouettes, fitting[0])]
            grid = drawn.grid(wanted.cells)
            points = [(x * grid.width / 100, y * grid.height / 100) for x, y in drawn[1:3]]
            entrance, exit_ = (_nearest(grid, grid.rim, point) for point in points)
        elif look.kind == "drawn":
            if not (found := next(self._drawn_answers(wanted), None)):
                return None
            name, grid, route = found
            _taken(self._drawings, name)
            entrance, exit_ = ("{},{}".format(*grid.place(cell)) for cell in (route[0], route[-1]))
        elif look.kind == "clearing":
            grid, exit_ = _with_clearing(look.shape, wanted.cells, chance)
        pictures = None if level in _WITH_WORDS else list(PICTURES)[index % len(PICTURES)]
        settings = replace(
            given,
            level=level,
            shape=look.shape,
            entrance=entrance,
            exit=exit_,
            pictures=given.pictures or pictures,
            weave=given.weave or 0.6 * (look.kind == "bridges"),
        )
        return Maze(grid, settings, route)

    def _drawn_answers(self, wanted: Pace) -> Iterator[tuple[str, Grid, list[Cell]]]:
        """The drawings that have about the right length on a square of about the right size."""
        usual, (shortest, longest) = round(math.sqrt(wanted.cells)), wanted.level.solution
        for name in self._drawings:
            for side in usual, usual + 1, usual - 1, usual + 2:
                with suppress(InputError):  # The square is too small for a drawing.
                    grid = SquareGrid(*[side] * 2)
                    route = led_to_rim(read_route(name, grid), grid)
                    near = abs(len(route) / wanted.answer - 1) < 0.2
                    apart = math.dist(grid.centre(route[0]), grid.centre(route[-1]))
                    room_for_pictures = apart >= max(2, side / 9.5)
                    if near and room_for_pictures and shortest <= len(route) <= longest:
                        yield name, grid, route


def _taken(turns: list[str], name: str) -> str:
    """Send a name to the back of the queue."""
    turns.remove(name)
    turns.append(name)
    return name


def _nearest(grid: Grid, cells: list[Cell], point: Point) -> str:
    # Distances are rounded, so that every machine breaks a tie in the same way.
    cell = min(cells, key=lambda it: round(math.dist(grid.centre(it), point), 6))
    return "{},{}".format(*grid.place(cell))


def _with_clearing(shape: str, cells: float, chance: Chance) -> tuple[Grid, str]:
    """A grid with room in its middle for the finish's picture, and an exit that opens into it."""
    radius = max(1.7, math.sqrt(cells) / 10) + 0.4 * (shape != "square")
    side = math.sqrt(cells + 3 * radius * radius)
    rows, columns = SHAPES[shape].size_for(side, side)
    whole = SHAPES[shape](*((rows | 1, columns | 1) if shape != "circle" else (rows, columns)))
    x, y = whole.width / 2, whole.height / 2
    grid = whole.only(it for it in whole.cells if math.dist(whole.centre(it), (x, y)) > radius)
    right, down = chance.choice([(1, 0), (-1, 0)] + [(0, 1), (0, -1)] * (shape == "square"))
    return grid, _nearest(grid, grid.rim, (x + right * radius, y + down * radius))


def _growing(maze: Maze, wanted: Pace, chance: Chance) -> Iterator[object]:
    yield from growing_tree.generate(maze, chance)
    if maze.route:
        _lay_route(maze)
        yield from fewer_forks(maze, chance, wanted.level.decisions[1])
    if maze.settings.weave:
        yield from weave(maze, chance, maze.settings.weave)


def _lay_route(maze: Maze) -> None:
    """Open the way of the drawn answer, and wall up each passage that would make a loop with it."""
    groups, cells = Groups(maze.grid.size), maze.grid.cells
    passages = [(cell, other) for cell in cells for other in maze.passages(cell) if cell < other]
    for passage in passages:
        maze.unlink(*passage)
    for passage in chain(pairwise(maze.route), passages):
        if groups.join(*passage):
            maze.link(*passage)
