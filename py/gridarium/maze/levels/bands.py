"""Levels of difficulty. A level sets the size, and then chooses among mazes by measuring them."""

from typing import NamedTuple

Band = tuple[int, int]


def outside(number: int, band: Band) -> int:
    """How far a number is below a band or above it."""
    return max(band[0] - number, number - band[1], 0)


class Difficulty(NamedTuple):
    solution: int  # Cells on the shortest way, with both its ends.
    decisions: int  # Cells on that way where there is more than one way on.
    dead_ends: int  # Cells with exactly one passage, the entrance and exit included.
    mean_depth: float  # Steps from the solution to a dead end that is not on it.
    deepest: int


class Level(NamedTuple):
    label: str
    across: int  # The width and height, in passages.
    solution: Band
    decisions: Band
    dead_ends: Band
    deepest: Band

    def miss(self, figures: Difficulty) -> float:
        """How far the figures lie outside this level's bands; 0 if they are all inside."""
        bands = (
            (figures.solution, self.solution),
            (figures.decisions, self.decisions),
            (figures.dead_ends, self.dead_ends),
            (figures.deepest, self.deepest),
        )
        # Summed as whole numbers: Python versions differ in how they round a sum of floats.
        thousandths = 0
        for number, (low, high) in bands:
            if not low <= number <= high:
                thousandths += 1000 * outside(number, (low, high)) // high
        return thousandths / 1000

    def miss_by_answer(self, solution: int, decisions: int) -> float:
        """The part of a maze's miss that its answer makes."""
        return self.miss(Difficulty(solution, decisions, self.dead_ends[0], 0, self.deepest[0]))


LEVELS = {
    "age-4": Level("Age 4", 5, (9, 17), (1, 3), (3, 9), (2, 7)),
    "age-6": Level("Age 6", 8, (18, 32), (4, 6), (7, 20), (5, 16)),
    "age-8": Level("Age 8", 12, (33, 56), (7, 11), (16, 42), (12, 34)),
    "age-10": Level("Age 10", 17, (57, 90), (12, 18), (34, 84), (22, 64)),
    "teen": Level("Teen", 24, (91, 140), (19, 28), (70, 170), (36, 110)),
    "adult": Level("Adult", 34, (141, 220), (29, 44), (140, 340), (56, 190)),
    "expert": Level("Expert", 48, (221, 600), (45, 130), (280, 700), (90, 500)),
}


def level_earned(solution: int) -> str:
    """The level of a maze whose answer has so many cells. A name's shape can raise it."""
    return min(LEVELS, key=lambda name: outside(solution, LEVELS[name].solution))
