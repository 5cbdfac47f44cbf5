"""Well-known patterns. What each `Entry` claims is shown to users and proved by a test."""

from gridarium.life.library.entry import Entry, Grows, Moves, Reflects, Repeats, Settles

CONWAY, GOSPER, CORDERMAN = "John Conway", "Bill Gosper", "Charles Corderman"

# fmt: off
ENTRIES = (
    Entry("Gosper glider gun", Grows(30, 5), "The first proof that a pattern can grow for ever.",
          "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
          "11bo3bo$12b2o", GOSPER),
    Entry("Simkin glider gun", Grows(120, 5), "A spark runs round a track of blocks, firing.",
          "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$"
          "20bo$21b3o$23bo", "Michael Simkin"),
    Entry("Blinker puffer", Grows(8, 3), "A ship that leaves a dotted line behind it.",
          "3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o",
          "Robert Wainwright"),
    Entry("Space rake", Grows(20, 5), "A convoy that fires gliders as it flies.",
          "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$"
          "8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o"),
    Entry("Block layer", Grows(288, 32), "Ten cells that become a switch engine.",
          "6bo$4bob2o$4bobo$4bo$2bo$obo", "Paul Callahan"),
    Entry("Max", Grows(4, None), "A spacefiller: it covers the plane with stripes.",
          "18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$"
          "4o5bobo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$"
          "bo2b2obo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$"
          "4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$"
          "2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$"
          "6b2o4b3o$7b3o$8bo", "Tim Coe"),

    Entry("Glider", Moves(4, 1, 1), "The smallest traveller, and the signal in most Life machines.",
          "bo$2bo$3o", "Richard Guy"),
    Entry("Lightweight spaceship", Moves(4, 2, 0), "The LWSS: nine cells that fly along a row.",
          "bo2bo$o$o3bo$4o", CONWAY),
    Entry("Middleweight spaceship", Moves(4, 2, 0), "The MWSS: a cell longer, with a side spark.",
          "3bo$bo3bo$o$o4bo$5o", CONWAY),
    Entry("Heavyweight spaceship", Moves(4, 2, 0), "The HWSS: any longer and it needs an escort.",
          "3b2o$bo4bo$o$o5bo$6o", CONWAY),
    Entry("Dart", Moves(3, 1, 0), "An arrowhead with a steady, shuffling gait.",
          "7bo$6bobo$5bo3bo$6b3o2$4b2o3b2o$2bo3bobo3bo$b2o3bobo3b2o$o5bobo5bo$bob2obobob2obo",
          "David Bell"),
    Entry("Canada goose", Moves(4, 1, 1), "A glider for a head, towing a long body.",
          "3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o",
          "Jason Summers"),
    Entry("Spider", Moves(5, 1, 0), "Wide and flat, with legs that twitch at its sides.",
          "6bo3b3o5b3o3bo$3b2ob5ob2o3b2ob5ob2o$bob2obo5bobobobo5bob2obo$o3bobo3b5ob5o3bobo3bo$"
          "4b3o5b2o3b2o5b3o$bo2bob3o13b3obo2bo$3bo23bo", "David Bell"),
    Entry("Weekender", Moves(7, 2, 0), "Named for its pace: two days in every seven.",
          "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o",
          "David Eppstein"),
    Entry("Loafer", Moves(7, 1, 0), "It ambles along, pushing a loaf.",
          "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o", "Josh Ball"),
    Entry("Copperhead", Moves(10, 1, 0), "Small and slow, yet unnoticed until 2016.",
          "b4o2$bo2bo$ob2obo$o4bo2$o4bo$2o2b2o$6o$bo2bo$2b2o$2b2o", "zdr"),
    Entry("Schick engine", Moves(12, 6, 0), "Two lightweight spaceships that tow a flame.",
          "4o$o3bo9bo$o11b2o$bo2bo2b2o5b3o$6b3o6b3o$bo2bo2b2o5b3o$o11b2o$o3bo9bo$4o",
          "Paul Schick"),
    Entry("Coe ship", Moves(16, 8, 0), "A lightweight spaceship’s cousin, with a sparky tail.",
          "4b6o$2b2o5bo$2obo5bo$4bo3bo$6bo$6b2o$5b4o$5b2ob2o$7b2o", "Tim Coe"),
    Entry("Crab", Moves(4, 1, 1), "It keeps pace with a glider, claws first.",
          "8b2o$7b2o$9bo$11b2o$10bo2$9bo2bo$b2o5b2o$2o5bo$2bo4bobo$4b2o2bo$4b2o",
          "Jason Summers"),
    Entry("Two-engine Cordership", Moves(96, 8, 8),
          "Two switch engines that sweep up each other’s exhaust.",
          "12bo$12bo5b3o$11bobo3b2o2bo$12bo3bo5bo$12bo3bo$17bo2b2o$18b2o11b2o$31b2o7$b3o35b2o$b3o"
          "21bo13b2o$2bo12b2o9b2o$3b2o9bob3o8b2o$4bo9bo3bo10bo$3bo11b2obo5b5o$16bo10bo3$b2o$b2o$2"
          "bo$2bo$bobo$o$bo2b2o$2bo3bo$4b2o$4bo7$6b2o$6b2o$19bo$19b3o$20b2o$20bo2$18b2obo$18b4o$2"
          "0b2o", "Aidan F. Pierce"),
    Entry("Sir Robin", Moves(6, 2, 1), "It travels as a chess knight does.",
          "4b2o$4bo2bo$4bo3bo$6b3o$2b2o6b4o$2bob2o4b4o$bo4bo6b3o$2b4o4b2o3bo$o9b2o$bo3bo$6b3o2b2o"
          "2bo$2b2o7bo4bo$13bob2o$10b2o6bo$11b2ob3obo$10b2o3bo2bo$10bobo2b2o$10bo2bobobo$10b3o6bo"
          "$11bobobo3bo$14b2obobo$11bo6b3o2$11bo9bo$11bo3bo6bo$12bo5b5o$12b3o$16b2o$13b3o2bo$11bo"
          "b3obo$10bo3bo2bo$11bo4b2ob3o$13b4obo4b2o$13bob4o4b2o$19bo$20bo2b2o$20b2o$21b5o$25b2o$1"
          "9b3o6bo$20bobo3bobo$19bo3bo3bo$19bo3b2o$18bo6bob3o$19b2o3bo3b2o$20b4o2bo2bo$22b2o3bo$2"
          "1bo$21b2obo$20bo$19b5o$19bo4bo$18b3ob3o$18bob5o$18bo$20bo$16bo4b4o$20b4ob2o$17b3o4bo$2"
          "4bobo$28bo$24bo2b2o$25b3o$22b2o$21b3o5bo$24b2o2bobo$21bo2b3obobo$22b2obo2bo$24bobo2b2o"
          "$26b2o$22b3o4bo$22b3o4bo$23b2o3b3o$24b2ob2o$25b2o$25bo2$24b2o$26bo",
          "Adam P. Goucher and Tomas Rokicki"),
    Entry("HighLife bomber", Moves(48, 8, 8), "In HighLife, a replicator tamed by a blinker.",
          "b3o$o5b2o$o4bo$o8bo$9bo$2bo6bo$bo$bo4$5bobo$5b3o$5b2o", rule="B36/S23"),
    Entry("Brian’s Brain ship", Moves(1, 1, 0), "In this three-state rule, four cells race.",
          "AB$AB", rule="/2/3"),

    Entry("Pulsar", Repeats(3), "Large and elaborate, yet soups often make one.",
          "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$"
          "o4bobo4bo2$2b3o3b3o", CONWAY),
    Entry("Blinker", Repeats(2), "Three in a row: across, then down.", "3o", CONWAY),
    Entry("Toad", Repeats(2), "Two staggered rows that puff out and back.", "b3o$3o",
          "Simon Norton"),
    Entry("Beacon", Repeats(2), "Two blocks whose inner corners flash.", "2o$o$3bo$2b2o", CONWAY),
    Entry("Clock", Repeats(2), "Its four hands tick to and fro.", "2bo$obo$bobo$bo",
          "Simon Norton"),
    Entry("Mold", Repeats(4), "A loaf with a flicker on its crust.",
          "3b2o$2bo2bo$o2bobo$4bo$ob2o$bo", "Achim Flammenkamp"),
    Entry("Octagon II", Repeats(5), "A ring that folds inward and opens again.",
          "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o", "Sol Goodman and Arthur Taber"),
    Entry("Unix", Repeats(6), "Two blocks gnaw at what lies between them.",
          "b2o$b2o2$bo$obo$o2bo2b2o$4bob2o$2b2o", "Dave Buckingham"),
    Entry("Blocker", Repeats(8), "A small source of sparks for larger machines.",
          "6bobo$5bo$2o2bo4bo$2obo2bob2o$4b2o", "Robert Wainwright"),
    Entry("Figure eight", Repeats(8), "Two squares that shatter and re-form.",
          "3o$3o$3o$3b3o$3b3o$3b3o", "Simon Norton"),
    Entry("Kok’s galaxy", Repeats(8), "Four bars that swirl into spiral arms.",
          "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o", "Jan Kok"),
    Entry("Tumbler", Repeats(14), "It turns upside down halfway through its cycle.",
          "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o", "George Collins"),
    Entry("Pentadecathlon", Repeats(15), "What a row of ten cells becomes.",
          "2bo4bo$2ob4ob2o$2bo4bo", CONWAY),
    Entry("Queen bee shuttle", Repeats(30), "At each turn she lays a beehive, which is eaten.",
          "9bo$7bobo$6bobo$2o3bo2bo$2o4bobo$7bobo8b2o$9bo8bobo$20bo$20b2o", GOSPER),
    Entry("Twin bees shuttle", Repeats(46), "A mirrored pair that bounces between blocks.",
          "b2o$b2o2$15bo$2o13b2o8b2o$2o14b2o7b2o$11b2o2b2o4$11b2o2b2o$2o14b2o$2o13b2o$15bo2$"
          "b2o$b2o", GOSPER),

    Entry("Kaleidoscope", Settles(1875, 1336, period=120),
          "Eight guns fire gliders into a mirrored soup. Draw to break the symmetry.",
          "5bo10b2o$5bo4bo5b2obobo9b2o$11bo18bobo3b3o$10bo18bobo$20b2o6b2o5bo$27bob2o3bo3bo$27b2o"
          "2bo3bo$28bo3bo$22b2o4bo2bo$21bo2bo4b2o$20bo4bo52b6ob2o$21bo2bo53b6ob2o$85b2o$31b2o45b2"
          "o5b2o$19b2obobobo3bobo9bobo33b2o5b2o$18b2o2bob3o5bo5bo2bobobo32b2o5b2o$22bob2ob3obo7b2"
          "o2bo2bo31b2o$18b2o3bo13b3o2bo3b2o30b2ob6o$20bo3b3o2bo5b2obo3bo3bo31b2ob6o$20bo18bo3bob"
          "o$24bobo2b2o4b2obo5bo$22bo2b2o3bo6bo$23b2o2bo4$30b2o2$52bo$51b2o$51bobo2$33b2o$34bo3$5"
          "9b2o$58b2o$60bo5$67bo$66b2o$66bobo8bobo$75bo3bo$63b2o10bo$63bo2bo7bo4bo8b2o$55b5o7bo7b"
          "o12b2o$54bo5bo6bo7bo3bo$54bo3b2o7bo9bobo$55bo7bo2bo$63b2o15$70b3o3b3o2$73bobo4bo$73bob"
          "o4bo$73bobo4bo$76b3o2$76b3o$80bo$80bo$80bo",
          mirrored=True),
    Entry("R-pentomino", Settles(1103, 116), "Five cells that make a mess and six gliders.",
          "b2o$2o$bo"),
    Entry("Diehard", Settles(130, 0), "Seven cells that struggle on and leave nothing.",
          "6bo$2o$bo3b3o"),
    Entry("Herschel", Settles(128, 24), "The signal that runs along most tracks of still lifes.",
          "o$obo$3o$2bo", CONWAY),
    Entry("B-heptomino", Settles(148, 28), "A restless shape at the heart of many engines.",
          "ob2o$3o$bo"),
    Entry("Pi-heptomino", Settles(173, 55), "An arch that bursts into a symmetric cloud.",
          "3o$obo$obo"),
    Entry("Thunderbird", Settles(243, 46), "Two blinkers, a little too close together.",
          "3o2$bo$bo$bo"),
    Entry("Switch engine", Settles(3911, 842),
          "It crawls along a diagonal until its own exhaust wrecks it.",
          "bobo$o$bo2bo$3b3o", CORDERMAN),
    Entry("Acorn", Settles(5206, 633), "Seven cells that grow into a whole tree.",
          "bo$3bo$2o2b3o", CORDERMAN),
    Entry("Rabbits", Settles(17331, 1744), "Nine cells that go on multiplying.",
          "o3b3o$3o2bo$bo", "Andrew Trevorrow"),

    Entry("Snark", Reflects(90),
          "Still lifes that turn a glider, and can turn another 43 generations later.",
          "9b2o$8bobo$2b2o4bo$o2bo2b2ob4o$2obobobobo2bo$3bobobobo$3bobob2o$4bo2$17b2o$8b2o7bo$8b2"
          "o5bobo$15b2o7$5b2o$6bo$3b3o$3bo11b3o$15bo$16bo", "Mike Playle"),
    Entry("Boojum reflector", Reflects(180), "It sends a glider back the way that it came.",
          "4bobo6b2o$5b2o6b2o$5bo7$40bo$39bobo$39bobo$20b2o16b2ob2o$20b2o$38b2ob2o$2b2o34b2obo$bo"
          "bo39bo$bo40b2o$2o2$34b2o$34b2o4b2o$11b2o27bobo$10bobo29bo$10bo31b2o$9b2o23b2o$34b2o3$2"
          "9bo$28bobo$29bo", "Dave Greene"),
    Entry("Rectifier", Reflects(180), "The boojum’s work, with a quicker recovery.",
          "2bo$obo$b2o2$14bo$13bobo$13bobo$14bo12$23b2o$23b2o2$5b2o$4bobo$4bo$3b2o$34b2o$33bo2bo2"
          "b2o$33bobo4bo$14b2o18bo5bob2o$13bobo21b2obobo$13bo23bo2bo2bo$12b2o20bo4bo2b2o$34b5o2$3"
          "6b2obo$36bob2o", "Adam P. Goucher"),
    Entry("Bumper", Reflects(90, 4), "A loaf takes the blow, and a spark sends the glider on.",
          "21bo$21bobo$21b2o11$4b2o4b2o$3bo2bo2bo2bo$10bobo$11bo$2bo2bo$2bob2o9b2o$3bob3o7bo$3o3b"
          "obo7b3o$o7bo9bo$8b2o", "Tanner Jacobi"),
    Entry("Bouncer", Reflects(90, 8),
          "A figure eight, a boat, a block and an eater make a quick corner.",
          "16bo$15bo$15b3o8$13b2o$9b2o2b2o$8bobo$9bo$5bo$4bobo4b2o$3bo3bo3bo$2bo3bo5b3o$bo3bo8bo$"
          "o3bo$bobo$2bo", "Noam Elkies"),
    Entry("Buckaroo", Reflects(90, 30), "A queen bee’s spark kicks the glider aside.",
          "2bo$obo$b2o$11bo$9bobo$8bobo$7bo2bo11b2o$8bobo11b2o$3b2o4bobo$2bobo6bo$2bo$b2o",
          "Dave Buckingham"),
    Entry("Block", Repeats(1), "Four cells, each with three neighbours.", "2o$2o"),
    Entry("Beehive", Repeats(1), "What a row of four cells becomes.", "b2o$o2bo$b2o"),
    Entry("Loaf", Repeats(1), "Seven cells round a three-cell hole.", "b2o$o2bo$bobo$2bo"),
    Entry("Boat", Repeats(1), "A tub with one corner filled in.", "2o$obo$bo"),
    Entry("Tub", Repeats(1), "Four cells that touch only at their corners.", "bo$obo$bo"),
    Entry("Eater", Repeats(1), "A hook that can swallow a glider and mend itself.",
          "2o$obo$2bo$2b2o"),

    Entry("Eater 2", Repeats(1), "It swallows gliders on four neighbouring lanes.",
          "2obo$2ob3o$6bo$2ob3o$bobo$bobo$2bo", "Dave Buckingham"),
    Entry("WireWorld clock", Repeats(10), "An electron circles a loop, and sends off copies.",
          ".BA2C$C4.6CBA3C$.4C", rule="WireWorld"),
    Entry("WireWorld diodes", Repeats(10), "Electrons pass the upper diode, but not the lower.",
          "10.CB$7.4C.A5C$.BA2C.C3.CB$C4.C$.4C.C3.CB$7.3C.B6C$10.CB", rule="WireWorld"),
    Entry("WireWorld XOR gate", Repeats(12), "Two clocks feed a gate that passes either, not both.",
          "3.BA$2.C2.4CB$3.2C5.A$9.4C$9.C2.3CBA3C$9.4C$.BA3C4.C$C5.4C$.5C", rule="WireWorld"),

    Entry("Langton’s ant", Grows(104, 12), "After 10,000 steps of muddle, it builds a highway.",
          "B", "Chris Langton", "Langtons-Ant"),
    Entry("Two ants", Repeats(60), "They undo each other’s work, and start again.",
          "B2.B", rule="Langtons-Ant"),
    Entry("Two wandering ants", Repeats(868), "A long ramble that ends on a clean board.",
          "B4$5.B", rule="Langtons-Ant"),
)
# fmt: on
