"""Make the cat's puzzles: `python scripts/make_cat_puzzles.py` rewrites them and their answers.

Positions are drawn at random from a fixed seed, and kept if they have the par that is wanted and
exactly one first move that achieves it. Within a par, they are ordered by the length of the proof.
"""

from pathlib import Path

from gridarium.cat import Board, Game, hint
from gridarium.cat.puzzles import PUZZLE_PATIENCE, puzzle_cat
from gridarium.cat.solver import Solver, TooHardError
from gridarium.core.chance import Chance
from gridarium.core.work import finish

BOOK = Path(__file__).parents[1] / "py/gridarium/cat/puzzle_book.py"
HEADING = (
    '"""Written by scripts/make_cat_puzzles.py. A line is a puzzle: its par, then its rows."""'
)
ANSWERS_HEADING = """\
\"\"\"Written by scripts/make_cat_puzzles.py. A line is the answer to a puzzle, for printing.

A word is a turn: the row and column of the block, and then those of the cat.
\"\"\""""

# For each par, the sizes of its puzzles.
PLAN = {
    1: [5, 7],
    2: [5, 5, 5, 7, 7, 7],
    3: [5, 5, 5, 7, 7, 7, 7, 9],
    4: [5, 5, 7, 7, 7, 7, 7, 7, 9, 9],
    5: [5, 7, 7, 7, 7, 7, 7, 9, 9, 9],
    6: [7, 7, 7, 7, 7, 7, 9, 9, 9, 9],
    7: [7, 7, 7, 7, 7, 9, 9, 9, 9, 9],
    8: [7, 7, 7, 7, 7, 7, 9, 9],
    9: [7, 7, 7, 7, 7],
    10: [7, 7, 7],
}


def random_board(size: int, par: int, chance: Chance) -> Board:
    """A board with the cat near the middle, and the fewer barriers the longer the puzzle."""
    cat = size // 2 + chance.between(-1, 1), size // 2 + chance.between(-1, 1)
    cells = chance.shuffled(cell for cell in Board(size, cat).cells() if cell != cat)
    count = len(cells) * chance.between(36 - par, 46 - par) // 100
    return Board(size, cat, frozenset(cells[:count]))


def proof_length(board: Board, par: int) -> int | None:
    """The steps that it takes to prove the board's par, or None if it is no such puzzle."""
    options = board.open_neighbours(board.cat)
    if len(options) < 2 or any(map(board.is_border, options)) or board.trapped:
        return None  # The first move would be obvious.
    solver = Solver(board.size, PUZZLE_PATIENCE // 2)
    position = solver.lattice.read(board)
    try:
        if not finish(solver.winning_block(*position)):
            return None
        if any(finish(solver.winning_block(*position, fewer)) for fewer in range(1, par)):
            return None
        if finish(solver.winning_blocks(*position, par)).bit_count() != 1:
            return None
    except TooHardError:
        return None
    return solver.steps


def solved(board: Board) -> Game:
    return Game(board, puzzle_cat).played_out(lambda now: hint(now, PUZZLE_PATIENCE).cell)


def plays_to_par(board: Board, par: int) -> bool:
    """Whether the page's coach and cat both see far enough to make the puzzle come out."""
    game = solved(board)
    return game.board.trapped and len(game.moves) == par


def find_puzzle(size: int, par: int, chance: Chance) -> tuple[int, str]:
    while True:
        board = random_board(size, par, chance)
        if (steps := proof_length(board, par)) is not None and plays_to_par(board, par):
            return steps, " ".join([str(par), *board.rows()])


def lines_for(par: int) -> list[str]:
    chance = Chance(f"puzzles/{par}")
    return [line for _, line in sorted(find_puzzle(size, par, chance) for size in PLAN[par])]


def answer(board: Board) -> str:
    game = solved(board)
    return " ".join("{}{}{}{}".format(*turn.block, *turn.board.cat) for turn in game.turns)


def write_answers(boards: list[Board]) -> None:
    lines = "\n".join(map(answer, boards))
    text = f'{ANSWERS_HEADING}\n\nANSWERS = """\n{lines}\n"""\n'
    BOOK.with_name("puzzle_answers.py").write_text(text, encoding="utf-8")


def main() -> None:
    lines = "\n".join(line for par in PLAN for line in lines_for(par))
    BOOK.write_text(f'{HEADING}\n\nBOOK = """\n{lines}\n"""\n', encoding="utf-8")
    write_answers([Board.from_rows(*line.split()[1:]) for line in lines.splitlines()])


if __name__ == "__main__":
    main()
