"""A flow as a diagram: its main path from left to right, and the other rooms in lanes beside it."""

from collections.abc import Iterator
from itertools import count

from gridarium.core.search import Cell, distances, downhill
from gridarium.draw import outline
from gridarium.draw.palette import Colour, Mix
from gridarium.draw.scene import Box, Path, Scene, Shape, Text
from gridarium.dungeon.flow.graph import Flow, Join, Node
from gridarium.dungeon.tags import FIGHTS, SAFE, meant_by

Point = tuple[float, float]

WIDTH, HEIGHT = 76, 30  # Of a room's box, in pixels.
COLUMN, LANE = 108, 50
LETTERS = 13  # A longer name is cut short.


def flow_scene(flow: Flow) -> Scene:
    places = _places(flow)
    middles = {name: (column * COLUMN, lane * LANE) for name, (lane, column) in places.items()}
    ways = [_way(middles[join.first], middles[join.second]) for join in flow.joins]
    shapes = [_line(join, way) for join, way in zip(flow.joins, ways, strict=True)]
    rooms = [it for node in flow.nodes for it in _room(flow, node, middles[node.name])]
    locks = [it for join, way in zip(flow.joins, ways, strict=True) for it in _lock(join, way)]
    xs, ys = zip(*middles.values(), *map(_halfway, ways), strict=True)
    box = Box(
        min(xs) - WIDTH / 2,
        min(ys) - HEIGHT / 2,
        max(xs) - min(xs) + WIDTH,
        max(ys) - min(ys) + HEIGHT,
    )
    title = f"The flow from {flow.start} to {flow.goal}, as a graph"
    return Scene(box.grown(10), (*shapes, *rooms, *locks), title, background=None)


def _places(flow: Flow) -> dict[str, Cell]:
    """Each room's lane and column. A side way takes the nearest lane that is free all along."""
    places = {name: (0, column) for column, name in enumerate(dict.fromkeys(flow.main_path))}
    queue = list(places)
    for name in queue:
        for first in (other for other in flow.joins_of[name] if other not in places):
            chain, end = _side_way(flow, name, first, places)
            lane, column = places[name]
            heading = -1 if end and places[end][1] < column else 1
            span = abs(places[end][1] - column) if end else 0
            column += heading * (span > len(chain) - 1)
            taken = set(places.values())
            options = (
                [(lane + side * away, column + way * (shift + n)) for n in range(len(chain))]
                for away in count(1)
                for shift in range(min(away + 1, 3))
                for way in (heading, -heading)[: 1 if end else 2]
                for side in ((-1, 1) if lane < 0 else (1, -1))
            )
            places |= zip(chain, next(filter(taken.isdisjoint, options)), strict=True)
            queue += chain
    return places


def _side_way(
    flow: Flow, origin: str, first: str, places: dict[str, Cell]
) -> tuple[list[str], str]:
    """The rooms from one that has no place yet, and the placed room that they lead back to."""

    def unplaced(name: str) -> list[str]:
        return [other for other in flow.joins_of[name] if other not in places]

    steps = distances([first], unplaced)
    ends = (
        (name, other)
        for name in steps
        for other in flow.joins_of[name]
        if other in places and (name, other) != (first, origin)
    )
    last, end = next(ends, (list(steps)[-1], ""))
    return downhill(last, steps, unplaced)[::-1], end


def _way(a: Point, b: Point) -> list[Point]:
    """The four points of a curve between two rooms, which bows round any that lie between."""
    (x, y), (far_x, far_y) = a, b
    if y == far_y and abs(far_x - x) > COLUMN:
        bow = (0.85 if y > 0 else -0.85) * LANE
        return [a, (x, y + bow), (far_x, y + bow), b]
    if x == far_x and abs(far_y - y) > LANE:
        return [a, (x - 0.7 * COLUMN, y), (x - 0.7 * COLUMN, far_y), b]
    return [a, (x, (y + far_y) / 2), (far_x, (y + far_y) / 2), b]


def _halfway(way: list[Point]) -> Point:
    x, y = ((a + 3 * b + 3 * c + d) / 8 for a, b, c, d in zip(*way, strict=True))
    return x, y


def _line(join: Join, way: list[Point]) -> Shape:
    start, *others = (f"{outline.number(x)} {outline.number(y)}" for x, y in way)
    dash = (3, 4) if join.secret else ()
    return Path(
        f"M{start}C{' '.join(others)}", None, "accent" if join.key else "ink", 1.5, dash=dash
    )


def _lock(join: Join, way: list[Point]) -> Iterator[Shape]:
    if join.key:
        x, y = _halfway(way)
        yield Path(outline.circle(x, y - 3, 3), stroke="accent", width=1.5)
        yield Path(outline.rectangle(x - 5, y - 3, 10, 8), fill="accent")
        if way[0][1] == way[-1][1] and abs(way[0][0] - way[-1][0]) == COLUMN:
            yield Text(_short(join.key), x, y - HEIGHT / 2 - 6, 10, "accent")
        else:
            yield Text(_short(join.key), x + 9, y, 10, "accent", "start")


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
