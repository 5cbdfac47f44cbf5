"""How much a map can be relied on to hold, so that a form offers only what can be made.

The figures were found by trial, and leave a margin. More may be asked for, and is often met.
"""

from typing import NamedTuple

from gridarium.dungeon.plan import USUAL_GRID, USUAL_SHARE_OF_GRID
from gridarium.dungeon.settings import (
    MOST_LOCKS,
    MOST_ROOMS,
    MOST_SECRETS,
    CavesSettings,
    CompactSettings,
    DungeonSettings,
    TemplatesSettings,
)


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
}
OF_DESIGNED_ROOMS = Density(150, 200, 5)
LEAST_ROCK_FOR_TUNNELS = 0.48


def most(settings: DungeonSettings) -> dict[str, int]:
    """The highest count of rooms, locks, secrets and traps that suits the other settings."""
    density = DENSITIES.get(settings.method, OF_DESIGNED_ROOMS)
    crowded, usual = _rooms(settings, density)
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


def _rooms(settings: DungeonSettings, density: Density) -> tuple[int, int]:
    """The most rooms, and about how many there are if no number is asked for."""
    sized = settings.rows or settings.columns
    if isinstance(settings, TemplatesSettings) and (settings.grid or not sized):
        rows, columns = settings.pair("grid") or (USUAL_GRID, USUAL_GRID)
        fixed = settings.grid or settings.start or settings.end
        usual = round(rows * columns * USUAL_SHARE_OF_GRID)
        return max(2, rows * columns - 1) if fixed else MOST_ROOMS // 2, usual
    if isinstance(settings, CompactSettings) and not sized:
        return MOST_ROOMS // 2, settings.USUAL_ROOMS - 1
    usual_side = USUAL_GRID * 8
    rows, columns = (side or usual_side for side in settings.size)
    # Wider corridors widen every room too, except in caves.
    width = 1 if settings.method == "caves" else getattr(settings, "corridor_width", 1)
    tiles = (rows - width - 1) * (columns - width - 1) * 4 // (width + 1) ** 2
    crowded = min(MOST_ROOMS, max(1, tiles // density.crowded))
    return crowded, min(crowded, 1 + tiles // density.usual)
