"""A dungeon as files. A format that holds a picture is given the picture's bytes."""
