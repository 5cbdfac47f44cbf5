"""Occupants, treasure, traps and a story, for a party of some level."""
