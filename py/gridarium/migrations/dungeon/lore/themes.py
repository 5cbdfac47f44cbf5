"""Who made a place, and who has it now."""

from typing import NamedTuple

from gridarium.migrations.dungeon.lore.rooms import (
    CAVERNS,
    LARGE,
    MIDDLING,
    ROLES,
    SMALL,
    Purposes,
    purpose,
)


class Theme(NamedTuple):
    label: str
    natural: bool  # It suits caves, not masonry.
    places: tuple[str, ...]
    pasts: tuple[str, ...]
    folk: str
    bosses: dict[str, str]  # Each with a want or a weakness for the party to find.
    signs: tuple[str, ...]
    occupants: tuple[str, ...]
    wanderers: tuple[str, ...]
    rooms: Purposes


CRYPT = Theme(
    label="Crypt",
    natural=False,
    places=("Crypt", "Tomb", "Ossuary", "Barrow", "Catacombs"),
    pasts=(
        "A line of river kings was buried here with everything they owned.",
        "In a plague year, a whole household was walled up here to wait it out.",
    ),
    folk="restless dead",
    bosses={
        "the Unburied Queen": "She wants a proper funeral, and a living guest to take along.",
        "the Last Embalmer": "His heart is in one of the jars, and he has forgotten which.",
        "the Prince in Wax": "He fears any flame, and believes that he is still handsome.",
    },
    signs=(
        "Bare, bony footprints cross the dust in single file.",
        "A strip of burial linen has snagged on the wall, still damp with resin.",
        "Two copper coins lie side by side, the width of a pair of eyes apart.",
        "A wreath of fresh lilies has been left here, for one of the party by name.",
    ),
    occupants=(
        "A dead footman stands here, waiting to be told whom to announce.",
        "Three skeletons go through the motions of a dance. They resent interruption.",
        "Four mummified guards lie in wait, and attack anyone who carries grave goods.",
        "A grave robber with a broken leg offers half of nothing for a way out.",
        "Two ghouls are at their dinner, and will fight to keep it.",
        "A child's ghost wants to play hide-and-seek, and knows every hiding place.",
    ),
    wanderers=(
        "Six pallbearers with an empty coffin, looking for someone who fits.",
        "A skeletal hound that brings back anything thrown.",
        "A swarm of carrion beetles, a few steps ahead of something larger.",
        "Two dead knights on patrol, who demand the name of the king.",
    ),
    rooms={
        "Burial vault": purpose(
            "coffin bones",
            "Stone coffins line the wall. One lid is scratched on the underside.",
            "The coffins are chained shut, and someone oils the chains.",
        ),
        "Charnel house": purpose(
            "shelves bones",
            "Skulls fill the shelves, each with a name inked on its brow.",
            "Bones have been built into an arch. One that is pulled out brings down the rest.",
        ),
        "Embalming room": purpose(
            "table urn",
            "Hooks and salts are laid out by a slab, for a job booked for tomorrow.",
            "Jars stand in sets of four. One set is slowly beating.",
        ),
        "Hall of mourners": purpose(
            "statue brazier",
            "Veiled statues weep real water, which runs uphill to the door.",
            "Stone mourners hold out their hands. Those that have been paid point the way.",
        ),
    },
)
TEMPLE = Theme(
    label="Temple",
    natural=False,
    places=("Temple", "Sanctum", "Priory", "Undercroft", "Fane"),
    pasts=(
        "An order of silent monks dug these halls to keep something asleep.",
        "Pilgrims came here to an oracle, until it gave everyone the same answer.",
    ),
    folk="masked cultists",
    bosses={
        "the Abbot of Moths": "There is nobody in the robes but moths, and they follow any light.",
        "Mother Tallow": "Each of her candles holds a follower's will. Snuffing it frees them.",
        "the Ninth Bellringer": "He is deaf, and will wake the god with one more stroke.",
    },
    signs=(
        "A clay mask lies face down, warm on the inside.",
        "A chalk circle has been drawn, scuffed out and drawn again more carefully.",
        "Candle stubs mark out a path, and one still smokes.",
        "The old god's name has been chiselled away wherever a short person could reach.",
    ),
    occupants=(
        "A novice hides here, having second thoughts, and knows the password of last week.",
        "Two cultists argue in whispers over whose turn it is to be chosen.",
        "Five zealots kneel in a trance, knives in their laps. A loud noise ends it.",
        "A drugged captive, dressed for a ceremony, believes it to be a wedding.",
        "A stone guardian attacks anyone who wears no mask.",
        "Something half-summoned flickers here, and will bargain to be sent home.",
    ),
    wanderers=(
        "A procession of eight, chanting with their eyes shut.",
        "A censer-bearer in a cloud of smoke that brings on sleep.",
        "Three temple guards, hunting a runaway novice.",
        "The sacred goat, loose again, which nobody may touch.",
    ),
    rooms={
        "Ritual chamber": purpose(
            "circle brazier",
            "A ring of silver is set in the floor, with a gap filed through it.",
            "Within a painted circle, dust falls upward.",
        ),
        "Reliquary": purpose(
            "altar urn",
            "Eleven finger bones of one saint are on show. One is real, and points at liars.",
            "A glass case is empty but for a receipt.",
        ),
        "Dormitory": purpose(
            "bed",
            "A mask hangs over each pallet, and all of them turn to follow a light.",
            "Under one thin mattress is a diary, in which the writing changes hand.",
        ),
        "Scriptorium": purpose(
            "table shelves",
            "Every desk bears a copy of one page, each a little more wrong.",
            "A quill goes on writing by itself. It is taking down what is said here.",
        ),
    },
)
KEEP = Theme(
    label="Keep",
    natural=False,
    places=("Keep", "Hold", "Bastion", "Cellars", "Redoubt"),
    pasts=(
        "This was a border garrison until its pay stopped coming.",
        "The castle above fell in a night, and nobody came to take what lay under it.",
    ),
    folk="deserters",
    bosses={
        "Captain Rook": "She never refuses single combat, and never fights it fairly.",
        "the One-Eyed Paymaster": "His chest is full of sand, and his men must not find out.",
        "the Widow Marshal": "She would give up everything for a pardon for her son.",
    },
    signs=(
        "A tally of days is scratched on the wall. It stops at four hundred and six.",
        "A cord at ankle height runs to a bunch of spoons.",
        "A wanted poster has been corrected to raise the reward.",
        "A hand of cards has been dropped in a hurry. It holds five queens.",
    ),
    occupants=(
        "A sentry sleeps on a stool, a crossbow wound and loaded across his knees.",
        "Three deserters are dividing one sausage, and would trade news for another.",
        "Four pikemen have heard the party, and are set to meet a charge.",
        "A merchant is held for a ransom that her family has declined to pay.",
        "A sergeant and two friends are plotting mutiny, and need someone to blame.",
        "Two war dogs, half starved, are on chains of unequal length.",
    ),
    wanderers=(
        "Five foragers coming home, with a stolen pig that wants to leave.",
        "The night watch: three crossbows and a horn.",
        "A drummer boy with a message that he cannot read.",
        "An ogre in a general's coat, collecting a toll.",
    ),
    rooms={
        "Guardroom": purpose(
            "table rack",
            "Dice and half-full mugs cover a table. A bell pull hangs within reach.",
            "A table lies on its side, facing the door, with notches cut for crossbows.",
        ),
        "Gaol": purpose(
            "cage bones",
            "Iron cages stand open, but for one that is locked from within.",
            "A prisoner has scratched a plan of the place here. It is right but for one door.",
        ),
        "Quartermaster's store": purpose(
            "crate barrel",
            "Crates hold two hundred left boots.",
            "The barrels marked “flour” hold blasting powder, and the other way about.",
        ),
        "War room": purpose(
            "table brazier",
            "Acorns and thimbles on a map set out a raid on the nearest town, three days off.",
            "Captured banners hang here. Each is worth a favour to someone.",
        ),
    },
)
WORKSHOPS = Theme(
    label="Workshops",
    natural=False,
    places=("Vaults", "Archive", "Workshops", "Foundry", "Engine"),
    pasts=(
        "A college of artificers worked here until one experiment locked them out.",
        "A clockmaker built all this to count down to something, and left no note.",
    ),
    folk="clockwork servants",
    bosses={
        "the Brass Regent": "It must obey any order that is written, signed and sealed.",
        "the Unfinished Apprentice": "It lacks only hands, and has been looking at the party's.",
        "Doctor Escapement": "She must be wound every hour, and trusts nobody to do it.",
    },
    signs=(
        "A thin trail of oil runs across the floor, with perfectly square turns.",
        "Something inside the wall ticks, and stops whenever anyone speaks.",
        "One patch of floor has been polished until it is dangerously slick.",
        "A speaking tube carries every word to another room, and breathing back.",
    ),
    occupants=(
        "A tin servant tries to tidy away anything put down, and anyone lying still.",
        "A brass hound has run down in mid-leap. Its winder is still in its back.",
        "Two iron sentries attack whatever moves faster than a walk.",
        "A swarm of screw-beetles strips the metal from anyone who lingers.",
        "A student who came for a book six years ago has been kept as a pet.",
        "A bronze head on a stand answers three questions, one of them truly.",
    ),
    wanderers=(
        "A sweeping engine as wide as the passage, which does not reverse.",
        "Three repair spiders, who find the party faulty.",
        "A butler with a tray of tea, forty years cold, who insists.",
        "A glass bird that repeats the last thing that it heard.",
    ),
    rooms={
        "Laboratory": purpose(
            "table shelves",
            "Three flasks still bubble: one heals, one burns, and one is soup.",
            "A scorch mark on the wall has the outline of someone taking notes.",
        ),
        "Assembly hall": purpose(
            "statue crate",
            "Metal bodies stand in order of completion. The last place is empty.",
            "Arms and legs hang from a moving chain, and grab at passers-by.",
        ),
        "Gear room": purpose(
            "gear",
            "Great cogs turn in the floor. Jamming them stops every machine for a minute.",
            "A mainspring as thick as a tree is wound almost to breaking.",
        ),
        "Orrery": purpose(
            "circle gear",
            "Brass planets sweep by at head height. There is one too many.",
            "A model of the heavens has stopped at a date next week.",
        ),
    },
)
HALLS = Theme(
    label="Stone halls",
    natural=False,
    places=("Halls", "Delve", "Mint", "Gates", "Underhold"),
    pasts=(
        "Mountain folk carved these halls over nine lifetimes, and lost them in one day.",
        "A guild of stonecutters kept its secrets here, and died out with them.",
    ),
    folk="goblins",
    bosses={
        "King Gristle": "He is three goblins in one suit of armour, and they disagree.",
        "the Troll Aunt": "She mends from any wound but fire, and dotes on good manners.",
        "Snaggle the Wise": "His magic is all powder and string, apart from one real ring.",
    },
    signs=(
        "Every carved king has been given a charcoal moustache.",
        "A row of small, sooty handprints leads to a crack too narrow to follow.",
        "An ancient law tablet is in use as a chopping board.",
        "Runes over the door warn of a danger. Arrows in chalk say “this way”.",
    ),
    occupants=(
        "Six goblins are racing rats, and will take a bet sooner than a fight.",
        "Two goblin archers have a perch near the roof, and have pulled up the ladder.",
        "A hulking bully naps here. The goblins would pay to see the last of him.",
        "The last heir of the builders is tied up here, and correcting her captors' knots.",
        "A goblin cook needs one more ingredient, and is not fussy.",
        "Three wolves are stabled here, saddled and bad-tempered.",
    ),
    wanderers=(
        "Seven goblins carrying a door, lost.",
        "A wolf rider, who turns at once to fetch help.",
        "A builder's ghost, tutting at the state of the masonry.",
        "A runaway ore cart, with passengers.",
    ),
    rooms={
        "Hall of ancestors": purpose(
            "statue rubble",
            "Granite elders glare down. One hand is open, and shaped to hold a hammer.",
            "Nine statues are alike but for their beards, which are a code.",
        ),
        "Smeltery": purpose(
            "anvil rubble brazier",
            "A crucible hangs on a chain, ready to be tipped across the floor.",
            "The slag heap glitters. An hour's picking gives a handful of silver.",
        ),
        "Brewery": purpose(
            "barrel table",
            "One vat has gone on working for a century. A cupful fells an ox.",
            "The kegs are empty, and small snores come from two of them.",
        ),
        "Counting house": purpose(
            "table crate",
            "Stone ledgers record a debt, with interest, owed by the present king.",
            "A great pair of scales opens a drawer when the pans are evenly loaded.",
        ),
    },
)
RIVER = Theme(
    label="River caves",
    natural=True,
    places=("Caves", "Hollows", "Grottoes", "Deeps", "Sump"),
    pasts=(
        "A lost river ran through here, and smugglers followed it.",
        "The sea once filled this place, and not all of it left with the tide.",
    ),
    folk="blind hunters",
    bosses={
        "the Pale Angler": "Its lure looks like a lost child with a lantern.",
        "Old Mother Eel": "She is too big to leave, and longs for news of the sea.",
        "the Listener": "It knows every secret spoken here, and music pains it.",
    },
    signs=(
        "Long wet handprints run along the wall, and on across the roof.",
        "Fish bones have been laid out in a careful spiral.",
        "Snail shells are strewn underfoot, to crunch when anyone walks here.",
        "A line of weed, well above head height, is still wet.",
    ),
    occupants=(
        "A hunter clings overhead, clicking softly. It notices sound and nothing else.",
        "A marooned smuggler lives here on raw fish, and will guide anyone who has bread.",
        "What seem to be three boulders are crabs.",
        "Four hunters are mending a net, and know its every twitch.",
        "A drowned sailor asks to be carried to dry land, and grows heavier.",
        "Leeches as long as an arm hang from the roof and drop on warmth.",
    ),
    wanderers=(
        "Three hunters with barbed spears, following the party's footfalls.",
        "A surge of cold water, knee deep, that takes whatever is on the floor.",
        "A white salamander the size of a boat, which wants only to pass.",
        "Two smugglers with a keg, each sure that the other knows the way.",
    ),
    rooms={
        "Smugglers' landing": purpose(
            "crate barrel",
            "Kegs of brandy are stacked by a mooring ring, far from any water.",
            "A boat lies keel up, and someone has been living under it.",
        ),
        "Spawning pool": purpose(
            "pool bones",
            "Eggs like pearls fill the shallows. They are worth as much, until they hatch.",
            "The water seethes with elvers, which can strip a ham in a minute.",
        ),
    },
)
FUNGUS = Theme(
    label="Fungus",
    natural=True,
    places=("Warrens", "Caverns", "Burrows", "Delvings", "Gardens"),
    pasts=(
        "Miners broke in here chasing silver, and left in a hurry.",
        "A village hid here from a war, and lived on what grew in the dark.",
    ),
    folk="fungus folk",
    bosses={
        "the Spore Mother": "She speaks with the voices of all who have died here. Salt burns her.",
        "the Grey Gardener": "He means no harm, and thinks that people are a kind of soil.",
        "the Foreman Who Stayed": "He will stop when he hears the bell for the end of the shift.",
    },
    signs=(
        "A miner's boot stands upright, full of small white mushrooms.",
        "Pale threads web the rock, and flinch from a flame.",
        "Puffballs cover one corner. Their dust brings on helpless sneezing.",
        "A patch of mould has the shape of someone crawling.",
    ),
    occupants=(
        "Two fungus folk are planting something, and ask politely for spare meat.",
        "A pit pony, furred with moss, still walks its old round.",
        "Four dead miners, worked from within like puppets, swing their picks at any voice.",
        "A tall toadstool screams when a light comes near.",
        "A herbalist has been here for weeks, and has not noticed what is growing on her.",
        "A slug as big as a sofa grazes here. Its slime eats leather.",
    ),
    wanderers=(
        "A drifting cloud of spores. Those who breathe it share their thoughts for an hour.",
        "Five fungus folk, dragging a dead bear to the beds.",
        "A half-grown copy of one of the party.",
        "A giant centipede, in a hurry.",
    ),
    rooms={
        "Mushroom forest": purpose(
            "mushrooms",
            "Caps as wide as cartwheels shed a green light, enough to read by.",
            "The red ones heal and the brown ones kill. In this light all are grey.",
        ),
        "Old working": purpose(
            "crate rubble",
            "A vein of silver shows behind a prop that is mostly mould.",
            "Lunch pails stand in a row, each with a name and a fine crop.",
        ),
    },
)
DRAGON = Theme(
    label="Dragon",
    natural=True,
    places=("Den", "Vents", "Chasms", "Roost", "Throat"),
    pasts=(
        "Fire from the mountain's root melted its way through here.",
        "Hill shepherds left a tithe here every spring, until the year that they forgot.",
    ),
    folk="lizard folk",
    bosses={
        "the Cinder Wyrm": "One scale is missing over its heart. It cannot resist a riddle.",
        "Grandmother Smoke": "She has lost her fire, and will kill to keep that quiet.",
        "the Hatchling King": "It is a week old, as big as a barn, and looking for its mother.",
    },
    signs=(
        "A shed scale, as broad as a shield, would make a good one.",
        "A helmet has melted into the floor.",
        "Claw marks score both walls at once.",
        "A trail of dropped coins leads, rather obviously, onward.",
    ),
    occupants=(
        "Three lizard folk bask on a hot rock, slow until they are cold and angry.",
        "A knight in scorched armour is putting off the last part of her quest.",
        "Five small, eager worshippers guard an egg that is plainly a rock.",
        "A fire toad squats here, and bursts if struck.",
        "A captive scribe is counting the hoard, and has been stealing for years.",
        "Two young drakes are at play, and do not know their strength.",
    ),
    wanderers=(
        "Four lizard folk, driving a flock of stolen sheep.",
        "A gust of hot ash, which puts out lights and hides tracks.",
        "A thief on the way out, with one cup and a head start.",
        "A living flame, which follows whoever carries oil.",
    ),
    rooms={
        "Hatchery": purpose(
            "eggs bones",
            "Leathery eggs lie in warm sand. One is rocking.",
            "Broken shells lie about. Whatever came out is not in sight.",
        ),
        "Glass cave": purpose(
            "crystals",
            "The rock has run to black glass, sharp enough to cut boots.",
            "Shadows of armed men are burnt into the glassy wall.",
        ),
    },
)

THEMES = {
    "crypt": CRYPT,
    "temple": TEMPLE,
    "keep": KEEP,
    "workshops": WORKSHOPS,
    "halls": HALLS,
    "river": RIVER,
    "fungus": FUNGUS,
    "dragon": DRAGON,
}
TABLES = SMALL, MIDDLING, LARGE, CAVERNS, *ROLES.values(), *(t.rooms for t in THEMES.values())
PURPOSES = {name: each for table in TABLES for name, each in table.items()}
