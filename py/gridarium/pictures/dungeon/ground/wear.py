"""Signs of age: cracks that run out from the walls, and fallen stones along them."""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.draw import outline
from gridarium.draw.scene import Path, Shape
from gridarium.dungeon.grid import around
from gridarium.pictures.dungeon.ground.noise import noise
from gridarium.pictures.dungeon.styles import Look

CRACKED, STONY = 0.09, 0.2  # Shares of the tiles: up to the first have a crack, then stones.
STONY_IN_CAVES = 0.36
_TO_THE_WALL = -1j, 1, 1j, -1  # In the order of `around`.


def wear(
    floor: Iterable[Cell], is_floor: Callable[[Cell], bool], look: Look, *, natural: bool
) -> Iterator[Shape]:
    cracks, stones = [], []
    marked = STONY_IN_CAVES if natural else STONY
    for cell in sorted(cell for cell in floor if noise(*cell, 4) < marked):
        walls = [it for it, by in zip(_TO_THE_WALL, around(cell), strict=True) if not is_floor(by)]
        if noise(*cell, 4) < CRACKED and len(walls) == 1:
            cracks.append(_crack(cell, walls[0]))
        elif len(walls) == 1 or (len(walls) == 2 and not natural and walls[0] != -walls[1]):
            stones.append(_stones(cell, 0.27 * sum(walls), 4))
        elif not walls and noise(*cell, 5) < 0.25:
            stones.append(_stones(cell, 0, 2))
    yield Path("".join(cracks), stroke=look.ink, width=0.03)
    yield Path("".join(stones), look.floor, look.ink, 0.028)


@lru_cache(maxsize=4096)
def _crack(cell: Cell, wall: complex) -> str:
    """A jagged line from the wall, with one branch."""
    chance = Chance(f"crack {cell}")

    def jagged(start: complex, heading: complex, steps: int) -> list[complex]:
        points = [start]
        for step in range(steps):
            bend = (0.2 + 0.6 * chance.random()) * (-1) ** step
            points.append(points[-1] + heading * cmath.rect(0.1 + 0.12 * chance.random(), bend))
        return points

    start = _middle(cell) + wall * complex(0.5, 0.5 * chance.random() - 0.25)
    trunk = jagged(start, -wall, 5)
    branch = jagged(trunk[2], -wall * cmath.rect(0.8, chance.choice((-1.1, 1.1))), 2)
    return "".join(outline.line(*((at.real, at.imag) for at in it)) for it in (trunk, branch))


@lru_cache(maxsize=4096)
def _stones(cell: Cell, aside: complex, count: int) -> str:
    """A stone with smaller ones round it."""
    chance, heap = Chance(f"stones {cell}"), _middle(cell) + aside
    stones, angle = [], math.tau * chance.random()
    for number in range(count):
        at = heap + cmath.rect(0.17 + 0.1 * chance.random() if number else 0, angle + 2 * number)
        size = (0.075 + 0.05 * chance.random()) / (1 + 0.7 * number)
        corners = (
            cmath.rect(size * (0.75 + chance.random() / 2), angle + 1.25 * n) for n in range(5)
        )
        stones.append(
            "M" + "L".join(f"{(at + it).real:.2f} {(at + it).imag:.2f}" for it in corners)
        )
    return "Z".join([*stones, ""])


def _middle(cell: Cell) -> complex:
    return complex(cell[1] + 0.5, cell[0] + 0.5)
