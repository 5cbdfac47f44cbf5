"""The checks of the cat lessons."""

from collections.abc import Generator, Iterator

from gridarium.cat import Board, CatSettings, Game
from gridarium.cat.deals import deal, new_game
from gridarium.cat.novice import novice_move
from gridarium.cat.positions import write_position
from gridarium.core.chance import Chance
from gridarium.core.errors import quoted
from gridarium.core.search import Cell
from gridarium.core.snapshot import Snapshot
from gridarium.core.work import finish
from gridarium.learn.check import Check, MistakeError, Texts, counted
from gridarium.workshop.cat import strategy_in
from gridarium.workshop.user_code import UserCode


def escape(program: UserCode, board: Texts) -> None:
    for position in _positions(board):
        step = _step(program, position, board)
        exits = list(filter(position.is_border, position.open_neighbours(position.cat)))
        if exits and step not in exits:
            words = (
                f"Your cat stepped to {step}, which is marked. But {exits[0]} is on the border, "
                "and it would have escaped there. Look at every option before you settle for less."
            )
            raise MistakeError(words, [step], exits, _link(board, position))


def shortest(program: UserCode, board: Texts) -> None:
    for position in _positions(board):
        step, steps = _step(program, position, board), position.steps_to_border()
        best = _nearer(position, position.cat)
        if step not in best:
            words = (
                f"Your cat stepped to {step}, which is marked, and is "
                f"{counted(steps[step], 'step')} from the border. The dashed {best[0]} is only "
                f"{steps[best[0]]}. Compare steps[cell] for all the options."
            )
            raise MistakeError(words, [step], best, _link(board, position))


def outwit(program: UserCode, board: Texts) -> None:
    """Any cat that escapes passes. One that does not is shown its first doubtful step."""

    def choose(position: Board, chance: Chance) -> Cell:
        return _step(program, position, board, chance)

    game = new_game(CatSettings.parse(board), choose).played_out(novice_move)
    if game.board.escaped:
        return
    lost = f"Your cat was trapped after {len(game.turns)} blocks."
    for position, step in _steps_in(game):
        ways = {cell: len(_nearer(position, cell)) for cell in _nearer(position, position.cat)}
        best = [cell for cell in ways if ways[cell] == max(ways.values())]
        if step not in best:
            why = f"The dashed {best[0]} is nearer the border."
            if step in ways:
                why = (
                    f"That has {counted(ways[step], 'way')} on towards the border. The dashed "
                    f"{best[0]} is just as near, and has {ways[best[0]]}."
                )
            words = f"{lost} In this position it stepped to {step}, which is marked. {why}"
            raise MistakeError(words, [step], best, _link(board, position))
    raise MistakeError(lost, board=_link(board, game.board))


def _positions(board: Texts) -> Iterator[Board]:
    """The deal, with the cat in each place from which it has yet to get out."""
    dealt = deal(CatSettings.parse(board))
    inner = sorted(cell for cell, steps in dealt.steps_to_border().items() if steps)
    return map(dealt.with_cat, inner)


def _steps_in(game: Game) -> Iterator[tuple[Board, Cell]]:
    """Each position that the cat had to answer, and its answer."""
    for turn, cat in zip(game.turns[:-1], game.trail, strict=False):
        yield turn.board.with_cat(cat), turn.board.cat


def _nearer(position: Board, cell: Cell) -> list[Cell]:
    steps = position.steps_to_border()
    return [other for other in position.open_neighbours(cell) if steps[other] < steps[cell]]


def _step(program: UserCode, position: Board, board: Texts, chance: Chance | None = None) -> Cell:
    answer = strategy_in(program)(position, chance or Chance(str(position.cat)))
    step = finish(answer) if isinstance(answer, Generator) else answer
    options = position.open_neighbours(position.cat)
    if step not in options:
        words = (
            f"Your function returned {quoted(step)}. It must return one of the dashed cells "
            f"beside the cat, such as {options[0]}."
        )
        if step is None:
            words += " A function gives None if it ends without reaching a return."
        raise MistakeError(words, (), options, _link(board, position))
    return step


def _link(board: Texts, position: Board) -> str:
    return Snapshot(board, {"start": write_position(position), "turns": []}).query()


def _dealt(*seeds: int) -> list[str]:
    return [f"difficulty=random&size=7&barriers=12&seed={seed}" for seed in seeds]


CHECKS = {
    "escape": Check(escape, _dealt(1, 2, 3, 4)),
    "shortest": Check(shortest, _dealt(1, 2, 3, 4)),
    # On these the classic cat is trapped, and the model answer escapes however it breaks ties.
    "outwit": Check(outwit, _dealt(12, 51, 73, 109, 155, 181, 215, 219)),
}
