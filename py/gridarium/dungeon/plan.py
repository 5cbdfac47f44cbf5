"""The plan of a level made from templates: which requests can be met, and what goes where."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress, pairwise

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.core.search import Cell, distances, shortest_path
from gridarium.dungeon.grid import DOOR, FLOOR, Rect, around, bounds, gap, regions, ways_between
from gridarium.dungeon.refusals import ShortfallError
from gridarium.dungeon.settings import LONGEST_GRID, LONGEST_SIDE, TemplatesSettings
from gridarium.dungeon.site import Site, Sketch, Step
from gridarium.dungeon.template import Template, kind_with

USUAL_GRID = 6
USUAL_SHARE_OF_GRID = 0.62
ARROWS = "↑→↓←"


def dimensions(settings: TemplatesSettings, templates: Sequence[Template]) -> tuple[Cell, Cell]:
    """The size in rooms and the size in tiles. Neighbouring rooms share a wall."""
    pitch = templates[0].size - 1
    grid, size = [], []
    asked = settings.pair("grid") or (None, None)
    usual = _usual_grid(settings)
    most = min(LONGEST_GRID, (LONGEST_SIDE - 1) // pitch)
    for name, rooms, otherwise in zip(("rows", "columns"), asked, usual, strict=True):
        tiles = getattr(settings, name)
        if rooms is None:
            rooms = min(most, max(1, (tiles - 1) // pitch) if tiles else otherwise)
        if not 1 <= rooms <= most:
            message = f"With these templates, a side of the grid must be from 1 to {most} rooms."
            raise InputError(message, "grid")
        needed = rooms * pitch + 1
        if tiles and tiles < needed:
            message = f"{rooms} of these templates need {needed} {name}, and the map has {tiles}."
            raise InputError(f"Impossible: {message}", name)
        grid.append(rooms)
        size.append(tiles or needed)
    return (grid[0], grid[1]), (size[0], size[1])


def _usual_grid(settings: TemplatesSettings) -> Cell:
    """A grid that suits the number of rooms, unless a start or an end was named."""
    if not settings.rooms or settings.start or settings.end:
        return USUAL_GRID, USUAL_GRID
    if settings.rooms < 5:
        return 1, settings.rooms
    side = min(
        math.ceil(math.sqrt(settings.rooms / USUAL_SHARE_OF_GRID)), (settings.rooms + 1) // 2
    )
    return side, side


def with_spare_rooms(
    settings: TemplatesSettings, templates: Sequence[Template]
) -> TemplatesSettings:
    """Settings with a nearer end, unless a start or an end was named.

    That leaves more side rooms, which secret doors need.
    """
    (rows, columns), _ = dimensions(settings, templates)
    if settings.start or settings.end or min(rows, columns) < 3:
        return settings
    return replace(
        settings, grid=f"{rows}x{columns}", end=f"{(rows - 1) // 2},{(columns - 1) // 2}"
    )


def mirrored_plan(text: str, *, down: bool, across: bool) -> str:
    """The text of a plan whose map has been turned over."""
    swaps = str.maketrans("↑↓" * down + "→←" * across, "↓↑" * down + "←→" * across)

    def label(old: str) -> str:
        return old.rstrip(ARROWS) + "".join(it for it in ARROWS if it in old.translate(swaps))

    lines = text.splitlines()[:: -1 if down else 1]
    return _lined_up(map(label, line.split()[:: -1 if across else 1]) for line in lines)


def _lined_up(labels: Iterable[Iterable[str]]) -> str:
    return "\n".join("".join(label.ljust(6) for label in row).rstrip() for row in labels)


class Plan:
    """Where a dungeon's rooms go on a grid: the main `path` and the `side_rooms` laid so far.

    The start and the end have one opening each, so the other rooms must connect without them.
    Those other rooms lie in `space`, a connected part of the grid that touches the start and the
    end but holds neither. The `total` of rooms can be anything from the length of the `shortest`
    path through that part up to enough to fill it. A request for an impossible total is refused.
    """

    def __init__(self, site: Site, settings: TemplatesSettings) -> None:
        self.site = site
        self.pitch = site.templates[0].size - 1
        (rows, columns), _ = dimensions(settings, site.templates)
        self.grid = Rect(0, 0, rows, columns)
        self.start = self._place(settings, "start", (0, 0))
        row, column = self.start
        far_corner = (
            (0 if 2 * row >= rows else rows - 1),
            (0 if 2 * column >= columns else columns - 1),
        )
        self.end = self._place(settings, "end", far_corner)
        if self.grid.area == 1:
            least = 2 * self.pitch + 1
            message = f"the start and the end need two rooms: a 1x2 grid, or {least} columns."
            raise InputError(f"Impossible: {message}", "grid")
        if self.start == self.end:
            raise InputError("Impossible: the start and the end must be different rooms.", "end")
        self.total, self.space, self.shortest = self._fit(settings.rooms)
        self.path = [self.start]
        self.side_rooms: dict[Cell, Cell] = {}  # Each with the room that it opens from.
        self.loops: list[tuple[Cell, Cell]] = []  # Further pairs of rooms that are joined.
        self._uses: Counter[str] = Counter()

    def _place(self, settings: TemplatesSettings, name: str, usual: Cell) -> Cell:
        cell = settings.pair(name) or usual
        if not self.grid.holds(cell):
            raise InputError(
                f"Impossible: the {name} is outside the grid, whose rooms run from 0,0 to "
                f"{self.grid.rows - 1},{self.grid.columns - 1}.",
                name,
            )
        return cell

    def _fit(self, asked: int | None) -> tuple[int, set[Cell], list[Cell]]:
        ends = [self.start, self.end]
        options: dict[int, tuple[set[Cell], list[Cell]]] = {}
        if gap(*ends) == 1:
            options[2] = set(), ends
        for part in regions(ways_between([cell for cell in self.grid.cells() if cell not in ends])):
            ways = ways_between([*part, *ends])
            ways = {**ways, **{end: [c for c in ways[end] if c not in ends] for end in ends}}
            if path := shortest_path(self.start, self.end, ways.__getitem__):
                options |= dict.fromkeys(range(len(path), len(part) + 3), (set(part), path))
        wanted = asked or round(self.grid.area * USUAL_SHARE_OF_GRID)
        total = min(options, key=lambda total: abs(total - wanted))
        if asked and asked != total:
            raise ShortfallError(self._refusal(asked, sorted(options)), "rooms", total)
        return total, *options[total]

    def _refusal(self, asked: int, possible: list[int]) -> str:
        if asked < possible[0]:
            reason = "the end is too far from the start"
        elif asked > self.grid.area:
            reason = f"a {self.grid.rows}x{self.grid.columns} grid holds only {self.grid.area}"
        elif asked > possible[-1]:
            reason = "the start and the end, with one opening each, cut off part of the grid"
        else:
            reason = "the start and the end touch, and neither can take a side room"
        nearest = [n for n in possible if n < asked][-1:] + [n for n in possible if n > asked][:1]
        return (
            f"Impossible with {asked} room{'s' * (asked != 1)}: {reason}. "
            f"The nearest that works is {' or '.join(map(str, nearest))}."
        )

    def openings(self) -> dict[Cell, tuple[bool, ...]]:
        """For each room, whether it opens to the north, east, south and west."""
        links = [*pairwise(self.path), *self.side_rooms.items(), *self.loops]
        edges = {edge for a, b in links for edge in ((a, b), (b, a))}
        rooms = [*self.path, *self.side_rooms]
        return {room: tuple((room, other) in edges for other in around(room)) for room in rooms}

    def text(self) -> str:
        """PS is the start, P the main path, E the end and X a side room; arrows are openings."""
        marks = dict.fromkeys(self.path, "P") | {self.start: "PS", self.end: "E"}
        labels = {
            room: marks.get(room, "X") + "".join(compress(ARROWS, sides))
            for room, sides in self.openings().items()
        }
        rows, columns = range(self.grid.rows), range(self.grid.columns)
        return _lined_up([labels.get((row, column), ".") for column in columns] for row in rows)

    def frame(self, room: Cell) -> Rect:
        """A room's tiles, with its walls."""
        top = (self.site.rows - 1 - self.grid.rows * self.pitch) // 2 + room[0] * self.pitch
        left = (self.site.columns - 1 - self.grid.columns * self.pitch) // 2 + room[1] * self.pitch
        return Rect(top, left, self.pitch + 1, self.pitch + 1)

    def step(self, caption: str) -> Step:
        """The plan so far. Its sketch is worked out only if someone looks at it."""
        return Step(caption, self._sketch)

    def _sketch(self) -> Sketch:
        boxes = {room: self.frame(room).grown(-1) for room in self.grid.cells()}
        return Sketch(
            rects=[boxes[room] for room in self.side_rooms],
            chosen_rects=[boxes[room] for room in (*self.path, self.end)],
            lines=[
                (boxes[a].middle, boxes[b].middle)
                for a, b in (*self.side_rooms.items(), *self.loops)
            ],
            chosen_lines=list(pairwise(boxes[room].middle for room in self.path)),
        )

    def build(self, room: Cell, openings: tuple[bool, ...], chance: Chance) -> None:
        """Dig a room from a template that fits it, and has not been used much."""
        site, frame = self.site, self.frame(room)
        kind = {self.start: "start", self.end: "end"}.get(room) or kind_with(openings)
        fitting = [each for each in site.templates if each.kind == kind]
        template = min(fitting, key=lambda each: self._uses[each.name] + 1.5 * chance.random())
        self._uses[template.name] += 1
        turned = chance.choice([each for each in template.turns if each.openings == openings])
        tiles = [(frame.row + row, frame.column + column) for row, column in turned.floor]
        inside = frame.grown(-1)
        for cell in tiles:
            site[cell] = FLOOR if inside.holds(cell) else DOOR
        site.add_room(rect := bounds(filter(inside.holds, tiles)), template.name)
        site.names[rect] = template.title
        if kind in ("start", "end"):
            doors = [cell for cell in tiles if not inside.holds(cell)]
            *_, farthest = distances(doors, ways_between(tiles).__getitem__)
            setattr(site, "start" if kind == "start" else "goal", farthest)
