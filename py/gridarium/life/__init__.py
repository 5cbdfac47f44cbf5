"""Conway's Life and its relatives: patterns, their files, and the universes that run them."""

import importlib
from typing import TYPE_CHECKING

from gridarium.life.settings import LifeSettings

if TYPE_CHECKING:
    from gridarium.life.analysis.batches import search_soups
    from gridarium.life.analysis.collisions import Collision, collide
    from gridarium.life.analysis.identity import Identity, identify
    from gridarium.life.analysis.search import Haul
    from gridarium.life.cells.cells import Cells
    from gridarium.life.census.taking import Census, take_census
    from gridarium.life.formats import read_pattern, write_pattern
    from gridarium.life.pattern import Pattern
    from gridarium.life.rules import Rule, parse_rule
    from gridarium.life.start import new_pattern
    from gridarium.life.universe import Universe

__all__ = [
    "Cells",
    "Census",
    "Collision",
    "Haul",
    "Identity",
    "LifeSettings",
    "Pattern",
    "Rule",
    "Universe",
    "collide",
    "identify",
    "new_pattern",
    "parse_rule",
    "read_pattern",
    "search_soups",
    "take_census",
    "write_pattern",
]
_MODULES = (
    "cells.cells",
    "rules",
    "universe",
    "pattern",
    "formats",
    "start",
    "analysis.identity",
    "census.taking",
    "analysis.search",
    "analysis.batches",
    "analysis.collisions",
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import a name on first use, so that reading the settings needs no NumPy."""
        for module in _MODULES if name in __all__ else ():
            if found := getattr(importlib.import_module(f"{__name__}.{module}"), name, None):
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
