"""What the game master does: reveal and hide tiles, open doors, and disclose secrets."""

from collections.abc import Collection
from dataclasses import replace

from gridarium.core.search import Cell, distances
from gridarium.dungeon.contents import OPEN_KINDS
from gridarium.dungeon.grid import gap
from gridarium.dungeon.model import Adventure, Dungeon, Room
from gridarium.dungeon.play.game import Game, is_floor, looking
from gridarium.dungeon.play.squares import Squares

PASSAGE_RANGE = 6  # How far along a passage one click reveals.


def revealed(adventure: Adventure, game: Game, floor: int, cells: Collection[Cell]) -> Game:
    """A secret door among the tiles stays a secret."""
    dungeon, known = adventure.floors[floor], game.known[floor]
    if not (shown := [cell for cell in cells if is_floor(dungeon, known, cell)]):
        return game
    game = game if game.party else replace(game, floor=floor)
    return game.knowing(floor, seen=known.seen.plus(shown))


def hidden(adventure: Adventure, game: Game, floor: int, cells: Collection[Cell]) -> Game:
    """Doors on these tiles shut, and secrets are secret again. What is in sight stays seen."""
    cells = [cell for cell in cells if (floor, cell) != (game.floor, game.party)]
    changes = {name: each.minus(cells) for name, each in vars(game.known[floor]).items()}
    return looking(adventure, game.knowing(floor, **changes))


def pointed_at(adventure: Adventure, game: Game, floor: int, cell: Cell) -> Game:
    """After a click, which reveals a place, then works its door or discloses its trap or key."""
    dungeon, known = adventure.floors[floor], game.known[floor]
    if cell not in dungeon.ways:
        return game
    if not is_floor(dungeon, known, cell):
        game = game.knowing(floor, disclosed=known.disclosed.plus([cell]))
        return revealed(adventure, game, floor, [cell])
    door, just_this = dungeon.door_at.get(cell), Squares().plus([cell])
    if cell in known.seen and door and door.kind not in OPEN_KINDS:
        return looking(adventure, game.knowing(floor, opened=known.opened ^ just_this))
    secrets = [trap.cell for trap in dungeon.traps] + [key.cell for key in dungeon.keys]
    if cell in known.seen and cell in secrets:
        return game.knowing(floor, disclosed=known.disclosed ^ just_this)
    return revealed(adventure, game, floor, _place_at(dungeon, cell))


def with_doors(dungeon: Dungeon, room: Room) -> list[Cell]:
    """A room's floor, and the doors in its walls."""
    floor = dungeon.spread_of(room) if dungeon.natural else dungeon.floor_of(room)
    return floor + [it for cell in floor for it in dungeon.ways[cell] if it in dungeon.door_at]


def _place_at(dungeon: Dungeon, origin: Cell) -> Collection[Cell]:
    """A room, a door, or a stretch of passage as far as its doors."""
    if room := dungeon.room_at.get(origin):
        return with_doors(dungeon, room)

    def onward(cell: Cell) -> list[Cell]:
        ends = cell in dungeon.door_at or gap(cell, origin) >= PASSAGE_RANGE
        return [] if ends else [it for it in dungeon.ways[cell] if it not in dungeon.room_at]

    return distances([origin], onward)
