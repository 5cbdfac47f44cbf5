"""What the page says about a game. The headline is read aloud, so it carries every move."""

from gridarium.cat import Board, CatSettings, puzzle
from gridarium.cat.novice import shortest_way
from gridarium.core.search import Cell
from gridarium.pictures.cat.layout import place
from gridarium.toys.cat.advice import Advice, counted
from gridarium.toys.cat.attempt import Attempt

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


def narration(attempt: Attempt, settings: CatSettings, *, new_best: bool) -> str:
    game = attempt.game
    if game.board.trapped:
        return _victory(attempt, settings) + (" A new best." if new_best else "")
    if game.board.escaped:
        tip = "" if settings.puzzle else " Tip: build far ahead of it."
        return f"The cat got away at {place(game.board.cat)}.{tip}"
    if game.turns:
        turn = f"You blocked {place(game.moves[-1])}. The cat hopped to {place(game.board.cat)}."
        missed = settings.puzzle and len(game.turns) == puzzle(settings.puzzle).par
        return f"{turn} Par missed." if missed else turn
    if settings.puzzle:
        par = counted(puzzle(settings.puzzle).par)
        return f"Puzzle {settings.puzzle}: trap the perfect cat in {par}."
    if settings.daily:
        return f"The daily board for {settings.daily}: fence in the sly cat."
    return "Block one circle a turn. Fence the cat in before it reaches the edge."


def _victory(attempt: Attempt, settings: CatSettings) -> str:
    moves = len(attempt.game.turns)
    trapped = f"Trapped in {counted(moves)}"
    if not settings.puzzle:
        return f"{trapped}!"
    par = puzzle(settings.puzzle).par
    if moves > par:
        return f"{trapped}, but it can be done in {par}."
    return f"{trapped}: solved!" + ("" if attempt.unaided else " Do it without help for the tick.")


def under_cursor(board: Board, cell: Cell, advice: Advice) -> str:
    """All that a player who cannot see the board needs to know of a cell."""
    if cell == board.cat:
        return f"{place(cell).capitalize()}: the cat{_nearest_exit(board)}."
    details = [
        "open" if board.is_open(cell) else "blocked",
        *(["on the edge"] if board.is_border(cell) else []),
        *(["beside the cat"] if board.cat in board.open_neighbours(cell) else []),
        *(["a winning cell"] if cell in advice.winning else []),
        *(["the hint"] if cell == advice.hint else []),
    ]
    return f"{place(cell).capitalize()}: {', '.join(details)}."


def _nearest_exit(board: Board) -> str:
    if board.over:
        return ""
    way = shortest_way(board)
    return f", {counted(len(way) - 1, 'step')} from the edge at {place(way[-1])}"


def daily_result(attempt: Attempt, day: str) -> str:
    """A result to share, which gives away none of the moves."""
    game, moves = attempt.game, len(attempt.game.turns)
    outcome, face = ("Trapped in", "😾") if game.board.trapped else ("It got away after", "😸")
    helped = "" if attempt.unaided else ", with help"
    return f"Surround the Cat, {day}\n{'⚫' * moves}{face}\n{outcome} {counted(moves)}{helped}."
