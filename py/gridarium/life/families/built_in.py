"""The rule files that come with Gridarium. Their states are numbered as in Golly's."""

WIREWORLD = """\
@RULE WireWorld
Brian Silverman's wires: an electron is a head followed by a tail.

@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
var quiet1={0,2,3}
var quiet2={quiet1}
var quiet3={quiet1}
var quiet4={quiet1}
var quiet5={quiet1}
var quiet6={quiet1}
var any1={0,1,2,3}
var any2={any1}
var any3={any1}
var any4={any1}
var any5={any1}
var any6={any1}
var any7={any1}
var any8={any1}
# A head becomes a tail, and a tail becomes wire again.
1, any1,any2,any3,any4,any5,any6,any7,any8, 2
2, any1,any2,any3,any4,any5,any6,any7,any8, 3
# Wire becomes a head when one or two of its neighbours are heads.
3, 1,any1,quiet1,quiet2,quiet3,quiet4,quiet5,quiet6, 1

@NAMES
0 empty
1 electron head
2 electron tail
3 wire
"""

LANGTONS_ANT = """\
@RULE Langtons-Ant
Chris Langton's ant turns right on a light square and left on a dark one, flips the square's
colour, and steps forward. Ants that step onto the same square vanish.

@TABLE
n_states:10
neighborhood:vonNeumann
symmetries:none
var light={0,6,7,8,9}  # The squares that will be light next,
var dark={1,2,3,4,5}   # and those that will be dark.
# An ant that comes from each side, and whatever else may be there.
var fromN={3,9}
var fromE={4,6}
var fromS={5,7}
var fromW={2,8}
var notN={0,1,2,4,5,6,7,8}
var notE={0,1,2,3,5,7,8,9}
var notS={0,1,2,3,4,6,8,9}
var notW={0,1,3,4,5,6,7,9}
var n={light,dark}
var e={n}
var s={n}
var w={n}
light, notN,notE,fromS,notW, 2
light, notN,notE,notS,fromW, 3
light, fromN,notE,notS,notW, 4
light, notN,fromE,notS,notW, 5
dark, notN,notE,fromS,notW, 6
dark, notN,notE,notS,fromW, 7
dark, fromN,notE,notS,notW, 8
dark, notN,fromE,notS,notW, 9
light, n,e,s,w, 0
dark, n,e,s,w, 1

@NAMES
0 light
1 dark
2 ant on light, facing north
3 ant on light, facing east
4 ant on light, facing south
5 ant on light, facing west
6 ant on dark, facing north
7 ant on dark, facing east
8 ant on dark, facing south
9 ant on dark, facing west
"""

FILES = {"WireWorld": WIREWORLD, "Langtons-Ant": LANGTONS_ANT}
