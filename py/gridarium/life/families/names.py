"""The names by which people know rules."""

import re

from gridarium.core.errors import InputError

# The rules that the page offers in its list.
NAMED_RULES = {
    "Life": "B3/S23",
    "HighLife": "B36/S23",
    "Day & Night": "B3678/S34678",
    "Seeds": "B2/S",
    "Life without Death": "B3/S012345678",
    "Diamoeba": "B35678/S5678",
    "Morley": "B368/S245",
    "Replicator": "B1357/S1357",
    "Just Friends": "B2-a/S12",
    "Brian's Brain": "/2/3",
    "Star Wars": "345/2/4",
    "LifeHistory": "LifeHistory",
    "LifeSuper": "LifeSuper",
    "Hexagonal Life": "B2/S34H",
    "Triangular Life": "R1,C0,S3-5,B4,NL",
    "Bosco's Rule": "R5,C0,M1,S34..58,B34..45,NM",
    "WireWorld": "WireWorld",
    "Langton's Ant": "Langtons-Ant",
}

# Names that are understood when typed, but are not in the page's list.
OTHER_NAMES = {
    "Conway": "B3/S23", "Conway's Life": "B3/S23", "Conway's Game of Life": "B3/S23",
    "Game of Life": "B3/S23",
    "2x2": "B36/S125", "34 Life": "B34/S34", "3-4 Life": "B34/S34", "Amoeba": "B357/S1358",
    "Anneal": "B4678/S35678", "Assimilation": "B345/S4567", "Bacteria": "B34/S456",
    "Coagulations": "B378/S235678", "Coral": "B3/S45678", "DotLife": "B3/S023",
    "DryLife": "B37/S23", "EightLife": "B3/S238", "Flakes": "B3/S012345678", "Flock": "B3/S12",
    "Fredkin": "B1357/S02468", "Gnarl": "B1/S1", "Holstein": "B35678/S4678",
    "HoneyLife": "B38/S238", "Iceballs": "B25678/S5678", "IronLife": "B36/S238",
    "Land Rush": "B36/S234578", "Live Free or Die": "B2/S0", "Long Life": "B345/S5",
    "LowDeath": "B368/S238", "LowLife": "B3/S13", "Maze": "B3/S12345",
    "Maze with Mice": "B37/S12345", "Mazectric": "B3/S1234", "Mazectric with Mice": "B37/S1234",
    "Move": "B368/S245", "Pedestrian Life": "B38/S23", "Persian Rug": "B234/S",
    "Plow World": "B378/S012345678", "Pseudo Life": "B357/S238", "Serviettes": "B234/S",
    "Slow Blob": "B367/S125678", "SnowLife": "B3/S1237", "Stains": "B3678/S235678",
    "Vote": "B5678/S45678", "Walled Cities": "B45678/S2345",
    "DLife": "B3-n/S23", "Goat Flock": "B2in3/S123a", "LeapLife": "B2n3/S23-q",
    "Salad": "B2i34c/S2-i3", "tlife": "B3/S2-i34q", "tDryLife": "B37/S2-i34q",
    "tHighLife": "B36/S2-i34q", "Conway--": "B3/S2-ei3", "Conway++": "B3/S234c",
    "Banners": "2367/3457/5", "BelZhab": "23/23/8", "Bloomerang": "234/34678/24",
    "Bombers": "345/24/25", "Brain 6": "6/246/3", "Burst": "0235678/3468/9",
    "BelZhab Sediment": "145678/23/8", "Burst II": "235678/3468/9", "Caterpillars": "124567/378/4",
    "Chenille": "05678/24567/6", "Circuit Genesis": "2345/1234/8", "Cooties": "23/2/8",
    "Ebb & Flow": "012478/36/18", "Ebb & Flow II": "012468/37/18", "Faders": "2/2/25",
    "Fireworks": "2/13/21", "Flaming Starbows": "347/23/8", "Frogs": "12/34/3",
    "Frozen Spirals": "356/23/6", "Glisserati": "035678/245678/7", "Glissergy": "035678/245678/5",
    "Lava": "12345/45678/8", "Lines": "012345/458/3", "Living on the Edge": "345/3/6",
    "Meteor Guns": "01245678/3/8", "Nova": "45678/2478/25", "OrthoGo": "3/2/4",
    "Prairie on Fire": "345/34/6", "RainZha": "2/23/8", "Rake": "3467/2678/6",
    "SediMental": "45678/25678/4", "Snake": "03467/25/6", "SoftFreeze": "13458/38/6",
    "Spirals": "2/234/5", "Sticks": "3456/2/6", "Swirl": "23/34/8", "ThrillGrill": "1234/34/48",
    "Transers": "345/26/5", "Transers II": "0345/26/6", "Wanderers": "345/34678/5",
    "Worms": "3467/25/6", "Xtasy": "1456/2356/16",
    "Bosco": "R5,C0,M1,S34..58,B34..45,NM",
    "Bugsmovie": "R10,C0,M1,S123..212,B123..170,NM", "Globe": "R8,C0,M0,S163..223,B74..252,NM",
    "Majorly": "R7,C0,M1,S113..225,B113..225,NM", "ModernArt": "R10,C255,M1,S2..3,B3..3,NM",
    "Waffle": "R7,C0,M1,S100..200,B75..170,NM",
}  # fmt: skip
# The names that programs disagree on, each with what it may mean.
AMBIGUOUS = {
    "hexlife": "B2/S34H in Golly, but a rule such as B3o/S234-o6H in LifeViewer",
    "bugs": "R5,C0,M1,S34..58,B34..45,NM in Golly, but B3567/S15678 in LifeViewer",
    "majority": "R4,C0,M1,S41..81,B41..81,NM in Golly, but B45678/S5678 in LifeViewer",
}


def simplified(name: str) -> str:
    """A name without what people leave out or type differently."""
    return re.sub(r"['’ _]|(?<=\w)-(?=\w)", "", name.lower().replace("&", "and"))


_SPELLINGS = {simplified(name): rule for name, rule in (NAMED_RULES | OTHER_NAMES).items()}


def spelled_out(name: str) -> str:
    """The rule that a name stands for, or else the name itself."""
    if meanings := AMBIGUOUS.get(simplified(name)):
        raise InputError(f"that name means {meanings}. Which rule is meant?")
    return _SPELLINGS.get(simplified(name), name)
