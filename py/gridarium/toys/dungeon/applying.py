"""What the moves of editing and of play make of a finished dungeon."""

from dataclasses import replace

from gridarium.dungeon import (
    Adventure,
    Tables,
    reroll_room,
    reroll_unpinned,
    stock_adventure,
)
from gridarium.dungeon.editing import AddRoom, edited
from gridarium.dungeon.editing.words import opened_for_editing, rewritten, value_at
from gridarium.dungeon.play import revealing, walking
from gridarium.dungeon.play.game import Game, new_game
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
        case moves.Reroll(seed, floor, int(number)):
            adventure = reroll_room(opened_for_editing(adventure), floor, number, seed, tables)
        case moves.Reroll(seed):
            adventure = reroll_unpinned(opened_for_editing(adventure), seed, tables)
        case moves.Stock(level, seed):
            adventure = stock_adventure(adventure, level, seed, tables=tables)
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
    return new_game(adventure, alone=game.alone)
