"""The map that a flow is built on: how large it is, how large its rooms, and where they begin."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.core.search import Cell
from gridarium.dungeon.arranging.forms import Form
from gridarium.dungeon.arranging.ground import Ground
from gridarium.dungeon.arranging.layout import Layout, Place
from gridarium.dungeon.arranging.order import Order
from gridarium.dungeon.arranging.suiting import MOST_SQUEEZE, Forms, area_of, forms_for
from gridarium.dungeon.flow.graph import Flow
from gridarium.dungeon.flow.reading import read_flow
from gridarium.dungeon.refusals import ShortfallError
from gridarium.dungeon.settings import LONGEST_SIDE, FlowSettings
from gridarium.dungeon.site import Site
from gridarium.dungeon.template import Template

MOST_TRIES = 40
TRIES_TO_A_SQUEEZE, TRIES_TO_A_MAP = 6, 3
ROOMY, SHARED_BY_FLOORS = 4.2, 3.2  # Tiles of map for each tile of a room.
FULLEST, HOPELESS = 0.58, 0.9  # Shares of a map. Rooms shrink to fill at most `FULLEST`.
SHAPE = 1.45  # A map's width for each tile of its height.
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
