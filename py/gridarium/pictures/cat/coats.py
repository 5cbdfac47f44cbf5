"""What tells the four cats apart. Their colours are their own, the same in both themes."""

from dataclasses import dataclass

from gridarium.draw.palette import Colour

CREAM, PINK, BROWN = "#fff4e0", "#f4a29a", "#3a2115"


@dataclass(frozen=True)
class Coat:
    fur: Colour
    stripes: Colour
    tips: Colour  # The ears and the tail.
    iris: Colour = BROWN
    brows: Colour = BROWN
    outline: Colour = BROWN
    narrow_eyes: bool = False
    size: float = 1.08


GINGER = Coat("#ee8f45", "#c25a1e", "#ee8f45")
COATS = {
    "kitten": Coat("#b9bec9", "#838a9b", "#b9bec9", size=0.9),
    "classic": GINGER,
    "sly": Coat("#e3c49c", "#c9a273", "#7a5238", iris="#6fc0ee", narrow_eyes=True),
    # A black cat needs a pale outline, or it would vanish among the stones and in the dark.
    "perfect": Coat("#3d3a48", "#3d3a48", "#3d3a48", "#f5cf45", CREAM, "#aaa4bd", size=1.14),
}
