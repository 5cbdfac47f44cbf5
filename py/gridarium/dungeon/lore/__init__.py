"""The words from which adventures are written.

Each file in `places` is one place, with its rooms, its creatures and its own facts for every plot.
Each file in `plots` is the shape of a story, which any place can fill: a flow, a briefing, and
the beats that must happen in some room. In a plot, `{captive}` is one of the place's facts, and
`{@cell}` is the room where that beat fell. A place lists its rooms from the way in to the deepest.

`book` reads the files and describes each field. To add a file, list it in `themes`.
"""
