"""A game as JSON values, and back."""

from typing import Any

from gridarium.core.errors import InputError
from gridarium.core.snapshot import DAMAGED
from gridarium.dungeon.model import Adventure, Dungeon
from gridarium.dungeon.play.game import Game, Known, carried_over
from gridarium.dungeon.play.squares import Squares


def game_to_values(game: Game) -> dict[str, Any]:
    """Each set of tiles is its rows in hexadecimal, with commas between."""
    known = [
        [",".join(f"{bits:x}" for bits in cells.rows) for cells in vars(each).values()]
        for each in game.known
    ]
    return vars(game) | {"known": known, "keys": sorted(game.keys)}


def game_from_values(values: dict[str, Any], adventure: Adventure) -> Game:
    """The values may be anyone's."""
    known = tuple(
        Known(*(_squares(text, dungeon) for text in texts))
        for texts, dungeon in zip(values["known"], adventure.floors, strict=True)
    )
    party, floor = values["party"], range(len(known)).index(values["floor"])
    game = Game(
        known,
        bool(values["alone"]),
        floor,
        None if party is None else (int(party[0]), int(party[1])),
        frozenset(map(str, values["keys"])),
        int(values["steps"]),
        bool(values["won"]),
    )
    stranded = game.party and game.party not in adventure.floors[floor].ways
    return carried_over(adventure, game) if stranded else game


def _squares(text: str, dungeon: Dungeon) -> Squares:
    rows = [int(digits, 16) for digits in text.split(",") if text]
    if len(rows) > dungeon.rows or any(bits >> dungeon.columns for bits in rows):
        raise InputError(DAMAGED)
    return Squares.of_rows(rows)
