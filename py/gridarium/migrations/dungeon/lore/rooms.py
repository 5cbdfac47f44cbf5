"""What a room is for: its name, its furniture, and what might be seen in it."""

from typing import NamedTuple


class Purpose(NamedTuple):
    furniture: tuple[str, ...]
    sights: tuple[str, ...]


Purposes = dict[str, Purpose]


def purpose(furniture: str, *sights: str) -> Purpose:
    return Purpose(tuple(furniture.split()), sights)


SMALL: Purposes = {
    "Cell": purpose(
        "bed bones",
        "Manacles hang from a ring, still locked, and empty.",
        "A plank bed fills one wall. Someone has got halfway through the mortar behind it.",
    ),
    "Pantry": purpose(
        "shelves urn",
        "Crocks line the shelves, sealed with wax. One of them knocks.",
        "Everything edible is gone but a cheese, hard enough to use as a shield.",
    ),
    "Shrine": purpose(
        "altar",
        "A small idol holds out a bowl. The coins in it are from no known country.",
        "A saint's statue has been turned to face the wall.",
    ),
    "Well room": purpose(
        "well",
        "A rope runs down a narrow well, and is taut.",
        "The well is capped with a slab, weighted from above with every loose stone to hand.",
    ),
    "Robing room": purpose(
        "shelves",
        "Twelve pegs hold eleven grey robes.",
        "A tall mirror shows the room as it was when new.",
    ),
    "Watch post": purpose(
        "brazier rack",
        "A stool, a horn and a cold brazier stand ready for a guard.",
        "A duty roster is nailed up. The same name fills every watch.",
    ),
    "Lamp store": purpose(
        "urn",
        "Jars of oil are stacked to the roof, and the floor is slippery with it.",
        "Dozens of lanterns hang from hooks. One lights itself when lied to.",
    ),
    "Study": purpose(
        "table shelves",
        "A letter on the desk breaks off at “on no account”.",
        "The ink in the well is fresh, though the chair has rotted through.",
    ),
}
MIDDLING: Purposes = {
    "Barracks": purpose(
        "bed crate",
        "Bunks stand three high. One is neatly made.",
        "Footlockers have been forced, all but one that is nailed to the floor.",
    ),
    "Kitchen": purpose(
        "hearth table barrel",
        "A cauldron big enough to hide in hangs over a cold hearth.",
        "Knives hang in order of size. The largest hook is bare.",
    ),
    "Library": purpose(
        "shelves table",
        "Damp has swollen the books until they cannot be pulled from the shelves.",
        "The books are chained to their desks, and one strains at its chain.",
    ),
    "Armoury": purpose(
        "rack crate",
        "Spears have rusted into their racks. A single shield is bright.",
        "Suits of mail hang on frames, and sway a little out of time.",
    ),
    "Forge": purpose(
        "hearth anvil",
        "Half a sword lies on the anvil. The coals are warm deep down.",
        "The bellows are as big as a cow, and sigh now and then.",
    ),
    "Infirmary": purpose(
        "bed shelves",
        "Cots stand in rows, with straps. The labels have slid off all the bottles.",
        "A chart of the body on the wall shows one organ too many.",
    ),
    "Bathhouse": purpose(
        "pool urn",
        "A tiled basin holds black water, with a ring glinting at the bottom.",
        "Steam leaks from a lion's-head spout and hides the far wall.",
    ),
    "Map room": purpose(
        "table shelves",
        "A table is carved with the country above, including a town that nobody has heard of.",
        "Charts curl on the walls, stuck with pins that spell a name.",
    ),
    "Wine cellar": purpose(
        "barrel",
        "Casks lie in cradles. The third sounds hollow and has air holes.",
        "Broken bottles carpet the floor, so that nobody can cross quietly.",
    ),
    "Court room": purpose(
        "throne cage bench",
        "A high seat faces an iron cage. The gavel has been used recently.",
        "Straw dummies fill the jury's bench, each with a painted frown.",
    ),
}
LARGE: Purposes = {
    "Feast hall": purpose(
        "hearth table",
        "A long table is laid for forty, under a blanket of dust.",
        "Benches have been piled into a barricade, which did not hold.",
    ),
    "Chapel": purpose(
        "altar bench",
        "The pews face away from the altar.",
        "A cracked bell lies where it fell. It hums when anyone comes near.",
    ),
    "Cistern": purpose(
        "pool column",
        "Knee-deep water covers the floor, and ripples with no wind.",
        "Planks on barrels make a swaying path over green water.",
    ),
    "Hall of statues": purpose(
        "statue",
        "Stone worthies line the walls. The last plinth has a name but no statue.",
        "Every statue has lost its head, and the heads are stacked in a corner, watching.",
    ),
    "Drill hall": purpose(
        "rack column",
        "Practice dummies stand in ranks. One has real boots on.",
        "A ring of sand is raked smooth, apart from a single line of tracks to the middle.",
    ),
    "Sunless garden": purpose(
        "pool plants",
        "White vines climb toward a sun painted on the roof.",
        "A dry fountain stands among beds of glass flowers, sharp as razors.",
    ),
    "Mosaic hall": purpose(
        "circle column",
        "The floor shows a sea battle. One ship moves a little between visits.",
        "Half the mosaic has been prised up, by someone looking for one tile.",
    ),
}
CAVERNS: Purposes = {
    "Dripping gallery": purpose(
        "stalagmites",
        "Water falls from a thousand stone needles, loud enough to cover speech.",
        "Each drip has built a knob of stone. One has grown over a helmet.",
    ),
    "Still pool": purpose(
        "pool stalagmites",
        "A pool lies so clear that it looks like a dry pit.",
        "Eyeless fish gather wherever a light is held over the water.",
    ),
    "Bat roost": purpose(
        "stalagmites",
        "The roof is alive with bats, and a shout will bring them all down.",
        "Droppings lie deep and soft, and beetles keep the surface moving.",
    ),
    "Crystal pocket": purpose(
        "crystals",
        "Crystals throw one torch back as a hundred.",
        "Violet spars jut from the rock and ring when touched.",
    ),
    "Old camp": purpose(
        "campfire crate",
        "Four bedrolls lie around a dead fire. Three pairs of boots stand by them.",
        "A tent has been pitched here, and slit open from the inside.",
    ),
    "Painted cave": purpose(
        "campfire",
        "Ochre hunters chase something across the wall. Farther on, it chases them.",
        "Handprints cover the rock, higher than anyone could reach.",
    ),
    "Rockfall": purpose(
        "rubble",
        "Boulders lie heaped, and grit still trickles from above.",
        "One timber prop holds up a slab the size of a barn door.",
    ),
    "Warm spring": purpose(
        "pool",
        "A spring bubbles up through orange mud. Bathing eases aches and stains the skin.",
        "Steam gusts from a crack, as regular as breath.",
    ),
    "Root cave": purpose(
        "plants",
        "Roots hang in curtains from some great tree far above.",
        "Thick roots grip an old cart, and have lifted it clear of the floor.",
    ),
    "Bone midden": purpose(
        "bones",
        "Cracked bones are sorted into heaps by length.",
        "The ribs of something huge arch out of the clay.",
    ),
    "Glow-worm vault": purpose(
        "mushrooms",
        "Blue sparks cover the roof like stars, and go out at any noise.",
        "Sticky, shining threads hang to shoulder height.",
    ),
    "Echo chamber": purpose(
        "stalagmites",
        "Every word comes back three times, the last in another voice.",
        "Wind crosses a hole in the roof and sounds one low note.",
    ),
}
ROLES: dict[str, Purposes] = {
    "entrance": {
        "Threshold": purpose(
            "rubble column",
            "Dead leaves have blown in this far. A warning is chalked up, misspelt.",
            "A barricade has been broken down, from the inside.",
        ),
        "Way in": purpose(
            "campfire crate",
            "An earlier party left a rope, a lantern and a note saying “back by dark”.",
            "Someone camped here for a week, and never found the nerve to go on.",
        ),
        "First landing": purpose(
            "statue",
            "Many tracks lead inward, past worn statues. Rather fewer come back.",
            "Carved figures hold fingers to their lips.",
        ),
    },
    "boss": {
        "Lair": purpose(
            "hoard bones brazier",
            "Here {boss} waits among trophies, and would rather bargain first.",
            "Here {boss} is asleep, or pretending, with two guards who are not.",
        ),
        "Seat of power": purpose(
            "throne column",
            "The {folk} bring tribute here to {boss}, who has heard the party coming.",
            "Here {boss} sits in judgement on one of the {folk}, before a restless crowd.",
        ),
        "Inner sanctum": purpose(
            "circle altar brazier",
            "Here {boss} is finishing a long task, and needs only a little more time.",
            "Here {boss} keeps a hostage close, and a way of escape in mind.",
        ),
    },
    "treasure": {
        "Hoard": purpose(
            "hoard chest",
            "Coins spill from a split chest. The top layer is real.",
            "The {folk} heap here whatever shines, from gold plate to fish scales.",
            "A king's ransom lies here, all in copper. One sack of the ninety is gold.",
        ),
        "Cache": purpose(
            "chest crate",
            "An oilcloth bundle holds three healing draughts and a very good knife.",
            "Six silver bars lie in a box, stamped with a mark that someone will know.",
            "A plain chest holds a rope that unties itself when asked, and the deeds of an inn.",
        ),
        "Offerings": purpose(
            "altar urn",
            "Rings and bracelets fill a stone bowl. Taking more than one wakes its keeper.",
            "A jewelled cup stands on a plate that sinks a little under its weight.",
            "A sword lies on the altar. It glows near {boss}, and sulks if it is not used.",
        ),
        "Dead adventurer": purpose(
            "bones chest",
            "A skeleton hugs a full purse and a wand with one use left.",
            "A fine cloak, untouched by rot, covers its late owner and a bag of garnets.",
            "A dead thief wears boots that make no sound, and clutches a letter home.",
        ),
    },
}
