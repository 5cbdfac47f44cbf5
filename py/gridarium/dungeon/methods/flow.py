"""A map from a flow: a few lines of text that say which room comes after which.

Rooms are built one at a time, outwards from the start. Every place where the next room would fit is
given a cost, and the cheapest wins. A loop is a stretch of rooms that leaves the building and comes
back, so each of them is also pulled towards where it must end. No place is taken that would shut in
a room that still waits for a neighbour. If there is no place left, the map is begun again.

Try: set SNUGNESS to -8 for rooms that keep apart, or CORRIDORS to 1 for a passage to every room.
"""

from collections.abc import Callable, Generator, Iterator
from itertools import pairwise

from gridarium.core.chance import Chance
from gridarium.dungeon.arranging.counts import flow_for
from gridarium.dungeon.arranging.fitting_out import Works
from gridarium.dungeon.arranging.ground import Tiles
from gridarium.dungeon.arranging.layout import Layout, Place
from gridarium.dungeon.arranging.order import Stretch, building_order
from gridarium.dungeon.arranging.siting import beginnings, does_not_fit
from gridarium.dungeon.arranging.suiting import Forms
from gridarium.dungeon.grid import Rect
from gridarium.dungeon.settings import FlowSettings
from gridarium.dungeon.site import Site, Step

# What a place costs, counted in tiles of passage.
OFF_CENTRE = 1.2  # For a door that is not in the middle of its wall.
TURNING = 1.0  # For a turn in the main path.
CROWDING = 0.1  # For each tile close by that belongs to a room that waits for a neighbour.
STRAYING = 0.12  # For each tile from the middle of the map.
# What a place earns.
SNUGNESS = 6  # For sharing all its walls.
SYMMETRY = 2.5  # For being the mirror image of another room.

CORRIDORS = 0.25  # How often a room would rather have a short passage than a shared wall.
STRIDE = 4.5  # About how many tiles nearer to its end each room brings a loop.
PLACES_TRIED = 12
TRIES_AT_A_LOOP = 4
SHORT_PASSAGE = 7
MAPS_COMPARED = 3


def generate(site: Site, settings: FlowSettings, chance: Chance) -> Iterator[Step]:
    flow = site.flow = flow_for(site, settings, chance)

    layouts: list[Layout] = []
    for start, forms in beginnings(site, flow, settings, chance):
        if layout := (yield from arrange(start, forms, chance)):
            layouts.append(layout)
            if len(layouts) == MAPS_COMPARED or not rambling(layout):
                break
    if not layouts:
        raise does_not_fit(site, flow, settings)

    works = Works(site, best := min(layouts, key=rambling), settings)
    for name in best.places:
        works.dig_room(name)
        yield Step("Dig each room in the size and shape that its tags ask for.")
    for join in best.passages:
        works.dig_passage(join)
        yield Step("Dig the passages, and hang the doors.")
    for _ in works.fit_out(chance):
        yield Step("Build the stairs, pillars, pools and bridges.")


def rambling(layout: Layout) -> int:
    """How much too long the passages are. A secret door is best in a shared wall."""
    return sum(
        len(spots) + 10 if join.secret and len(spots) > 1 else max(0, len(spots) - SHORT_PASSAGE)
        for join, spots in layout.passages.items()
    )


def arrange(layout: Layout, forms: Forms, chance: Chance) -> Generator[Step, None, Layout | None]:
    """Add the rest of the flow to its first room, or give up."""
    caption = "Put each room where it costs least. Try a loop again if it closes badly."
    yield layout.step(caption)
    for stretch in building_order(layout.flow, chance):
        fences = layout.fences(stretch.begin, stretch.end) if stretch.end else 0
        results = []
        for tries in range(TRIES_AT_A_LOOP if stretch.end and stretch.rooms else 1):
            result = None
            for result in build(layout, stretch, forms, fences, 1 + tries, chance):
                yield (result or layout).step(caption)
            if result:
                results.append(result)
                if rambling(result) == rambling(layout):
                    break
        if not results:
            return None
        layout = min(results, key=rambling)
    return layout


def build(
    layout: Layout, stretch: Stretch, forms: Forms, fences: Tiles, whim: float, chance: Chance
) -> Iterator[Layout | None]:
    """The layout as it gains each room of a stretch, and None if it gets stuck."""
    begin, rooms, end = stretch
    if end and not rooms:
        closed = layout.joined(begin, end, fences)
        yield closed if closed and not closed.shut_in() else None
    for count, (last, name) in enumerate(pairwise([begin, *rooms]), 1):
        to_come = len(rooms) - count
        cost = costing(layout, last, name, end, to_come, fences, chance)
        closing = None if to_come else end
        lengths = (1, 2, 3, 4, 6) if end else (1, 3, 4)
        options = (
            layout.straight_places(last, forms[name], lengths),
            layout.bent_places(last, forms[name]),
        )
        ranked = (
            place
            for places in options
            for place in sorted(places, key=lambda it: cost(it) + whim * chance.random())[
                :PLACES_TRIED
            ]
        )
        tried = (with_room(layout, last, name, place, closing, fences) for place in ranked)
        yield (grown := next(filter(None, tried), None))
        if not grown:
            return
        layout = grown


def with_room(
    layout: Layout, last: str, name: str, place: Place, closing: str | None, fences: Tiles
) -> Layout | None:
    """The layout with one more room, unless its passages cannot be dug or it shuts a room in."""
    grown = layout.with_next(last, name, place)
    if grown and closing:
        grown = grown.joined(name, closing, fences)
    return grown if grown and not grown.shut_in() else None


def costing(
    layout: Layout,
    last: str,
    name: str,
    end: str | None,
    to_come: int,
    fences: Tiles,
    chance: Chance,
) -> Callable[[Place], float]:
    """What each place would cost for the room that comes after the last one."""
    flow, ground, here = layout.flow, layout.ground, layout.rects[last]
    is_secret = flow.joins_of[last][name].secret
    best_length = 3 if chance.happens(CORRIDORS) and not is_secret else 1
    straight_on = layout.places[last].step if name in flow.main_path else 0
    waiting = sum(layout.body(other) for other in layout.owed if other not in (last, end))
    leads_on = len(flow.joins_of[name]) - (2 if end else 1)
    neighbours = [layout.rects[other] for other in flow.joins_of[last] if other in layout.rects]
    images = [image for rect in neighbours for image in mirror_images(rect, here)]
    awaiting = layout.awaiting(last, name) if end else []
    floods = layout.floods_from(end, fences) if end else []

    def cost(place: Place) -> float:
        rect = layout.rect(place)
        total = abs(place.length - best_length) * (20 if is_secret else 1.0)
        total += OFF_CENTRE * (min(1, place.off_centre[0]) + min(1, place.off_centre[1]))
        total += TURNING * (straight_on not in (0, place.step))
        total += CROWDING * layout.crowding(place, waiting)
        total -= SYMMETRY * (rect in images)
        if leads_on:
            total += CROWDING * leads_on * layout.crowding(place, layout.taken | ground.rim) / 4
        total -= SNUGNESS * layout.snugness(place, layout.taken) / (1 + leads_on)
        row, column = rect.middle
        total += STRAYING * (abs(row - ground.rows / 2) + abs(column - ground.columns / 2))
        if end:
            total += max(0, layout.passage_length(place, floods) - 1 - STRIDE * to_come)
            total += sum(max(0, apart(rect, it) - 1 - STRIDE * n) / 2 for it, n in awaiting)
        return total

    return cost


def mirror_images(rect: Rect, about: Rect) -> list[Rect]:
    """A room as it would be on the other side of each of another room's two axes."""
    row = 2 * about.row + about.rows - rect.row - rect.rows
    column = 2 * about.column + about.columns - rect.column - rect.columns
    return [rect._replace(row=row), rect._replace(column=column)]


def apart(a: Rect, b: Rect) -> int:
    """The rows and columns of rock that lie between two rooms."""
    rows = max(a.row - b.row - b.rows, b.row - a.row - a.rows, 0)
    return rows + max(a.column - b.column - b.columns, b.column - a.column - a.columns, 0)
