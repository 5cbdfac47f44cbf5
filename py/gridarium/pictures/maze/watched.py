"""What a maze looks like in the page, as a drawing and as text."""

from collections.abc import Sequence
from time import perf_counter

from gridarium.core.work import Work
from gridarium.draw.outline import circle
from gridarium.draw.scene import Box, Path, Scene, Shape
from gridarium.maze import as_blocks, as_lines
from gridarium.maze.grid import Cell
from gridarium.maze.play.playout import Playout
from gridarium.maze.play.walk import Walk
from gridarium.pictures.maze import ends, marks, tints
from gridarium.pictures.maze.live import MOST_CELLS_AS_LINES, LiveMaze
from gridarium.pictures.maze.still import described

TEXT_STYLES = {"lines": as_lines, "blocks": as_blocks}
_MOST_CELLS_MARKED = 300
_LONGEST_LINE = 10_000  # A longer answer is shown by the colour of its cells.


class Drawing:
    """Draws the maze in the page. It keeps its last shapes, so an unchanged frame costs nothing."""

    def __init__(self, playout: Playout) -> None:
        self.playout, self.maze = playout, playout.maze
        self._live = LiveMaze(playout.maze)
        extent = marks.extent(self.maze.grid)
        size = marks.mark_size(extent)
        self._ends = ends.end_marks(self.maze, size)
        self.box = ends.with_room_for_marks(extent.grown(1.25 * size), self._ends)
        self._ground = tints.between_passages(self.maze)
        self._showing_heat, self._heat = False, b""
        self._heating = self._find_heat()
        self._drawn_for: object = None
        self._layers: tuple[Shape, ...] = ()
        self._answer: tuple[Shape, ...] = ()
        self._answer_cells = b""
        self._answer_for: list[Cell] | None = None
        self._answer_colour = ""
        self._trail: tuple[object, tuple[Shape, ...]] = None, ()
        self._texts: dict[str, tuple[object, str]] = {}

    @property
    def behind(self) -> bool:
        return self._live.behind or self._heating_up

    def scene(self, window: Box | None, seconds: float, walk: Walk | None, *, heat: bool) -> Scene:
        playout, solving = self.playout, self.playout.solving
        working = [solving.at] if solving and not playout.at_rest else playout.growth.latest
        layers = self.layers(window, seconds, heat=heat)
        shapes = (*layers, *self._ends, *self._walked(walk), *self._dots(working))
        return Scene(self.box, shapes, described(self.maze))

    def layers(self, window: Box | None, seconds: float, *, heat: bool) -> tuple[Shape, ...]:
        """The floor, any solver's answer, and the walls."""
        self._showing_heat, deadline = heat, perf_counter() + seconds
        if self._heating_up:
            any(perf_counter() > deadline for _ in self._heating)
        playout, solving = self.playout, self.playout.solving
        self._note_answer(solving.path if solving else None)
        state = (
            (self.maze.steps, playout.growth.finished, self._showing_heat and bool(self._heat)),
            solving and (solving.solver, solving.steps, solving.path is None),
            window if self.maze.grid.size > MOST_CELLS_AS_LINES else None,
        )
        if state != self._drawn_for or self.behind:
            floors, walls = self._live.layers(window, self._tints, seconds)
            self._drawn_for, self._layers = state, (*self._ground, *floors, *self._answer, *walls)
        return self._layers

    def text(self, style: str, *, full_width: bool) -> str:
        state = self.maze.steps, self.playout.growth.finished, full_width
        if self._texts.get(style, (None, ""))[0] != state:
            self._texts[style] = state, TEXT_STYLES[style](self.maze, full_width=full_width)
        return self._texts[style][1]

    @property
    def _heating_up(self) -> bool:
        return self._showing_heat and self.playout.growth.finished and not self._heat

    def _find_heat(self) -> Work[None]:
        self._heat = yield from tints.heat(self.maze)

    def _tints(self, cells: range) -> bytes:
        playout, span = self.playout, slice(cells.start, cells.stop)
        if self._showing_heat and self._heat:
            return self._heat[span]
        if self.maze.grid.joins and playout.growth.finished and not playout.solving:
            return tints.shaded(self.maze, cells, tints.LETTERS)
        # FLOOR, VISITED and ANSWER follow one another, so each layer adds one.
        seen = playout.solving.seen[span] if playout.solving else b""
        layers = tints.plain(self.maze, cells), seen, self._answer_cells[span]
        return sum(map(int.from_bytes, layers)).to_bytes(len(cells))

    def _note_answer(self, path: list[Cell] | None) -> None:
        colour = "cool" if self._showing_heat else "accent"
        if path is self._answer_for and colour == self._answer_colour:
            return
        self._answer_colour = colour
        self._answer_for, self._answer, self._answer_cells = path, (), b""
        if path and len(path) <= _LONGEST_LINE and self.maze.grid.size <= MOST_CELLS_AS_LINES:
            self._answer = (marks.trail(self.maze, path, colour),)
        elif path:
            cells = bytearray(self.maze.grid.size)
            for cell in path:
                cells[cell] = True
            self._answer_cells = bytes(cells)

    def _walked(self, walk: Walk | None) -> tuple[Shape, ...]:
        if walk is None:
            return ()
        if self._trail[0] != (walk, walk.moves):
            dot = Path(circle(*self.maze.grid.centre(walk.at), 0.34), "cool", "card", width=0.08)
            head = ends.figure_in(self.maze, walk.at, 0) if self.maze.settings.pictures else dot
            self._trail = (walk, walk.moves), (marks.trail(self.maze, walk.trail, "cool"), head)
        return self._trail[1]

    def _dots(self, cells: Sequence[Cell]) -> tuple[Shape, ...]:
        """The cells that the last step worked on."""
        points = map(self.maze.grid.centre, cells[:_MOST_CELLS_MARKED])
        dots = "".join(f"M{x:.2f} {y:.2f}L{x + 0.01:.2f} {y:.2f}" for x, y in points)
        return (Path(dots, stroke="accent", width=0.6),) if dots else ()
