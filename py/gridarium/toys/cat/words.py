"""What the page says about a game. The headline is read aloud, so it carries every move."""

from gridarium.cat import Game, puzzle
from gridarium.cat.advice import counted
from gridarium.cat.board import place
from gridarium.toys.cat.scores import Attempt
from gridarium.toys.cat.toy import CatBoard

CHARACTERS = {
    "kitten": "The kitten takes the first way it finds.",
    "classic": "The classic cat takes a shortest way out.",
    "sly": "The sly cat heads where it has two ways out.",
    "perfect": "The perfect cat escapes whenever it can.",
}
BOARDS = {
    "fair": "Proved winnable against any cat.",
    "easy": "No first move loses, and a simple plan wins.",
    "medium": "At most half of the first moves are sure wins.",
    "hard": "At most one first move in ten is a sure win.",
    "random": "The classic deal: it may be unwinnable.",
}
SEARCHES = {
    "kitten": "Depth-first: cells are numbered as it visits them, and the line is its path.",
    "classic": "Breadth-first: numbers are steps to the edge, and lines the shortest ways.",
    "sly": "Two-distance: numbers are steps to the edge if you always block the best way.",
    "perfect": "Dots are the cells that its escape needs, if it has one. This counts as help.",
}


def narration(board: CatBoard, *, unaided: bool, new_best: bool) -> str:
    settings, game = board
    if game.board.trapped:
        return _victory(board, unaided) + (" A new best." if new_best else "")
    if game.board.escaped:
        tip = "" if settings.puzzle else " Tip: build far ahead of it."
        return f"The cat got away at {place(game.board.cat)}.{tip}"
    if game.turns:
        turn = f"You blocked {place(game.moves[-1])}. The cat hopped to {place(game.board.cat)}."
        if game.turns[-1].guessed:
            return f"{turn} It could not see to the end, so that was a guess."
        missed = settings.puzzle and len(game.turns) == puzzle(settings.puzzle).par
        return f"{turn} Par missed." if missed else turn
    if settings.puzzle:
        par = counted(puzzle(settings.puzzle).par)
        return f"Puzzle {settings.puzzle}: trap the perfect cat in {par}."
    if settings.daily:
        return f"The daily board for {settings.daily}: fence in the sly cat."
    return "Block one circle a turn. Fence the cat in before it reaches the edge."


def shared_game(game: Game, *, replaying: bool) -> str:
    moves, board = counted(len(game.turns)), game.board
    if board.over:
        ending = "was trapped in" if board.trapped else "got away after"
        return f"A shared game: the cat {ending} {moves}."
    if replaying:
        return f"They blocked {place(game.moves[-1])}. The cat hopped to {place(board.cat)}."
    return f"A shared game, after {moves}. Replay it, or play on."


def _victory(board: CatBoard, unaided: bool) -> str:
    settings, moves = board.settings, len(board.game.turns)
    trapped = f"Trapped in {counted(moves)}"
    if board.game.guessed:
        return f"{trapped}! The cat had to guess on the way, so this sets no best."
    if not settings.puzzle:
        return f"{trapped}!"
    par = puzzle(settings.puzzle).par
    if moves > par:
        return f"{trapped}, but it can be done in {par}."
    return f"{trapped}: solved!" + ("" if unaided else " Do it without help for the tick.")


def daily_result(game: Game, day: str, attempt: Attempt | None) -> str:
    """A result to share, which gives away no move. Someone else's game has no `attempt`."""
    moves = len(game.turns)
    outcome, face = ("Trapped in", "😾") if game.board.trapped else ("It got away after", "😸")
    helped = ", in a shared game"
    if attempt:
        helped = f", on try {attempt.number}" if attempt.number > 1 else ""
        helped += ", with help" * attempt.helped
    return f"Surround the Cat, {day}\n{'⚫' * moves}{face}\n{outcome} {counted(moves)}{helped}."
