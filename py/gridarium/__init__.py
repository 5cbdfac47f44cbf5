"""Four grid toys: `gridarium.cat`, `gridarium.life`, `gridarium.maze` and `gridarium.dungeon`."""

from gridarium.core.errors import InputError

__all__ = ["InputError", "__version__"]
__version__ = "1.0.0"
