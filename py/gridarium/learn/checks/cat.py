"""The checks of the cat lessons."""

from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager
from functools import partial

from gridarium.cat import Board, CatSettings, Game
from gridarium.cat.deals import deal, new_game
from gridarium.cat.novice import novice_move, shortest_way
from gridarium.cat.positions import write_position
from gridarium.core.chance import Chance
from gridarium.core.errors import counted, quoted
from gridarium.core.search import Cell
from gridarium.core.snapshot import Snapshot
from gridarium.core.work import finish
from gridarium.learn.check import Check, MistakeError, Texts, answering
from gridarium.learn.results import noted
from gridarium.workshop.cat import strategy_in
from gridarium.workshop.user_code import UserCode

_TRAPPED = 99  # A trapped cat's distance from the border: more steps than any way out has.


def escape(program: UserCode, board: Texts) -> None:
    for position in _positions(board):
        with _at(position, board):
            step = _step(program, position)
            exits = list(filter(position.is_border, position.open_neighbours(position.cat)))
            if exits and step not in exits:
                words = (
                    f"Your cat stepped to {step}, which is marked. But {exits[0]} is on the "
                    "border, and it would have escaped there. Look at every option before you "
                    "settle for less."
                )
                raise MistakeError(words, [step], exits)


def shortest(program: UserCode, board: Texts) -> None:
    for position in _positions(board):
        with _at(position, board):
            step, steps = _step(program, position), position.steps_to_border()
            best = _nearer(position, position.cat, steps)
            if step not in best:
                words = (
                    f"Your cat stepped to {step}, which is marked, and is "
                    f"{counted(steps[step], 'step')} from the border. The dashed {best[0]} is only "
                    f"{steps[best[0]]}. Compare steps[cell] for all the options."
                )
                raise MistakeError(words, [step], best)


def look_ahead(program: UserCode, board: Texts) -> None:
    position = deal(CatSettings.parse(board))
    with _at(position, board):
        step, options = _step(program, position), position.open_neighbours(position.cat)
        replies = {cell: _best_reply(position.with_cat(cell)) for cell in options}
        least = min(replies.values())[0]
        best = [cell for cell in options if replies[cell][0] == least]
        if step not in best:
            steps, block = replies[step]
            fate = "trapped" if steps == _TRAPPED else f"{counted(steps, 'step')} from the border"
            words = (
                f"Your cat stepped to {step}, which is marked. If the player now blocks {block}, "
                f"it is {fate}. From the dashed {best[0]}, no block leaves it more than "
                f"{counted(least, 'step')} away."
            )
            raise MistakeError(words, [step], best)


def _best_reply(position: Board) -> tuple[int, Cell]:
    """The furthest that one block can leave the cat from the border, and that block.

    A block that is not on one given shortest way leaves that way open, so only those are tried.
    """
    replies = (
        (position.with_barrier(block).steps_to_border().get(position.cat, _TRAPPED), block)
        for block in shortest_way(position)[1:]
    )
    return max(replies, default=(0, position.cat))


def like(model: UserCode, program: UserCode, board: Texts) -> None:
    for position in _positions(board):
        with _at(position, board):
            wanted, step = _step(model, position), _step(program, position)
            if step != wanted:
                words = f"Your cat stepped to {step}, which is marked, not to the dashed {wanted}."
                raise MistakeError(words, [step], [wanted])


def outwit(program: UserCode, board: Texts) -> None:
    """Pass any cat that escapes. If the cat is trapped, show its first doubtful step."""

    def choose(position: Board, chance: Chance) -> Cell:
        with _at(position, board):
            return _step(program, position, chance)

    game = new_game(CatSettings.parse(board), choose).played_out(novice_move)
    if game.board.escaped:
        return
    lost = f"Your cat was trapped after {len(game.turns)} blocks."
    for position, step in _steps_in(game):
        nearer = partial(_nearer, position, steps=position.steps_to_border())
        ways = {cell: len(nearer(cell)) for cell in nearer(position.cat)}
        best = [cell for cell in ways if ways[cell] == max(ways.values())]
        if step not in best:
            why = f"The dashed {best[0]} is nearer the border."
            if step in ways:
                why = (
                    f"That has {counted(ways[step], 'way')} on towards the border. The dashed "
                    f"{best[0]} is just as near, and has {ways[best[0]]}."
                )
            words = f"{lost} In this position it stepped to {step}, which is marked. {why}"
            with _at(position, board):
                raise MistakeError(words, [step], best)
    last, _ = [*_steps_in(game)][-1]
    with _at(last, board):
        raise MistakeError(lost)


def _positions(board: Texts) -> Iterator[Board]:
    """The deal, with the cat in each place from which it has yet to get out."""
    dealt = deal(CatSettings.parse(board))
    inner = sorted(cell for cell, steps in dealt.steps_to_border().items() if steps)
    return map(dealt.with_cat, inner)


def _steps_in(game: Game) -> Iterator[tuple[Board, Cell]]:
    """Each position that the cat had to answer, and its answer."""
    for turn, cat in zip(game.turns[:-1], game.trail, strict=False):
        yield turn.board.with_cat(cat), turn.board.cat


def _nearer(position: Board, cell: Cell, steps: dict[Cell, int]) -> list[Cell]:
    return [other for other in position.open_neighbours(cell) if steps[other] < steps[cell]]


def _step(program: UserCode, position: Board, chance: Chance | None = None) -> Cell:
    answer = strategy_in(program)(position, chance or chance_at(position))
    step = finish(answer) if isinstance(answer, Generator) else answer
    options = position.open_neighbours(position.cat)
    if step not in options:
        words = (
            f"Your function returned {quoted(step)}. It must return one of the dashed cells "
            f"beside the cat, such as {options[0]}."
        )
        if step is None:
            words += " A function gives None if it ends without reaching a return."
        raise MistakeError(words, (), options)
    return noted(program, options[options.index(step)])


def chance_at(position: Board) -> Chance:
    """Chance that is seeded by the position, so that a random cat repeats what the check saw."""
    return Chance(str(position.cat))


def _at(position: Board, board: Texts) -> AbstractContextManager[None]:
    def link() -> str:
        return Snapshot(board, {"start": write_position(position), "turns": []}).query()

    return answering(position, link)


def _dealt(*seeds: int) -> list[str]:
    return [f"difficulty=random&size=7&barriers=12&seed={seed}" for seed in seeds]


BOARDS = _dealt(1, 2, 3, 4)
CHECKS = {
    "escape": Check(escape, BOARDS),
    "shortest": Check(shortest, BOARDS),
    # On these boards the classic cat is trapped, and the model answer escapes however it breaks
    # ties.
    "outwit": Check(outwit, _dealt(12, 51, 73, 109, 155, 181, 215, 219)),
    # On these boards one step alone is the best, and it is not the first of the nearest.
    "look-ahead": Check(look_ahead, _dealt(5, 7, 9, 11, 18, 28)),
}
