"""The tables from which titles and room descriptions are drawn. None names a rule of any game."""

from typing import NamedTuple


class Theme(NamedTuple):
    """Who made the place and who has it now. `{boss}` and `{folk}` in any table stand for these."""

    places: tuple[str, ...]
    past: str
    folk: str
    bosses: tuple[str, ...]
    signs: tuple[str, ...]


BUILT_THEMES = (
    Theme(
        ("Crypt", "Tomb", "Ossuary", "Barrow"),
        "A line of river kings was buried here with everything they owned.",
        "restless dead",
        ("the Unburied Queen", "the Last Embalmer", "the Prince in Wax"),
        (
            "Bare, bony footprints cross the dust in single file.",
            "A strip of burial linen has snagged on the wall, still damp with resin.",
            "Two copper coins lie side by side, the width of a pair of eyes apart.",
            "A dead footman stands here, waiting to be told whom to announce.",
            "Three skeletons go through the motions of a dance. They resent interruption.",
        ),
    ),
    Theme(
        ("Temple", "Sanctum", "Priory", "Undercroft"),
        "An order of silent monks dug these halls to keep something asleep.",
        "masked cultists",
        ("the Abbot of Moths", "Mother Tallow", "the Ninth Bellringer"),
        (
            "A clay mask lies face down, warm on the inside.",
            "A chalk circle has been drawn, scuffed out and drawn again more carefully.",
            "Candle stubs mark out a path, and one still smokes.",
            "A novice hides here, having second thoughts, and knows the password of last week.",
            "Two cultists argue in whispers over whose turn it is to be chosen.",
        ),
    ),
    Theme(
        ("Keep", "Hold", "Bastion", "Cellars"),
        "This was a border garrison until its pay stopped coming.",
        "deserters",
        ("Captain Rook", "the One-Eyed Paymaster", "the Widow Marshal"),
        (
            "A tally of days is scratched on the wall. It stops at four hundred and six.",
            "A cord at ankle height runs to a bunch of spoons.",
            "A wanted poster has been corrected to raise the reward.",
            "A sentry sleeps on a stool, a crossbow wound and loaded across his knees.",
            "Three deserters are dividing one sausage, and would trade news for another.",
        ),
    ),
    Theme(
        ("Vaults", "Archive", "Workshops", "Halls"),
        "A college of artificers worked here until one experiment locked them out.",
        "clockwork servants",
        ("the Brass Regent", "the Unfinished Apprentice", "Doctor Escapement"),
        (
            "A thin trail of oil runs across the floor, with perfectly square turns.",
            "Something inside the wall ticks, and stops whenever anyone speaks.",
            "One patch of floor has been polished until it is dangerously slick.",
            "A tin servant tries to tidy away anything put down, and anyone lying still.",
            "A brass hound has run down in mid-leap. Its winder is still in its back.",
        ),
    ),
)
NATURAL_THEMES = (
    Theme(
        ("Caves", "Hollows", "Grottoes", "Deeps"),
        "A lost river cut these caves, and smugglers widened them.",
        "blind hunters",
        ("the Pale Angler", "Old Mother Eel", "the Listener"),
        (
            "Long wet handprints run along the wall, and on across the roof.",
            "Fish bones have been laid out in a careful spiral.",
            "Snail shells are strewn underfoot, to crunch when anyone walks here.",
            "A hunter clings overhead, clicking softly. It notices sound and nothing else.",
            "A marooned smuggler lives here on raw fish, and will guide anyone who has bread.",
        ),
    ),
    Theme(
        ("Warrens", "Caverns", "Burrows", "Delvings"),
        "Miners broke into these caverns chasing silver, and left in a hurry.",
        "fungus folk",
        ("the Spore Mother", "the Grey Gardener", "the Foreman Who Stayed"),
        (
            "A miner's boot stands upright, full of small white mushrooms.",
            "Pale threads web the rock, and flinch from a flame.",
            "Puffballs cover one corner. Their dust brings on helpless sneezing.",
            "Two fungus folk are planting something, and ask politely for spare meat.",
            "A pit pony, furred with moss, still walks its old round.",
        ),
    ),
)

EPITHETS = (
    *("Sunken", "Forgotten", "Whispering", "Ashen", "Shuttered", "Weeping", "Crooked"),
    *("Starless", "Hungry", "Salted", "Hollow", "Bitter", "Sleepless", "Drowned"),
)
HOOKS = (
    "A village reeve will pay well for the return of her brother, who went in on a dare.",
    "The wells near by have turned bitter, and the taste is strongest here.",
    "A dying pedlar sold the same map to three parties. This one is the second to arrive.",
    "Each new moon, something comes out and takes one bell from the nearest town.",
    "A scholar wants a rubbing of whatever is written beside the lowest stair.",
    "The only road over the pass is blocked, and the old way is said to run through here.",
)

# A room's name, and the things that might be seen in it.
Purposes = dict[str, tuple[str, ...]]

SMALL: Purposes = {
    "Cell": (
        "Manacles hang from a ring, still locked, and empty.",
        "A plank bed fills one wall. Someone has got halfway through the mortar behind it.",
    ),
    "Pantry": (
        "Crocks line the shelves, sealed with wax. One of them knocks.",
        "Everything edible is gone but a cheese, hard enough to use as a shield.",
    ),
    "Shrine": (
        "A small idol holds out a bowl. The coins in it are from no known country.",
        "A saint's statue has been turned to face the wall.",
    ),
    "Well room": (
        "A rope runs down a narrow well, and is taut.",
        "The well is capped with a slab, weighted from above with every loose stone to hand.",
    ),
    "Robing room": (
        "Twelve pegs hold eleven grey robes.",
        "A tall mirror shows the room as it was when new.",
    ),
    "Watch post": (
        "A stool, a horn and a cold brazier stand ready for a guard.",
        "A duty roster is nailed up. The same name fills every watch.",
    ),
    "Lamp store": (
        "Jars of oil are stacked to the roof, and the floor is slippery with it.",
        "Dozens of lanterns hang from hooks. One lights itself when lied to.",
    ),
    "Study": (
        "A letter on the desk breaks off at “on no account”.",
        "The ink in the well is fresh, though the chair has rotted through.",
    ),
}
MIDDLING: Purposes = {
    "Barracks": (
        "Bunks stand three high. One is neatly made.",
        "Footlockers have been forced, all but one that is nailed to the floor.",
    ),
    "Kitchen": (
        "A cauldron big enough to hide in hangs over a cold hearth.",
        "Knives hang in order of size. The largest hook is bare.",
    ),
    "Library": (
        "Damp has swollen the books until they cannot be pulled from the shelves.",
        "The books are chained to their desks, and one strains at its chain.",
    ),
    "Armoury": (
        "Spears have rusted into their racks. A single shield is bright.",
        "Suits of mail hang on frames, and sway a little out of time.",
    ),
    "Forge": (
        "Half a sword lies on the anvil. The coals are warm deep down.",
        "The bellows are as big as a cow, and sigh now and then.",
    ),
    "Infirmary": (
        "Cots stand in rows, with straps. The labels have slid off all the bottles.",
        "A chart of the body on the wall shows one organ too many.",
    ),
    "Bathhouse": (
        "A tiled basin holds black water, with a ring glinting at the bottom.",
        "Steam leaks from a lion's-head spout and hides the far wall.",
    ),
    "Map room": (
        "A table is carved with the country above, including a town that nobody has heard of.",
        "Charts curl on the walls, stuck with pins that spell a name.",
    ),
    "Wine cellar": (
        "Casks lie in cradles. The third sounds hollow and has air holes.",
        "Broken bottles carpet the floor, so that nobody can cross quietly.",
    ),
    "Court room": (
        "A high seat faces an iron cage. The gavel has been used recently.",
        "Straw dummies fill the jury's bench, each with a painted frown.",
    ),
}
LARGE: Purposes = {
    "Feast hall": (
        "A long table is laid for forty, under a blanket of dust.",
        "Benches have been piled into a barricade, which did not hold.",
    ),
    "Chapel": (
        "The pews face away from the altar.",
        "A cracked bell lies where it fell. It hums when anyone comes near.",
    ),
    "Cistern": (
        "Knee-deep water covers the floor, and ripples with no wind.",
        "Planks on barrels make a swaying path over green water.",
    ),
    "Hall of statues": (
        "Stone worthies line the walls. The last plinth has a name but no statue.",
        "Every statue has lost its head, and the heads are stacked in a corner, watching.",
    ),
    "Drill hall": (
        "Practice dummies stand in ranks. One has real boots on.",
        "A ring of sand is raked smooth, apart from a single line of tracks to the middle.",
    ),
    "Sunless garden": (
        "White vines climb toward a sun painted on the roof.",
        "A dry fountain stands among beds of glass flowers, sharp as razors.",
    ),
    "Mosaic hall": (
        "The floor shows a sea battle. One ship moves a little between visits.",
        "Half the mosaic has been prised up, by someone looking for one tile.",
    ),
}
CAVERNS: Purposes = {
    "Dripping gallery": (
        "Water falls from a thousand stone needles, loud enough to cover speech.",
        "Each drip has built a knob of stone. One has grown over a helmet.",
    ),
    "Still pool": (
        "A pool lies so clear that it looks like a dry pit.",
        "Eyeless fish gather wherever a light is held over the water.",
    ),
    "Bat roost": (
        "The roof is alive with bats, and a shout will bring them all down.",
        "Droppings lie deep and soft, and beetles keep the surface moving.",
    ),
    "Crystal pocket": (
        "Crystals throw one torch back as a hundred.",
        "Violet spars jut from the rock and ring when touched.",
    ),
    "Old camp": (
        "Four bedrolls lie around a dead fire. Three pairs of boots stand by them.",
        "A tent has been pitched here, and slit open from the inside.",
    ),
    "Painted cave": (
        "Ochre hunters chase something across the wall. Farther on, it chases them.",
        "Handprints cover the rock, higher than anyone could reach.",
    ),
    "Rockfall": (
        "Boulders lie heaped, and grit still trickles from above.",
        "One timber prop holds up a slab the size of a barn door.",
    ),
    "Warm spring": (
        "A spring bubbles up through orange mud. Bathing eases aches and stains the skin.",
        "Steam gusts from a crack, as regular as breath.",
    ),
    "Root cave": (
        "Roots hang in curtains from some great tree far above.",
        "Thick roots grip an old cart, and have lifted it clear of the floor.",
    ),
    "Bone midden": (
        "Cracked bones are sorted into heaps by length.",
        "The ribs of something huge arch out of the clay.",
    ),
    "Glow-worm vault": (
        "Blue sparks cover the roof like stars, and go out at any noise.",
        "Sticky, shining threads hang to shoulder height.",
    ),
    "Echo chamber": (
        "Every word comes back three times, the last in another voice.",
        "Wind crosses a hole in the roof and sounds one low note.",
    ),
}
ROLES: dict[str, Purposes] = {
    "entrance": {
        "Threshold": ("Dead leaves have blown in this far. A warning is chalked up, misspelt.",),
        "Way in": ("An earlier party left a rope, a lantern and a note saying “back by dark”.",),
        "First landing": ("Many tracks lead inward. Rather fewer come back.",),
    },
    "boss": {
        "Lair": ("Here {boss} waits among trophies, and would rather bargain first.",),
        "Seat of power": (
            "The {folk} bring tribute here to {boss}, who has heard the party coming.",
        ),
        "Last stand": ("Here {boss} is finishing a long task, and needs only a little more time.",),
    },
    "treasure": {
        "Hoard": (
            "Coins spill from a split chest. The top layer is real.",
            "The {folk} heap here whatever shines, from gold plate to fish scales.",
        ),
        "Cache": (
            "An oilcloth bundle holds three healing draughts and a very good knife.",
            "Six silver bars lie under a flat stone, stamped with a mark that someone will know.",
        ),
        "Offerings": (
            "Rings and bracelets fill a stone bowl. Taking more than one wakes its keeper.",
            "A jewelled cup stands on a plate that sinks a little under its weight.",
        ),
        "Dead adventurer": (
            "A skeleton hugs a full purse and a wand with one use left.",
            "A fine cloak, untouched by rot, covers its late owner and a bag of garnets.",
        ),
    },
}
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
