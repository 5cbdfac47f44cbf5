"""The editor: its tools, the selection, and a piece that is waiting to be put down."""

from dataclasses import dataclass, replace

from gridarium.core.chance import fresh_seed
from gridarium.life.cells import Cells, Point
from gridarium.life.grid import Rect
from gridarium.toys.life.edits import at_origin, turned_rect, turned_within
from gridarium.toys.life.runner import Runner

TOOLS = ("draw", "erase", "select", "move")


@dataclass(frozen=True)
class Piece:
    """The cells of a file's `text` after some `turns`, where they would be put down."""

    text: str
    cells: Cells
    turns: tuple[str, ...] = ()

    @property
    def rect(self) -> Rect:
        return self.cells.bounds or (0, 0, 1, 1)

    def centred_on(self, cell: Point) -> "Piece":
        _, _, width, height = self.rect
        placed = at_origin(self.cells).moved(cell[0] - width // 2, cell[1] - height // 2)
        return replace(self, cells=placed)

    def turned(self, how: str) -> "Piece":
        return Piece(self.text, turned_within(self.cells, self.rect, how), (*self.turns, how))


class Editor:
    def __init__(self, toy: Runner) -> None:
        self._toy = toy
        self.tool = "draw"
        self.selection: Rect | None = None
        self.piece: Piece | None = None

    def take(self, tool: str) -> None:
        self.tool, self.piece = tool, None
        if tool in ("draw", "erase"):
            self.selection = None

    def take_next(self) -> None:
        self.take(TOOLS[(TOOLS.index(self.tool) + 1) % len(TOOLS)])

    def let_go(self) -> None:
        self.selection = self.piece = None

    def select(self, rect: Rect | None) -> None:
        self.tool, self.selection = "select", rect and self._toy.universe.rule.grid.clip(rect)

    def select_all(self) -> None:
        self.select(self._toy.universe.bounds)

    def shrink(self) -> None:
        if self.selection:
            self.select(self._toy.pattern.cells.cropped(self.selection).bounds or self.selection)

    def change(self, name: str, *details: object) -> None:
        """Edit the selection, if there is one."""
        if self.selection:
            self._toy.edit([name, list(self.selection), *details])

    def fill(self) -> None:
        self.change("fill", fresh_seed(), float(self._toy.settings.density))

    def turn(self, how: str) -> None:
        if self.piece:
            self.piece = self.piece.turned(how)
        elif self.selection:
            self.change("turn", how)
            self.select(turned_rect(self.selection, how))

    def shove(self, across: int, down: int) -> None:
        """Move the piece, or the selection with its cells."""
        if self.piece:
            self.piece = replace(self.piece, cells=self.piece.cells.moved(across, down))
        elif self.selection and (across or down):
            self.change("move", across, down)
            self.select(shifted(self.selection, across, down))

    def hold(self, text: str, cells: Cells) -> None:
        """Show a piece in the middle of the view, to be moved and put down."""
        self.tool, self.selection = "select", None
        self.piece = Piece(text, cells).centred_on(self._middle())

    def put_down(self) -> None:
        if piece := self.piece:
            self._toy.edit(["paste", piece.text, _fewest(piece.turns), *piece.rect[:2]])
            self.piece = None
            self.select(piece.rect)

    # Without a pointer, the selection serves as a cursor.

    def move_cursor(self, across: int, down: int) -> None:
        moved = self.selection and shifted(self.selection, across, down)
        if not moved or self._toy.universe.rule.grid.clip(moved) == moved:
            self.select(moved or (*self._middle(), 1, 1))

    def stretch(self, across: int, down: int) -> None:
        x, y, width, height = self.selection or (*self._middle(), 1, 1)
        self.select((x, y, max(1, width + across), max(1, height + down)))

    def toggle_cell(self) -> None:
        self.move_cursor(0, 0)
        if self.selection:
            x, y, _, _ = self.selection
            self._toy.edit(["draw", int(self._toy.pattern.cells[x, y] != 1), [[x, y]]])

    def _middle(self) -> Point:
        x, y = map(round, self._toy.view.middle)
        return x, y


def shifted(rect: Rect, across: int, down: int) -> Rect:
    return rect[0] + across, rect[1] + down, rect[2], rect[3]


def _fewest(turns: tuple[str, ...]) -> list[str]:
    """Any number of turns and flips come to one flip at most, and then up to three turns."""
    flipped, quarters = False, 0
    for how in turns:
        if how.startswith("flip"):
            flipped, quarters = not flipped, (2 if how == "flip-y" else 0) - quarters
        else:
            quarters += 1 if how == "clockwise" else -1
    return ["flip-x"] * flipped + ["clockwise"] * (quarters % 4)
