"""Rooms as people build them: wall to wall, along an axis, and often in matching pairs.

A line of rooms runs from the entrance to a great hall. Wings grow from it, each room where it
shares the most wall, and with its mirror image if that fits too. Rooms that have come to face each
other are then joined, which makes loops.

Try: set PAIRING to 0 for a warren with no plan, or TURNING to 0 for one long nave.
"""

import math
from collections.abc import Iterator
from itertools import product

from gridarium.core.chance import Chance
from gridarium.dungeon.grid import SIDES, Rect
from gridarium.dungeon.masonry import Building, Wing
from gridarium.dungeon.settings import CompactSettings
from gridarium.dungeon.site import Site, Sketch, Step

TURNING = 0.3  # How often the main line turns a corner.
PAIRING = 0.8  # How often a room is built together with its mirror image.
ROUNDING = 0.6  # How often a large square room is made round.
PILLARING = 0.6
FLOODING = 0.4
PASSAGES = (1, 1, 1, 1, 1, 3, 3, 4)  # Their lengths. One of 1 is a door in a shared wall.
GREAT_HALLS = ((7, 9), (7, 7), (9, 9), (5, 9))  # Each is a width and a depth.
HALLS = ((5, 5), (5, 7), (7, 5), (3, 5), (7, 7), (5, 4), (5, 6))
ROOMS = ((3, 3), (3, 4), (3, 5), (5, 3), (5, 4), (5, 5), (5, 5), (5, 7), (7, 4), (3, 6))
CLOSETS = ((3, 3),)
PROPOSALS = 16


def generate(site: Site, settings: CompactSettings, chance: Chance) -> Iterator[Step]:
    building, count = Building(site), settings.room_count(chance)
    roomy = site.inside.area >= 50 * count and min(site.inside[2:]) >= 7

    for _ in main_line(building, round(1.4 * math.sqrt(count)), roomy, chance):
        yield Step("Build a line of rooms, from the entrance to a great hall.")
    great_hall = building.wings[-1]

    additions = wings(building, ROOMS if roomy else CLOSETS, chance)
    while len(building.wings) < count and (added := next(additions, None)):
        for wing in added[: count - len(building.wings)]:
            building.add(wing)
        shown = Sketch(chosen_rects=[wing.rect for wing in added if wing.rect in site.rooms])
        yield Step("Add rooms wall to wall, in mirrored pairs where both fit.", shown)

    # The great hall keeps its one way in, so that the last key has something to open.
    spare = chance.shuffled(building.short_cuts(avoid=great_hall))
    for passage in sorted(spare, key=len)[: math.ceil(settings.loops * len(spare))]:
        if building.is_clear(passage):
            building.tunnel(passage)
            yield Step("Join rooms that face each other, making loops.")

    for wing in building.wings:
        if wing.rect.area >= 30 and chance.happens(PILLARING):
            site.pillars += wing.pillars()
    if count > 3 and chance.happens(FLOODING):
        building.flood(chance.choice(building.wings[1:] or building.wings), chance)
    if count > 1 and building.is_dead_end(great_hall):
        site.goal = great_hall.far_end
    yield Step("Raise pillars in the halls, and let some water in.")


def main_line(building: Building, length: int, roomy: bool, chance: Chance) -> Iterator[None]:
    building.add(entrance(building.site, chance))
    yield
    for number in range(2, length + 1):
        last = building.wings[-1]
        sizes = chance.shuffled(HALLS) * roomy
        if number == length and roomy:
            sizes = chance.shuffled(GREAT_HALLS) + sorted(HALLS, key=math.prod, reverse=True)
        turns = chance.shuffled(last.sideways)
        headings = [*turns, last.heading] if chance.happens(TURNING) else [last.heading, *turns]
        lengths = chance.choice(PASSAGES) if roomy else 1, 1
        options = (
            last.leading_to(heading, 0, passage, size, chance.happens(ROUNDING))
            for size, heading, passage in product([*sizes, *CLOSETS], headings, lengths)
        )
        if not (wing := next(filter(building.fits, options), None)):
            return
        building.add(wing)
        yield


def entrance(site: Site, chance: Chance) -> Wing:
    """A small room that faces the middle: at the stairs from above, or else at an edge."""
    inside = site.inside
    middle_row, middle_column = inside.middle
    ends = [(middle_row, 1), (middle_row, inside.columns)] * (2 * inside.columns > inside.rows)
    ends += [(inside.rows, middle_column)] * (2 * inside.rows > inside.columns)
    row, column = site.start = site.start or chance.choice(ends)
    down, right = max(
        SIDES.values(), key=lambda to: to[0] * (middle_row - row) + to[1] * (middle_column - column)
    )
    top = max(1, min(row + down - 1, inside.rows - 2))
    left = max(1, min(column + right - 1, inside.columns - 2))
    return Wing(Rect(top, left, 3, 3), (down, right))


def wings(
    building: Building, sizes: tuple[tuple[int, int], ...], chance: Chance
) -> Iterator[list[Wing]]:
    """One room or a pair at a time. When no more fit, closets fill what space is left."""
    great_hall = building.wings[-1]
    parents = building.wings[:-1]
    while parents:
        # Taking the earlier of two keeps the building close about its main line.
        place = min(chance.below(len(parents)), chance.below(len(parents)))
        options = [proposal(parents[place], sizes, chance) for _ in range(PROPOSALS)]
        pairing = chance.happens(PAIRING)
        if groups := [building.with_twin(each, pairing) for each in filter(building.fits, options)]:
            if not any(building.short_cuts(avoid=great_hall)):
                looping = [it for it in groups if building.would_close_a_loop(it[0], great_hall)]
                groups = looping or groups
            best = max(groups, key=lambda group: len(group) + building.snugness(group[0]))
            yield best
            parents += best
        else:
            del parents[place]
    yield from closets(building, great_hall)


def closets(building: Building, great_hall: Wing) -> Iterator[list[Wing]]:
    """The smallest room at every place that will take one; off the great hall last of all."""
    for waiting in [wing for wing in building.wings if wing != great_hall], [great_hall]:
        for parent in waiting:
            for heading in SIDES.values():
                for offset in parent.offsets(heading):
                    if building.fits(wing := parent.leading_to(heading, offset, 1, (3, 3))):
                        yield [wing]
                        waiting.append(wing)


def proposal(parent: Wing, sizes: tuple[tuple[int, int], ...], chance: Chance) -> Wing:
    """A room that might be built next to another. Most doors are in the middle of a wall."""
    heading = chance.choice([parent.heading, *parent.sideways])
    offset = chance.choice(parent.offsets(heading)) if chance.happens(0.35) else 0
    passage = chance.choice(PASSAGES) if sizes != CLOSETS else 1
    rounded = chance.happens(ROUNDING)
    return parent.leading_to(heading, offset, passage, chance.choice(sizes), rounded)
