"""Lines up a lower floor with the stairs that come down to it, whatever method dug it.

The floor is mirrored so that the stairs land well: in a room, and near the method's own start.
"""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from itertools import product

from gridarium.core.search import Cell, distances, downhill
from gridarium.dungeon.grid import DOOR, FLOOR, ROCK, Rect, around, gap
from gridarium.dungeon.plan import mirrored_plan
from gridarium.dungeon.refusals import ShortfallError
from gridarium.dungeon.site import Site

NEAR_ENOUGH = 0.2  # Of the way across the map, for the method's own goal to be far still.


def mirror_images(site: Site) -> Iterator[Site]:
    """The site flipped each way, or only unflipped if it has a piece that may not turn."""
    fixed = {each.name for each in site.templates if not each.may_turn}
    flips = (False, True) if fixed.isdisjoint(site.rooms.values()) else (False,)
    for down, across in product(flips, repeat=2):
        yield mirrored(site, down, across)


def landed(
    site: Site,
    stairs: Cell,
    number: int,
    *,
    anyhow: bool,
    images_of: Callable[[Site], Iterator[Site]] = mirror_images,
) -> Site:
    """The site with its start at the stairs. Unless `anyhow`, only if they land well."""
    if site.start == stairs:
        if _is_free(site, stairs) and _lands_well(site, stairs):
            return site
        site.start = None  # The method took no notice of the start that was set.
    images = [image for image in images_of(site) if _is_free(image, stairs)]
    images.sort(key=lambda image: (not _lands_well(image, stairs), image[stairs] != FLOOR))
    for image in images:
        if _lands_well(image, stairs) or (anyhow and _dig_out(image, stairs)):
            if not _is_near_start(image, stairs):
                image.goal = None
            image.start = stairs
            return image
    raise ShortfallError(
        f"The stairs found nowhere to land on floor {number}.", "floors", number - 1
    )


def _is_free(site: Site, cell: Cell) -> bool:
    marked = any(marker.cell == cell for marker in site.markers)
    by_a_door = any(site[other] == DOOR for other in (cell, *around(cell)))
    return not (marked or by_a_door or cell == site.goal)


def _is_near_start(site: Site, cell: Cell) -> bool:
    return not site.start or gap(site.start, cell) <= NEAR_ENOUGH * (site.rows + site.columns)


def _lands_well(site: Site, stairs: Cell) -> bool:
    """Whether the stairs land on floor near the method's start.

    They must also be in a room, unless that start is in none.
    """

    def indoors(cell: Cell) -> bool:
        return any(rect.holds(cell) for rect in site.rooms)

    start = site.start if site.start != stairs else None
    housed = indoors(stairs) or (start is not None and not indoors(start))
    return site[stairs] == FLOOR and housed and _is_near_start(site, stairs)


def _dig_out(site: Site, stairs: Cell) -> bool:
    """Dig from the stairs to the nearest floor, keeping clear of the walls that hold doors."""

    def onward(cell: Cell) -> list[Cell]:
        beside = filter(site.inside.holds, around(cell)) if site[cell] == ROCK else ()
        return [other for other in beside if site[other] == FLOOR or _is_free(site, other)]

    steps = distances([stairs], onward)
    end = next((cell for cell in steps if site[cell] == FLOOR), None)
    if end is None:
        return False
    for cell in downhill(end, steps, lambda at: [c for c in around(at) if site[c] == ROCK]):
        site[cell] = FLOOR
    return True


def mirrored(site: Site, down: bool, across: bool) -> Site:
    def tile(cell: Cell) -> Cell:
        row, column = cell
        return site.rows - 1 - row if down else row, site.columns - 1 - column if across else column

    def rect(old: Rect) -> Rect:
        row, column, rows, columns = old
        top = site.rows - row - rows if down else row
        return Rect(top, site.columns - column - columns if across else column, rows, columns)

    image = copy(site)
    image.tiles = [line[:: -1 if across else 1] for line in site.tiles[:: -1 if down else 1]]
    image.rooms = {rect(old): template for old, template in site.rooms.items()}
    image.tags = {rect(old): tags for old, tags in site.tags.items()}
    image.names = {rect(old): name for old, name in site.names.items()}
    image.round_rooms = [*map(rect, site.round_rooms)]
    image.water = [*map(tile, site.water)]
    image.markers = [replace(marker, cell=tile(marker.cell)) for marker in site.markers]
    image.pillars = [
        (site.rows - y if down else y, site.columns - x if across else x) for y, x in site.pillars
    ]
    image.start, image.goal = (cell and tile(cell) for cell in (site.start, site.goal))
    image.plan = mirrored_plan(site.plan, down=down, across=across) if down or across else site.plan
    return image
