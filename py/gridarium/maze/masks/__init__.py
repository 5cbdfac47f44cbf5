"""Masks, which give a maze the shape of a picture or a name."""
