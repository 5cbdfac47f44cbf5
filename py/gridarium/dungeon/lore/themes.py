"""The names of the places and the plots, which can be listed without reading their files."""

THEMES = {
    "crypt": "Crypt",
    "temple": "Temple",
    "keep": "Keep",
    "workshops": "Workshops",
    "halls": "Stone halls",
    "river": "River caves",
    "fungus": "Fungus",
    "dragon": "Dragon",
    "arena": "Arena",
    "library": "Library",
    "silkworks": "Silk mill",
    "ice": "Ice caves",
}
CAVE_THEMES = ("river", "fungus", "dragon", "ice")  # These suit caves as well as masonry.
# Where the last stairs of each place lead, until a floor is added below.
BELOW = {
    "crypt": "down to tombs that were never used",
    "halls": "down to the worked-out seam",
    "dragon": "down to the old pipework",
    "workshops": "down to the pit where the clock weights hang",
    "keep": "down to a collapsed siege tunnel",
    "temple": "down to a bricked-up undercroft",
    "river": "down into a flooded sump",
    "fungus": "down to an exhausted bed",
    "arena": "down to the arena's choked drain",
    "library": "down to an empty book store",
    "silkworks": "down to the dry wheel pit",
    "ice": "down to a blind crevasse",
}

PLOTS = {
    "rescue": "Rescue",
    "heist": "Heist",
    "ritual": "Ritual against the clock",
    "factions": "Rival factions",
    "hunt": "Hunt",
    "mystery": "Mystery",
    "siege": "Siege",
    "escape": "Escape",
    "disaster": "Disaster",
    "haunting": "Haunting",
    "race": "Race",
    "intrigue": "Intrigue",
    "escort": "Escort",
    "raid": "Simple raid",
}
PLAINEST_PLOT = "raid"
FULL_PLOTS = tuple(name for name in PLOTS if name != PLAINEST_PLOT)
# These can be spread over several floors. Any other plot keeps to the top one.
DEEP_PLOTS = ("rescue", "heist", "ritual", "hunt", "race")

SYSTEMS = {"5e": "Fifth edition", "old-school": "Old school", "none": "No figures"}
