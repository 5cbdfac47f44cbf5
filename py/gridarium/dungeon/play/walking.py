"""What the party does: it walks, opens doors, picks up keys, searches and takes the stairs."""

from dataclasses import replace

from gridarium.core.search import Cell, downhill
from gridarium.dungeon.grid import Rect, around, gap
from gridarium.dungeon.model import Adventure, Dungeon
from gridarium.dungeon.play.game import Game, after_looking, is_floor, is_shut, sight

SEARCH_RANGE = 2  # Tiles from the party, besides all the room that it is in.


def lock_against(adventure: Adventure, game: Game, cell: Cell) -> str:
    """The name of the key that the party lacks for a tile. A lock that has no key can be forced."""
    dungeon = adventure.floors[game.floor]
    if not is_shut(dungeon, game.here, cell) or (name := dungeon.door_at[cell].key) in game.keys:
        return ""
    return name if any(key.name == name for each in adventure.floors for key in each.keys) else ""


def stepped(adventure: Adventure, game: Game, way: Cell) -> Game:
    """The game after the party takes a step. Nothing changes if a wall or a lock is in the way."""
    if game.party is None:
        return game
    cell = game.party[0] + way[0], game.party[1] + way[1]
    return (
        _by_the_stairs(adventure, _entered(adventure, game, cell))
        if _can_enter(adventure, game, cell)
        else game
    )


def walked(adventure: Adventure, game: Game, target: Cell) -> Game:
    """After a walk to a tile, or as near to it as known floor leads. A trap ends it early."""
    if game.party is None:
        return game
    traps = {trap.cell for trap in adventure.floors[game.floor].traps}
    known_traps = {cell for cell in traps if cell in game.here.disclosed}
    routes = (_route(adventure, game, game.party, target, it) for it in (known_traps, set()))
    for cell in min(routes, key=lambda route: gap(route[-1], target))[1:]:
        game = _entered(adventure, game, cell)
        if cell in traps - known_traps:
            break
    return _by_the_stairs(adventure, game) if game.party == target else game


def placed(adventure: Adventure, game: Game, floor: int, cell: Cell) -> Game:
    """The game with the party put on any tile by the game master."""
    if not is_floor(adventure.floors[floor], game.known[floor], cell):
        return game
    was_here = game.party is not None and game.floor == floor
    game = _entered(adventure, replace(game, floor=floor), cell)
    return _by_the_stairs(adventure, game) if was_here else game


def stairs_lead(adventure: Adventure, game: Game) -> int | None:
    """The floor at the other end of the stairs that the party stands on."""
    dungeon = adventure.floors[game.floor]
    if game.party == dungeon.goal and game.floor + 1 < len(adventure.floors):
        return game.floor + 1
    return game.floor - 1 if game.party == dungeon.start and game.floor else None


def searched(adventure: Adventure, game: Game) -> Game:
    """With the secret doors and traps disclosed that are close by, or in the party's room.

    A key that someone there holds is taken from them.
    """
    if game.party is None:
        return game
    dungeon, lit = adventure.floors[game.floor], sight(adventure, game)
    near = lit.intersection(Rect(*game.party, 1, 1).grown(SEARCH_RANGE).cells())
    if room := dungeon.room_at.get(game.party):
        near.update(dungeon.floor_of(room))
    found = [cell for cell in dungeon.secret_doors() if not near.isdisjoint(around(cell))]
    found += [trap.cell for trap in dungeon.traps if trap.cell in near]
    seen, disclosed = game.here.seen.plus(found), game.here.disclosed.plus(found)
    game = replace(
        game, keys=game.keys.union(it.name for it in dungeon.keys if it.held and it.cell in near)
    )
    return game.knowing(game.floor, seen=seen, disclosed=disclosed)


def _can_enter(adventure: Adventure, game: Game, cell: Cell) -> bool:
    dungeon = adventure.floors[game.floor]
    return is_floor(dungeon, game.here, cell) and not lock_against(adventure, game, cell)


def _entered(adventure: Adventure, game: Game, cell: Cell) -> Game:
    dungeon = adventure.floors[game.floor]
    if is_shut(dungeon, game.here, cell):
        game = game.knowing(game.floor, opened=game.here.opened.plus([cell]))
    if game.alone and any(trap.cell == cell for trap in dungeon.traps):
        game = game.knowing(game.floor, disclosed=game.here.disclosed.plus([cell]))
    keys = game.keys.union(key.name for key in dungeon.keys if key.cell == cell and not key.held)
    won = game.won or (dungeon is adventure.floors[-1] and _is_the_goal(dungeon, cell))
    return after_looking(
        adventure, replace(game, party=cell, keys=keys, steps=game.steps + 1, won=won)
    )


def _is_the_goal(dungeon: Dungeon, cell: Cell) -> bool:
    """Where there are no stairs out, the last room is the goal."""
    if dungeon.has_stairs_out or not dungeon.rooms:
        return cell == dungeon.goal != dungeon.start
    last = next((room for room in dungeon.rooms if room.role == "boss"), dungeon.rooms[-1])
    return last.rect.holds(cell)


def _by_the_stairs(adventure: Adventure, game: Game) -> Game:
    if (floor := stairs_lead(adventure, game)) is None:
        return game
    there = adventure.floors[floor]
    arrival = there.start if floor > game.floor else there.goal
    return after_looking(adventure, replace(game, floor=floor, party=arrival))


def _route(
    adventure: Adventure, game: Game, origin: Cell, target: Cell, avoided: set[Cell]
) -> list[Cell]:
    """The way over known floor to the tile that is nearest the target."""
    ways, seen = adventure.floors[game.floor].ways, game.here.seen
    steps, queue = {origin: 0}, [origin]
    for cell in queue:
        if cell == target:
            break
        for other in ways[cell]:
            unvisited = other not in steps and other not in avoided
            if unvisited and other in seen and _can_enter(adventure, game, other):
                steps[other] = steps[cell] + 1
                queue.append(other)
    end = min(steps, key=lambda cell: gap(cell, target))
    return downhill(end, steps, ways.__getitem__)[::-1]
