"""A game as JSON values, and back."""

from functools import partial
from typing import Any

from gridarium.core.errors import InputError
from gridarium.core.snapshot import DAMAGED
from gridarium.dungeon.formats.record import Record
from gridarium.dungeon.model import Adventure, Dungeon
from gridarium.dungeon.play.fighting import MOST_TOKENS
from gridarium.dungeon.play.game import Game, Known, carried_over
from gridarium.dungeon.play.squares import Squares
from gridarium.dungeon.play.tokens import Token


def game_to_values(game: Game) -> dict[str, Any]:
    """A game as plain values. A set of tiles is its rows in hexadecimal, with commas between."""
    known = [
        [",".join(f"{bits:x}" for bits in cells.rows) for cells in vars(each).values()]
        for each in game.known
    ]
    values = vars(game) | {"known": known, "keys": sorted(game.keys)}
    values["tokens"] = [_token_values(token) for token in game.tokens]
    return {name: it for name, it in values.items() if it or name not in ("tokens", "leader")}


def _token_values(token: Token) -> dict[str, Any]:
    values = vars(token) | {"cell": list(token.cell)}
    return {name: it for name, it in values.items() if it}


def game_from_values(values: dict[str, Any], adventure: Adventure) -> Game:
    """Read a game from values, which are checked because anyone may have written them."""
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
        Record(values, "the game").each("tokens", MOST_TOKENS, partial(_token, adventure)),
        int(values.get("leader", 0)),
    )
    if bool(game.leader) != any(it.number == game.leader for it in game.characters):
        raise InputError(DAMAGED)
    stranded = game.party and game.party not in adventure.floors[floor].ways
    return carried_over(adventure, game) if stranded else game


def _token(adventure: Adventure, record: Record) -> Token:
    floor, room, number, full, wounds = map(
        record.count, ("floor", "room", "number", "full", "wounds")
    )
    kind, name, figures = map(record.prose, ("kind", "name", "figures"))
    cell, flags = record.pair("cell"), map(record.flag, ("chief", "hidden", "removed", "peaceful"))
    if floor >= len(adventure.floors) or cell not in adventure.floors[floor].open_air:
        raise InputError(DAMAGED)
    return Token(floor, room, kind, number, name, cell, full, wounds, figures, *flags)


def _squares(text: str, dungeon: Dungeon) -> Squares:
    rows = [int(digits, 16) for digits in text.split(",") if text]
    if len(rows) > dungeon.rows or any(bits >> dungeon.columns for bits in rows):
        raise InputError(DAMAGED)
    return Squares.of_rows(rows)
