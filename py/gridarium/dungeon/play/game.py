"""The state of a game, and what it means for one floor."""

from dataclasses import dataclass, replace
from functools import partial

from gridarium.core.search import Cell
from gridarium.dungeon.contents import OPEN_KINDS
from gridarium.dungeon.grid import gap
from gridarium.dungeon.model import Adventure, Dungeon
from gridarium.dungeon.play.sight import in_sight
from gridarium.dungeon.play.squares import Squares
from gridarium.dungeon.play.tokens import Token


@dataclass(frozen=True)
class Known:
    """What the players know of a floor. `disclosed` holds secret doors, traps and keys."""

    seen: Squares = Squares()  # noqa: RUF009
    opened: Squares = Squares()  # noqa: RUF009
    disclosed: Squares = Squares()  # noqa: RUF009


@dataclass(frozen=True)
class Game:
    """`floor` is the index of the one that the players are shown, where the party stands.

    A game played `alone` has no game master, so it discloses keys and traps by itself.
    `tokens` are those that the game has changed or added. While the party is split, `leader` is
    the number of the character who moved last, and `party` is where that one stands.
    """

    known: tuple[Known, ...]
    alone: bool = False
    floor: int = 0
    party: Cell | None = None
    keys: frozenset[str] = frozenset()
    steps: int = 0
    won: bool = False
    tokens: tuple[Token, ...] = ()
    leader: int = 0

    @property
    def here(self) -> Known:
        return self.known[self.floor]

    @property
    def characters(self) -> list[Token]:
        """The party's own tokens, while it is split."""
        return [token for token in self.tokens if token.is_character and not token.removed]

    def with_token(self, token: Token) -> "Game":
        if token.room:  # The key says what its own creatures are, so that is not kept twice.
            token = replace(token, name="", figures="", chief=False)
        tokens = {each.id: each for each in self.tokens} | {token.id: token}
        return replace(self, tokens=tuple(tokens.values()))

    def with_key_renamed(self, old: str, new: str) -> "Game":
        return replace(self, keys=frozenset(new if key == old else key for key in self.keys))

    def knowing(self, floor: int, **changes: Squares) -> "Game":
        changed = replace(self.known[floor], **changes)
        return replace(self, known=(*self.known[:floor], changed, *self.known[floor + 1 :]))


def new_game(adventure: Adventure, *, alone: bool) -> Game:
    """A game at its start. At a table all is dark, and alone the party stands on the stairs."""
    game = Game((Known(),) * len(adventure.floors), alone)
    return after_looking(adventure, replace(game, party=adventure.top.start)) if alone else game


def is_floor(dungeon: Dungeon, known: Known, cell: Cell) -> bool:
    """Whether a tile is floor or a door to the players, to whom a secret door is rock."""
    door = dungeon.door_at.get(cell)
    return cell in known.disclosed if door and door.kind == "secret" else cell in dungeon.ways


def is_open(dungeon: Dungeon, known: Known, cell: Cell) -> bool:
    """Whether a tile is no wall to the players: it is floor, a door or a chasm."""
    return is_floor(dungeon, known, cell) if cell in dungeon.ways else cell in dungeon.open_air


def is_shut(dungeon: Dungeon, known: Known, cell: Cell) -> bool:
    door = dungeon.door_at.get(cell)
    return door is not None and door.kind not in OPEN_KINDS and cell not in known.opened


def _still_true(dungeon: Dungeon, known: Known) -> Known:
    """What the players know, less the things that an edit has taken away or made secret."""
    secrets = {*dungeon.secret_doors(), *(it.cell for it in dungeon.traps)}
    secrets.update(key.cell for key in dungeon.keys)
    known = replace(known, disclosed=Squares().plus(secrets.intersection(known.disclosed)))
    gone = [cell for cell in known.seen if not is_open(dungeon, known, cell)]
    no_doors = [cell for cell in known.opened if cell not in dungeon.door_at]
    return replace(known, seen=known.seen.minus(gone), opened=known.opened.minus(gone + no_doors))


def sight(adventure: Adventure, game: Game) -> set[Cell]:
    """The tiles that the party can see from where it stands, or any of its characters can."""
    if game.party is None:
        return set()
    dungeon, known = adventure.floors[game.floor], game.here
    air, doors = dungeon.open_air, dungeon.door_at

    def is_clear(cell: Cell) -> bool:
        if cell in doors:
            return doors[cell].kind == "portcullis" or not is_shut(dungeon, known, cell)
        return cell in air

    others = (it for it in game.characters if it.floor == game.floor and it.number != game.leader)
    eyes = {game.party, *(character.cell for character in others)}
    seen = {cell for eye in eyes for cell in in_sight(eye, is_clear)}
    # The wall of a round or eight-sided room is smooth, though its tiles are stepped.
    for rect in *dungeon.round_walls, *dungeon.bevelled_walls:
        if any(map(rect.holds, eyes)):
            seen.update(rect.cells())
    return {cell for cell in seen if is_open(dungeon, known, cell)}


def after_looking(adventure: Adventure, game: Game) -> Game:
    """The game once the party has looked about."""
    lit, known = sight(adventure, game), game.here
    if leader := next((it for it in game.characters if it.number == game.leader), None):
        game = game.with_token(replace(leader, floor=game.floor, cell=game.party or leader.cell))
    keys = adventure.floors[game.floor].keys if game.alone else ()
    spotted = (key.cell for key in keys if key.cell in lit and not key.held)
    return game.knowing(
        game.floor, seen=known.seen.plus(lit), disclosed=known.disclosed.plus(spotted)
    )


def carried_over(adventure: Adventure, game: Game, shift: Cell = (0, 0)) -> Game:
    """A game on a map that has been edited, and has grown by `shift` at its top and left."""
    down, right = shift

    def moved(cells: Squares) -> Squares:
        return Squares.of_rows([0] * down + [bits << right for bits in cells.rows])

    known = tuple(Known(*map(moved, vars(each).values())) for each in game.known)
    known += (Known(),) * (len(adventure.floors) - len(known))  # For a floor that has been added.
    game = replace(game, known=tuple(map(_still_true, adventure.floors, known)))

    def on_the_floor(token: Token) -> Token:
        air, cell = (
            adventure.floors[token.floor].open_air,
            (token.cell[0] + down, token.cell[1] + right),
        )
        return replace(token, cell=cell if cell in air else min(air, key=partial(gap, cell)))

    game = replace(game, tokens=tuple(map(on_the_floor, game.tokens)))
    if game.party is None:
        return game
    dungeon, party = adventure.floors[game.floor], (game.party[0] + down, game.party[1] + right)
    if not is_floor(dungeon, game.here, party):
        places = (cell for cell in game.here.seen if is_floor(dungeon, game.here, cell))
        party = min(places, key=partial(gap, party), default=dungeon.start)
    return after_looking(adventure, replace(game, party=party))
