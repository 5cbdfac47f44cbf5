"""What a board looks like in the page, as a drawing and as text."""

from collections.abc import Sequence

from gridarium.draw.outline import circle
from gridarium.draw.scene import Box, Path, Scene, Shape
from gridarium.maze import as_blocks, as_lines
from gridarium.maze.grid import Cell
from gridarium.pictures.maze import marks, tints
from gridarium.pictures.maze.live import MOST_CELLS_AS_LINES, LiveMaze
from gridarium.pictures.maze.still import described
from gridarium.toys.maze.board import Board

TEXT_STYLES = {"lines": as_lines, "blocks": as_blocks}
_MOST_CELLS_MARKED = 300
_LONGEST_LINE = 10_000  # A longer answer is shown by the colour of its cells.


class View:
    """Keeps what it drew last, so that a frame in which nothing has changed costs nothing."""

    def __init__(self, board: Board) -> None:
        self.board, self.maze = board, board.maze
        self._live = LiveMaze(board.maze)
        self.box = self._live.box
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
        return self._live.behind

    def scene(self, window: Box | None, seconds: float) -> Scene:
        board, solving = self.board, self.board.solving
        self._note_answer(solving.path if solving else None)
        state = (
            (self.maze.steps, board.growth.finished, board.showing_heat and bool(board.heat)),
            solving and (solving.solver, solving.steps, solving.path is None),
            window if self.maze.grid.size > MOST_CELLS_AS_LINES else None,
        )
        if state != self._drawn_for or self.behind:
            floors, walls = self._live.layers(window, self._tints, seconds)
            self._drawn_for, self._layers = state, (*floors, *self._answer, *walls)
        working = [solving.at] if solving and not board.at_rest else board.growth.latest
        shapes = (*self._layers, *self._walked(), *self._live.ends, *self._dots(working))
        return Scene(self.box, shapes, described(self.maze))

    def text(self, style: str, *, full_width: bool) -> str:
        state = self.maze.steps, self.board.growth.finished, full_width
        if self._texts.get(style, (None, ""))[0] != state:
            self._texts[style] = state, TEXT_STYLES[style](self.maze, full_width=full_width)
        return self._texts[style][1]

    def _tints(self, cells: range) -> bytes:
        board, span = self.board, slice(cells.start, cells.stop)
        if board.showing_heat and board.heat:
            return board.heat[span]
        # FLOOR, VISITED and ANSWER follow one another, so each layer adds one.
        seen = board.solving.seen[span] if board.solving else b""
        layers = tints.plain(self.maze, cells), seen, self._answer_cells[span]
        return sum(map(int.from_bytes, layers)).to_bytes(len(cells))

    def _note_answer(self, path: list[Cell] | None) -> None:
        colour = "cool" if self.board.showing_heat else "accent"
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

    def _walked(self) -> tuple[Shape, ...]:
        walk = self.board.walk
        if walk is None:
            return ()
        if self._trail[0] != (walk, walk.moves):
            head = Path(circle(*self.maze.grid.centre(walk.at), 0.34), "cool", "card", width=0.08)
            self._trail = (walk, walk.moves), (marks.trail(self.maze, walk.trail, "cool"), head)
        return self._trail[1]

    def _dots(self, cells: Sequence[Cell]) -> tuple[Shape, ...]:
        """The cells that the last step worked on."""
        points = map(self.maze.grid.centre, cells[:_MOST_CELLS_MARKED])
        dots = "".join(f"M{x:.2f} {y:.2f}L{x + 0.01:.2f} {y:.2f}" for x, y in points)
        return (Path(dots, stroke="accent", width=0.6),) if dots else ()
