"""What the moves of editing and of play make of a finished dungeon."""

from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.dungeon import (
    Adventure,
    Tables,
    add_floor,
    reroll_room,
    reroll_unpinned,
    stock_adventure,
)
from gridarium.dungeon.editing import AddRoom, edited
from gridarium.dungeon.editing.words import opened_for_editing, rewritten, value_at
from gridarium.dungeon.play import fighting, revealing, walking
from gridarium.dungeon.play.game import Game, new_game
from gridarium.dungeon.play.tokens import Token
from gridarium.dungeon.stocking.wanderers import wandering
from gridarium.dungeon.text import LONGEST_NAME, one_line
from gridarium.toys.dungeon import moves
from gridarium.toys.dungeon.board import DungeonBoard


def after_editing(board: DungeonBoard, move: moves.Editing, tables: Tables | None) -> DungeonBoard:
    adventure, shift = board.adventure, (0, 0)
    match move:
        case moves.Build(floor, edit):
            adventure, shift = edited(adventure, floor, edit)
            if isinstance(edit, AddRoom):
                number = adventure.floors[floor].rooms[-1].id
                seed = adventure.top.seed + number + edit.rect.area
                adventure = reroll_room(adventure, floor, number, seed, tables)
        case moves.Reword(floor, path, value):
            adventure = rewritten(adventure, floor, path, value)
            if (path[0], path[-1]) == ("keys", "name"):
                old, new = (value_at(it.floors[floor], path) for it in (board.adventure, adventure))
                board = replace(
                    board, games=tuple(it.with_key_renamed(old, new) for it in board.games)
                )
            elif "stats" in path[:-1]:
                old, new = (
                    value_at(it.floors[floor], path[:4]) for it in (board.adventure, adventure)
                )
                games = (fighting.with_new_figures(it, old, new) for it in board.games)
                board = replace(board, games=tuple(games))
        case moves.Reroll(seed, floor, int(number)):
            adventure = reroll_room(opened_for_editing(adventure), floor, number, seed, tables)
        case moves.Reroll(seed):
            adventure = reroll_unpinned(opened_for_editing(adventure), seed, tables)
        case moves.Stock(level, seed, size, system):
            adventure = stock_adventure(
                adventure, level, seed, tables=tables, size=size, system=system
            )
        case moves.AddFloor(seed):
            adventure = add_floor(opened_for_editing(adventure), seed, tables)
    return board.with_edits(adventure, shift)


def after_playing(adventure: Adventure, game: Game, move: moves.Playing) -> Game:
    match move:
        case moves.StepParty(way=way):
            return walking.stepped(adventure, game, way)
        case moves.WalkTo(cell=cell):
            return walking.walked(adventure, game, cell)
        case moves.Search():
            return walking.searched(adventure, game)
        case moves.PlaceParty(floor=floor, cell=cell):
            return walking.placed(adventure, game, floor, cell)
        case moves.PointAt(floor=floor, cell=cell):
            return revealing.pointed_at(adventure, game, floor, cell)
        case moves.Brush(floor=floor, cells=cells, hiding=hiding):
            return (revealing.hidden if hiding else revealing.revealed)(
                adventure, game, floor, cells
            )
        case moves.Split():
            return fighting.gathered(game) if game.leader else fighting.split(adventure, game)
        case moves.Wander(roll=roll, seed=seed):
            wanderers = wandering(adventure, game.floor, roll, Chance(seed))
            return fighting.with_wanderers(adventure, game, wanderers) if wanderers else game
        case moves.OnToken():
            token = fighting.token_called(adventure, game, move.token)
            return _after_handling(adventure, game, token, move) if token else game
    return new_game(adventure, alone=game.alone)


def _after_handling(adventure: Adventure, game: Game, token: Token, move: moves.OnToken) -> Game:
    match move:
        case moves.MoveToken(cell=cell):
            return fighting.moved(adventure, game, token, cell)
        case moves.StepToken(way=way):
            return fighting.stepped(adventure, game, token, way)
        case moves.Wound(points=points):
            return fighting.wounded(game, token, points)
        case moves.SetHitPoints(points=points):
            return fighting.with_hit_points(game, token, points)
        case moves.HideToken(hidden=hidden):
            return fighting.changed(game, token, hidden=hidden)
        case moves.CalmToken(peaceful=peaceful):
            return fighting.changed(game, token, peaceful=peaceful)
        case moves.NameToken(name=name):
            return fighting.changed(game, token, name=one_line(name, LONGEST_NAME, "A name"))
    return fighting.removed(adventure, game, token)
