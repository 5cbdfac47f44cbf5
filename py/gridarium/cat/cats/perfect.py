"""The perfect cat escapes whenever it can, and otherwise holds out for as long as it can see.

It asks the solver, which searches the game to its end, whether you can still win after each of its
steps. If you always can, it asks whether you could win in one block, then in two, and so on, and
keeps the step that lasts longest. This is minimax, which goes back to Ernst Zermelo and John von
Neumann, with iterative deepening.

Try: delete the first loop in `choose`. The cat still plays for time, but misses distant escapes.
"""

from contextlib import suppress

from gridarium.cat.board import Board
from gridarium.cat.cats.sly import ranked_steps
from gridarium.cat.solver import PATIENCE, Solver, TooHardError
from gridarium.cat.thinking import Thinking
from gridarium.core.chance import Chance
from gridarium.core.search import Cell


def choose(board: Board, chance: Chance, patience: int = PATIENCE) -> Thinking[Cell]:
    options = ranked_steps(board, chance)
    best = options[0]
    if board.is_border(best):
        return best
    solver = Solver(board.size)
    after = {step: solver.lattice.read(board.with_cat(step)) for step in options}

    for step in options:
        caught, _ = yield from solver.player_moves(*after[step])
        if not caught:
            return step

    solver.allow(patience)
    with suppress(TooHardError):  # The game is lost anyway, so the best step so far will do.
        blocks = 1
        for step in options:
            while True:
                caught, _ = yield from solver.player_moves(*after[step], blocks)
                if caught:
                    break
                best, blocks = step, blocks + 1
    return best
