"""New contents for rooms that exist. Walls, keys and all that the story promises stay."""

from collections.abc import Collection

from gridarium.core.chance import Chance
from gridarium.dungeon.lore.themes import THEMES
from gridarium.dungeon.model import Adventure, Dungeon
from gridarium.dungeon.stocking.plot import theme_for
from gridarium.dungeon.stocking.rooms import stocked
from gridarium.dungeon.stocking.supplies import Supplies
from gridarium.dungeon.stocking.tables import Tables


def reroll_room(
    adventure: Adventure, floor_index: int, room_id: int, seed: int, tables: Tables | None = None
) -> Adventure:
    """One room, pinned or not. The top floor's index is 0."""
    return _rerolled(adventure, floor_index, {room_id}, supplies_for(adventure, seed, tables))


def reroll_unpinned(adventure: Adventure, seed: int, tables: Tables | None = None) -> Adventure:
    supplies = supplies_for(adventure, seed, tables)
    for index, floor in enumerate(adventure.floors):
        loose = {room.id for room in floor.rooms if not room.pinned}
        adventure = _rerolled(adventure, index, loose, supplies)
    return adventure


def theme_of(dungeon: Dungeon) -> str:
    """An unstocked dungeon names its theme only by the folk in its story, if at all."""
    named = (name for name, theme in THEMES.items() if theme.folk in dungeon.story)
    return theme_for(dungeon, dungeon.theme or next(named, ""), Chance(f"theme {dungeon.seed}"))


def _rerolled(
    adventure: Adventure, index: int, numbers: Collection[int], supplies: Supplies
) -> Adventure:
    return adventure.with_floor(index, stocked(adventure.floors[index], numbers, supplies))


def supplies_for(adventure: Adventure, seed: int, tables: Tables | None) -> Supplies:
    supplies = Supplies(theme_of(adventure.top), tables, Chance(f"reroll {seed}"))
    lairs = (room for room in adventure.floors[-1].rooms if room.role == "boss")
    if villain := next((it for room in lairs for it in room.occupants if it.plot), None):
        supplies.words.facts["villain"] = villain.name
    return supplies
