from hashlib import sha256

from gridarium.dungeon import METHODS, adventure_to_json, make_adventure, read_settings

VARIED = {
    "rooms-and-mazes": {"rows": "30", "corridor-width": "2", "dead-ends": "0.4", "theme": "keep"},
    "tinykeep": {"rows": "41", "graph": "relative", "locks": "3"},
    "labyrinth": {"columns": "28", "trim": "20", "loops": "1", "traps": "4"},
    "templates": {"grid": "7x8", "rooms": "54", "start": "3,3", "dead-ends": "0"},
    "caves": {"rows": "9", "columns": "90", "rock": "0.45", "corridor-width": "2"},
    "compact": {"rooms": "16", "party-level": "3", "floors": "2"},
    "flow": {
        "flow": "start > a > b[k] > hall(pool) >k> boss\na > c > hall\nb ~ vault",
        "floors": "2",
    },
    "pieces": {"rooms": "24", "require": "chapel", "loops": "0.6", "floors": "2"},
}


def results():
    cases = {method: {"method": method, "seed": "7", "party-level": "none"} for method in METHODS}
    cases |= {
        f"{method} varied": {"method": method, "party-level": "none", **VARIED[method]}
        for method in VARIED
    }
    cases["templates with loops"] = {"method": "templates", "loops": "0.4", "party-level": "none"}
    cases["caves stocked"] = {"method": "caves", "party-level": "12", "floors": "2"}
    return {
        name: sha256(adventure_to_json(make_adventure(read_settings(texts))).encode()).hexdigest()[
            :12
        ]
        for name, texts in cases.items()
    }
