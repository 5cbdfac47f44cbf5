"""What the page says about a game. The headline is read aloud, so it carries every move."""

from gridarium.cat import Board, CatSettings, Game, puzzle
from gridarium.core.search import Cell
from gridarium.pictures.cat.layout import place
from gridarium.toys.cat.advice import counted

CHARACTERS = {
    "kitten": "The kitten takes the first way out that it finds.",
    "classic": "The classic cat takes a shortest way out.",
    "sly": "The sly cat heads where it has two ways out.",
    "perfect": "The perfect cat escapes whenever it can.",
}
SEARCHES = {
    "kitten": "Depth-first: cells are numbered as it visits them, and the line is its path.",
    "classic": "Breadth-first: numbers are steps to the edge, and lines the shortest ways.",
    "sly": "Two-distance: numbers are steps to the edge if you always block the best way.",
    "perfect": "Dots are the cells that its escape needs, if it has one. This counts as help.",
}


def narration(game: Game, settings: CatSettings, *, new_best: bool) -> str:
    if game.board.trapped:
        return _victory(len(game.turns), settings) + (" A new best." if new_best else "")
    if game.board.escaped:
        return f"The cat got away at {place(game.board.cat)}."
    if game.turns:
        return f"You blocked {place(game.moves[-1])}. The cat hopped to {place(game.board.cat)}."
    if settings.puzzle:
        par = counted(puzzle(settings.puzzle).par)
        return f"Puzzle {settings.puzzle}: trap the perfect cat in {par}."
    if settings.daily:
        return f"The daily board for {settings.daily}: fence in the sly cat."
    return "Block one circle a turn. Fence the cat in before it reaches the edge."


def _victory(moves: int, settings: CatSettings) -> str:
    trapped = f"Trapped in {counted(moves)}"
    if not settings.puzzle:
        return f"{trapped}!"
    par = puzzle(settings.puzzle).par
    return f"{trapped}: solved!" if moves <= par else f"{trapped}, but it can be done in {par}."


def under_cursor(board: Board, cell: Cell) -> str:
    if cell == board.cat:
        return f"{place(cell).capitalize()}: the cat."
    details = [
        "open" if board.is_open(cell) else "blocked",
        *(["on the edge"] if board.is_border(cell) else []),
        *(["beside the cat"] if board.cat in board.open_neighbours(cell) else []),
    ]
    return f"{place(cell).capitalize()}: {', '.join(details)}."


def daily_result(game: Game, day: str, *, unaided: bool) -> str:
    """A result to share, which gives away none of the moves."""
    moves = len(game.turns)
    outcome, face = ("Trapped in", "😾") if game.board.trapped else ("It got away after", "😸")
    helped = "" if unaided else ", with help"
    return f"Surround the Cat, {day}\n{'⚫' * moves}{face}\n{outcome} {counted(moves)}{helped}."
