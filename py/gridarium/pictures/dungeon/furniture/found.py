"""What has grown, fallen or been left lying."""

import cmath
import math

from gridarium.pictures.dungeon.furniture.pen import Pen, drawing


@drawing
def _bones(pen: Pen) -> None:
    for ends in ((-0.32, 0.05), (0.22, 0.32)), ((-0.25, 0.34), (0.3, 0.06)):
        pen.line(*ends)
        for end in ends:
            pen.disc(0.04, at=end)
    pen.box(0.09, -0.1, 0.05, "stone")
    pen.disc(0.17, at=(0, -0.22))
    for x in -0.06, 0.06:
        pen.disc(0.012, "dark", (x, -0.18))


@drawing
def _campfire(pen: Pen) -> None:
    for number in range(8):
        at = cmath.rect(0.33, number * math.tau / 8)
        pen.disc(0.09, "wood", (at.real, at.imag))
    pen.flame(0.18)


@drawing
def _crystals(pen: Pen) -> None:
    for at, radius in pen.scattered(3, 0.3):
        pen.star([radius, 0.5 * radius] * 2, "water", at)


@drawing
def _eggs(pen: Pen) -> None:
    for at, _ in pen.scattered(3, 0.28):
        pen.star([0.22, 0.19, 0.16, 0.16, 0.17, 0.17, 0.17, 0.16, 0.16, 0.19], "gold", at)


@drawing
def _hoard(pen: Pen) -> None:
    for number in range(13, -1, -1):
        at = cmath.rect(0.1 * math.sqrt(number), 2.4 * number + pen.chance.random())
        pen.disc(0.075, "gold", (at.real, at.imag))


@drawing
def _mushrooms(pen: Pen) -> None:
    for at, radius in pen.scattered(3, 0.25):
        pen.disc(radius, "gold", at)
        pen.disc(0.015, at=(at[0] + radius / 3, at[1] - radius / 4))


@drawing
def _nest(pen: Pen) -> None:
    pen.star(pen.rough(0.48, 26, 0.3), "wood")
    pen.disc(0.22)
    for at in (-0.07, 0.03), (0.08, -0.04):
        pen.disc(0.07, "gold", at)


@drawing
def _pit(pen: Pen) -> None:
    rim = pen.rough(0.96 * pen.reach, 22, 0.14)
    for share, tint in (1, "wood"), (0.8, "dark"), (0.58, "black"):
        pen.star([share * radius for radius in rim], tint)


@drawing
def _plants(pen: Pen) -> None:
    for (x, y), radius in pen.scattered(2, 0.36):
        for number in range(6):
            along = cmath.rect(radius, number * math.tau / 6 + 0.5 * pen.chance.random())
            leaf = (along * it for it in (0, 0.6 + 0.22j, 1, 0.6 - 0.22j))
            pen.polygon(*((x + it.real, y + it.imag) for it in leaf), tint="leaf")


@drawing
def _pond(pen: Pen) -> None:
    first, second = (math.tau * pen.chance.random() for _ in range(2))
    swells = [
        0.07 * math.sin(first + n * math.tau / 12) + 0.04 * math.sin(second + n * math.tau / 7.2)
        for n in range(36)
    ]
    for share in 0.92, 0.74:
        pen.star([pen.reach * (share + swell) for swell in swells], "water")


@drawing
def _rubble(pen: Pen) -> None:
    for at, radius in pen.scattered(4, 0.27):
        pen.star(pen.rough(radius, 6), "wood", at)


@drawing
def _stalagmites(pen: Pen) -> None:
    for at, radius in pen.scattered(2, 0.3):
        pen.star(pen.rough(radius, 8, 0.2), "wood", at)
        pen.disc(0.25 * radius, "dark", at)
