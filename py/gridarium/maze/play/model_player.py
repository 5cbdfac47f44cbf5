"""A model of someone who does not know the way. The moves that it takes measure a stage.

It remembers where it has been, and always makes for the nearest cell that is new to it. At a fork
it tends to head for the next key or the exit, and it sees through a short dead end without walking
it. By lantern it sees less, and has nothing to head for.

`python build.py bench games` prints its moves for every ten stages.
"""

import math

from gridarium.core.chance import Chance
from gridarium.maze.grid import Cell
from gridarium.maze.play.course import Course, Place

SIGHT = 4  # The player sees to the end of a dead end this long, and does not walk it.
SIGHT_BY_LANTERN = 1
HOMING = 0.5  # How often a fork is decided by the goal's direction, and not by chance.


def effort(course: Course, chance: Chance, walks: int) -> float:
    """The mean number of moves in which the model player finishes a fair course."""
    obvious = _short_dead_ends(course, SIGHT_BY_LANTERN if course.obstacles.dark else SIGHT)
    return sum(_moves(course, chance, set(obvious)) for _ in range(walks)) / walks


def _moves(course: Course, chance: Chance, known: set[Cell]) -> int:
    place, moves, centre = course.start, 0, course.maze.grid.centre
    while place.cell != course.maze.exit:
        known.add(place.cell)
        distance, choices = _nearest_new(course, place, known)
        if len(choices) > 1 and not course.obstacles.dark and chance.happens(HOMING):
            goal = centre(_goal(course, place))
            # Distances are rounded, so that every machine breaks a tie in the same way.
            place = min(choices, key=lambda it: round(math.dist(centre(it.cell), goal), 6))
        else:
            place = chance.choice(choices)
        moves += distance
    return moves


def _nearest_new(course: Course, start: Place, known: set[Cell]) -> tuple[int, list[Place]]:
    """The distance to the nearest cells that the player has not seen, and the places in them."""
    ring, seen, distance = [start], {start}, 0
    while True:
        ring = [it for place in ring for it in course.onward[place] if it not in seen]
        distance += 1
        if new := [place for place in ring if place.cell not in known]:
            return distance, new
        seen.update(ring := list(dict.fromkeys(ring)))


def _goal(course: Course, place: Place) -> Cell:
    locks = enumerate(course.obstacles.locks)
    return next((key for n, (key, _, _) in locks if not place.keys >> n & 1), course.maze.exit)


def _short_dead_ends(course: Course, sight: int) -> set[Cell]:
    """The last `sight` cells of every dead end that holds nothing."""
    maze, filled = course.maze, set[Cell]()
    wanted = {maze.entrance, maze.exit, *(key for key, _, _ in course.obstacles.locks)}
    ways = {cell: set(maze.passages(cell)) for cell in maze.grid.cells if cell not in wanted}
    for _ in range(sight):
        filled |= {cell for cell, around in ways.items() if len(around - filled) <= 1}
    return filled
