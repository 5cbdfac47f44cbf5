"""A flow as a diagram: its main path runs from left to right, and no two lines cross."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from gridarium.draw import outline
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Box, Path, Scene, Shape, Text
from gridarium.dungeon.flow.columns import Entry, columns_of
from gridarium.dungeon.flow.flat import Edge
from gridarium.dungeon.flow.graph import Flow, Join, Node
from gridarium.dungeon.tags import FIGHTS, SAFE, meant_by

Point = tuple[float, float]
Place = tuple[int, Entry]
"""A column's number, and something in that column."""

WIDTH, HEIGHT = 76, 30  # Of a room's box, in pixels.
COLUMN = 108
ROOM_LANE, LINE_LANE = 44, 20  # The height that each takes in a column.
LETTERS = 13  # A longer name is cut short.
ROUNDS = 12
MAIN = 1000  # How much harder the main path pulls, so that it runs straight.


def flow_scene(flow: Flow) -> Scene:
    middles, ways = arranged(flow)
    joins = [(flow.joins_of[a][b], way) for (a, b), way in ways.items()]
    lines = [_line(join, way) for join, way in joins]
    rooms = [it for node in flow.nodes for it in _room(flow, node, middles[node.name])]
    locks = [it for join, way in joins for it in _lock(join, way)]
    xs, ys = zip(*middles.values(), *(it for way in ways.values() for it in way[1:-1]), strict=True)
    box = Box(
        min(xs) - WIDTH / 2,
        min(ys) - HEIGHT / 2,
        max(xs) - min(xs) + WIDTH,
        max(ys) - min(ys) + HEIGHT,
    )
    title = f"The flow from {flow.start} to {flow.goal}, as a graph"
    return Scene(box.grown(12), (*lines, *rooms, *locks), title, background=None)


def arranged(flow: Flow) -> tuple[dict[str, Point], dict[Edge, list[Point]]]:
    """Each room's middle, and each join's point in every column from its left room to its right."""
    columns = list(columns_of(flow))
    places = [(n, entry) for n, column in enumerate(columns) for entry in column]
    column_of = {entry: n for n, entry in places if isinstance(entry, str)}
    tracks: dict[Edge, list[Place]] = {}
    for join in flow.joins:
        a, b = sorted((join.first, join.second), key=column_of.__getitem__)
        between = [(n, (a, b)) for n in range(column_of[a] + 1, column_of[b])]
        tracks[a, b] = [(column_of[a], a), *between, (column_of[b], b)]

    main = set(map(frozenset, pairwise(flow.main_path)))
    pulls: dict[Place, list[tuple[Place, float]]] = {place: [] for place in places}
    for edge, track in tracks.items():
        for left, right in pairwise(track):
            # A room follows the one before it more than the one after, so that a branch runs level.
            strength = MAIN if frozenset(edge) in main else 1
            pulls[left].append((right, strength if len(track) > 2 or strength > 1 else 0.2))
            pulls[right].append((left, strength))
    heights = _heights(columns, pulls)
    points: dict[Place, Point] = {
        place: (place[0] * COLUMN, round(height)) for place, height in heights.items()
    }
    ways = {edge: [points[place] for place in track] for edge, track in tracks.items()}
    return {name: points[n, name] for name, n in column_of.items()}, ways


def _heights(
    columns: Sequence[Sequence[Entry]], pulls: dict[Place, list[tuple[Place, float]]]
) -> dict[Place, float]:
    """Again and again, each column's entries move as near to those that pull them as they can."""
    heights = dict.fromkeys(pulls, 0.0)
    for turn in range(ROUNDS):
        for n, column in list(enumerate(columns))[:: -1 if turn % 2 == 0 else 1]:
            lanes = [ROOM_LANE if isinstance(entry, str) else LINE_LANE for entry in column]
            offsets = [0, *accumulate((a + b) / 2 for a, b in pairwise(lanes))]
            blocks: list[tuple[float, float, int]] = []  # Entries that touch, and so move as one.
            for entry, offset in zip(column, offsets, strict=True):
                pulled = pulls[n, entry] or [((n, entry), 1)]
                total = sum((heights[other] - offset) * strength for other, strength in pulled)
                weight, count = sum(strength for _, strength in pulled), 1
                while blocks and blocks[-1][0] / blocks[-1][1] > total / weight:
                    above = blocks.pop()
                    total, weight, count = total + above[0], weight + above[1], count + above[2]
                blocks.append((total, weight, count))
            tops = [total / weight for total, weight, count in blocks for _ in range(count)]
            for entry, top, offset in zip(column, tops, offsets, strict=True):
                heights[n, entry] = top + offset
    return heights


def _line(join: Join, way: list[Point]) -> Shape:
    """A line is level across each column, and bends only in the gaps between them."""
    number, (x, y) = outline.number, way[0]
    path = f"M{number(x)} {number(y)}"
    for (x, y), (far_x, far_y) in pairwise(way):
        bend = (x + far_x) / 2, y, (x + far_x) / 2, far_y, far_x - WIDTH / 2, far_y
        path += f"L{number(x + WIDTH / 2)} {number(y)}C{' '.join(map(number, bend))}"
    return Path(
        path, None, "accent" if join.key else "ink", 1.5, dash=(3, 4) if join.secret else ()
    )


def _lock(join: Join, way: list[Point]) -> Iterator[Shape]:
    """A padlock, and its key's name above the line or above the corner of the room on the right."""
    if not join.key:
        return
    if len(way) > 2:
        x, y = way[len(way) // 2]
        yield Text(_short(join.key), x + 8, y - 7, 10, "accent", "start")
    else:
        (_, before), (right, level) = way
        x, y = right - WIDTH / 2 - 8, level + (before - level) / 9
        yield Text(_short(join.key), x + 8, level - HEIGHT / 2 - 6, 10, "accent", "start")
    yield Path(outline.circle(x, y - 3, 3), stroke="accent", width=1.5)
    yield Path(outline.rectangle(x - 5, y - 3, 10, 8), fill="accent")


def _room(flow: Flow, node: Node, middle: Point) -> Iterator[Shape]:
    (x, y), tags = middle, meant_by(node.tags)
    fill: Colour = "card"
    if SAFE in tags or any(tag in FIGHTS for tag in tags):
        fill = Mix("card", "cool" if SAFE in tags else "accent", 0.14)
    box = outline.rectangle(x - WIDTH / 2, y - HEIGHT / 2, WIDTH, HEIGHT)
    yield Path(box, fill, "ink", 2.5 if node.name in (flow.start, flow.goal) else 1)
    others = ", ".join(tag for tag in node.tags if not node.name.casefold().startswith(tag))
    remark = f"{', '.join(node.keys)} key" if node.keys else others
    yield Text(_short(node.name), x, y - 5.5 * bool(remark), 11, bold=node.name in flow.main_path)
    if remark:
        yield Text(_short(remark, LETTERS + 2), x, y + 7, 9, "accent" if node.keys else "muted")


def _short(text: str, most: int = LETTERS) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
