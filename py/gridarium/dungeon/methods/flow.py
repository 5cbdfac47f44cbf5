"""A map from a flow: a few lines of text that say which room comes after which.

Rooms are built one at a time, outwards from the start. Every place where the next room would fit is
given a cost, and the cheapest wins. A loop is a stretch of rooms that leaves the building and comes
back, so each of them is also pulled towards where it must end. No place is taken that would shut in
a room that still waits for a neighbour. If there is no place left, the map is begun again.

A `Layout` is the map so far, and a `Place` is a room's form at one spot. A set of tiles is a whole
number with a bit for each tile, so `a & b` is their overlap and `bit_count()` is its size.

Try: set SNUGNESS to -8 for rooms that keep apart, or CORRIDORS to 1 for a passage to every room.
"""

import math
from collections.abc import Callable, Generator, Iterator
from heapq import nsmallest
from itertools import pairwise

from gridarium.core.chance import Chance
from gridarium.dungeon.arranging.counts import flow_for
from gridarium.dungeon.arranging.fitting_out import Works
from gridarium.dungeon.arranging.layout import Layout, Place
from gridarium.dungeon.arranging.order import Move, building_order
from gridarium.dungeon.arranging.siting import beginnings, does_not_fit
from gridarium.dungeon.arranging.suiting import Forms, is_entered_by_its_end
from gridarium.dungeon.grid import Rect
from gridarium.dungeon.settings import FlowSettings
from gridarium.dungeon.site import Site, Step

Cost = Callable[[Place], float]

# What a place costs, counted in tiles of passage.
OFF_CENTRE = 1.2  # For a door that is not in the middle of its wall.
TURNING = 1.2  # For a turn in the main path.
BROADSIDE = 3  # For coming into a hall by a long wall, and not at its end.
NOT_CROSSING = 6  # For leaving a room with a chasm by the bank on which one came in.
CROWDING = 0.06  # For each tile close by, if this room or that one waits for a neighbour.
SMOTHERING = 4  # For covering all the doorways of a room, for each neighbour that it waits for.
STRAYING = 0.12  # For each tile from the middle of the map.
# What a place earns.
SNUGNESS = 6  # For sharing all its walls.
SYMMETRY = 2.5  # For being the mirror image of another room.

CORRIDORS = 0.25  # How often a room would rather have a short passage than a shared wall.
STRIDE = 4.5  # About how many tiles nearer to its end each room brings a loop.
SHORT_PASSAGE = 7
SHORTLIST = 20  # How many places get a closer look.
TRIES_AT_A_LOOP = 3
PATIENCE = 34  # After this many steps, and two for each room, any finished map will do.


def generate(site: Site, settings: FlowSettings, chance: Chance) -> Iterator[Step]:
    flow = site.flow = flow_for(site, settings, chance)

    best: Layout | None = None
    patience = PATIENCE + 2 * len(flow.nodes)
    for start, forms in beginnings(site, flow, settings, chance):
        for layout in arrange(start, forms, rambling(best) if best else math.inf, chance):
            yield layout.step("Put each room where it costs least, and try again if loops wander.")
            patience -= 1
            if best and patience < 0:
                break
        is_whole = len(layout.passages) == len(flow.joins)
        if is_whole and not (best and rambling(best) <= rambling(layout)):
            best = layout
        if best and (patience < 0 or not rambling(best)):
            break
    if not best:
        raise does_not_fit(site, flow, settings)

    works = Works(site, best, settings)
    for name in best.places:
        works.dig_room(name)
        yield Step("Dig each room in the size and shape that its tags ask for.")
    for join in best.passages:
        works.dig_passage(join)
        yield Step("Dig the passages, and hang the doors.")
    for _ in works.fit_out(chance):
        yield Step("Build the stairs, pillars, pools and bridges.")


def rambling(layout: Layout) -> int:
    """How much the passages wander. A secret door is best in a shared wall."""
    total = 0
    for join, spots in layout.passages.items():
        if len(spots) > 1:
            bends = sum(a != b for a, b in pairwise(b - a for a, b in pairwise(spots)))
            total += max(0, len(spots) - SHORT_PASSAGE) + max(0, bends - 1) + 20 * join.secret
    return total


def arrange(layout: Layout, forms: Forms, to_beat: float, chance: Chance) -> Iterator[Layout]:
    """The layout as it grows from its first room, until it is whole, stuck, or sure to lose."""
    yield layout
    for moves in building_order(layout.flow, chance):
        # A loop has several moves, and the best of a few tries is kept. Each try has more whim.
        results = []
        for tries in range(TRIES_AT_A_LOOP if len(moves) > 1 else 1):
            if result := (yield from build(layout, moves, forms, 1 + 2 * tries, chance)):
                results.append(result)
                if rambling(result) == rambling(layout):
                    break
        if not results or rambling(best := min(results, key=rambling)) >= to_beat:
            yield layout
            return
        layout = best
        if layout is not result:
            yield layout


def build(
    layout: Layout, moves: list[Move], forms: Forms, whim: float, chance: Chance
) -> Generator[Layout, None, Layout | None]:
    """Make some moves, each of which adds a room or closes a loop. Return None if one fails."""
    for move in moves:
        if move.opens_a_loop:
            layout = layout.fenced(move.last, move.end)
        if move.room in layout.places:
            options = iter([layout.joined(move.last, move.room, layout.fences)])
        else:
            places = cheapest_first(layout, move, forms, whim, chance)
            options = (layout.with_next(move, place) for place in places)
        if not (grown := next((it for it in options if it and not it.shut_in()), None)):
            return None
        yield (layout := grown)
    return layout


def cheapest_first(
    layout: Layout, move: Move, forms: Forms, whim: float, chance: Chance
) -> Iterator[Place]:
    """The best places at the end of a straight passage, and then some where it must bend.

    Up to `whim` is added to each cost by chance, so that no two maps are alike.
    """
    at_a_glance, closer = cost_of_the_way(layout, move, chance), cost_of_the_site(layout, move)
    for find in layout.straight_places, layout.bent_places:
        priced = (
            (at_a_glance(it) + whim * chance.random(), it) for it in find(move, forms[move.room])
        )
        shortlist = nsmallest(SHORTLIST, priced, key=lambda pair: pair[0])
        shortlist.sort(key=lambda pair: pair[0] + closer(pair[1]))
        yield from (place for _, place in shortlist[: SHORTLIST // 2])


def cost_of_the_way(layout: Layout, move: Move, chance: Chance) -> Cost:
    """What the passage to a place would cost, and the one that must then close its loop."""
    flow = layout.flow
    is_secret = flow.joins_of[move.last][move.room].secret
    best_length = 3 if chance.happens(CORRIDORS) and not is_secret else 1
    straight_on = layout.places[move.last].step if move.room in flow.main_path else 0
    turning = TURNING * (3 if len(flow.joins_of[move.last]) == 4 else 1)  # Worst at a crossing.
    far_bank = layout.far_bank(move.last)
    is_grand = move.room == flow.goal or is_entered_by_its_end(flow.node[move.room])
    reach = 1 + STRIDE * move.rooms_to_come
    way_home = layout.passage_lengths(move.end) if move.end else None

    def cost(place: Place) -> float:
        total = abs(place.length - best_length) * (20 if is_secret else 1.0)
        total += OFF_CENTRE * place.off_centre + turning * (straight_on not in (0, place.step))
        total += BROADSIDE * (is_grand and place.is_broadside)
        total += NOT_CROSSING * (not far_bank & 1 << place.door)
        return total + max(0, way_home(place) - reach) if way_home else total

    return cost


def cost_of_the_site(layout: Layout, move: Move) -> Cost:
    """What a place would cost for its surroundings, and for the rooms that are still to come."""
    ground, joins_of = layout.ground, layout.flow.joins_of
    # A room that leads on to others needs space about it. A dead end can be tucked in.
    leads_on = len(joins_of[move.room]) - (2 if move.end else 1)
    waiting = layout.waiting_after(move)
    in_the_way = sum(layout.body(name) for name in waiting if name not in (move.last, move.end))
    doorways = [(layout.doorways(layout.places[name]), count) for name, count in waiting.items()]
    siblings = [layout.rects[name] for name in joins_of[move.last] if name in layout.rects]
    images = [it for rect in siblings for it in mirror_images(rect, layout.rects[move.last])]
    loop_ends = layout.loop_ends(move) if move.end else []

    def cost(place: Place) -> float:
        rect, skin, elbow_room = layout.surroundings(place)
        row, column = rect.middle
        snugness = (skin & layout.taken).bit_count() / (2 * (rect.rows + rect.columns))
        total = STRAYING * (abs(row - ground.rows / 2) + abs(column - ground.columns / 2))
        total -= SNUGNESS * snugness / (1 + leads_on) + SYMMETRY * (rect in images)
        total += CROWDING * (elbow_room & in_the_way).bit_count()
        if leads_on:
            total += CROWDING * leads_on * (elbow_room & layout.blocked).bit_count() / 4
        for tiles, count in doorways:
            if covered := skin & tiles:
                total += SMOTHERING * count * covered.bit_count() / tiles.bit_count()
        for other, rooms_between in loop_ends:
            total += max(0, apart(rect, other) - 1 - STRIDE * rooms_between)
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
