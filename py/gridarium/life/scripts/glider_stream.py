"""A stream of gliders, evenly spaced in time, added to the board.

A script is handed the pattern on the board. What it returns becomes the board, and Undo takes that
back. Patterns are values: `a | b` is both, and `after(-30)` is a glider 30 generations ago.

Try: a SPACING of 14, the closest that gliders can follow each other. Then try "lwss" and 18.
"""

from gridarium.life import Pattern, new_pattern

GLIDERS, SPACING = 12, 30


def script(pattern: Pattern) -> Pattern:
    left, top, _, _ = pattern.bounds or (0, 0, 0, 0)
    leader = new_pattern("glider").moved(left - 10, top - 10)
    for number in range(GLIDERS):
        pattern |= leader.after(-SPACING * number)
    return pattern
