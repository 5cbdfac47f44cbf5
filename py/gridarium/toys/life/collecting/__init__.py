"""Patterns that come many at a time: a zip or a folder of them, and what a script finds."""
