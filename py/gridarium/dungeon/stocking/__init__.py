"""Creatures, treasure and their figures, for a party of some level and size."""

from gridarium.dungeon.stocking.wanderers import wandering

__all__ = ["wandering"]
