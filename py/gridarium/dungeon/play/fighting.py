"""What the game master does with tokens: move, wound, hide and remove them, and add more."""

from dataclasses import replace
from itertools import chain, islice
from typing import Any

from gridarium.core.errors import InputError
from gridarium.core.search import Cell
from gridarium.dungeon.contents import Occupant
from gridarium.dungeon.grid import gap
from gridarium.dungeon.model import Adventure
from gridarium.dungeon.play import walking
from gridarium.dungeon.play.game import Game, after_looking, is_floor, is_shut, sight
from gridarium.dungeon.play.tokens import (
    CHARACTER,
    Token,
    TokenId,
    as_played,
    free_squares,
    obstacles,
    outwards,
    tokens_of,
)

USUAL_PARTY = 4
MOST_TOKENS = 5000  # The most tokens that one game may change or add.
MOST_HIT_POINTS = 9999
ENCOUNTER_GAP = 5  # Steps between the party and what wanders up to it, where there is room.


def tokens_on(adventure: Adventure, game: Game, floor: int) -> list[Token]:
    return as_played(adventure.floors[floor], floor, game.tokens)


def tokens_in_view(adventure: Adventure, game: Game, lit: set[Cell]) -> list[Token]:
    """The tokens on the `lit` tiles or, with no party on the map, on any revealed tile."""
    tokens = (it for it in tokens_on(adventure, game, game.floor) if not it.hidden)
    return [it for it in tokens if it.cell in (lit if game.party else game.here.seen)]


def token_called(adventure: Adventure, game: Game, token_id: TokenId) -> Token | None:
    floor = next((it.floor for it in game.tokens if it.id == token_id), token_id[0])
    tokens = tokens_on(adventure, game, floor) if floor < len(adventure.floors) else []
    return next((token for token in tokens if token.id == token_id), None)


def changed(game: Game, token: Token, **changes: Any) -> Game:
    return game.with_token(new) if (new := replace(token, **changes)) != token else game


def moved(adventure: Adventure, game: Game, token: Token, cell: Cell) -> Game:
    """A character who moves looks about and opens doors as the party does, and takes the lead."""
    if token.is_character:
        if not is_floor(adventure.floors[token.floor], game.known[token.floor], cell):
            return game
        return walking.placed(adventure, _led_by(game, token), token.floor, cell)
    is_open = cell in adventure.floors[token.floor].open_air  # Some creatures fly.
    return changed(game, token, cell=cell) if is_open else game


def stepped(adventure: Adventure, game: Game, token: Token, way: Cell) -> Game:
    """The game after a token has taken one step.

    A lock stops a character who walks, though not one who is picked up and put down.
    """
    if not token.is_character:
        return moved(adventure, game, token, (token.cell[0] + way[0], token.cell[1] + way[1]))
    after = walking.stepped(adventure, led := _led_by(game, token), way)
    return game if after is led else after


def _led_by(game: Game, character: Token) -> Game:
    return replace(game, leader=character.number, floor=character.floor, party=character.cell)


def wounded(game: Game, token: Token, points: int) -> Game:
    """The game after a token has lost some hit points.

    Negative points heal. Wounds are counted even if the token's strength is unknown.
    """
    wounds = min(token.wounds + points, token.full or MOST_HIT_POINTS)
    return changed(game, token, wounds=max(0, wounds))


def with_hit_points(game: Game, token: Token, points: int) -> Game:
    """A number above a token's full strength, or the first that it is given, is its new one."""
    points = max(0, min(points, MOST_HIT_POINTS))
    full = max(1, token.full, points)
    return changed(game, token, full=full, wounds=full - points)


def with_new_figures(game: Game, old: Occupant, new: Occupant) -> Game:
    """After a creature's figures have changed. A token with hit points of its own keeps them."""
    [was], [now] = (tokens_of(replace(it, count=1), 0, 0, [(0, 0)]) for it in (old, new))

    def refigured(token: Token) -> Token:
        # Only a token that the game has added holds its own copy of the figures.
        if token.kind != was.kind or token.figures not in ("", was.figures):
            return token
        full = now.full if token.full == was.full else token.full
        return replace(token, figures=token.figures and now.figures, full=full)

    return replace(game, tokens=tuple(map(refigured, game.tokens)))


def removed(adventure: Adventure, game: Game, token: Token) -> Game:
    if token.room:
        return changed(game, token, removed=True)
    game = replace(game, tokens=tuple(it for it in game.tokens if it.id != token.id))
    if token.is_character and token.number == game.leader:
        if (heir := next(iter(game.characters), None)) is None:
            return replace(game, leader=0)
        game = _led_by(game, heir)
    return after_looking(adventure, game)


def split(adventure: Adventure, game: Game) -> Game:
    """With a token for each character, on the nearest squares that the party can see.

    Characters who were apart before have their names and wounds again.
    """
    if game.party is None or game.leader:
        return game
    dungeon, lit = adventure.floors[game.floor], sight(adventure, game)
    numbers = range(1, (adventure.top.party_size or USUAL_PARTY) + 1)
    characters = [it for it in game.tokens if it.is_character] or [
        Token(game.floor, 0, CHARACTER, n, f"Character {n}", game.party) for n in numbers
    ]
    near = outwards(
        dungeon, game.party, lambda it: it in lit and not is_shut(dungeon, game.here, it)
    )
    stood = {it.cell for it in tokens_on(adventure, game, game.floor)}
    free = free_squares(islice(near, 1, None), stood, obstacles(dungeon))
    cells = chain([game.party], free, [game.party] * len(characters))
    for character, cell in zip(characters, cells, strict=False):
        game = game.with_token(replace(character, floor=game.floor, cell=cell, removed=False))
    return after_looking(adventure, replace(game, leader=characters[0].number))


def gathered(game: Game) -> Game:
    """With the party as one token again, where its leader stands."""
    tokens = (replace(it, removed=True) if it.is_character else it for it in game.tokens)
    return replace(game, tokens=tuple(tokens), leader=0)


def with_wanderers(adventure: Adventure, game: Game, wanderers: Occupant) -> Game:
    """With tokens for some creatures a little way from the party, in its sight if possible."""
    if game.party is None:
        raise InputError("Put the party down first, so that they have someone to meet.")
    if len(game.tokens) >= MOST_TOKENS:
        raise InputError(f"A game may have up to {MOST_TOKENS:,} tokens. Remove some first.")
    dungeon, party, lit = adventure.floors[game.floor], game.party, sight(adventure, game)
    taken = obstacles(dungeon) | {
        party,
        *(it.cell for it in tokens_on(adventure, game, game.floor)),
    }

    def is_known(cell: Cell) -> bool:
        return is_floor(dungeon, game.here, cell)

    seen = free_squares(
        outwards(dungeon, party, lambda it: it in lit and not is_shut(dungeon, game.here, it)),
        taken,
    )
    arrival = min(seen, key=lambda cell: abs(gap(cell, party) - ENCOUNTER_GAP), default=party)
    in_sight = [*free_squares(outwards(dungeon, arrival, lit.__contains__), taken)]
    beyond = free_squares(outwards(dungeon, arrival, is_known), taken, in_sight)
    kind = wanderers.kind or wanderers.name
    # Their numbers follow those of their kind in sight, so that no two in one fight have the same.
    others = [it for it in game.tokens if not it.room] + tokens_in_view(adventure, game, lit)
    first = 1 + max((it.number for it in others if it.kind == kind), default=0)
    tokens = tokens_of(wanderers, game.floor, 0, chain(in_sight, beyond), first)
    return replace(game, tokens=(*game.tokens, *tokens))


def following_rooms(before: Adventure, after: Adventure, game: Game, shift: Cell) -> Game:
    """With the tokens following their rooms, after an edit has moved or renumbered those.

    The cells are those of the map before it grew by `shift`.
    """

    def followed(token: Token) -> Token | None:
        old, new = (each.floors[token.floor].rooms for each in (before, after))
        places = [room.rect.moved(-shift[0], -shift[1]) for room in new]
        if len(new) < len(old):
            heirs = {
                room.id: next((n for n, it in enumerate(places) if room.rect.encloses(it)), None)
                for room in old
            }
            if token.room and (heir := heirs.get(token.room)) is not None:
                return replace(token, room=new[heir].id)
            return None if token.room else token
        for room, now in zip(old, places, strict=False):
            if room.rect.holds(token.cell) and now[2:] == room.rect[2:]:
                row, column = token.cell
                cell = row + now.row - room.rect.row, column + now.column - room.rect.column
                return token if token.is_character else replace(token, cell=cell)
        return token

    return replace(game, tokens=tuple(filter(None, map(followed, game.tokens))))
