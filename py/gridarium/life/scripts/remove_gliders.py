"""Takes every glider off the board, as you might before counting what an explosion has left.

`find` gives each copy of a shape that no other cell touches, turned any way. A glider has two
shapes, each of which it takes twice in its four generations.

Try: `pattern.replaced(new_pattern("block"), new_pattern("boat"))`.
"""

from gridarium.life import Pattern, new_pattern


def script(pattern: Pattern) -> Pattern:
    glider = new_pattern("glider")
    found = pattern.find(glider) + pattern.find(glider.after(1))
    print(f"Gliders removed: {len(found)}")
    for each in found:
        pattern -= each
    return pattern
