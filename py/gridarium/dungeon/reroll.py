"""New contents for rooms that exist. Walls, keys and all that the story promises stay."""

from collections.abc import Collection
from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.core.work import finish
from gridarium.dungeon.editing.words import opened_for_editing
from gridarium.dungeon.lore.themes import THEMES
from gridarium.dungeon.model import Adventure, Dungeon
from gridarium.dungeon.plot import theme_for, told
from gridarium.dungeon.stocking import stocked
from gridarium.dungeon.supplies import Supplies, threat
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


def stock_adventure(
    adventure: Adventure, level: int, seed: int, theme: str = "any", tables: Tables | None = None
) -> Adventure:
    """Stock a finished dungeon, such as one from a file. Its story and its pinned rooms stay.

    A bare map, which has neither, is given a story too.
    """
    top = adventure.top
    if top.party_level:
        raise InputError(f"This dungeon is stocked already, for level {top.party_level}.")
    floors = opened_for_editing(adventure).floors
    if not (top.story or any(room.pinned for floor in floors for room in floor.rooms)):
        bare = Adventure(tuple(map(_with_a_boss, floors)))
        floors = finish(told(bare, theme, level, tables, Chance(f"stock {seed}"))).floors
        return Adventure(tuple(floor.but(title=top.title or floor.title) for floor in floors))
    theme = theme if theme in THEMES else _theme_of(top)
    floors = tuple(floor.but(party_level=level, theme=theme) for floor in floors)
    supplies = _supplies(Adventure(floors), seed, tables)
    met = (it.but(encounters=it.encounters or supplies.encounters(threat(it))) for it in floors)
    filled = reroll_unpinned(Adventure(tuple(met)), seed, tables).floors
    return Adventure(tuple(map(_with_the_same_boss, floors, filled)))


def _with_the_same_boss(before: Dungeon, after: Dungeon) -> Dungeon:
    """The story may name the boss, who is then described in the boss's room."""
    rooms = (
        replace(new, name=old.name, description=old.description)
        if old.role == "boss" and old.description
        else new
        for old, new in zip(before.rooms, after.rooms, strict=True)
    )
    return after.but(rooms=tuple(rooms))


def _with_a_boss(dungeon: Dungeon) -> Dungeon:
    """The villain is put in the last room."""
    if len(dungeon.rooms) < 2 or any(room.role == "boss" for room in dungeon.rooms):
        return dungeon
    *others, last = dungeon.rooms
    return dungeon.but(rooms=(*others, replace(last, role="boss")))


def _theme_of(dungeon: Dungeon) -> str:
    """An unstocked dungeon names its theme only by the folk in its story, if at all."""
    named = (name for name, theme in THEMES.items() if theme.folk in dungeon.story)
    return theme_for(dungeon, dungeon.theme or next(named, ""), Chance(f"theme {dungeon.seed}"))


def _rerolled(
    adventure: Adventure, index: int, numbers: Collection[int], supplies: Supplies
) -> Adventure:
    return adventure.with_floor(index, stocked(adventure.floors[index], numbers, supplies))


def _supplies(adventure: Adventure, seed: int, tables: Tables | None) -> Supplies:
    supplies = Supplies(_theme_of(adventure.top), tables, Chance(f"reroll {seed}"))
    lairs = (room for room in adventure.floors[-1].rooms if room.role == "boss")
    if villain := next((it for room in lairs for it in room.occupants if it.plot), None):
        supplies.words.facts["villain"] = villain.name
    return supplies
