"""The checks of the dungeon lessons."""

from functools import partial

from gridarium.core.chance import Chance
from gridarium.core.errors import counted, quoted
from gridarium.core.search import Cell
from gridarium.dungeon import DOOR, FLOOR, ROCK, Rect, Site, read_settings
from gridarium.dungeon.grid import open_cells, regions, ways_between
from gridarium.learn.check import Check, MistakeError, Texts
from gridarium.learn.course import lesson_named
from gridarium.learn.results import noted
from gridarium.workshop.dungeon import method_in
from gridarium.workshop.user_code import UserCode

_CALLED = {ROCK: "rock", FLOOR: "floor", DOOR: "a door"}


def hall(program: UserCode, board: Texts) -> None:
    site = _dug(program, board)
    if left := [cell for cell in site.inside.cells() if site[cell] == ROCK]:
        raise MistakeError(
            f"The tile {left[0]} is still rock, as is every dashed one. This site has {site.rows} "
            f"rows and {site.columns} columns, so dig up to {site.inside.far_corner}.",
            wanted=left,
        )


def tunnel(program: UserCode, board: Texts) -> None:
    site, chance = _dug(program, board), Chance(int(board["seed"]))
    top, left, bottom, right = (chance.between(*span) for span in ((2, 3), (2, 4), (7, 8), (9, 12)))
    rooms = {cell for middle in ((top, left), (bottom, right)) for cell in _square(middle, 3, 1)}
    floor = set(open_cells(site.tiles))
    if missing := rooms - floor:
        words = "The dashed tiles belong to the two rooms. Keep the lines that place and dig them."
        raise MistakeError(words, wanted=missing)
    _expect_one_piece(site, "Does the tunnel reach both rooms, and is its corner dug?")
    squares = [_square(cell, 2, 0) for cell in sorted(floor - rooms)]
    if wide := {cell for square in squares if square <= floor - rooms for cell in square}:
        words = "The tunnel is too wide at the marked tiles. Put one loop after the other."
        raise MistakeError(words, wide, symptom=lambda dug: _holds_square(dug, wide))


def _holds_square(site: Site, cells: set[Cell]) -> bool:
    floor = cells.intersection(open_cells(site.tiles))
    return any(_square(cell, 2, 0) <= floor for cell in floor)


def cave(program: UserCode, board: Texts) -> None:
    site = _dug(program, board)
    _expect_one_piece(site, "Move one tile at a time, and never across a corner.")
    floor, wanted = open_cells(site.tiles), site.rows * site.columns // 3
    if len(floor) < wanted:
        raise MistakeError(
            f"This cave has {counted(len(floor), 'tile')} of floor, and needs {wanted}. Count a "
            "tile only if it was rock until now."
        )
    if len(floor) > wanted + 1:  # The code may round a third of the site up.
        raise MistakeError(f"This cave has {len(floor)} tiles of floor. Stop at {wanted}.")
    if site.tiles == _dug(program, {**board, "seed": "101"}).tiles:
        raise MistakeError("Your code digs this same cave every time. Let chance pick each step.")


def like(model: UserCode, program: UserCode, board: Texts, advice: str = "") -> None:
    wanted, site = (_dug(each, board, doors=True) for each in (model, program))
    wrong = [cell for cell in site.inside.cells() if site[cell] != wanted[cell]]
    if not wrong:
        return
    extra = [cell for cell in wrong if site[cell] != ROCK]
    missing = [cell for cell in wrong if site[cell] == ROCK]
    faults = [f"The marked tile {cell} should be {_CALLED[wanted[cell]]}." for cell in extra[:1]]
    faults += [f"The dashed tile {cell} should be {_CALLED[wanted[cell]]}." for cell in missing[:1]]
    size = f"This site has {site.rows} rows and {site.columns} columns."
    raise MistakeError(
        " ".join([*faults, advice or size]),
        extra,
        missing,
        symptom=lambda dug: any(dug[cell] == site[cell] for cell in extra or missing),
    )


def _like_the_answer(name: str, advice: str, program: UserCode, board: Texts) -> None:
    like(UserCode(lesson_named(name).answer, "answer.py"), program, board, advice)


def _dug(program: UserCode, board: Texts, *, doors: bool = False) -> Site:
    settings = read_settings(board)
    site = Site(*settings.size)
    try:
        for _ in method_in(program)(site, settings, Chance(settings.seed)):
            pass
    except IndexError:
        _expect_edge(site)  # Digging through the edge is the usual way to get off the site.
        raise
    for row, line in enumerate(site.tiles):
        for column, tile in enumerate(line):
            if tile not in (ROCK, FLOOR, DOOR if doors else FLOOR):
                words = f'A tile is "." or "#", but {row, column} was set to {quoted(tile)}.'
                raise MistakeError(words, [(row, column)], symptom=_holds_no_tile)
    _expect_edge(site)
    noted(program, list(map("".join, site.tiles)))
    return site


def _holds_no_tile(site: Site) -> bool:
    return any(tile not in (ROCK, FLOOR) for line in site.tiles for tile in line)


def _expect_edge(site: Site) -> None:
    if holes := [cell for cell in open_cells(site.tiles) if not site.inside.holds(cell)]:
        raise MistakeError(
            f"The marked tiles, such as {holes[0]}, are on the edge, which must stay rock. Here, "
            f"dig only in the rows 1 to {site.rows - 2} and the columns 1 to {site.columns - 2}.",
            holes,
            symptom=lambda dug: any(dug[cell] != ROCK for cell in holes),
        )


def _expect_one_piece(site: Site, advice: str) -> None:
    _, *apart = regions(ways_between(open_cells(site.tiles))) or [[]]
    if apart:
        cells = [cell for region in apart for cell in region]
        raise MistakeError(f"Nobody can walk to the marked tiles from the rest. {advice}", cells)


def _square(cell: Cell, side: int, back: int) -> set[Cell]:
    return set(Rect(cell[0] - back, cell[1] - back, side, side).cells())


def _sized(*sizes: tuple[int, int]) -> list[str]:
    return [
        f"method=caves&rows={rows}&columns={columns}&seed={seed}&party-level=none"
        for seed, (rows, columns) in enumerate(sizes, 1)
    ]


BOARDS = _sized((7, 9), (9, 13), (11, 7), (6, 10), (8, 8))
_SMALL = _sized((7, 9), (7, 12), (9, 7), (8, 10))
_ONE_RIGHT_ANSWER = {
    "tile": ("The row comes first, and both numbers count from 0.", _SMALL),
    "middle": ("", _SMALL),
    "passage": ("", _SMALL),
    "staircase": ("Each turn digs two tiles.", _sized((7, 8), (5, 6), (9, 10), (6, 7))),
    "alcoves": ("Only the even columns have an alcove.", _SMALL),
    "cupboards": ("The columns in the list change, so let the loop go through them.", _SMALL),
    "shaft": ("Go on while the next tile is rock.", _sized((9, 7), (12, 7), (8, 6), (14, 9))),
    "stamp": ("A room is two tiles each way.", _sized((6, 11), (7, 14), (5, 8), (6, 12))),
    "flood": (
        "Water flows up, down, left and right, onto floor that is not wet yet.",
        _sized((11, 13), (9, 17), (13, 11), (12, 12)),
    ),
}
"""The lessons whose tiles must be the model answer's, each with its advice and its boards."""
CHECKS = {
    **{
        name: Check(partial(_like_the_answer, name, advice), boards)
        for name, (advice, boards) in _ONE_RIGHT_ANSWER.items()
    },
    "hall": Check(hall, _sized((7, 9), (5, 12), (10, 6), (5, 5))),
    "tunnel": Check(tunnel, _sized(*[(11, 15)] * 4)),
    "cave": Check(cave, _sized((15, 21), (9, 25), (19, 13), (7, 7))),
}
