"""A map from a flow: a few lines of text that say which room comes after which.

Rooms are built one at a time. Each place where the next room would fit is given a cost, and the
cheapest wins. A loop is a stretch of rooms that leaves the building and comes back, so each of them
is also pulled towards where it must end. Most loops are first drawn roughly, and each of their
rooms aims for its place in that draft. No place is taken that would shut in a room that still waits
for a neighbour. If there is no place left, or the passages wander, the map is begun again.

A `Layout` is the map so far, and a `Place` is a room's form at one spot. A set of tiles is a whole
number with a bit for each tile, so `a & b` is their overlap and `bit_count()` is its size.

Try: set SNUGNESS to -8 for rooms that keep apart, or CORRIDORS to 1 for a passage to every room.
"""

import math
from collections.abc import Callable, Generator, Iterable, Iterator

from gridarium.core.chance import Chance
from gridarium.dungeon.arranging.counts import flow_for
from gridarium.dungeon.arranging.fitting_out import Works
from gridarium.dungeon.arranging.layout import Layout, Place, Way
from gridarium.dungeon.arranging.order import MOST_SPACING, Move, Order, Stage
from gridarium.dungeon.arranging.search import STRIDE, Search
from gridarium.dungeon.arranging.siting import beginnings, does_not_fit, with_draft
from gridarium.dungeon.arranging.suiting import Forms, is_entered_by_its_end
from gridarium.dungeon.grid import Rect
from gridarium.dungeon.settings import FlowSettings
from gridarium.dungeon.site import Site, Step

# What a place costs, counted in tiles of passage.
OFF_CENTRE = 1.2  # For a door that is not in the middle of its wall.
TURNING = 1.2  # For a turn in the main path.
BENDING = 3  # For a passage that is not straight.
BROADSIDE = 3  # For coming into a hall by a long wall, and not at its end.
NOT_CROSSING = 6  # For leaving a room with a chasm by the bank on which one came in.
CROWDING = 0.06  # For each tile close by, if this room or that one waits for a neighbour.
SMOTHERING = 4  # For covering all the doorways of a room, for each neighbour that it waits for.
STRAYING = 0.12  # For each tile from the middle of the map.
MISSING = 1.3  # For each tile from where a draft has the room.
DRAFTED = 0.4  # For each tile of passage to such a room, since the draft has allowed for it.
# What a place earns.
SNUGNESS = 6  # For sharing all its walls.
SYMMETRY = 2.5  # For being the mirror image of another room.

CORRIDORS = 0.25  # How often a room would rather have a short passage than a shared wall.
SHORTLIST = 16  # How many places get a close look. The last room of a loop has twice as many.
TRIES_AT_A_LOOP = 2
# A map whose passages wander is redone, but more and more wandering is put up with as steps go by.
PATIENCE = 8  # Steps for each room.
STEPS_TO_BEGIN = 6  # Beginning again takes as long as this many steps.
GOOD_ENOUGH = 8  # The wandering that will do by then.
OVERTIME = 20  # A flow with more rooms than this may go on for longer, up to twice as long.


def generate(site: Site, settings: FlowSettings, chance: Chance) -> Iterator[Step]:
    flow = site.flow = flow_for(site, settings, chance)
    order = Order(flow, chance, from_the_start=bool(site.start))

    best: Layout | None = None
    steps, patience = 0, PATIENCE * len(flow.nodes)
    most = patience * min(2, max(1, len(flow.nodes) / OVERTIME))
    for first, forms in beginnings(site, flow, order, settings, chance):
        steps += STEPS_TO_BEGIN
        stages = order.stages(
            forms, spacing=1 if best else min(MOST_SPACING, 1 + steps / patience / 3)
        )
        for layout in arrange(first, stages, forms, best.rambling if best else math.inf, chance):
            yield layout.step("Put each room where it costs least, and try again if loops wander.")
            if (steps := steps + 1) > most and best:
                break
        is_whole = len(layout.passages) == len(flow.joins)
        if is_whole and not (best and best.rambling <= layout.rambling):
            best = layout
        if best and (steps > most or best.rambling <= GOOD_ENOUGH * (steps / patience) ** 2):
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


def arrange(
    layout: Layout, stages: Iterable[Stage], forms: Forms, to_beat: float, chance: Chance
) -> Iterator[Layout]:
    """The layout as it grows from its first room, until it is whole, stuck, or sure to lose."""
    yield layout
    for moves, draft in stages:
        if draft:
            layout = with_draft(layout, draft, moves[0].last, chance)
        # A loop has several moves. If they get stuck they are tried again, with more whim.
        for tries in range(TRIES_AT_A_LOOP if len(moves) > 1 else 1):
            if built := (yield from build(layout, moves, forms, 1 + 3 * tries, chance)):
                break
        if not built or built.rambling >= to_beat:
            return
        layout = built


def build(
    layout: Layout, moves: list[Move], forms: Forms, whim: float, chance: Chance
) -> Generator[Layout, None, Layout | None]:
    """Make some moves, each of which adds a room or closes a loop. Return None if one fails.

    Each place that is tried is yielded, even if it is then given up.
    """
    for move in moves:
        is_bare = move.room in layout.places
        if move.end and (is_bare or move is moves[0]):
            # A draft shows a loop which way to go round the building. Without one, fences do.
            is_drafted = move.last in layout.aims and move.room in layout.aims and whim == 1
            layout = layout.but(fences=0) if is_drafted else layout.fenced(move.last, move.end)
        if is_bare:
            options = iter([layout.joined(move.last, move.room, layout.fences)])
        else:
            places = cheapest_first(layout, move, forms, whim, chance)
            options = (layout.with_next(move, place) for place in places)
        for grown in options:
            yield grown or layout
            if grown and not grown.shut_in():
                layout = grown
                break
        else:
            return None
    return layout


def cheapest_first(
    layout: Layout, move: Move, forms: Forms, whim: float, chance: Chance
) -> Iterator[Place]:
    """The best places at the ends of the best passages, and then some that are harder to reach.

    Up to `whim` is added to each cost by chance, so that no two maps are alike.
    """
    way_cost, place_cost = cost_of_the_way(layout, move, chance), cost_of_the_place(layout, move)
    search = Search(layout, move, forms[move.room])
    costs = {way: way_cost(way) + whim * chance.random() for way in search.ways()}
    ways = sorted(costs, key=lambda way: costs[way] + search.detour(way))

    def cost(place: Place) -> float:
        return costs.get(place.way, BENDING + DRAFTED * place.way.length) + place_cost(place)

    for shortlist in search.shortlists(ways, SHORTLIST * (2 if move.closes_a_loop else 1)):
        yield from sorted(shortlist, key=cost)[: 3 + 3 * round(whim)]


def cost_of_the_way(layout: Layout, move: Move, chance: Chance) -> Callable[[Way], float]:
    """What a straight passage out of the last room would cost."""
    flow = layout.flow
    is_secret = flow.joins_of[move.last][move.room].secret
    best_length = 3 if chance.happens(CORRIDORS) and not is_secret else 1
    per_tile = 20 if is_secret else DRAFTED if move.room in layout.aims else 1
    straight_on = layout.places[move.last].way.step if move.room in flow.main_path else 0
    turning = TURNING * (3 if len(flow.joins_of[move.last]) == 4 else 1)  # Worst at a crossing.
    far_bank = layout.far_bank(move.last)

    def cost(way: Way) -> float:
        total = per_tile * abs(way.length - best_length) + OFF_CENTRE * way.off_centre
        total += turning * (straight_on not in (0, way.step))
        return total + NOT_CROSSING * (not far_bank >> way.door & 1)

    return cost


def cost_of_the_place(layout: Layout, move: Move) -> Callable[[Place], float]:
    """What a place would cost for its surroundings, and for the rooms that are still to come."""
    ground, flow, joins_of = layout.ground, layout.flow, layout.flow.joins_of
    is_grand = move.room == flow.goal or is_entered_by_its_end(flow.node[move.room])
    # A room that leads on to others needs space about it. A dead end can be tucked in.
    leads_on = len(joins_of[move.room]) - (2 if move.end else 1)
    waiting = layout.waiting_after(move)
    in_the_way = sum(layout.body(name) for name in waiting if name not in (move.last, move.end))
    doorways = [(layout.doorways(layout.places[name]), count) for name, count in waiting.items()]
    siblings = [layout.rects[name] for name in joins_of[move.last] if name in layout.rects]
    images = [it for rect in siblings for it in mirror_images(rect, layout.rects[move.last])]
    aim = layout.aims.get(move.room)
    reach = 1 + STRIDE * move.rooms_to_come
    heads_home = move.closes_a_loop or (move.end and not aim)
    way_home = layout.passage_lengths(move.end, reach) if heads_home else None
    loop_ends = layout.loop_ends(move) if move.end and not aim else []

    def cost(place: Place) -> float:
        rect, skin, elbow_room = layout.surroundings(place)
        row, column = rect.row + rect.rows / 2, rect.column + rect.columns / 2
        total = OFF_CENTRE * place.off_centre + BROADSIDE * (is_grand and place.is_broadside)
        if aim:
            total += MISSING * max(0, abs(complex(column, row) - aim.point) - aim.leeway)
        else:
            total += STRAYING * (abs(row - ground.rows / 2) + abs(column - ground.columns / 2))
        snugness = (skin & layout.taken).bit_count() / (2 * (rect.rows + rect.columns))
        total -= SNUGNESS * snugness / (1 + leads_on) + SYMMETRY * (rect in images)
        total += CROWDING * (elbow_room & in_the_way).bit_count()
        if leads_on:
            total += CROWDING * leads_on * (elbow_room & layout.blocked).bit_count() / 4
        for tiles, count in doorways:
            if covered := skin & tiles:
                total += SMOTHERING * count * covered.bit_count() / tiles.bit_count()
        if way_home:
            total += max(0, way_home(place) - reach)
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
