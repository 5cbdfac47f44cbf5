"""The furniture of temples, tombs and halls."""

import cmath
import math

from gridarium.pictures.dungeon.furniture.pen import Pen, drawing


@drawing
def _altar(pen: Pen) -> None:
    pen.box(0.47, -0.3, 0.3, "stone")
    pen.box(0.14, -0.3, 0.38, "gold")
    for x in -0.31, 0.31:
        pen.disc(0.04, "dark", (x, 0))


@drawing
def _bell(pen: Pen) -> None:
    pen.disc(0.38, "gold")
    pen.disc(0.24, "gold")
    pen.box(0.48, -0.06, 0.06)


@drawing
def _brazier(pen: Pen) -> None:
    for at in (0, -0.33), (0.29, 0.17), (-0.29, 0.17):
        pen.disc(0.06, "dark", at)
    pen.disc(0.31)
    pen.flame(0.21)


@drawing
def _circle(pen: Pen) -> None:
    radius = pen.reach - 0.08
    pen.disc(radius)
    pen.disc(0.8 * radius)
    tips = [cmath.rect(0.8 * radius, (3 * n / 7 - 0.25) * math.tau) for n in range(8)]
    pen.line(*((tip.real, tip.imag) for tip in tips))
    for number in range(21 * (pen.reach > 1)):
        at = cmath.rect(0.9 * radius, number * math.tau / 21)
        rune = (at + cmath.rect(0.06 * radius, math.tau * pen.chance.random()) for _ in range(4))
        pen.line(*((it.real, it.imag) for it in rune))


@drawing
def _coffin(pen: Pen) -> None:
    head, foot = 0.2 - pen.reach, pen.reach - 0.2
    right = [(0.18, head), (0.34, 0.45 * head), (0.2, foot)]
    pen.polygon(*right, *((-x, y) for x, y in reversed(right)), tint="wood")
    pen.line((0, 0.6 * head), (0, 0.6 * foot))


@drawing
def _column(pen: Pen) -> None:
    pen.box(0.34, -0.34, 0.34, "stone")
    pen.disc(0.24, "dark")


@drawing
def _fountain(pen: Pen) -> None:
    radius = 0.92 * pen.reach
    pen.star([radius] * 8)
    pen.star([0.84 * radius] * 8, "water")
    for number in range(8 * (pen.reach > 1)):
        near, far = (cmath.rect(it * radius, number * math.tau / 8) for it in (0.42, 0.6))
        pen.line((near.real, near.imag), (far.real, far.imag))
    pen.disc(0.3 * radius)
    pen.disc(0.12 * radius, "water")


@drawing
def _lectern(pen: Pen) -> None:
    pen.box(0.35, -0.26, 0.26)
    for side in -1, 1:
        pen.polygon((0, -0.13), (0.25 * side, -0.18), (0.25 * side, 0.13), (0, 0.18))


@drawing
def _mirror(pen: Pen) -> None:
    pen.box(0.44, -0.42, -0.1, "gold")
    pen.box(0.34, -0.34, -0.18, "water")
    for x in -0.2, 0, 0.2:
        pen.line((x, 0.02), (1.4 * x, 0.2))


@drawing
def _orrery(pen: Pen) -> None:
    for share in (0.88, 0.64, 0.4)[: 1 + round(1.4 * pen.reach)]:
        at = cmath.rect(share * pen.reach, math.tau * pen.chance.random())
        pen.disc(share * pen.reach, "")
        pen.line((0, 0), (at.real, at.imag))
        pen.disc(0.05 + 0.06 * pen.reach, "water", (at.real, at.imag))
    pen.star([0.24 * pen.reach, 0.16 * pen.reach] * 8, "fire")


@drawing
def _pool(pen: Pen) -> None:
    pen.disc(pen.reach - 0.06)
    pen.disc(0.86 * pen.reach - 0.06, "water")


@drawing
def _slab(pen: Pen) -> None:
    pen.box(0.37, 0.12 - pen.reach, pen.reach - 0.12, "stone")
    pen.box(0.26, 0.23 - pen.reach, pen.reach - 0.23, "stone")
    pen.line((0.37, 0), (0.18, 0.06), (0.1, -0.02), (-0.04, 0.1))


@drawing
def _statue(pen: Pen) -> None:
    pen.disc(0.34)
    pen.star([0.26, 0.1] * 5, "dark")


@drawing
def _throne(pen: Pen) -> None:
    pen.box(0.46, -0.42, 0.46, "stone")
    pen.box(0.31, -0.3, 0.26, "dark")
    pen.box(0.18, -0.14, 0.3, "gold")
    for x in -0.27, 0, 0.27:
        pen.disc(0.07, "gold", (x, -0.3))


@drawing
def _urn(pen: Pen) -> None:
    for at, radius in pen.scattered(2, 0.26):
        pen.disc(radius, "wood", at)
        pen.disc(0.35 * radius, "dark", at)
