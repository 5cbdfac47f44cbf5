"""The cat: about one cell tall, sitting on the origin's cell."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from gridarium.draw.outline import circle, commands, line, number, polygon
from gridarium.draw.palette import Colour
from gridarium.draw.scene import Path, Point
from gridarium.pictures.cat.coats import BROWN, CREAM, GINGER, PINK, Coat

Mood = Literal["calm", "eager", "worried", "sulking", "gloating"]

PEN = 0.028
GROUND = 0.4


@dataclass(frozen=True)
class Pose:
    coat: Coat = GINGER
    mood: Mood = "calm"
    facing: int = -1  # -1 is left and 1 is right.
    stretch: float = 1  # The cat's height is scaled by this: above 1 in a leap, below 1 on landing.
    lean: float = 0
    swish: float = 0  # How far the tip of the tail has swung.


def _moved(outline: str, across: Point, down: Point, by: Point) -> str:
    """An outline whose unit steps right and down become `across` and `down`, moved `by`."""
    return "".join(
        letter
        + " ".join(
            f"{number(x * across[0] + y * down[0] + by[0])} "
            f"{number(x * across[1] + y * down[1] + by[1])}"
            for x, y in points
        )
        for letter, points in commands(outline)
    )


def _both(right_side: str) -> str:
    return right_side + _moved(right_side, (-1, 0), (0, 1), (0, 0))


def _oval(x: float, y: float, wide: float, tall: float) -> str:
    return _moved(circle(0, 0, 1), (wide, 0), (0, tall), (x, y))


def _solid(outline: str, fill: Colour, coat: Coat) -> Path:
    return Path(outline, fill=fill, stroke=coat.outline, width=PEN)


def _pen(outline: str, colour: Colour = BROWN, width: float = PEN) -> Path:
    return Path(outline, stroke=colour, width=width)


def _tail(coat: Coat, mood: Mood, swish: float) -> list[Path]:
    if mood == "sulking":
        curve = f"M-.2 .34C-.36 .42 -.46 .38 -.56 {number(0.36 - abs(swish))}"
    else:
        curve = f"M-.2 .32C-.56 .34 -.36 .06 {number(-0.5 + swish)} -.08"
    return [_pen(curve, coat.outline, 0.09 + 2 * PEN), _pen(curve, coat.tips, 0.09)]


def _body(coat: Coat) -> list[Path]:
    trunk = "M-.14 -.02C-.26 .08 -.36 .4 -.17 .4L.17 .4C.36 .4 .26 .08 .14 -.02Z"
    return [
        _solid(trunk, coat.fur, coat),
        Path(_oval(0, 0.2, 0.12, 0.17), fill=CREAM),
        _pen(_both("M.235 .18L.18 .2M.262 .27L.2 .28"), coat.stripes, 0.035),
        _solid(_both(_oval(0.095, 0.38, 0.08, 0.052)), CREAM, coat),
    ]


def _head(coat: Coat, mood: Mood) -> list[Path]:
    x, y = {"sulking": (0.45, -0.4), "worried": (0.38, -0.53)}.get(mood, (0.3, -0.6))
    ear = polygon((0.07, -0.39), (x, y), (0.31, -0.23))
    lining = polygon((0.16, -0.38), (0.7 * x + 0.06, 0.7 * y - 0.1), (0.27, -0.3))
    skull = (
        "M0 -.43C.2 -.43 .33 -.32 .345 -.15C.36 .02 .19 .09 0 .09"
        "C-.19 .09 -.36 .02 -.345 -.15C-.33 -.32 -.2 -.43 0 -.43Z"
    )
    droop = 0.06 if mood == "sulking" else 0
    whiskers = line((0.25, -0.08), (0.47, droop - 0.12)) + line((0.25, -0.03), (0.46, droop))
    return [
        _solid(_both(ear), coat.tips, coat),
        Path(_both(lining), fill=PINK),
        _solid(skull, coat.fur, coat),
        _pen("M0 -.395L0 -.31" + _both("M.085 -.385L.075 -.33"), coat.stripes, 0.036),
        Path(_oval(0, -0.025, 0.15, 0.095), fill=CREAM),
        _pen(_both(whiskers), "ink", 0.014),
    ]


def _face(coat: Coat, mood: Mood) -> list[Path]:
    nose = Path(polygon((-0.028, -0.095), (0.028, -0.095), (0, -0.065)), BROWN, BROWN, 0.018)
    smile = _pen(_both("M0 -.06C.005 -.005 .06 0 .08 -.04"), width=0.02)
    if mood == "gloating":
        return [
            _pen(_both("M.09 -.17C.11 -.25 .19 -.25 .21 -.17"), coat.brows, 0.034),
            Path("M-.06 -.025C-.06 .1 .06 .1 .06 -.025L0 -.04Z", "#e2606a", BROWN, 0.018),
            smile,
            nose,
        ]
    if mood == "sulking":
        return [
            Path(_both("M.08 -.175L.22 -.215C.23 -.1 .09 -.09 .08 -.175Z"), fill=CREAM),
            Path(_oval(0.175, -0.165, 0.034, 0.04) + _oval(-0.115, -0.155, 0.034, 0.036), BROWN),
            _pen(_both("M.065 -.175L.235 -.22"), coat.brows, 0.034),
            _pen("M0 -.06L0 -.025M-.06 .02C-.035 -.035 .035 -.035 .06 .02", width=0.02),
            nose,
        ]
    if mood == "worried":
        return [
            Path(_both(circle(0.145, -0.18, 0.075)), CREAM, BROWN, 0.016),
            Path(_both(circle(0.135, -0.18, 0.032)), fill=BROWN),
            Path(_oval(0, 0, 0.026, 0.03), fill=BROWN),
            nose,
        ]
    eyes = [
        Path(_both(_oval(0.145, -0.18, 0.06, 0.072)), coat.iris, BROWN, 0.012),
        Path(_both(_oval(0.145, -0.18, 0.032, 0.06)), fill=BROWN),
        Path(circle(0.162, -0.205, 0.02) + circle(-0.128, -0.205, 0.02), fill="#ffffff"),
    ]
    if mood == "eager" or coat.narrow_eyes:
        lids = _both(polygon((0.07, -0.2), (0.22, -0.235), (0.22, -0.27), (0.07, -0.27)))
        eyes += [Path(lids, fill=coat.fur), _pen(_both("M.08 -.2L.215 -.235"))]
    return [*eyes, smile, nose]


@lru_cache(maxsize=256)
def cat_shapes(pose: Pose) -> tuple[Path, ...]:
    """The drawing of a pose. The cat leans and stretches from where it touches the ground."""
    if pose.swish:
        tail = [_posed(part, pose) for part in _tail(pose.coat, pose.mood, pose.swish)]
        return (*tail, *cat_shapes(replace(pose, swish=0))[len(tail) :])
    return tuple(_posed(part, pose) for part in _parts(pose.coat, pose.mood))


@lru_cache
def _parts(coat: Coat, mood: Mood) -> list[Path]:
    sunk = 0.07 if mood == "sulking" else 0

    def shifted(parts: list[Path], by: Point) -> list[Path]:
        return [replace(part, outline=_moved(part.outline, (1, 0), (0, 1), by)) for part in parts]

    head, face = shifted(_head(coat, mood), (0.01, sunk)), shifted(_face(coat, mood), (0.025, sunk))
    return [*_tail(coat, mood, 0), *_body(coat), *head, *face]


def _posed(part: Path, pose: Pose) -> Path:
    across = pose.facing / math.sqrt(pose.stretch), 0
    down = -pose.lean * pose.facing, pose.stretch
    by = -down[0] * GROUND, (1 - pose.stretch) * GROUND
    return replace(part, outline=_moved(part.outline, across, down, by))
