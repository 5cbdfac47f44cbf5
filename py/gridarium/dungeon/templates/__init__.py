"""Reads the text in which a designer writes rooms, and holds the built-in sets."""
