"""The words from which adventures are written. docs/dungeon-adventures.md says how to add to them.

Each file in `places` is one place, with its rooms, its creatures and its own facts for every plot.
Each file in `plots` is the shape of a story, which any place can fill. `book` reads them.
"""
