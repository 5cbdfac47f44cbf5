"""What has just happened to the party, and where it is, in words."""

from collections.abc import Iterator

from gridarium.core.search import Cell
from gridarium.dungeon.grid import Rect
from gridarium.dungeon.key.entries import clues
from gridarium.dungeon.model import Adventure
from gridarium.dungeon.play.game import Game
from gridarium.dungeon.play.walking import SEARCH_RANGE, lock_against
from gridarium.dungeon.text import sentence


def news(adventure: Adventure, before: Game, after: Game, heading: Cell | None = None) -> str:
    """What a move led to, in words. `heading` is the tile that a walking party was making for."""
    return " ".join(_events(adventure, before, after, heading))


def _events(adventure: Adventure, before: Game, after: Game, heading: Cell | None) -> Iterator[str]:
    dungeon, known = adventure.floors[after.floor], before.known[after.floor]
    if after.party and before.party and after.floor != before.floor:
        way = "down" if after.floor > before.floor else "up"
        yield f"The stairs lead {way} to floor {after.floor + 1}."
        return
    for name in sorted(after.keys - before.keys):
        yield f"Picked up the {name} key."
    for cell in after.here.opened ^ known.opened:
        door = dungeon.door_at.get(cell)
        if door and door.kind == "locked" and cell in after.here.opened and heading:
            yield f"The {door.key} key turns." if door.key in after.keys else "The lock gives way."
    found = [it for it in after.here.disclosed ^ known.disclosed if it in after.here.disclosed]
    if doors := sum(cell in dungeon.door_at for cell in found):
        yield "A secret door!" if doors == 1 else f"{doors} secret doors!"
    for trap in dungeon.traps:
        if trap.cell == after.party != before.party and trap.cell not in known.disclosed:
            yield "A trap is sprung!"
        elif trap.cell in found:
            yield "A trap, found in time."
    if heading and heading in after.here.seen and (name := lock_against(adventure, after, heading)):
        yield f"This door is locked. It needs the {name} key."
    if after.won and not before.won:
        yield f"The goal, in {after.steps:,} steps!"


def surroundings(adventure: Adventure, game: Game) -> tuple[str, str, list[tuple[str, str]]]:
    """A heading, a description, and labelled lines for what the party finds there."""
    dungeon, party = adventure.floors[game.floor], game.party or (0, 0)
    room = dungeon.room_at.get(party)
    area = room.rect if room else Rect(*party, 1, 1).grown(SEARCH_RANGE)
    lines = [
        ("Note", it.text)
        for it in dungeon.notes
        if area.holds(it.cell) and it.cell in game.here.seen
    ]
    traps = (trap for trap in dungeon.traps if trap.cell in game.here.disclosed)
    lines += [("Trap", trap.text) for trap in traps if area.holds(trap.cell)]
    if room is None:
        place = "In the caves" if dungeon.natural else "In a passage"
        return "In a doorway" if party in dungeon.door_at else place, "", lines
    sights = [
        ("Here", f"{each.count} {each.name}" if each.count > 1 else each.name, each.doing)
        for each in room.occupants
    ]
    sights += [("Treasure", each.name, each.place) for each in room.loot]
    sights += [("Clue", words, "") for words in clues(dungeon, room)]
    held = (
        it for it in dungeon.keys if it.held and area.holds(it.cell) and it.name not in game.keys
    )
    sights += [("Key", f"the {it.name} key {it.holder}; search to take it", "") for it in held]
    rows = [(label, sentence(", ".join(filter(None, words)))) for label, *words in sights]
    return f"{room.id}. {room.name or 'Room'}", room.read_aloud or room.description, rows + lines
