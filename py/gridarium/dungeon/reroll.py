"""New contents for rooms that exist. Walls, keys and all that the story promises stay."""

from collections.abc import Collection

from gridarium.core.chance import Chance
from gridarium.dungeon.model import Adventure
from gridarium.dungeon.plot import theme_for
from gridarium.dungeon.stocking import stocked
from gridarium.dungeon.supplies import Supplies
from gridarium.dungeon.tables import Tables


def reroll_room(
    adventure: Adventure, floor_index: int, room_id: int, seed: int, tables: Tables | None = None
) -> Adventure:
    """One room, pinned or not. The top floor's index is 0."""
    return _rerolled(adventure, floor_index, {room_id}, _supplies(adventure, seed, tables))


def reroll_unpinned(adventure: Adventure, seed: int, tables: Tables | None = None) -> Adventure:
    supplies = _supplies(adventure, seed, tables)
    for index, floor in enumerate(adventure.floors):
        loose = {room.id for room in floor.rooms if not room.pinned}
        adventure = _rerolled(adventure, index, loose, supplies)
    return adventure


def _rerolled(
    adventure: Adventure, index: int, numbers: Collection[int], supplies: Supplies
) -> Adventure:
    return adventure.with_floor(index, stocked(adventure.floors[index], numbers, supplies))


def _supplies(adventure: Adventure, seed: int, tables: Tables | None) -> Supplies:
    top = adventure.top
    # A dungeon that names no theme is given the same one at every roll.
    theme = theme_for(top, top.theme, Chance(f"theme {top.seed}"))
    supplies = Supplies(theme, tables, Chance(f"reroll {seed}"))
    lairs = (room for room in adventure.floors[-1].rooms if room.role == "boss")
    if villain := next((it for room in lairs for it in room.occupants if it.plot), None):
        supplies.words.facts["villain"] = villain.name
    return supplies
