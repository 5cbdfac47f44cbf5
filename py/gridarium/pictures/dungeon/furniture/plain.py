"""The furniture of living and of work."""

from gridarium.pictures.dungeon.furniture.pen import Pen, drawing


@drawing
def _anvil(pen: Pen) -> None:
    pen.disc(0.32, "wood")
    pen.polygon((-0.36, -0.14), (0.14, -0.14), (0.46, 0), (0.14, 0.14), (-0.36, 0.14), tint="dark")


@drawing
def _barrel(pen: Pen) -> None:
    pen.disc(0.35, "wood")
    for x in -0.12, 0.12:
        pen.line((x, -0.32), (x, 0.32))


@drawing
def _bed(pen: Pen) -> None:
    head, foot = 0.18 - pen.reach, pen.reach - 0.2
    pen.box(0.33, head, foot, "stone")
    pen.box(0.2, head + 0.1, head + 0.3, "stone")
    pen.box(0.33, head + 0.45, foot)


@drawing
def _bench(pen: Pen) -> None:
    pen.box(0.16, 0.06 - pen.reach, pen.reach - 0.06)


@drawing
def _boat(pen: Pen) -> None:
    stern, bow = 0.1 - pen.reach, pen.reach - 0.05
    for beam, shorter, tint in (0.36, 0, "wood"), (0.27, 0.09, "stone"):
        side = [
            (0.7 * beam, stern + shorter),
            (beam, 0.35 * stern),
            (0.95 * beam, 0.2 * bow),
            (0.6 * beam, 0.62 * bow),
        ]
        pen.polygon(*side, (0, bow - 2 * shorter), *((-x, y) for x, y in side[::-1]), tint=tint)
    for y in 0.4 * stern, 0.2 * bow:
        pen.box(0.26, y - 0.05, y + 0.05)


@drawing
def _cage(pen: Pen) -> None:
    pen.box(0.36, -0.36, 0.36, "stone")
    for x in -0.18, 0, 0.18:
        pen.line((x, -0.36), (x, 0.36))


@drawing
def _cart(pen: Pen) -> None:
    back, front = 0.1 - pen.reach, 0.35 * pen.reach
    middle = (back + front) / 2
    pen.box(0.42, middle - 0.22, middle + 0.22, "dark")
    pen.box(0.31, back, front)
    for x in -0.1, 0.1:
        pen.line((x, back), (x, front))
        pen.line((2.2 * x, front), (1.6 * x, pen.reach - 0.06))


@drawing
def _cauldron(pen: Pen) -> None:
    for x in -0.36, 0.36:
        pen.disc(0.09, at=(x, 0))
    pen.disc(0.34, "dark")
    pen.disc(0.24, "water")
    pen.disc(0.05, at=(0.07, -0.06))
    pen.disc(0.03, at=(-0.08, 0.07))


@drawing
def _chest(pen: Pen) -> None:
    pen.box(0.37, -0.3, 0.2, "gold")
    for x in -0.2, 0.2:
        pen.line((x, -0.3), (x, 0.2))
    pen.box(0.04, 0.14, 0.27, "dark")


@drawing
def _crate(pen: Pen) -> None:
    half = 0.26 + 0.1 * pen.chance.random()
    pen.box(half, -half, half)
    pen.line((-half, -half), (half, half))
    pen.line((half, -half), (-half, half))


@drawing
def _desk(pen: Pen) -> None:
    pen.disc(0.14, at=(0, 0.26))
    pen.box(0.43, -0.38, 0.12)
    pen.polygon((-0.26, -0.25), (-0.02, -0.29), (0.03, -0.01), (-0.21, 0.03))
    pen.disc(0.035, "dark", (0.24, -0.2))


@drawing
def _gear(pen: Pen) -> None:
    pen.star([0.45, 0.45, 0.32, 0.32] * 8, "wood")
    pen.disc(0.1)


@drawing
def _hearth(pen: Pen) -> None:
    pen.box(0.48, -0.42, 0.25, "wood")
    pen.box(0.3, -0.28, 0.25, "stone")
    pen.flame(0.21)


@drawing
def _machine(pen: Pen) -> None:
    pen.box(0.38, 0.08 - pen.reach, pen.reach - 0.1)
    for at, radius in ((-0.04, 0.42 - pen.reach), 0.3), ((0.12, 0.85 - pen.reach), 0.19):
        pen.star([radius, radius, 0.72 * radius, 0.72 * radius] * 7, "gold", at)
        pen.disc(0.04, "dark", at)
    pen.line((-0.2, pen.reach - 0.5), (-0.2, pen.reach - 0.2), (0.2, pen.reach - 0.2))


@drawing
def _rack(pen: Pen) -> None:
    pen.box(0.45, -0.32, -0.18)
    for x in -0.28, 0, 0.28:
        pen.line((x, -0.36), (x, 0.1))
        pen.star([0.03, 0.04, 0.13, 0.04], "dark", (x, 0.1))


@drawing
def _sacks(pen: Pen) -> None:
    for (x, y), radius in pen.scattered(3, 0.27):
        pen.star(pen.rough(radius, 11, 0.12), "wood", (x, y))
        pen.star([0.07, 0.02] * 3, at=(x, y - radius / 3))


@drawing
def _scales(pen: Pen) -> None:
    for x in -0.28, 0.28:
        pen.disc(0.17, "gold", (x, 0))
    pen.box(0.08, -0.22, 0.22)
    pen.box(0.28, -0.02, 0.02, "dark")


@drawing
def _shelves(pen: Pen) -> None:
    pen.box(0.47, -0.42, -0.04)
    left = -0.4
    while (right := left + 0.09 + 0.07 * pen.chance.random()) < 0.42:
        front = -0.16 + 0.08 * pen.chance.random()
        pen.polygon((left, -0.42), (right, -0.42), (right, front), (left, front))
        left = right


@drawing
def _table(pen: Pen) -> None:
    for number in range(round(2 * pen.reach)):
        for x in -0.4, 0.4:
            pen.disc(0.11, at=(x, (number + 0.5 - pen.reach) * 0.8))
    pen.box(0.28, 0.12 - pen.reach, pen.reach - 0.12)


@drawing
def _vat(pen: Pen) -> None:
    pen.disc(0.44, "wood")
    pen.disc(0.34, "water")
    pen.line((0.05, 0.05), (0.42, -0.42))


@drawing
def _well(pen: Pen) -> None:
    pen.disc(0.42, "wood")
    pen.disc(0.26, "water")
    pen.line((-0.48, 0), (0.48, 0))


@drawing
def _winch(pen: Pen) -> None:
    pen.box(0.36, -0.22, 0.22, "dark")
    pen.box(0.26, -0.16, 0.16, "stone")
    for x in -0.16, -0.04, 0.08:
        pen.line((x, -0.16), (x + 0.08, 0.16))
    pen.line((0.36, 0), (0.46, 0), (0.46, 0.28))
