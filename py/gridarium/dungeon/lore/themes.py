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
}
CAVE_THEMES = ("river", "fungus", "dragon")  # These suit natural caves as well as masonry.

PLOTS = {
    "rescue": "Rescue",
    "heist": "Heist",
    "ritual": "Ritual against the clock",
    "factions": "Rival factions",
    "hunt": "Hunt",
    "mystery": "Mystery",
    "raid": "Simple raid",
}
PLAINEST_PLOT = "raid"

SYSTEMS = {"5e": "Fifth edition", "old-school": "Old school", "none": "No figures"}
