"""Seeded requests that range over sizes and over every control."""

import random

from gridarium.dungeon import SETTINGS

SIZES = {"small": ((5, 16), (5, 16)), "usual": ((20, 50), (20, 60)), "narrow": ((5, 9), (30, 120))}
LARGE = (90, 130), (90, 130)


def request(method, seed):
    """One seed in 25 is large. One in three asks for exact counts."""
    chance = random.Random(f"{method} {seed}")
    ranges = LARGE if seed % 25 == 24 else chance.choice(list(SIZES.values()))
    rows, columns = (chance.randint(*side) for side in chance.sample(ranges, 2))
    options = {"seed": seed, "party_level": 3 if seed % 2 else None}
    if method == "templates":
        rows, columns = max(1, rows // 6), max(2, columns // 5)
        options["grid"] = f"{rows}x{columns}"
        for name in chance.choice([(), ("start",), ("start", "end")]):
            options[name] = f"{chance.randrange(rows)},{chance.randrange(columns)}"
        most_rooms = rows * columns
    else:
        widest = min(3, (min(rows, columns) - 3) // 2)
        options |= {"rows": rows, "columns": columns, "loops": chance.choice([0, 0.2, 0.5, 1])}
        options["corridor_width"] = width = chance.choice([1, chance.randint(1, widest)])
        most_rooms = 1 + rows * columns // (45 * (width + 1))
    if method == "pieces":  # Its start and end alone would fill a small map.
        options |= {"rows": rows + 20, "columns": columns + 20}
        most_rooms = 4 + rows * columns // 200
    if method in ("compact", "pieces"):
        del options["corridor_width"]
    if method == "flow":
        del options["corridor_width"], options["loops"]
    choices = {
        "flow": {},
        "rooms-and-mazes": {"dead_ends": [0, 0.3, 1]},
        "labyrinth": {"trim": [0, 5, 14, 100]},
        "tinykeep": {"graph": ["tree", "relative"]},
        "templates": {"dead_ends": [0, 0.3, 1]},
        "compact": {},
        "pieces": {"require": [None, "guarded"]},
        "caves": {"rock": [0.3, 0.45, 0.52, 0.6], "smoothing": [1, 4, 10]},
    }
    options |= {name: chance.choice(values) for name, values in choices[method].items()}
    if seed % 3 == 0:
        options["rooms"] = chance.randint(1, most_rooms)
        options |= {
            name: chance.choice([None, None, 0, 1, 2]) for name in ("locks", "secrets", "traps")
        }
    return SETTINGS[method](**options)
