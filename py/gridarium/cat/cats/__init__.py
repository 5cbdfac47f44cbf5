"""The cats. Each file has one entry, `choose(board, chance)`: the open neighbour to step to.

It is called only while the cat has a way out. A cat that thinks for long may be a generator, which
yields whenever it could pause and returns its cell.
"""

from collections.abc import Callable

from gridarium.cat.board import Board
from gridarium.cat.cats import classic, kitten, perfect, sly
from gridarium.cat.thinking import Thinking
from gridarium.core.chance import Chance
from gridarium.core.search import Cell

Strategy = Callable[[Board, Chance], Cell | Thinking[Cell]]

CATS: dict[str, Strategy] = {
    "kitten": kitten.choose,
    "classic": classic.choose,
    "sly": sly.choose,
    "perfect": perfect.choose,
}
