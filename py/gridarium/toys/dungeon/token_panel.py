"""The controls of a fight: those of the chosen token, and the dice in any text."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from gridarium.core.errors import InputError, quoted
from gridarium.dungeon.play.dice import dice_in
from gridarium.dungeon.play.fighting import MOST_HIT_POINTS
from gridarium.dungeon.play.tokens import Token
from gridarium.toys.common.actions import Action
from gridarium.toys.common.controls import icon_button, switch
from gridarium.toys.common.widgets import Field, Note, Row, Table, Widget
from gridarium.toys.dungeon import moves


def token_controls(token: Token, put_down: Action) -> list[Widget]:
    def wound(text: str) -> Action:
        points = _points(text.strip().lstrip("+-−"))
        return moves.Wound(False, token.id, -points if text.strip().startswith("+") else points)

    def set_points(text: str) -> Action:
        return moves.SetHitPoints(False, token.id, _points(text))

    name: Widget = Note("token-name", token.name)
    if token.is_character:
        rename = partial(moves.NameToken, False, token.id)
        name = Field("character-name", "Name", token.name, rename, live=True)
    label = f"Hit points, of {token.full}" if token.full else "Hit points"
    left = str(token.hit_points) if token.full else ""
    taken = f"{token.wounds} lost" * bool(token.wounds)
    points = [
        Field("hit-points", label, left, set_points, placeholder=taken),
        Field("damage", "Damage", "", wound, style="command", placeholder="7, or +3"),
    ]
    hiding = moves.HideToken(False, token.id, not token.hidden)
    buttons = [
        icon_button(
            "wound", "Take a hit point", moves.Wound(False, token.id, 1), ",", icon="zoom-out"
        ),
        icon_button(
            "heal", "Give back a hit point", moves.Wound(False, token.id, -1), ".", icon="zoom-in"
        ),
        icon_button(
            "hide-token", "Hide from the players", hiding, "i", icon="eye-off", pressed=token.hidden
        ),
        icon_button(
            "remove-token",
            "Remove the token",
            moves.RemoveToken(False, token.id),
            "Delete",
            "Backspace",
            icon="trash",
        ),
        icon_button("close-token", "Let go of the token", put_down, "Escape", icon="close"),
    ]
    return [Row("token", [name, *points, *buttons])]


def token_figures(token: Token) -> list[Widget]:
    """A creature's figures and temper. Among its controls, they would hide much of the map."""
    line: list[Widget] = [Note("token-figures", f"{token.name}. {token.figures}")]
    calm = switch(
        "calm-token", "Peaceful", token.peaceful, partial(moves.CalmToken, False, token.id)
    )
    return [] if token.is_character else [*line * bool(token.figures), calm]


def _points(text: str) -> int:
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) < 9 and int(digits) <= MOST_HIT_POINTS):
        raise InputError(
            f"This must be a whole number up to {MOST_HIT_POINTS:,}, not {quoted(text)}."
        )
    return int(digits)


def with_dice(widgets: Sequence[Widget], roll: Callable[[str], Action]) -> list[Widget]:
    """The widgets, with all the dice in their words made to be pressed."""

    def rollable(widget: Widget) -> Widget:
        match widget:
            case Note(text=text):
                return replace(widget, links=dice_in(text), act=roll)
            case Table(rows=rows):
                return replace(
                    widget, links=[found for _, text in rows for found in dice_in(text)], act=roll
                )
            case Row(children=children):
                return replace(widget, children=with_dice(children, roll))
        return widget

    return [*map(rollable, widgets)]
