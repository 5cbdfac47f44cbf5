"""The words from which adventures are written.

Each file in `places` has one place's creatures, and its rooms from the way in to the deepest.
Each file in `plots` is the shape of a story: a flow, a briefing, and the beats that must happen in
some room. A plot has several `ways`, each of which adds its own rules and beats to those.
Each file in `tales` has one place's telling of every plot: the way that it takes, and the facts
that fill the plot's slots. `{captive}` is such a fact, and `{@cell}` the room where a beat fell.

`book` reads the files and describes each field. To add a place or a plot, list it in `themes`.
"""
