"""The writer: it gives any map a place, a plot and a key.

`premise` picks the place and the plot, and `shape` makes a flow of the plot for digging. On the
finished map, `casting` finds a room for each beat of the plot and a purpose for every room,
`rooms` writes each room, and `story` does all that floor by floor. `opening` adds the briefing
and the rumours, and `revising` comes back later.
"""
