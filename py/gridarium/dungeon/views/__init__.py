"""A dungeon as it is shown: what players may see of it, and the lines of its walls."""
