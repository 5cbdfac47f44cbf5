"""The selected cells, mirrored to the right and then downwards.

A script with a second parameter is handed the selection too: a pattern of the selected cells, with
their rectangle as `rect`. If nothing is selected, that is the whole board.

Try: `rotated(2)` in place of the two flips.
"""

from gridarium.life import Pattern

GAP = 1


def script(pattern: Pattern, selection: Pattern) -> Pattern:
    _, _, width, height = selection.bounds or (0, 0, 0, 0)
    half = selection | selection.flipped_x().moved(width + GAP, 0)
    return pattern | half | half.flipped_y().moved(0, height + GAP)
