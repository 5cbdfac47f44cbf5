"""The tags that mean something to Gridarium. A designer's other tags are only carried along."""

SAFE = "safe"  # Nobody is there, and nothing is trapped.
ENTRANCE = "entrance"  # It has stairs from outside, like the start.
BOSS = "boss"
TREASURES = ("treasure", "vault")
FIGHTS = ("fight", "guard", "guarded", "ambush", "arena", "combat", "miniboss", BOSS)
SIZES = ("tiny", "small", "medium", "large", "huge")
SHAPES = ("square", "hall", "gallery", "round", "octagon", "cross", "alcoves")
FEATURES = ("pillars", "dais", "pool", "chasm")

KNOWN = (SAFE, ENTRANCE, *TREASURES, *FIGHTS, *SIZES, *SHAPES, *FEATURES)
SYNONYMS = {
    "big": "large",
    "circle": "round",
    "circular": "round",
    "octagonal": "octagon",
    "many-sided": "octagon",
    "alcove": "alcoves",
    "pillared": "pillars",
    "bridge": "chasm",
}


def meant_by(tags: tuple[str, ...]) -> list[str]:
    """Tags in the spelling of `KNOWN`."""
    return [SYNONYMS.get(tag.casefold(), tag.casefold()) for tag in tags]
