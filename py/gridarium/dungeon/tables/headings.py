"""What game masters call their tables and columns.

A word in square brackets settles it: the column "Bounty [value]" holds values, and the table
"In the cellar [encounter]" holds encounters.
"""

import re
from functools import lru_cache

from gridarium.dungeon.stocking.tables import KINDS
from gridarium.dungeon.tables.figures import DIE

_KINDS = {
    "occupant": "occupant|monster|creature|enem(y|ie)|foe|beast|bestiary|npc|inhabitant|denizen",
    "villain": "villain|boss(e)?",
    "loot": "loot|treasure|item|trinket|hoard|gem|valuable|equipment",
    "prize": "prize|artifact|artefact",
    "trap": "trap|hazard",
    "room": "room|chamber",
    "encounter": "encounter|event",
    "rumour": "rumou?r|gossip",
}
_ROLES = {
    "table": "table",
    "roll": rf"(roll )?{DIE}( roll| result)?|(die |dice )?roll|die|dice",
    "name": r"(\w+ )?name|entry|result|outcome",
    "plural": "plural",
    "level": "level|lvl|cr|challenge( rating)?|rating",
    "count": r"count|(number|num|no|#)( appearing| app| enc| encountered)|number|appearing|na"
    "|qty|quantity|amount|how many|group size",
    "value": "(gp |gold )?(value|cost|price|worth)( in gp| gp)?|gp|gold",
    "weight": "weight(ing)?|chance|odds|probability|frequency|%",
    "description": "description|desc|details?|doing|activity|text",
    "wants": "wants|motive|motivation|goal",
    "sign": "sign|tell|clue",
    "trigger": "trigger",
    "effect": "effect",
}
ROLES = (*_ROLES, "rating", "other", "skip")
"""What a column can be. An "other" column is carried into the key as it is."""

_MARK = re.compile(rf" ?\[({'|'.join(sorted({*ROLES, *KINDS}))})\]$", re.IGNORECASE)
_FIGURES_OF_A_CREATURE = {"ac", "hp", "hd", "hit dice", "hit points", "armor class", "cr", "morale"}


def unmarked(heading: str) -> str:
    return _MARK.sub("", heading)


def mark_of(heading: str) -> str:
    return found[1].lower() if (found := _MARK.search(heading)) else ""


def marked(heading: str, mark: str) -> str:
    return f"{unmarked(heading)} [{mark}]".strip()


def plain(heading: str) -> str:
    """A heading in lower case, without stops or a remark in brackets."""
    words = re.sub(r"\([^()]*\)|[.:_*]", " ", heading[:80].lower())
    return " ".join(words.split())


@lru_cache(maxsize=4096)
def role_of(heading: str) -> str:
    """What a column with this heading holds. It is empty if the heading is not known."""
    if mark := mark_of(heading):
        return mark if mark in ROLES else "name"
    words = plain(heading)
    role = next((role for role, known in _ROLES.items() if re.fullmatch(known, words)), "")
    if role == "level" and words.startswith(("cr", "challenge")):
        return "rating"
    return role or ("name" if kind_called(words.removeprefix("magic ")) else "")


@lru_cache(maxsize=4096)
def kind_called(word: str) -> str:
    """The kind of table that a word such as "Monsters" stands for, if any."""
    word = word.lower()
    return next((kind for kind, known in _KINDS.items() if re.fullmatch(f"({known})s?", word)), "")


def kind_in(title: str) -> str:
    """The kind that a title is about: "Monster treasure" is loot, "Monsters of the hoard" not."""
    if (mark := mark_of(title)) in KINDS:
        return mark
    for phrase in re.split(r"\b(?:in|of|for|from|at|on|by)\b", title.lower()):
        if kinds := [kind for word in re.findall("[a-z]+", phrase) if (kind := kind_called(word))]:
            return kinds[-1]
    return ""


def is_about_creatures(heading: str) -> bool:
    return plain(heading) in _FIGURES_OF_A_CREATURE or "appearing" in heading.lower()
