"""The map that a flow is built on: how large it is, how large its rooms, and where they begin."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.core.search import Cell
from gridarium.dungeon.arranging.draft import Aim, Draft
from gridarium.dungeon.arranging.forms import Form
from gridarium.dungeon.arranging.ground import Ground
from gridarium.dungeon.arranging.layout import Layout, Place, middle_of
from gridarium.dungeon.arranging.order import Order
from gridarium.dungeon.arranging.suiting import MOST_SQUEEZE, Forms, area_of, forms_for
from gridarium.dungeon.flow.graph import Flow
from gridarium.dungeon.flow.reading import read_flow
from gridarium.dungeon.grid import Rect, bounds
from gridarium.dungeon.refusals import ShortfallError
from gridarium.dungeon.settings import LONGEST_SIDE, FlowSettings
from gridarium.dungeon.site import Site
from gridarium.dungeon.template import Template

MOST_TRIES = 40
TRIES_TO_A_SQUEEZE, TRIES_TO_A_MAP = 6, 3
ROOMY, SHARED_BY_FLOORS = 4.2, 3.2  # Tiles of map for each tile of a room.
FULLEST, HOPELESS = 0.58, 0.9  # Shares of a map. Rooms shrink to fill at most `FULLEST`.
SHAPE = 1.45  # A map's width for each tile of its height.
IN_THE_WAY, OFF_THE_MAP = 15, 100  # What counts against a draft's turn, for each of its rooms.
LANDING = Form(3, 3)  # The first room, if its own form cannot go under the stairs.


_ground = lru_cache(maxsize=2)(Ground)  # A ground keeps the stamps that it has made.


def map_size(settings: FlowSettings, pieces: Sequence[Template]) -> tuple[int, int]:
    """The rows and columns. A side that is left empty suits the flow."""
    if not settings.flow:
        return settings.size
    forms = forms_for(read_flow(settings.flow), pieces, Chance(0))
    return _size_for(forms, settings, SHARED_BY_FLOORS)


def _size_for(forms: Forms, settings: FlowSettings, slack: float) -> tuple[int, int]:
    area = 300 + slack * area_of(forms)
    least = round(4 * slack) + max(max(form.rect) for form, *_ in forms.values())

    def side(length: float) -> int:
        return min(LONGEST_SIDE, max(least, math.ceil(length)))

    rows = settings.rows or side(area / (settings.columns or math.sqrt(area * SHAPE)))
    return rows, settings.columns or side(area / rows)


def may_resize(settings: FlowSettings) -> bool:
    """The floors of an adventure are all of one size, so only a lone floor suits its flow."""
    return (settings.floors or 1) == 1 and not (settings.rows and settings.columns)


def beginnings(
    site: Site, flow: Flow, order: Order, settings: FlowSettings, chance: Chance
) -> Iterator[tuple[Layout, Forms]]:
    """For each try, the rooms' forms and a layout of the first room. Later tries are easier."""
    elastic = may_resize(settings)
    is_open = elastic and not (settings.rows or settings.columns)
    for tries in range(MOST_TRIES):
        squeeze = 0 if is_open else min(MOST_SQUEEZE, tries // TRIES_TO_A_SQUEEZE)
        ease = min(4, tries / 3) * (elastic or tries % 2)  # Easing may do harm on a fixed map.
        forms = forms_for(flow, site.templates, chance, squeeze, ease, order.cramped)
        if elastic and tries % TRIES_TO_A_MAP == 0:
            site.resize(*_size_for(forms, settings, ROOMY + 0.4 * tries))
        while area_of(forms) > FULLEST * site.inside.area and squeeze < MOST_SQUEEZE:
            forms = forms_for(flow, site.templates, chance, squeeze := squeeze + 1)
        if area_of(forms) > HOPELESS * (site.rows - 1) * (site.columns - 1) and len(forms) > 2:
            return
        layout = Layout(
            flow,
            ground := _ground(site.rows, site.columns),
            doorless=ground.rim,
            blocked=ground.rim,
        )
        inset = min(0.3, 0.1 + 0.05 * tries) if is_open else 0.15 * chance.random() * (tries > 0)
        if len(flow.joins_of[order.first]) > 2:
            inset += 0.25
        if site.start:
            layout = layout.but(
                doorless=ground.rim | ground.spread(1 << ground.spot(site.start)), is_held=True
            )
        for form, corner in _first_places(site, forms[order.first], inset, chance):
            if site.inside.encloses(form.rect.moved(*corner)):
                yield layout.with_room(order.first, Place(form, ground.spot(corner))), forms
                break


def _first_places(
    site: Site, forms: Sequence[Form], inset: float, chance: Chance
) -> Iterator[tuple[Form, Cell]]:
    """Places for the first room: under the stairs from above, or towards one end of the map."""
    forms = chance.shuffled(forms)
    if site.start:
        under = [(form, cell) for form in (*forms, LANDING) for cell in plain_floor(form)]
        under.sort(key=lambda it: (it[0] is LANDING, math.dist(it[1], it[0].rect.middle)))
        yield from ((form, (site.start[0] - r, site.start[1] - c)) for form, (r, c) in under)
        return
    down, right = chance.choice(
        [(0, -1), (0, 1)] if site.columns >= site.rows else [(1, 0), (-1, 0)]
    )
    for form in forms:
        row = (site.inside.rows - form.rows) * (0.5 + down * (0.5 - inset))
        column = (site.inside.columns - form.columns) * (0.5 + right * (0.5 - inset))
        yield form, (1 + round(row), 1 + round(column))


def with_draft(layout: Layout, draft: Draft, entry: str, chance: Chance) -> Layout:
    """With the aims of a draft, turned about a built room to where there is the most space."""
    ground, origin = layout.ground, middle_of(layout.rects[entry])
    near = layout.blocked & ~ground.grown(layout.body(entry))
    nearer = ground.grown(near)
    margins = near, nearer, ground.grown(ground.grown(nearer))

    def awkwardness(points: list[complex]) -> float:
        total = 0.0
        for point in (origin + it for it in points if it):
            row, column = round(point.imag), round(point.real)
            if 0 <= row < ground.rows and 0 <= column < ground.columns:
                tile = 1 << ground.spot((row, column))
                total += sum(IN_THE_WAY for margin in margins if margin & tile)
            else:
                total += OFF_THE_MAP
            total += abs(column - ground.columns / 2) / 4 + abs(row - ground.rows / 2) / 2
        return total * (1 + chance.random() / 5)

    points = min(draft.turns(entry), key=awkwardness)
    aimed = layout.but(aims={**layout.aims, **draft.aims([origin + it for it in points])})
    return _centred(aimed) if len(layout.places) == 1 and not layout.is_held else aimed


def _centred(layout: Layout) -> Layout:
    """With its only room moved so that its aims lie in the middle of the map, if it can be."""
    [(name, place)], ground = layout.places.items(), layout.ground
    points = bounds((round(it.point.imag), round(it.point.real)) for it in layout.aims.values())
    down, right = ground.rows // 2 - points.middle[0], ground.columns // 2 - points.middle[1]
    inside = Rect(1, 1, ground.rows - 2, ground.columns - 2)
    if not inside.encloses(layout.extent.moved(down, right)):
        return layout
    shift = complex(right, down)
    aims = {room: Aim(point + shift, leeway) for room, (point, leeway) in layout.aims.items()}
    empty = layout.but(places={}, taken=0, blocked=ground.rim, aims=aims)
    return empty.with_room(name, Place(place.form, place.corner + down * ground.stride + right))


def plain_floor(form: Form) -> list[Cell]:
    """The tiles of a room where stairs may stand."""
    if form.piece:
        return [(row - 1, column - 1) for row, column in form.piece.plain_floor] or form.floor
    return [cell for cell in form.floor if cell not in form.band]


def does_not_fit(site: Site, flow: Flow, settings: FlowSettings) -> InputError:
    rooms = len(flow.nodes)
    message = f"The flow’s {rooms} rooms found no place on a map of {site.columns} by {site.rows}."
    if not settings.flow:
        return ShortfallError(message, "rooms", max(1, min(rooms * 3 // 4, site.inside.area // 30)))
    if sides := [name for name in ("rows", "columns") if getattr(settings, name)]:
        return InputError(message, min(sides, key=lambda name: getattr(settings, name)))
    return InputError(f"{message} Try another seed, or fewer loops.")
