"""Stocks a dungeon that is finished already, such as one from a file."""

from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.core.work import finish
from gridarium.dungeon.editing.words import opened_for_editing
from gridarium.dungeon.lore.themes import THEMES
from gridarium.dungeon.model import Adventure, Dungeon, Key, Occupant, Room, Trap
from gridarium.dungeon.stocking.plot import with_story
from gridarium.dungeon.stocking.reroll import reroll_unpinned, supplies_for, theme_of
from gridarium.dungeon.stocking.supplies import floor_level
from gridarium.dungeon.stocking.tables import Tables


def stock_adventure(
    adventure: Adventure, level: int, seed: int, theme: str = "any", tables: Tables | None = None
) -> Adventure:
    """Its story and all that is pinned stay. A bare map, which has neither, is given a story."""
    top, floors = adventure.top, opened_for_editing(adventure).floors
    if not any(map(_has_words, floors)):
        bare = Adventure(tuple(map(_with_a_boss, floors)))
        floors = finish(with_story(bare, theme, level, tables, Chance(f"stock {seed}"))).floors
        return Adventure(tuple(floor.but(title=top.title or floor.title) for floor in floors))
    if top.party_level:
        floors = tuple(_with_plot_raised(floor, level - top.party_level) for floor in floors)
    theme = theme if theme in THEMES else theme_of(top)
    floors = tuple(floor.but(party_level=level, theme=theme) for floor in floors)
    supplies = supplies_for(Adventure(floors), seed, tables)
    met = (
        it.but(encounters=it.encounters or supplies.encounters(floor_level(it))) for it in floors
    )
    filled = reroll_unpinned(Adventure(tuple(met)), seed, tables).floors
    return Adventure(tuple(map(_with_the_same_boss, floors, filled)))


def _has_words(floor: Dungeon) -> bool:
    pinnable: list[Room | Trap | Key] = [*floor.rooms, *floor.traps, *floor.keys]
    written = floor.story or floor.rumours or floor.encounters
    return bool(written) or any(each.pinned for each in pinnable)


def _with_plot_raised(floor: Dungeon, levels: int) -> Dungeon:
    """Those whom the story names stay, and keep pace with a party that is so much stronger."""

    def raised(it: Occupant) -> Occupant:
        return replace(it, level=max(1, it.level + levels)) if it.plot and it.level else it

    rooms = (replace(room, occupants=tuple(map(raised, room.occupants))) for room in floor.rooms)
    return floor.but(rooms=tuple(rooms))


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
