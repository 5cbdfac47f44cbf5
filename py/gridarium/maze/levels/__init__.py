"""Levels of difficulty: the figures that each asks for, and the size that it takes."""
