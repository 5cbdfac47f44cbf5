"""The census: which still lifes, oscillators and spaceships a pattern settles into.

docs/life-census.md follows a pattern through these modules.
"""
