"""Words for a trap that is placed by hand."""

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
