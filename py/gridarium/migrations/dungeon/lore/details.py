"""Small things that suit any theme."""

EPITHETS = (
    *("Sunken", "Forgotten", "Whispering", "Ashen", "Shuttered", "Weeping", "Crooked"),
    *("Starless", "Hungry", "Salted", "Hollow", "Bitter", "Sleepless", "Drowned"),
    *("Gilded", "Thrice-Locked", "Silent", "Broken", "Black", "Nameless", "Howling"),
)
NAMESAKES = (
    *("Nine Bells", "the Long Night", "Small Mercies", "the Thin Moon", "Lost Causes"),
    *("the Second Sun", "Old Regrets", "the Red Winter", "Seven Sorrows", "the Last Lamp"),
)
HOOKS = (
    "A hostage is to be killed here in three days, and the ransom has been stolen.",
    "An heir cannot inherit without a ring that was last seen going in.",
    "Every dog for ten miles has sat down facing the entrance.",
    "A courier came out with white hair and a list of names. The party's are on it.",
    "A village reeve will pay well for the return of her brother, who went in on a dare.",
    "The wells near by have turned bitter, and the taste is strongest here.",
    "A dying pedlar sold the same map to three parties. This one is the second to arrive.",
    "Each new moon, something comes out and takes one bell from the nearest town.",
    "A scholar wants a rubbing of whatever is written beside the lowest stair.",
    "The only road over the pass is blocked, and the old way is said to run through here.",
)

SENSES = (
    "The air smells of wet ash.",
    "It is cold enough here to see one's breath.",
    "A draught tugs at any flame.",
    "Somewhere out of sight, water drips.",
    "There is a faint, sweet smell of rot.",
    "Sounds fall oddly flat here.",
    "The floor trembles now and then.",
    "Pale moths gather at any light.",
    "Salt crusts the walls.",
    "The roof is low, and black with old smoke.",
    "A far-off knocking comes in threes.",
    "The stone is warm to the touch.",
    "An arrow scratched low on the wall points back the way one came.",
    "A rat watches from a ledge, quite unafraid.",
    "Cobwebs hang thick above head height, and nowhere below it.",
    "A loose stone rocks underfoot with a loud clack.",
)
KEY_PLACES = (
    "hangs on a nail",
    "lies under a loose stone",
    "is wedged in a crack",
    "is clenched in a skeletal hand",
    "lies at the bottom of a jar of teeth",
    "is tied into a rat's nest",
)
TRAPS = (
    "A slab tips into a pit, twice a person's height. No dust lies along its edges.",
    "A wire at shin height looses darts from the wall. Old ones litter the far side.",
    "A plate drops a grating over the way out. Its slot shows in the roof.",
    "A blade swings across at waist height. It has worn a groove in the floor.",
    "A thin crust covers a vent of sleeping gas. Dead moths lie around it.",
    "A weighted net falls, and rings a bell. Its rope is tied off in plain sight.",
    "A painted sign flashes and blinds whoever treads on it. Footprints go round it.",
    "A loose stone tips a jar of oil, then strikes a flint. The floor is sooty.",
    "A prop gives way and lets down a ton of gravel. A little trickles already.",
    "A snare hoists its catch to the roof. A boot still dangles there.",
    "Rusty spikes spring from a row of holes. They take a minute to sink again.",
    "A pad of moss hides steel jaws. It is the only moss here.",
)
OMENS = (
    "The lights gutter, and far off something heavy is dragged.",
    "A scream, cut short, from the last room that the party left.",
    "Fresh tracks cross the party's own, and then follow them.",
    "A rival band of three, hurt and short of light, with a map to trade.",
    "A tremor. Dust falls, and the nearest door or gap is half choked.",
    "A messenger from {boss}, with an invitation.",
)
