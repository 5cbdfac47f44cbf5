"""The styles of map: the colours of each, and how much is drawn in it."""

from typing import NamedTuple

from gridarium.draw.palette import Colour, Mix


class Look(NamedTuple):
    """`caption` is for what is written on the `paper`, and `ink` for what is on the `floor`."""

    paper: Colour = "card"
    floor: Colour = "card"
    ink: Colour = "ink"
    caption: Colour = "ink"
    accent: Colour = Mix("accent", "ink", 0.15)  # For what only the game master knows.
    water: Colour = "cool"
    shaded: bool = True
    hatched: bool = True
    freehand: bool = True  # Walls waver, and the floor is cracked and littered.
    furnished: bool = True
    aged: bool = False
    close_up: bool = False  # Only a part of the map is seen, so its numbers need not be large.

    def grey(self, share: float) -> Colour:
        """The floor, darkened by a share of ink."""
        return Mix(self.floor, self.ink, share)


_SEPIA, _BLUE, _WHITE = "#3a2413", "#2f6db3", "#ffffff"
LOOKS = {
    "inked": Look(),
    "parchment": Look("#e7d3a6", "#f8eed2", _SEPIA, _SEPIA, "#962612", "#2f6f78", aged=True),
    "blue": Look(_BLUE, _WHITE, _BLUE, _WHITE, "#173f73", _BLUE, False, False, False),
    "low-ink": Look(shaded=False, hatched=False),
}
STYLES = {"inked": "Ink", "parchment": "Parchment", "blue": "Classic blue", "low-ink": "Low ink"}


def at_night(look: Look) -> Look:
    """On the dark theme's paper, the floor needs light to stand out. Other papers do not change."""
    if look.paper != "card":
        return look
    return look._replace(floor=Mix("card", "ink", 0.17), ink=Mix("ink", "card", 0.15))
