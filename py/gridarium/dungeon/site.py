"""The method protocol: `generate(site, settings, chance)` digs into a `Site` and yields `Step`s."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.dungeon.contents import Door, Marker, Stairs
from gridarium.dungeon.flow.graph import Flow, Node
from gridarium.dungeon.grid import DOOR, FLOOR, ROCK, Rect
from gridarium.dungeon.model import RoomShape
from gridarium.dungeon.template import Template

Line = tuple[Cell, Cell]


class Sketch(NamedTuple):
    """What a method has in mind but has not dug, in tiles."""

    rects: Sequence[Rect] = ()
    chosen_rects: Sequence[Rect] = ()
    lines: Sequence[Line] = ()
    chosen_lines: Sequence[Line] = ()


class Step(NamedTuple):
    """A moment worth showing. Steps in a row with one caption are a phase.

    A sketch that is costly to make may be given as a function, which is called only to draw it.
    """

    caption: str
    sketch: Sketch | Callable[[], Sketch] = Sketch()


class Site:
    """Solid rock to dig a dungeon in. The outermost tiles must stay rock.

    A method leaves all its floor connected. It may set `start` and `goal`, or leave them to be put
    far apart.
    """

    def __init__(self, rows: int, columns: int, templates: Sequence[Template] = ()) -> None:
        self.resize(rows, columns)
        self.templates = templates
        self.rooms: dict[Rect, str] = {}
        self.start: Cell | None = None
        self.goal: Cell | None = None
        self.natural = False
        self.plan = ""
        self.round_rooms: list[Rect] = []
        self.tags: dict[Rect, tuple[str, ...]] = {}  # By room.
        self.pillars: list[tuple[float, float]] = []
        self.water: list[Cell] = []
        self.markers: list[Marker] = []
        self.flow: Flow | None = None  # What the method `flow` is to build.
        self.nodes: dict[Rect, Node] = {}  # By room, what it is in that flow.
        self.names: dict[Rect, str] = {}  # By room, the name that its designer gave it.
        self.shapes: dict[Rect, RoomShape] = {}  # By room.
        self.doors: list[Door] = []  # Those that the flow locks or hides.
        self.stairs: list[Stairs] = []
        self.daises: list[Rect] = []
        self.chasms: list[Cell] = []
        self.bridges: list[Cell] = []

    def resize(self, rows: int, columns: int) -> None:
        """Become solid rock of another size. A side that the settings give must not change."""
        self.rows, self.columns = rows, columns
        self.inside = Rect(1, 1, rows - 2, columns - 2)
        self.tiles = [[ROCK] * columns for _ in range(rows)]

    def __getitem__(self, cell: Cell) -> str:
        return self.tiles[cell[0]][cell[1]]

    def __setitem__(self, cell: Cell, tile: str) -> None:
        self.tiles[cell[0]][cell[1]] = tile

    def lay(self, rect: Rect, tile: str = FLOOR) -> None:
        """Cover a rectangle with one kind of tile."""
        row, column, rows, columns = rect
        for line in self.tiles[row : row + rows]:
            line[column : column + columns] = tile * columns

    def add_room(self, rect: Rect, template: str = "", tags: Sequence[str] = ()) -> None:
        """Make the floor in a rectangle a numbered room."""
        self.rooms[rect], self.tags[rect] = template, tuple(tags)

    def has_door_near(self, cell: Cell) -> bool:
        row, column = cell
        for line in self.tiles[row - 1 : row + 2]:  # noqa: SIM110, since `any` is twice as slow.
            if DOOR in line[column - 1 : column + 2]:
                return True
        return False


Method = Callable[[Site, Any, Chance], Iterator[Step]]
