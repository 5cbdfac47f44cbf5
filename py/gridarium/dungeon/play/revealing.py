"""What the game master does: reveal and hide tiles, open doors, and disclose secrets."""

from collections.abc import Collection
from dataclasses import replace

from gridarium.core.search import Cell, distances
from gridarium.dungeon.contents import OPEN_KINDS
from gridarium.dungeon.grid import Rect
from gridarium.dungeon.model import Adventure, Dungeon
from gridarium.dungeon.play.game import Game, after_looking, is_floor, is_open
from gridarium.dungeon.play.squares import Squares

PASSAGE_RANGE = 6  # How far along a passage one click reveals.


def revealed(adventure: Adventure, game: Game, floor: int, cells: Collection[Cell]) -> Game:
    """The game with some tiles revealed. A secret door among them stays a secret."""
    dungeon, known = adventure.floors[floor], game.known[floor]
    if not (shown := [cell for cell in cells if is_open(dungeon, known, cell)]):
        return game
    game = game if game.party else replace(game, floor=floor)
    return game.knowing(floor, seen=known.seen.plus(shown))


def hidden(adventure: Adventure, game: Game, floor: int, cells: Collection[Cell]) -> Game:
    """The game with some tiles hidden again.

    Doors on these tiles shut, and secrets are secret again. What is in sight stays seen.
    """
    cells = [cell for cell in cells if (floor, cell) != (game.floor, game.party)]
    changes = {name: each.minus(cells) for name, each in vars(game.known[floor]).items()}
    return after_looking(adventure, game.knowing(floor, **changes))


def pointed_at(adventure: Adventure, game: Game, floor: int, cell: Cell) -> Game:
    """The game after a click.

    The first reveals a place, and the next works its door or discloses its trap or key.
    """
    dungeon, known = adventure.floors[floor], game.known[floor]
    if cell not in dungeon.ways:
        return game
    if not is_floor(dungeon, known, cell):
        game = game.knowing(floor, disclosed=known.disclosed.plus([cell]))
        return revealed(adventure, game, floor, [cell])
    door, just_this = dungeon.door_at.get(cell), Squares().plus([cell])
    if cell in known.seen and door and door.kind not in OPEN_KINDS:
        return after_looking(adventure, game.knowing(floor, opened=known.opened ^ just_this))
    secrets = [trap.cell for trap in dungeon.traps] + [key.cell for key in dungeon.keys]
    if cell in known.seen and cell in secrets:
        return game.knowing(floor, disclosed=known.disclosed ^ just_this)
    return revealed(adventure, game, floor, _place_at(dungeon, cell))


def _place_at(dungeon: Dungeon, origin: Cell) -> Collection[Cell]:
    """A room or a stretch of passage, with its doors, and nothing from behind a secret one."""
    doors, room = dungeon.door_at, dungeon.room_at.get(origin)
    if room:
        area = set(dungeon.space_of(room))
    else:
        near = Rect(*origin, 1, 1).grown(PASSAGE_RANGE).cells()
        area = {cell for cell in near if cell not in dungeon.room_at and cell not in doors}
    area.difference_update(dungeon.secret_doors())

    def onward(cell: Cell) -> list[Cell]:
        beside = dungeon.ways[cell] if cell in area else ()
        return [other for other in beside if other in area or other in doors]

    chasms = filter(room.rect.holds, dungeon.chasms) if room else ()
    return [*distances([origin], onward), *chasms]
