"""The census: which still lifes, oscillators and spaceships a pattern settles into.

docs/internals/life-engines.md follows a pattern through these modules.
"""
