"""The tokens of the party, of its characters and of creatures, and a door that stands open."""

import math
from functools import cache, lru_cache

from gridarium.core.search import Cell
from gridarium.draw import outline
from gridarium.draw.scene import Group, Path, Shape, Text
from gridarium.dungeon.play.tokens import Token
from gridarium.pictures.dungeon.styles import Look
from gridarium.pictures.dungeon.symbols import Symbol, door, middle_of

# Tokens lie on any style of paper, so their colours are their own. The party is round, a foe is
# spiked, and a creature that starts no fight is square.
FRIEND, FOE, CHIEF, FALLEN, RIM = "#17627a", "#9c2a17", "#5b1a4e", "#857d70", "#fffaf0"
PEACEFUL = "#3d7a28"
RADIUS = 0.42
_DISC = outline.circle(0, 0, RADIUS)
_SPIKED = outline.polygon(
    *(
        (reach * math.sin(n * math.tau / 20), reach * math.cos(n * math.tau / 20))
        for n, reach in enumerate([0.5, 0.4] * 10)
    )
)
_SQUARE = outline.rectangle(-0.37, -0.37, 0.74, 0.74)
_SHADOW = Path(outline.circle(0.05, 0.07, RADIUS + 0.05), "#000000", opacity=0.25)
_PARTY = (
    _SHADOW,
    Path(_DISC, FRIEND, RIM, 0.08),
    Path(outline.circle(0, -0.11, 0.12) + "M-0.2 0.24C-0.2 -0.03 0.2 -0.03 0.2 0.24Z", RIM),
)
_SIDES = {
    "friend": (_DISC, FRIEND, 0.08),
    "peaceful": (_SQUARE, PEACEFUL, 0.07),
    "foe": (_SPIKED, FOE, 0.04),
}
_CROSS = outline.line((-0.25, -0.25), (0.25, 0.25)) + outline.line((0.25, -0.25), (-0.25, 0.25))
CHOSEN = (Path(outline.circle(0, 0, 0.62), None, "accent", 0.09),)


def party_token(cell: Cell, scale: float = 1) -> Group:
    return Group(_PARTY, *middle_of(cell), scale)


def _initial(token: Token) -> str:
    """A character's initial or number, or the initial of the last word of a creature's kind."""
    if token.is_character:
        unnamed = token.name in ("", f"Character {token.number}")
        return str(token.number) if unnamed else token.name[0].upper()
    return (token.kind.split(" of ")[0].split(",")[0].split() or ["?"])[-1][0].upper()


def _side(token: Token) -> str:
    return "friend" if token.is_character else "peaceful" if token.peaceful else "foe"


@lru_cache(maxsize=512)
def _face(label: str, side: str, *, chief: bool = False, down: bool = False) -> Symbol:
    shape, colour, rim = _SIDES[side]
    body = Path(shape, FALLEN if down else CHIEF if chief and side == "foe" else colour, RIM, rim)
    if down:
        return body, Path(_CROSS, None, RIM, 0.09)
    size = (0.52, 0.4, 0.3)[min(len(label), 3) - 1]
    return _SHADOW, body, Text(label, 0, 0, size, RIM, bold=True)


def for_the_players(token: Token) -> Group:
    """A token as the players see it.

    It shows no number, which would tell of others like it, and nothing of its wounds or rank.
    """
    face = _face(_initial(token), _side(token), down=token.is_down)
    return Group(face, *middle_of(token.cell))


@lru_cache(maxsize=4096)
def for_the_master(token: Token, scale: float = 1) -> Group:
    """A token with its number, a bar for its hit points, and a dashed ring if it is hidden."""
    numbered = token.name.endswith(f" {token.number}") and not token.is_character
    label = _initial(token) + str(token.number) * numbered
    shapes: list[Shape] = [*_face(label, _side(token), chief=token.chief, down=token.is_down)]
    if token.hidden:
        shapes.append(Path(outline.circle(0, 0, 0.5), RIM, opacity=0.5))
        shapes.append(Path(outline.circle(0, 0, 0.5), None, FOE, 0.06, dash=(0.1, 0.16)))
    if token.wounds and token.hit_points:
        left = 0.8 * token.hit_points / token.full
        shapes.append(Path(outline.rectangle(-0.4, 0.34, 0.8, 0.14), "#27231e", RIM, 0.04))
        shapes.append(Path(outline.rectangle(-0.4, 0.36, left, 0.1), "#7ccf6b"))
    return Group(tuple(shapes), *middle_of(token.cell), scale)


@cache
def open_door(look: Look, *, upright: bool) -> Symbol:
    """An open door's posts, with the leaf swung back along the wall."""
    x, y, width, height = (0, -0.3, 0.5, 0.15) if upright else (-0.3, 0, 0.15, 0.5)
    leaf = Path(outline.rectangle(x, y, width, height), look.floor, look.ink, 0.06, "square")
    return *door("archway", look, upright=upright), leaf
