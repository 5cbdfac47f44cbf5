"""How much a map can be relied on to hold, so that a form offers only what can be made.

The figures were found by trial, and leave a margin. More may be asked for, and is often met.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gridarium.core.settings import specs
from gridarium.dungeon.plan import Plan
from gridarium.dungeon.settings import (
    MOST_LOCKS,
    MOST_ROOMS,
    MOST_SECRETS,
    CavesSettings,
    CompactSettings,
    DungeonSettings,
    PiecesSettings,
    TemplatesSettings,
)
from gridarium.dungeon.site import Site
from gridarium.dungeon.template import Template
from gridarium.dungeon.templates.sets import materials


class Density(NamedTuple):
    """Tiles to a room at the most crowded and as a rule, and rooms to a secret door."""

    crowded: int
    usual: int
    rooms_to_a_secret: int = 3


DENSITIES = {
    "rooms-and-mazes": Density(30, 100),
    "tinykeep": Density(28, 290, 4),
    "labyrinth": Density(75, 160),
    "caves": Density(130, 230, 4),
    "compact": Density(30, 80),
    "flow": Density(45, 110),
}
OF_DESIGNED_ROOMS = Density(150, 200, 5)
MOST_WHEN_THE_MAP_GROWS = 200
LEAST_ROCK_FOR_TUNNELS = 0.48


def fewest_rooms(settings: DungeonSettings, templates: Sequence[Template] = ()) -> int:
    """Templates need a start and an end, and on a given grid the rooms between them too."""
    if plan := _fixed_plan(settings, templates):
        return len(plan.shortest)
    return 2 if isinstance(settings, TemplatesSettings | PiecesSettings) else 1


def most(settings: DungeonSettings, templates: Sequence[Template] = ()) -> dict[str, int]:
    """The highest count of rooms, locks, secrets and traps that suits the other settings."""
    density = DENSITIES.get(settings.method, OF_DESIGNED_ROOMS)
    plan = _fixed_plan(settings, templates)
    crowded, usual = (len(plan.space) + 2, plan.total) if plan else _rooms(settings, density)
    rooms = settings.rooms or usual
    with_doors = rooms - 1
    if isinstance(settings, CavesSettings):
        # Only narrow tunnels take doors, and a cave with little rock needs few tunnels.
        tunnelled = settings.corridor_width == 1 and settings.rock >= LEAST_ROCK_FOR_TUNNELS
        with_doors = min(with_doors, usual) * tunnelled
    return {
        "rooms": crowded,
        "locks": min(MOST_LOCKS, with_doors * 2 // 5),
        "secrets": min(MOST_SECRETS, with_doors // density.rooms_to_a_secret),
        "traps": max(0, (rooms - 1) * 2 // 3),
    }


def _fixed_plan(settings: DungeonSettings, templates: Sequence[Template]) -> Plan | None:
    """The plan of a grid of templates, unless the grid is free to suit the number of rooms."""
    if not isinstance(settings, TemplatesSettings):
        return None
    if not (
        settings.grid or settings.start or settings.end or (settings.rows and settings.columns)
    ):
        return None
    settings = replace(settings, rooms=None)
    templates, size = materials(settings, templates)
    return Plan(Site(*size, templates), settings)


def _rooms(settings: DungeonSettings, density: Density) -> tuple[int, int]:
    """The most rooms, and about how many there are if no number is asked for."""
    if not (settings.rows and settings.columns) and specs(type(settings))["rows"].default is None:
        return MOST_WHEN_THE_MAP_GROWS, CompactSettings.USUAL_ROOMS - 1
    rows, columns = settings.size
    # Wider corridors widen every room too, except in caves.
    width = 1 if settings.method == "caves" else getattr(settings, "corridor_width", 1)
    tiles = (rows - width - 1) * (columns - width - 1) * 4 // (width + 1) ** 2
    crowded = min(MOST_ROOMS, max(fewest_rooms(settings), tiles // density.crowded))
    return crowded, min(crowded, 1 + tiles // density.usual)
