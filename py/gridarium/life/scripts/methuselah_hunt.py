"""A hunt for methuselahs: a few random cells that take a long time to settle.

What a script yields appears as a card beside the board, with its caption. Choose a card to open it.
A bare `yield` lets the page catch up, and Stop ends the hunt whenever you like.

Try: another SEED, more TRIES, or another rule on the board.
"""

import random
from collections.abc import Iterator

from gridarium.life import Pattern, identify
from gridarium.life.grid import Grid

CELLS, SIDE, TRIES, SEED = 7, 5, 300, 1


def script(pattern: Pattern) -> Iterator[tuple[Pattern, str] | None]:
    chance, record = random.Random(SEED), 50
    plane = Pattern(rule=pattern.rule.on(Grid()))  # The board's rule, without any edges.
    square = [(x, y) for x in range(SIDE) for y in range(SIDE)]
    for _ in range(TRIES):
        seed = plane.with_cells(chance.sample(square, CELLS))
        age = identify(seed, patience=20_000).settles or 0
        if age > record:
            record = age
            yield seed, f"Settles at generation {age:,}"
        yield None
